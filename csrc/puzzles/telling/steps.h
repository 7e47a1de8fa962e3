/* Cuts a plan into steps of one idea each. */
#ifndef FUT_PUZZLES_STEPS_H
#define FUT_PUZZLES_STEPS_H

#include "puzzles/planning/planner.h"

#define LONGEST_CHAIN 24
#define MOST_REMOVALS (4 * FUT_MAX_SIZE)

typedef enum {
  FUT_STEP_SINGLE, /* with the signs that bear straight on it */
  FUT_STEP_CHAIN,  /* one sign or several in a row, with all that they remove */
  FUT_STEP_PATTERN,
  FUT_STEP_TRIAL
} fut_step_form;

typedef struct {
  fut_step_form form;
  fut_technique technique;
  fut_link single;                /* what the step places; its cell is NO_CELL if nothing */
  const fut_deduction *deduction; /* of a pattern or a trial */
  int sign_count, chain_length, removal_count;
  fut_link signs[FUT_MAX_SIZE];
  fut_marks chain[LONGEST_CHAIN]; /* rising, each cell with the candidates that it keeps */
  fut_marks removals[MOST_REMOVALS];
} fut_step;

/* steps.c. The plan is over after a step that places. */
void fut_next_step(fut_planner *planner, fut_step *step);
void fut_take_step(fut_board *told, const fut_step *step);
const fut_deduction *fut_first_untold_bound(const fut_proof *proof, fut_span needs);
/* chains.c */
void fut_chain_step(const fut_proof *proof, const fut_deduction *bound, fut_step *step);

#endif
