/* A board of words.h is a cube of bits: by row, by lane and by bit. These exchange two of its axes,
 * and so undo themselves. They read all SIDE rows. */

enum { BLOCK = 8 }; /* words in half a vector */

/* In each half: word j of vector i changes places with word i of vector j. */
ALWAYS_INLINE void transpose_halves(vector *x) {
  for (int round = 1; round < BLOCK; round *= 2) {
    vector mixed[BLOCK];
    for (int i = 0; i < BLOCK / 2; i++) {
      mixed[2 * i] = first_words_in_turn(x[i], x[i + BLOCK / 2]);
      mixed[2 * i + 1] = last_words_in_turn(x[i], x[i + BLOCK / 2]);
    }
    for (int i = 0; i < BLOCK; i++) x[i] = mixed[i];
  }
}

__attribute__((noinline)) static void swap_rows_and_lanes(const domains *from, domains *to) {
  for (int side = 0; side < SIDE / BLOCK; side++)
    EACH_PART(p) {
      vector x[BLOCK];
      for (int i = 0; i < BLOCK; i++)
        x[i] = PARTS == 1 ? same_halves(from->rows[i][0], from->rows[i + BLOCK][0], side)
                          : from->rows[i + p * BLOCK][side % PARTS];
      transpose_halves(x);
      for (int i = 0; i < BLOCK; i++) to->rows[i + side * BLOCK][p] = x[i];
    }
}

/* `low` has the bits whose number lacks `distance`. */
ALWAYS_INLINE void swap_bits_apart(domains *cube, int distance, int low) {
  for (int block = 0; block < SIDE; block += 2 * distance)
    for (int row = block; row < block + distance; row++)
      EACH_PART(p) {
        vector *first = &cube->rows[row][p], *second = &cube->rows[row + distance][p];
        u16s change = (((u16s)*first >> distance) ^ (u16s)*second) & (uint16_t)low;
        *first ^= (vector)(change << distance);
        *second ^= (vector)change;
      }
}

__attribute__((noinline)) static void swap_rows_and_bits(domains *cube) {
  swap_bits_apart(cube, 8, 0x00FF);
  swap_bits_apart(cube, 4, 0x0F0F);
  swap_bits_apart(cube, 2, 0x3333);
  swap_bits_apart(cube, 1, 0x5555);
}
