/* Suppose a candidate, follow singles and bounds, and remove it if they reach a contradiction. */
#include <stddef.h>

#include "board.h"

static bool leads_to_contradiction(const fut_view *view, int cell, uint64_t value, fut_log *log) {
  fut_board *trial = view->scratch;
  fut_board_copy(trial, view->board);
  trial->log = log;
  fut_board_place(trial, (fut_event){FUT_SUPPOSE, cell, .values = value});
  fut_settle(trial, true, view->reach);
  view->board->work = trial->work + (uint64_t)trial->cells;
  return trial->broken;
}

static bool refute_one(const fut_view *view, int cell, fut_event_kind kind) {
  fut_board *board = view->board;
  uint64_t values = board->words[cell];
  if (view->solution) values &= ~only(view->solution[cell] - 1);
  for (; values; values &= values - 1) {
    uint64_t value = only(lowest(values));
    if (!leads_to_contradiction(view, cell, value, NULL)) continue;
    /* Only the trial that succeeds belongs in the log. */
    if (board->log) leads_to_contradiction(view, cell, value, board->log);
    return fut_board_remove(board, (fut_event){kind, cell, .values = value});
  }
  return false;
}

bool fut_forcing_chain(const fut_view *view, int cell) {
  return count_values(view->board->words[cell]) == 2 && refute_one(view, cell, FUT_FORCING_CHAIN);
}

bool fut_two_way_split(const fut_view *view, int cell) {
  return count_values(view->board->words[cell]) == 2 && refute_one(view, cell, FUT_CASE_SPLIT);
}

bool fut_wide_split(const fut_view *view, int cell) {
  return count_values(view->board->words[cell]) > 2 && refute_one(view, cell, FUT_CASE_SPLIT);
}
