/* Game IDs of Simon Tatham's Unequal, such as `2:1,0DL,0,0,`. */
#ifndef PROGRAM_UNEQUAL_H
#define PROGRAM_UNEQUAL_H

#include "futoshiki.h"
#include "text.h"

/* Whether a line, as read, begins the way a bare ID does. */
static inline bool unequal_begins(span line) {
  const char *at = line.start;
  if (span_length(line) < 8 || !is_digit(*at)) return false;
  at += 1 + is_digit(at[1]);
  if (*at == 'd' && is_letter(at[1])) at += 2;
  return at[0] == ':' && is_digit(at[1]) && line.end[-1] == ',';
}

/* Whether a tidy line is meant as an ID or a URL of one, valid or not. */
bool unequal_is_meant(span line);

/* Takes a line as read. A sign that points off the edge is left for fut_start to refuse. */
bool unequal_parse(span line, buffer *scratch, fut_grid *grid, cause *why);

#endif
