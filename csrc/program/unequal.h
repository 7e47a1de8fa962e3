/* Game IDs of Simon Tatham's Unequal, such as `2:1,0DL,0,0,`. */
#ifndef PROGRAM_UNEQUAL_H
#define PROGRAM_UNEQUAL_H

#include "futoshiki.h"
#include "text.h"

/* The letter after `d` in the parameters: trivial, easy, tricky, extreme or recursive. */
static inline bool is_difficulty(char letter) {
  return letter == 't' || letter == 'e' || letter == 'k' || letter == 'x' || letter == 'r';
}

/* Whether a tidy line is meant as an ID or a URL of one, valid or not. */
bool unequal_is_meant(span line);

/* Takes a line as read. A sign that points off the edge is left for fut_start to refuse. */
bool unequal_parse(span line, buffer *scratch, fut_grid *grid, cause *why);

#endif
