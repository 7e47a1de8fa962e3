/* From a Latin square to a puzzle: show every clue, then drop those that the rules can spare. */
#include "board.h"
#include "generator.h"

void fut_show_clues(fut_grid *grid, const uint8_t *square, bool givens) {
  int size = grid->size;
  for (int row = 0, cell = 0; row < size; row++) {
    for (int column = 0; column < size; column++, cell++) {
      int value = square[cell], sides = 0;
      if (row > 0 && value > square[cell - size]) sides |= FUT_UP;
      if (row < size - 1 && value > square[cell + size]) sides |= FUT_DOWN;
      if (column > 0 && value > square[cell - 1]) sides |= FUT_LEFT;
      if (column < size - 1 && value > square[cell + 1]) sides |= FUT_RIGHT;
      grid->givens[cell] = givens ? square[cell] : 0;
      grid->signs[cell] = (uint8_t)sides;
    }
  }
}

static void shuffle_clues(uint16_t *clues, int count, uint64_t *random) {
  for (int i = count - 1; i > 0; i--) {
    int j = fut_random_below(random, i + 1);
    uint16_t clue = clues[i];
    clues[i] = clues[j];
    clues[j] = clue;
  }
}

/* What comes early is dropped. Mixing the givens with only a third of the signs leaves puzzles
 * made mostly of signs, yet seldom of signs alone. */
int fut_shuffled_clues(const fut_grid *grid, uint16_t *clues, uint64_t *random) {
  int cells = grid->size * grid->size, count = 0;
  for (int cell = 0; cell < cells; cell++)
    if (grid->givens[cell]) clues[count++] = (uint16_t)(16 * cell);
  int givens = count;
  for (int cell = 0; cell < cells; cell++)
    for (int sides = grid->signs[cell]; sides; sides &= sides - 1)
      clues[count++] = (uint16_t)(16 * cell + (sides & -sides));
  shuffle_clues(clues + givens, count - givens, random);
  shuffle_clues(clues, givens + (count - givens) / 3, random);
  return count;
}

static void toggle(fut_sieve *sieve, int clue) {
  int cell = clue / 16, side = clue % 16;
  if (side)
    sieve->grid->signs[cell] ^= (uint8_t)side;
  else
    sieve->grid->givens[cell] ^= sieve->solution[cell];
}

/* Once the rules have derived the dropped clue, they finish as they did with it. */
bool fut_sieve_advance(fut_sieve *sieve, fut_reasoner *reasoner) {
  for (; sieve->next < sieve->count; sieve->next++) {
    int clue = sieve->clues[sieve->next];
    if (!sieve->testing) {
      if (fut_reasoner_should_pause(reasoner)) return false;
      toggle(sieve, clue);
      fut_reasoner_load(reasoner, sieve->grid, sieve->solution);
    }
    fut_verdict verdict = fut_reasoner_derive(reasoner, sieve->level, clue);
    sieve->testing = verdict == FUT_THINKING;
    if (sieve->testing) return false;
    if (verdict != FUT_SOLVED) toggle(sieve, clue);
  }
  return true;
}
