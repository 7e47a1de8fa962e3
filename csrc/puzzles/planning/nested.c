/* A supposition that leads nowhere by itself: refute others inside it, until it fails too. */
#include "prover.h"

#define MOST_WORK 2000000

typedef struct {
  fut_marks guess;
  int cost;
  bool is_decisive; /* every candidate of the cell fails, so the outer supposition does */
} choice;

/* Leaves the inner links made, and the board as it was. */
static int suppose_inside(fut_prover *prover, fut_marks guess, int most_cost) {
  int cost = fut_prover_suppose(prover, guess, most_cost);
  prover->outer.work = prover->trial.work + (uint64_t)prover->trial.cells;
  fut_board_copy(&prover->trial, &prover->outer);
  return cost;
}

static void consider(fut_prover *prover, int cell, choice *best) {
  value_set candidates = prover->trial.words[cell], failing = 0;
  for (value_set rest = candidates; rest;) {
    fut_marks guess = {cell, only(take_lowest(&rest))};
    if (fut_trial_fails(&prover->trial, &prover->scratch, guess, ANY_ROUNDS))
      failing |= guess.values;
  }
  bool is_decisive = failing == candidates;
  if (best->is_decisive && !is_decisive) return;
  while (failing) {
    fut_marks guess = {cell, only(take_lowest(&failing))};
    int made_count = prover->made_count;
    int most_cost = is_decisive == best->is_decisive ? best->cost : NO_ARGUMENT;
    int cost = suppose_inside(prover, guess, most_cost);
    prover->made_count = made_count;
    prover->depth--;
    if (cost < most_cost) *best = (choice){guess, cost, is_decisive};
  }
}

/* Cells with two candidates come first, since refuting one places the other. */
static choice choose(fut_prover *prover, uint64_t most_work) {
  fut_board *trial = &prover->trial;
  choice best = {.cost = NO_ARGUMENT};
  fut_board_rest(trial);
  fut_board_copy(&prover->outer, trial);
  for (int width = 2; width <= trial->size && best.cost == NO_ARGUMENT; width++)
    for (int cell = 0; cell < trial->cells && trial->work < most_work; cell++)
      if (count_values(trial->words[cell]) == width) consider(prover, cell, &best);
  return best;
}

int fut_prove_nested(fut_prover *prover, fut_marks guess) {
  uint64_t most_work = prover->known->work + MOST_WORK;
  int cost = fut_prove(prover, guess, ANY_ROUNDS, NO_ARGUMENT);
  while (cost == NO_ARGUMENT) {
    choice inner = choose(prover, most_work);
    if (inner.cost == NO_ARGUMENT) break;
    suppose_inside(prover, inner.guess, NO_ARGUMENT);
    cost = fut_prover_deny(prover, inner.guess);
  }
  prover->known->work = prover->trial.work;
  return cost;
}
