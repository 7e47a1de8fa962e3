/* Singles: a cell with one candidate, or a value with one place in a line. */
#include "board.h"

static fut_single naked(const fut_board *board, int cell) {
  return (fut_single){cell, -1, board->words[cell]};
}

static void no_place(fut_board *board, int line, uint64_t value) {
  fut_board_break(board, (fut_event){.kind = FUT_NO_PLACE, .source = line, .values = value});
}

/* Lists the singles of a line, at most one a cell, and breaks the board if a value has no place. */
int fut_find_singles(fut_board *board, int line, fut_single *singles) {
  int size = board->size, first = cell_in_line(size, line, 0), stride = line < size ? 1 : size;
  uint64_t once = 0, twice = 0, alone = 0;
  for (int i = 0, cell = first; i < size; i++, cell += stride) {
    uint64_t candidates = board->words[cell];
    twice |= once & candidates;
    once |= candidates;
    alone |= at_most_one(candidates) ? candidates : 0;
  }
  board->work += (uint64_t)size;
  if (once != board->all) {
    no_place(board, line, only(lowest(~once)));
    return 0;
  }
  uint64_t due = (alone | (once & ~twice)) & ~placed_in(board, line);
  int count = 0;
  for (int i = 0, cell = first; due && i < size; i++, cell += stride) {
    uint64_t candidates = board->words[cell], hidden = candidates & due & ~twice;
    if (at_most_one(candidates) && (candidates & due))
      singles[count++] = naked(board, cell);
    else if (hidden)
      singles[count++] = (fut_single){cell, line, only(lowest(hidden))};
  }
  return count;
}

/* Another single of the same round may have placed this one already, or taken its cell or value. */
void fut_place_single(fut_board *board, fut_single single) {
  if (!(board->words[single.cell] & single.value)) {
    no_place(board, single.line, single.value);
  } else if (!is_filled(board, single.cell)) {
    fut_event_kind kind = single.line < 0 ? FUT_NAKED_SINGLE : FUT_HIDDEN_SINGLE;
    fut_board_place(board, (fut_event){kind, single.cell, single.line, .values = single.value});
  }
}

bool fut_naked_single(const fut_view *view, int cell) {
  fut_board *board = view->board;
  if (!at_most_one(board->words[cell]) || is_filled(board, cell)) return false;
  fut_place_single(board, naked(board, cell));
  return true;
}

bool fut_hidden_single(const fut_view *view, int line) {
  fut_board *board = view->board;
  if (!fut_find_singles(board, line, board->singles)) return board->broken;
  fut_place_single(board, board->singles[0]);
  return true;
}
