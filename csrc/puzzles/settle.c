/* Singles and bounds in bulk, looking only at what has changed. A single is a cell with one
 * candidate, or a value with one place in a line. */
#include "board.h"

static inline void bound(fut_board *board, int source, int sides, value_set values) {
  for (; sides; sides &= sides - 1) {
    int cell = neighbour(board->size, source, sides & -sides);
    if (board->words[cell] & values) fut_board_remove(board, cell, values);
  }
}

static inline void pass_bounds(fut_board *board, int source, value_set values) {
  fut_site site = board->sites[source];
  bound(board, source, site.lesser, not_below(values));
  bound(board, source, site.greater, not_above(values));
}

/* A placement can tighten a sign without changing the candidates on its far side. */
static void settle_signs(fut_board *board) {
  for (int cell = 0; cell < board->cells && !board->broken; cell++)
    pass_bounds(board, cell, unmarked(board, cell));
  board->work += (uint64_t)board->cells;
}

static void settle_chains(fut_board *board) {
  value_set *moved = board->words + board->cells + 2 * board->size;
  while (board->moved_rows && !board->broken) {
    int row = lowest(board->moved_rows);
    if (!moved[row]) {
      board->moved_rows ^= only(row);
      continue;
    }
    int source = row * board->size + take_lowest(&moved[row]);
    pass_bounds(board, source, board->words[source]);
  }
}

/* Lists the singles of a line, at most one a cell, and breaks the board if a value has no place. */
static int find_singles(fut_board *board, int line, fut_marks *singles) {
  int size = board->size, first = cell_in_line(size, line, 0), stride = line < size ? 1 : size;
  value_set once = 0, twice = 0, alone = 0;
  for (int i = 0, cell = first; i < size; i++, cell += stride) {
    value_set candidates = board->words[cell];
    twice |= once & candidates;
    once |= candidates;
    alone |= at_most_one(candidates) ? candidates : 0;
  }
  board->work += (uint64_t)size;
  if (once != board->all) {
    board->broken = true;
    return 0;
  }
  value_set due = (alone | (once & ~twice)) & ~placed_in(board, line);
  int count = 0;
  for (int i = 0, cell = first; due && i < size; i++, cell += stride) {
    value_set candidates = board->words[cell], hidden = candidates & due & ~twice;
    if (at_most_one(candidates) && (candidates & due))
      singles[count++] = (fut_marks){cell, candidates};
    else if (hidden)
      singles[count++] = (fut_marks){cell, only(lowest(hidden))};
  }
  return count;
}

static int collect_singles(fut_board *board) {
  int count = 0;
  for (int axis = 0; axis < 2; axis++) {
    for (value_set lines = board->changed[axis]; lines && !board->broken;)
      count +=
          find_singles(board, axis * board->size + take_lowest(&lines), board->singles + count);
    board->changed[axis] = 0;
  }
  return count;
}

/* Another single of the same round may have placed this one already, or taken its cell or value. */
static void place_single(fut_board *board, fut_marks single) {
  if (!(board->words[single.cell] & single.values))
    board->broken = true;
  else if (!is_filled(board, single.cell))
    fut_board_place(board, single.cell, single.values);
}

/* A round places the singles that were there when it began, and no others. The length of a trial
 * thus does not depend on the order of the cells, and fewer candidates never make it longer. */
void fut_settle(fut_board *board, bool chains, int rounds) {
  for (int round = 0; !board->broken; round++) {
    if (chains)
      settle_chains(board);
    else
      settle_signs(board);
    int count = collect_singles(board);
    if (!count || round == rounds) return;
    for (int i = 0; i < count && !board->broken; i++) place_single(board, board->singles[i]);
  }
}

bool fut_trial_fails(fut_board *board, fut_board *scratch, fut_marks guess, int rounds) {
  fut_board_copy(scratch, board);
  fut_board_place(scratch, guess.cell, guess.values);
  fut_settle(scratch, true, rounds);
  board->work = scratch->work + (uint64_t)board->cells;
  return scratch->broken;
}
