/* Singles, the goals of a plan: a cell with one candidate, or a value with one place in a line. */
#include "planner.h"

/* Returns whether the single is free, so that none can beat it. */
static bool consider(fut_planner *planner, fut_link single) {
  fut_proof *proof = &planner->proof;
  fut_proof_cite_link(proof, single);
  int cost = fut_proof_visit(proof, fut_proof_draft_needs(proof));
  fut_proof_drop(proof);
  if (cost < planner->goal_cost) {
    planner->goal = single;
    planner->goal_cost = cost;
  }
  return !cost;
}

static bool consider_cells(fut_planner *planner, const fut_board *board, int line) {
  for (int i = 0; i < board->size; i++) {
    int cell = cell_in_line(board->size, line, i);
    if (!at_most_one(board->words[cell]) || is_filled(board, cell)) continue;
    fut_link single = {FUT_LINK_LAST_VALUE, .cell = cell, .values = board->words[cell]};
    if (consider(planner, single)) return true;
  }
  return false;
}

static bool consider_values(fut_planner *planner, const fut_board *board, int line) {
  value_set once = 0, twice = 0;
  for (int i = 0; i < board->size; i++) {
    value_set candidates = board->words[cell_in_line(board->size, line, i)];
    twice |= once & candidates;
    once |= candidates;
  }
  value_set scarce = once & ~twice & ~placed_in(board, line);
  for (int i = 0; scarce && i < board->size; i++) {
    int cell = cell_in_line(board->size, line, i);
    fut_link single = {FUT_LINK_LAST_PLACE, 0, cell, line, board->words[cell] & scarce};
    if (single.values && consider(planner, single)) return true;
  }
  return false;
}

/* Between singles of one cost, the eye stays where it is: on the lines of the last goal. */
void fut_seek_goal(fut_planner *planner, const fut_board *board) {
  int row = row_of(board, planner->goal.cell), column = column_of(board, planner->goal.cell);
  int size = board->size;
  planner->told.work += (uint64_t)board->cells;
  if (consider_cells(planner, board, row) || consider_cells(planner, board, column)) return;
  for (int line = 0; line < size; line++)
    if (line != row && consider_cells(planner, board, line)) return;
  if (consider_values(planner, board, row) || consider_values(planner, board, column)) return;
  for (int line = 0; line < 2 * size; line++)
    if (line != row && line != column && consider_values(planner, board, line)) return;
}
