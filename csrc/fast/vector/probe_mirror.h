/* If one probe rules out what another supposes, the other rules out what the first does. Singles
 * and signs often see only one of the two. So the marks of the supposed candidates, a square of
 * bits, are joined with their own transpose. Included after probes.h. */

/* In each byte: bit j of vector i changes places with bit i of vector j. */
ALWAYS_INLINE void transpose_bits(vector *x) {
  exchange_bits(x, 8, 1, 4, 0x0F0F);
  exchange_bits(x, 8, 1, 2, 0x3333);
  exchange_bits(x, 8, 1, 1, 0x5555);
}

/* A probe that has failed tells only that its candidate is gone, and that is true. */
__attribute__((noinline)) static void mirror_probes(probes *self) {
  enum { BYTES = 16 }; /* in half a vector */
  vector by_bit[8][WIDTH];
  for (int byte = 0; byte < WIDTH; byte++) {
    vector x[8];
    for (int bit = 0; bit < 8; bit++) x[bit] = self->all[self->supposed[8 * byte + bit]].possible;
    transpose_bits(x);
    for (int bit = 0; bit < 8; bit++) by_bit[bit][byte] = x[bit];
  }
  for (int bit = 0; bit < 8; bit++)
    for (int half = 0; half < HALVES; half++) {
      vector x[BYTES];
      for (int i = 0; i < BYTES; i++)
        x[i] = same_halves(by_bit[bit][i], by_bit[bit][i + WIDTH - BYTES], half);
      transpose_halves(x, 8);
      for (int i = 0; i < BYTES; i++)
        self->all[self->supposed[8 * (half * BYTES + i) + bit]].possible &= x[i];
    }
}
