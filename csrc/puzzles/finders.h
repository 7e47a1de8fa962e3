/* What a technique is written with. Its finder looks at one place of a board, and returns whether
 * it removed anything. It cites the candidates whose absence it relies on, strikes those that it
 * rules out, and concludes. The same code serves bulk runs, which keep no proof. */
#ifndef FUT_PUZZLES_FINDERS_H
#define FUT_PUZZLES_FINDERS_H

#include "proof.h"

typedef struct {
  fut_board *board;
  fut_technique technique;
  int reach;
  fut_proof *proof; /* NULL in bulk */
  /* For trials in bulk. */
  fut_board *scratch;
  const uint8_t *solution;
  int widest_split; /* the most candidates of a cell to split */
} fut_view;

typedef bool fut_finder(const fut_view *view, int place);

typedef struct {
  const char *name;
  fut_level level;
  int effort;
  fut_finder *find;
  enum { OVER_CELLS, OVER_LINES } over;
  int reach, turn;
} fut_technique_row;

extern const fut_technique_row FUT_TECHNIQUE_TABLE[FUT_TECHNIQUES];

static inline int places_of(fut_technique technique, const fut_board *board) {
  return FUT_TECHNIQUE_TABLE[technique].over == OVER_CELLS ? board->cells : 2 * board->size;
}

static inline void cite(const fut_view *view, int cell, value_set absent) {
  if (view->proof) fut_proof_cite(view->proof, cell, absent);
}

static inline void strike(const fut_view *view, int cell, value_set values) {
  if (view->proof) fut_proof_strike(view->proof, view->board, cell, values);
  fut_board_remove(view->board, cell, values);
}

static inline bool conclude(const fut_view *view, fut_pattern pattern) {
  if (view->proof)
    fut_proof_conclude(view->proof, (fut_deduction){view->technique, .pattern = pattern});
  return true;
}

fut_finder fut_sign, fut_chain, fut_fork;                 /* signs.c */
fut_finder fut_naked_subset, fut_hidden_subset, fut_fish; /* subsets.c */
fut_finder fut_forcing_chain, fut_case_split;             /* trials.c */

#endif
