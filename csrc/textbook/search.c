/* The search loop that every textbook algorithm shares. They differ only in `accepts`. */
#include <assert.h>

#include "csp.h"

void fut_csp_start(Csp *csp, const fut_grid *grid) {
  int size = grid->size;
  for (int cell = 0; cell < size * size; cell++) {
    int given = grid->givens[cell];
    csp->value[cell] = 0;
    csp->domain[cell] = given ? only(given) : up_to(size);
    csp->domain_size[cell] = given ? 1 : size;
    csp->order[cell] = cell;
  }
  for (int line = 0; line < 2 * size; line++) csp->unassigned_in[line] = size;
  csp->consistent = true;
  csp->depth = csp->trail_length = 0;
  csp->nodes = csp->checks = csp->comparisons = csp->backtracks = 0;
  fut_heuristic_start(csp);
  fut_rules_start(csp, grid);
}

static void push_next_cell(Csp *csp) {
  fut_heuristic_choose(csp);
  csp->stack[csp->depth] = (Level){csp->domain[csp->order[csp->depth]], csp->trail_length};
  csp->depth++;
}

static void assign(Csp *csp, int cell, int value) {
  assert(!csp->value[cell] && has(csp->domain[cell], value));
  if (csp->heuristic->dynamic) fut_heuristic_shift(csp, cell, -1);
  csp->value[cell] = value;
  csp->unassigned_in[csp->network.row_of[cell]]--;
  csp->unassigned_in[csp->network.column_of[cell]]--;
  if (csp->algorithm->filters && csp->domain_size[cell] > 1) set_domain(csp, cell, only(value));
  if (csp->trace) fut_trace_node(csp, cell);
}

/* Takes back the value of the cell on top of the stack, and all the pruning that followed. */
static void unassign_top(Csp *csp) {
  int cell = csp->order[csp->depth - 1];
  while (csp->trail_length > csp->stack[csp->depth - 1].trail_length) {
    Change change = csp->trail[--csp->trail_length];
    csp->domain[change.cell] = change.domain;
    csp->domain_size[change.cell] = change.size;
  }
  csp->value[cell] = 0;
  csp->unassigned_in[csp->network.row_of[cell]]++;
  csp->unassigned_in[csp->network.column_of[cell]]++;
  if (csp->heuristic->dynamic) fut_heuristic_shift(csp, cell, +1);
  if (csp->rules.due) fut_rules_cancel(csp);
}

fut_progress fut_csp_search(Csp *csp, uint64_t max_nodes, int steps) {
  while (steps-- > 0) {
    if (!csp->consistent) {
      if (csp->depth == 0) return FUT_EXHAUSTED;
      unassign_top(csp);
    } else if (csp->rules.due) {
      csp->consistent = fut_rules_apply_next(csp);
      continue;
    } else if (csp->depth == csp->network.cells) {
      if (csp->trace) fut_trace_solution(csp);
      csp->consistent = false; /* so that the next call looks for another */
      return FUT_FOUND;
    } else {
      push_next_cell(csp);
    }

    int cell = csp->order[csp->depth - 1];
    Values *untried = &csp->stack[csp->depth - 1].untried;
    if (*untried) {
      if (csp->nodes == max_nodes) return FUT_STOPPED;
      csp->nodes++;
      assign(csp, cell, take_smallest(untried));
      csp->consistent = csp->algorithm->accepts(csp, cell);
    } else {
      assert(!csp->consistent); /* a cell that has just been chosen has a value to try */
      csp->backtracks++;
      csp->depth--;
      if (csp->trace) fut_trace_backtrack(csp);
    }
  }
  return FUT_RUNNING;
}
