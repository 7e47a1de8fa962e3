/* Finds the shortest way to the next placement.
 *
 * `told` holds the marks of a reader who knows only the steps so far. From there the planner
 * deduces all it can on `known`, easiest technique first, for as long as the next technique could
 * beat the cheapest single in view. That single is the goal, and what it rests on is the plan. */
#ifndef FUT_PUZZLES_PLANNER_H
#define FUT_PUZZLES_PLANNER_H

#include "prover.h"

/* A false candidate that a trial refutes. */
typedef struct {
  fut_marks guess;
  int cost;
} fut_offer;

typedef struct {
  const uint8_t *solution;
  fut_technique last; /* the hardest that the puzzle needs */
  fut_link goal;
  int goal_cost;           /* NO_ARGUMENT while there is no goal */
  fut_technique technique; /* where the search goes on */
  int place;
  bool has_deduced; /* in this scan */
  fut_offer *offers;
  int offer_count, next_offer;
  fut_proof proof;
  fut_board told, known;
  fut_site sites[FUT_MAX_CELLS];
  fut_prover prover;
} fut_planner;

/* NULL when out of memory. */
fut_planner *fut_planner_new(int size);
void fut_planner_free(fut_planner *planner);

/* Set `told` first. The techniques up to `last` must lead from there to `solution`, which must
 * outlive the planning. The grid must not be full. */
void fut_planner_begin(fut_planner *planner, const uint8_t *solution, fut_technique last);
/* A slice of work; true once there is a plan, or the proof is out of memory. */
bool fut_planner_advance(fut_planner *planner);

/* goals.c: takes the single of `board` that costs least to reach, if it beats the goal. */
void fut_seek_goal(fut_planner *planner, const fut_board *board);

/* splits.c: each does a little of its stage, and moves the planner on when that is over. */
void fut_plan_trials(fut_planner *planner);
void fut_plan_nested_trials(fut_planner *planner);

static inline void go_to(fut_planner *planner, fut_technique technique) {
  planner->technique = technique;
  planner->place = 0;
  planner->has_deduced = false;
}

#endif
