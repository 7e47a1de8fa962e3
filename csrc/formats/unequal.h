/* Game IDs of Simon Tatham's Unequal, such as `2:1,0DL,0,0,`. With `a` after the size, URDL are
 * bars. Two things are our own: `b2x3` gives boxes, and NESW are the signs of an ID with bars. */
#ifndef FUT_UNEQUAL_H
#define FUT_UNEQUAL_H

#include "text.h"

/* The letter after `d` in the parameters: trivial, easy, tricky, extreme or recursive. */
static inline bool is_difficulty(char letter) {
  return letter == 't' || letter == 'e' || letter == 'k' || letter == 'x' || letter == 'r';
}

/* Whether a line, as read, begins and ends the way Unequal writes an ID. */
static inline bool begins_as_exact_id(span line) {
  const char *at = line.start;
  if (span_length(line) < 8 || !is_digit(*at) || line.end[-1] != ',') return false;
  at += 1 + is_digit(at[1]);
  at += *at == 'a';
  if (*at == 'b' && is_digit(at[1]) && at[2] == 'x' && is_digit(at[3])) at += 4;
  if (*at == 'd' && is_difficulty(at[1])) at += 2;
  return line.end - at > 2 && at[0] == ':' && is_digit(at[1]);
}

/* Whether a tidy line is meant as an ID or a URL of one, valid or not. */
bool fut_is_meant_as_id(span line);

/* Whether it is so even if it has words, as a URL and the letters that skip cells do. */
bool fut_is_surely_id(span line);

/* Takes a line as read, and scratch memory for it. */
bool fut_parse_id(span line, char *scratch, fut_puzzle *grid, cause *why);

/* In a saved game, a tidy line is `key:length:value`. The value is NULL for any other line. */
const char *fut_saved_value(span line);
bool fut_has_key(span line, const char *key);

#endif
