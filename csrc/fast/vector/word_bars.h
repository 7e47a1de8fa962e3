/* Bars and missing bars along the columns of words.h, which includes this. */

/* All ones where a bar joins a cell to the one below it. */
typedef row_of_words column_bars[SIDE];

ALWAYS_INLINE bool has_bar_below(const column_bars bars, int row, int column) {
  return ((cell_words)bars[row][column / WORDS])[column % WORDS];
}

/* As `load_signs`. */
ALWAYS_INLINE void load_bars(const domains *sides, int size, int down, column_bars bars,
                             domains *counts) {
  EACH_PART(p) {
    vector above = zeros();
    for (int row = 0; row < size; row++) {
      vector below = bars[row][p] = ~is_empty(sides->rows[row][p] & in_each_cell(down));
      counts->rows[row][p] = minus(counts->rows[row][p], plus(above, below));
      above = below;
    }
  }
}

ALWAYS_INLINE vector one_up(vector x) { return plus(x, x); }
ALWAYS_INLINE vector one_down(vector x) { return (vector)((cell_words)x >> 1); }

ALWAYS_INLINE vector distant_from(vector x) {
  bounds own = bounds_of(x);
  return one_up(own.above) | one_down(own.below);
}

/* No value comes twice in a line, so cells that bars join in a run either rise or fall all the way.
 * Each of the two is followed down the run, and back up. Returns what the columns have lost. */
ALWAYS_INLINE vector apply_bars(const column_bars bars, domains *board, int size, int p) {
  vector rising[SIDE], falling[SIDE], distant[SIDE];
  rising[0] = falling[0] = board->rows[0][p];
  for (int row = 0; row < size; row++) distant[row] = distant_from(board->rows[row][p]);
  for (int row = 1; row < size; row++) {
    vector bar = bars[row - 1][p], left = board->rows[row][p] & (distant[row - 1] | bar);
    rising[row] = left & (one_up(rising[row - 1]) | ~bar);
    falling[row] = left & (one_down(falling[row - 1]) | ~bar);
  }
  vector rises = zeros(), falls = zeros(), from_below = ~zeros(), lost = zeros();
  for (int row = size - 1; row >= 0; row--) {
    vector bar = bars[row][p], apart = from_below & ~bar;
    rises = rising[row] & ((one_down(rises) & bar) | apart);
    falls = falling[row] & ((one_up(falls) & bar) | apart);
    lost |= board->rows[row][p] ^ (rises | falls);
    board->rows[row][p] = rises | falls;
    from_below = distant[row];
  }
  return lost;
}
