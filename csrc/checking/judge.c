#include "judge.h"

#include <stddef.h>

/* The cells of all the grids asked about between two pauses. */
#define SLICE_CELLS 8000

void fut_judge_release(fut_judge *judge) {
  fut_solver_free(judge->solver);
  fut_reasoner_free(judge->reasoner);
}

static bool must_pause(fut_judge *judge, const fut_puzzle *grid) {
  bool pause = judge->work >= SLICE_CELLS;
  judge->work = pause ? 0 : judge->work + grid->size * grid->size;
  return pause;
}

static bool start_search(fut_judge *judge, const fut_puzzle *grid) {
  if (must_pause(judge, grid)) return false;
  if (!judge->solver) {
    fut_options options = fut_default_options();
    judge->solver = fut_solver_new(&options, NULL);
  }
  judge->failed = !judge->solver || !fut_start_puzzle(judge->solver, grid, NULL);
  return !judge->failed;
}

static bool search(fut_judge *judge, int most) {
  /* A draft is as likely as not to have many solutions, which are best sought one at a time. */
  fut_progress progress = fut_advance(judge->solver, 1);
  if (progress == FUT_FOUND) progress = fut_advance(judge->solver, (uint64_t)most);
  judge->failed = progress == FUT_OUT_OF_MEMORY;
  judge->busy = progress != FUT_FOUND && progress != FUT_EXHAUSTED;
  if (!judge->busy) judge->solutions = (int)fut_solver_stats(judge->solver)->solutions;
  return !judge->busy;
}

bool fut_judge_count(fut_judge *judge, const fut_puzzle *grid, int most) {
  return (judge->busy || start_search(judge, grid)) && search(judge, most);
}

bool fut_judge_count_on(fut_judge *judge) { return search(judge, judge->solutions + 1); }

bool fut_judge_load(fut_judge *judge, const fut_puzzle *grid) {
  if (must_pause(judge, grid)) return false;
  if (!judge->reasoner) judge->reasoner = fut_reasoner_new(grid->size);
  judge->failed = !judge->reasoner;
  if (judge->failed) return false;
  fut_reasoner_load(judge->reasoner, grid, judge->known);
  if (judge->heeded) fut_reasoner_heed(judge->reasoner, judge->heeded);
  return true;
}

static bool conclude(fut_judge *judge, fut_verdict verdict) {
  judge->verdict = verdict;
  judge->busy = verdict == FUT_THINKING;
  return !judge->busy;
}

bool fut_judge_apply(fut_judge *judge, int power, int goal) {
  if (power >= UP_TO_TECHNIQUE)
    return conclude(judge, fut_reasoner_run_to(judge->reasoner, power - UP_TO_TECHNIQUE));
  return conclude(judge, fut_reasoner_derive(judge->reasoner, (fut_level)power, goal));
}

bool fut_judge_decide(fut_judge *judge, const fut_puzzle *grid, int power, int goal) {
  static const fut_verdict BY_SOLUTIONS[] = {FUT_BROKEN, FUT_SOLVED, FUT_STUCK};
  if (power == BY_SEARCH)
    return fut_judge_count(judge, grid, 2) && conclude(judge, BY_SOLUTIONS[judge->solutions]);
  return (judge->busy || fut_judge_load(judge, grid)) && fut_judge_apply(judge, power, goal);
}
