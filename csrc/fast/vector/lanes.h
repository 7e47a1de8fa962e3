/* Helpers that all layouts share. Include after BEGIN_AVX2. */
#ifndef FUT_VECTOR_LANES_H
#define FUT_VECTOR_LANES_H

typedef __m256i vector;

/* Sixteen bytes in both halves, as byte shuffles want them. */
#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

ALWAYS_INLINE vector zeros(void) { return _mm256_setzero_si256(); }
ALWAYS_INLINE bool is_zero(vector x) { return _mm256_testz_si256(x, x); }
ALWAYS_INLINE vector look_up(vector table, vector at) { return _mm256_shuffle_epi8(table, at); }
ALWAYS_INLINE vector low_nibbles(vector x) { return x & _mm256_set1_epi8(15); }
ALWAYS_INLINE vector high_nibbles(vector x) { return low_nibbles(_mm256_srli_epi16(x, 4)); }
ALWAYS_INLINE vector swap_halves(vector x) { return _mm256_permute2x128_si256(x, x, 1); }

ALWAYS_INLINE vector count_in_bytes(vector x) {
  vector counts = TABLE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  return _mm256_add_epi8(look_up(counts, low_nibbles(x)), look_up(counts, high_nibbles(x)));
}

/* In each byte, the bits below its highest. */
ALWAYS_INLINE vector below_highest_in_bytes(vector x) {
  vector low = TABLE(0, 0, 1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7);
  vector high = TABLE(0, 15, 31, 31, 63, 63, 63, 63, 127, 127, 127, 127, 127, 127, 127, 127);
  return look_up(low, low_nibbles(x)) | look_up(high, high_nibbles(x));
}

typedef struct {
  vector up, right, down, left;
} per_side;

/* The values that a group of cells can take once or more, and twice or more. */
typedef struct {
  vector once, twice;
} tally;

ALWAYS_INLINE tally tally_of(vector a, vector b) { return (tally){a | b, a & b}; }

ALWAYS_INLINE tally merge(tally a, tally b) {
  return (tally){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

/* 255 / (2 * size - 3), which favours small domains; zero for a settled cell. A score is a weight
 * times this over 256, so the least weight, 32, still gives an open cell a score. */
ALWAYS_INLINE vector urgency_by_size(vector sizes) {
  vector factors = TABLE(0, -1, 85, 51, 36, 28, 23, 19, 17, 15, 13, 12, 11, 10, 9, 8);
  return look_up(factors, _mm256_sub_epi8(sizes, _mm256_set1_epi8(1)));
}

ALWAYS_INLINE int largest_word(vector x) {
  __m128i half = _mm_max_epu16(_mm256_castsi256_si128(x), _mm256_extracti128_si256(x, 1));
  return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(~half));
}

/* Weights are 16-bit. A failure adds more than the one before it, so that old ones fade. */
enum { FIRST_BUMP = 64, LARGEST_BUMP = 1024, GROWTH_SHIFT = 5, FADE_SHIFT = 4 };
/* A cell starts with this weight, and as much again for each of its signs. */
enum { FIRST_WEIGHT = 128 };
/* A failure counts once against the cells of its lines, and this often against the last decision.
 */
enum { DECISION_BUMPS = 3 };

ALWAYS_INLINE void grow_bump(int *bump, vector *weights, int count) {
  *bump += *bump >> GROWTH_SHIFT;
  if (*bump < LARGEST_BUMP) return;
  *bump >>= FADE_SHIFT;
  for (int i = 0; i < count; i++)
    weights[i] = _mm256_max_epu16(_mm256_srli_epi16(weights[i], FADE_SHIFT), _mm256_set1_epi16(32));
}

#endif
