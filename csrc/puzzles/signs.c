/* Bounds from signs. The sign rule needs no pencil marks on the neighbour, only the values placed
 * in its row and column. The chain rule reads the neighbour's candidates, so bounds travel. */
#include "board.h"

/* The values too small for a cell that exceeds one of `values`, and those too large for one below.
 */
static uint64_t not_above(uint64_t values) { return values ^ (values - 1); }
static uint64_t not_below(uint64_t values) { return UINT64_MAX << highest(values); }

static uint64_t known(const fut_board *board, int cell, bool chains) {
  if (chains || is_filled(board, cell)) return board->words[cell];
  fut_site site = board->sites[cell];
  return board->all & ~(placed_in(board, site.row) | placed_in(board, board->size + site.column));
}

static inline bool bound(fut_board *board, int cell, int source, uint64_t values, bool chains) {
  if (!(board->words[cell] & values)) return false;
  fut_event_kind kind = chains ? FUT_CHAIN : FUT_SIGN;
  return fut_board_remove(board, (fut_event){kind, cell, source, .values = values});
}

void fut_pass_bounds(fut_board *board, int source, bool chains) {
  fut_site site = board->sites[source];
  uint64_t values = known(board, source, chains);
  for (int sides = site.lesser; sides; sides &= sides - 1)
    bound(board, neighbour(board->size, source, sides & -sides), source, not_below(values), chains);
  for (int sides = site.greater; sides; sides &= sides - 1)
    bound(board, neighbour(board->size, source, sides & -sides), source, not_above(values), chains);
}

typedef struct {
  int source;
  uint64_t values; /* the candidates that it rules out */
} limit;

/* The neighbour that cuts most from the top, or from the bottom, of a cell's candidates. */
static limit tightest(const fut_board *board, int cell, bool top, bool chains) {
  limit best = {0};
  fut_site site = board->sites[cell];
  for (int sides = top ? site.greater : site.lesser; sides; sides &= sides - 1) {
    int source = neighbour(board->size, cell, sides & -sides);
    uint64_t values = known(board, source, chains);
    values = board->words[cell] & (top ? not_below(values) : not_above(values));
    if (values & ~best.values) best = (limit){source, values};
  }
  return best;
}

bool fut_sign(const fut_view *view, int cell) {
  limit cut = tightest(view->board, cell, true, false);
  if (!cut.values) cut = tightest(view->board, cell, false, false);
  return bound(view->board, cell, cut.source, cut.values, false);
}

/* Starts from the far end of the chain, so that each cell gets its final bound in one step. */
static bool follow_chain(fut_board *board, int cell, bool top) {
  limit cut = tightest(board, cell, top, true);
  for (int hops = 0; cut.values && hops < board->size; hops++) {
    limit further = tightest(board, cut.source, top, true);
    if (!further.values) break;
    cell = cut.source;
    cut = further;
  }
  return bound(board, cell, cut.source, cut.values, true);
}

bool fut_chain(const fut_view *view, int cell) {
  return follow_chain(view->board, cell, true) || follow_chain(view->board, cell, false);
}

/* Two neighbours in one line differ. So a cell greater than both exceeds the second smallest of
 * their candidates, and a cell less than both is under the second largest. */
static bool fork_along(fut_board *board, int cell, int sides, int stride) {
  fut_site site = board->sites[cell];
  bool peak = (site.lesser & sides) == sides, valley = (site.greater & sides) == sides;
  if (!peak && !valley) return false;
  uint64_t values = board->words[cell - stride] | board->words[cell + stride];
  if (at_most_one(values)) return false;
  values = peak ? not_above(values & (values - 1)) : not_below(values ^ only(highest(values)));
  return fut_board_remove(board, (fut_event){FUT_FORK, cell, cell - stride, .values = values});
}

bool fut_fork(const fut_view *view, int cell) {
  return fork_along(view->board, cell, FUT_LEFT | FUT_RIGHT, 1) ||
         fork_along(view->board, cell, FUT_UP | FUT_DOWN, view->board->size);
}
