/* Transposing. A board of words.h is a cube of bits: by row, by lane and by bit. The two swaps at
 * the end each exchange two of its axes, and so undo themselves. They read all SIDE rows. */

/* In each half: lane j of vector i changes places with lane i of vector j. */
ALWAYS_INLINE void transpose_halves(vector *x, int lane_bits) {
  int count = 128 / lane_bits;
  UNROLLED for (int round = 1; round < count; round *= 2) {
    vector mixed[16];
    UNROLLED for (int i = 0; i < count; i++) {
      mixed[i] = in_turn(x[i / 2], x[(i + count) / 2], lane_bits, i % 2);
    }
    UNROLLED for (int i = 0; i < count; i++) x[i] = mixed[i];
  }
}

/* One step in the transposing of bits, among `count` vectors that lie `step` apart. `low` has the
 * bits of a 16-bit lane whose number lacks `distance`. */
ALWAYS_INLINE void exchange_bits(vector *x, int count, int step, int distance, uint16_t low) {
  UNROLLED for (int i = 0; i < count; i++) {
    if (i & distance) continue;
    vector *first = x + i * step, *second = first + distance * step;
    u16s change = (((u16s)*first >> distance) ^ (u16s)*second) & low;
    *first ^= (vector)(change << distance);
    *second ^= (vector)change;
  }
}

enum { BLOCK = WORDS / HALVES }; /* words in half a vector */

__attribute__((noinline)) static void swap_rows_and_lanes(const domains *from, domains *to) {
  for (int half = 0; half < PARTS * HALVES; half++)
    EACH_PART(p) {
      const row_of_words *rows = from->rows + p * WORDS;
      vector x[BLOCK];
      for (int i = 0; i < BLOCK; i++)
        x[i] = same_halves(rows[i][half / HALVES], rows[i + WORDS - BLOCK][half / HALVES],
                           half % HALVES);
      transpose_halves(x, WORD_BITS);
      for (int i = 0; i < BLOCK; i++) to->rows[half * BLOCK + i][p] = x[i];
    }
}

/* Only where a word has SIDE bits. */
__attribute__((noinline)) static void swap_rows_and_bits(domains *cube) {
  EACH_PART(p) {
    exchange_bits(cube->vectors + p, 16, PARTS, 8, 0x00FF);
    exchange_bits(cube->vectors + p, 16, PARTS, 4, 0x0F0F);
    exchange_bits(cube->vectors + p, 16, PARTS, 2, 0x3333);
    exchange_bits(cube->vectors + p, 16, PARTS, 1, 0x5555);
  }
}
