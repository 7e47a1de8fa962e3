/* Where to branch from 9x9: on the cell with the most blame for its number of candidates. */
#include "fast/vector/lanes.h"

/* 255 / (2 * size - 3), which favours small domains; zero for a settled cell. A score is a weight
 * times this over 256, so the least weight still gives an open cell a score. */
ALWAYS_INLINE vector urgency_by_size(vector sizes) {
  vector factors = TABLE(0, 255, 85, 51, 36, 28, 23, 19, 17, 15, 13, 12, 11, 10, 9, 8);
  return look_up(factors, sub_bytes(sizes, bytes(1)));
}

/* Weights are 16-bit. A failure adds more than the one before it, so that old ones fade. */
enum { FIRST_BUMP = 64, LARGEST_BUMP = 1024, GROWTH_SHIFT = 5, FADE_SHIFT = 4, LEAST_WEIGHT = 32 };
/* A cell starts with this weight, and as much again for each of its signs and bars. */
enum { FIRST_WEIGHT = 128 };
/* A failure counts once against the cells of its lines, and so often against the last decision. */
enum { DECISION_BUMPS = 3 };

ALWAYS_INLINE vector first_weights(vector sign_counts) {
  return (vector)(((u16s)sign_counts + 1) * (u16s)words(FIRST_WEIGHT));
}

/* The cells to blame are those whose word of `guilt` is not zero. */
ALWAYS_INLINE vector blamed(vector weights, vector guilt, int bump) {
  return saturated_sums(weights, words(bump) & ~equal_words(guilt, zeros()));
}

ALWAYS_INLINE void grow_bump(int *bump, vector *weights, int count) {
  *bump += *bump >> GROWTH_SHIFT;
  if (*bump < LARGEST_BUMP) return;
  *bump >>= FADE_SHIFT;
  for (int i = 0; i < count; i++)
    weights[i] = larger_words((vector)((u16s)weights[i] >> FADE_SHIFT), words(LEAST_WEIGHT));
}

/* A cell whose branches fail at once makes a small tree. */
ALWAYS_INLINE void blame_more(uint16_t *weight, int bump) {
  int sum = *weight + DECISION_BUMPS * bump;
  *weight = (uint16_t)(sum < UINT16_MAX ? sum : UINT16_MAX);
}
