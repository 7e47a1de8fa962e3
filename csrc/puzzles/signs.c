/* Bounds from signs. The sign rule needs no pencil marks on the neighbour, only the values placed
 * in its row and column. The chain rule reads the neighbour's candidates, so bounds travel. */
#include "finders.h"

static bool bound(const fut_view *view, int source, int sides, value_set values) {
  bool found = false;
  for (; sides; sides &= sides - 1) {
    int cell = neighbour(view->board->size, source, sides & -sides);
    if (!(view->board->words[cell] & values)) continue;
    fut_link link = {FUT_LINK_BOUND, .cell = cell, .source = source, .values = values};
    fut_proof_cite_link(view->proof, link);
    strike(view, cell, values);
    fut_proof_conclude(view->proof, (fut_deduction){view->technique, .link = link});
    found = true;
  }
  return found;
}

static bool pass_bounds(const fut_view *view, int source, value_set values) {
  fut_site site = view->board->sites[source];
  bool lowered = bound(view, source, site.lesser, not_below(values));
  return bound(view, source, site.greater, not_above(values)) || lowered;
}

bool fut_sign(const fut_view *view, int cell) {
  return pass_bounds(view, cell, unmarked(view->board, cell));
}

bool fut_chain(const fut_view *view, int cell) {
  return pass_bounds(view, cell, view->board->words[cell]);
}

/* Two neighbours in one line differ. So a cell greater than both exceeds the second smallest of
 * their candidates, and a cell less than both is under the second largest. */
static bool fork_along(const fut_view *view, int cell, bool across) {
  const fut_board *board = view->board;
  fut_site site = board->sites[cell];
  int sides = across ? FUT_LEFT | FUT_RIGHT : FUT_UP | FUT_DOWN, stride = across ? 1 : board->size;
  bool peak = (site.lesser & sides) == sides, valley = (site.greater & sides) == sides;
  if (!peak && !valley) return false;
  value_set either = board->words[cell - stride] | board->words[cell + stride];
  if (at_most_one(either)) return false;
  value_set rest = either & (peak ? above_lowest(either) : below_highest(either));
  value_set beyond = peak ? not_above(rest) : not_below(rest);
  if (!(board->words[cell] & beyond)) return false;

  cite(view, cell - stride, beyond & ~either);
  cite(view, cell + stride, beyond & ~either);
  strike(view, cell, beyond);
  int position = across ? site.column : site.row;
  return conclude(view, (fut_pattern){.sentence = peak ? "steps.fork-above" : "steps.fork-below",
                                      .first_line = across ? 0 : board->size,
                                      .lines = only(across ? site.row : site.column),
                                      .positions = only(position - 1) | only(position + 1),
                                      .values = beyond & rest});
}

bool fut_fork(const fut_view *view, int cell) {
  return fork_along(view, cell, true) || fork_along(view, cell, false);
}
