/* Singles and bounds in bulk, looking only at what has changed. */
#include "board.h"

/* A placement can tighten a sign without changing the candidates on its far side. */
static void settle_signs(fut_board *board) {
  for (int cell = 0; cell < board->cells && !board->broken; cell++)
    fut_pass_bounds(board, cell, false);
  board->work += (uint64_t)board->cells;
}

static void settle_chains(fut_board *board) {
  uint64_t *moved = board->words + board->cells + 2 * board->size;
  while (board->moved_rows && !board->broken) {
    int row = lowest(board->moved_rows);
    if (!moved[row]) {
      board->moved_rows ^= only(row);
      continue;
    }
    int column = lowest(moved[row]);
    moved[row] ^= only(column);
    fut_pass_bounds(board, row * board->size + column, true);
  }
}

static int collect_singles(fut_board *board) {
  int count = 0;
  for (int axis = 0; axis < 2; axis++) {
    for (uint64_t lines = board->changed[axis]; lines && !board->broken; lines &= lines - 1)
      count += fut_find_singles(board, axis * board->size + lowest(lines), board->singles + count);
    board->changed[axis] = 0;
  }
  return count;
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
    for (int i = 0; i < count && !board->broken; i++) fut_place_single(board, board->singles[i]);
  }
}
