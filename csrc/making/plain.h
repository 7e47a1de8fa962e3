/* A puzzle of a size and a difficulty, whose clues fall where they may. What a seed gives is
 * released: every random draw here, and their order, must stay. */
#ifndef FUT_MAKING_PLAIN_H
#define FUT_MAKING_PLAIN_H

#include "draft.h"

/* Starts as zeros. */
typedef struct {
  bool made;
  clue_list all, hidden, spare;
  int trades, dropped;
  int point, thin_point, trade_point;
} fut_plain;

/* Tries one square, and sets `made`. */
bool fut_plain_attempt(fut_plain *plain, fut_draft *draft);

#endif
