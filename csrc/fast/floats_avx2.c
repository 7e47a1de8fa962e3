/* Beliefs and annealing on eight floats at a time. */
#include "fast/beliefs/beliefs.h"
#include "fast/cpu.h"
#include "fast/learning/anneal.h"

#if FUT_AVX2
#include <string.h>
BEGIN_AVX2

#define SWEEP fut_beliefs_sweep_avx2
#define ANNEAL_ROUND fut_anneal_round_avx2
#define LANES 8
typedef __m256 floats;

ALWAYS_INLINE floats splat(float x) { return _mm256_set1_ps(x); }
ALWAYS_INLINE floats larger(floats a, floats b) { return _mm256_max_ps(a, b); }
ALWAYS_INLINE floats smaller(floats a, floats b) { return _mm256_min_ps(a, b); }
ALWAYS_INLINE floats swap_halves(floats x) { return _mm256_permute2f128_ps(x, x, 1); }
ALWAYS_INLINE floats swap_pairs(floats x) { return _mm256_permute_ps(x, 0x4E); }
ALWAYS_INLINE floats swap_lanes(floats x) { return _mm256_permute_ps(x, 0xB1); }

/* Zeroes the lanes whose bit is clear. */
ALWAYS_INLINE floats keep_lanes(floats x, value_set bits) {
  __m256i lanes = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
  __m256i kept = _mm256_cmpeq_epi32(_mm256_set1_epi32((int)(uint32_t)bits) & lanes, lanes);
  return _mm256_and_ps(x, _mm256_castsi256_ps(kept));
}

ALWAYS_INLINE value_set equal_lanes(floats a, floats b) {
  return (value_set)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_EQ_OQ));
}

ALWAYS_INLINE floats splat_sum(floats x) {
  x += swap_halves(x);
  x += swap_pairs(x);
  return x + swap_lanes(x);
}

ALWAYS_INLINE floats splat_largest(floats x) {
  x = larger(x, swap_halves(x));
  x = larger(x, swap_pairs(x));
  return larger(x, swap_lanes(x));
}

ALWAYS_INLINE floats splat_last(floats x) {
  return _mm256_permute_ps(_mm256_permute2f128_ps(x, x, 0x11), 0xFF);
}

ALWAYS_INLINE floats running_sums(floats x) {
  x += _mm256_castsi256_ps(_mm256_slli_si256(_mm256_castps_si256(x), 4));
  x += _mm256_castsi256_ps(_mm256_slli_si256(_mm256_castps_si256(x), 8));
  floats ends = _mm256_permute_ps(x, 0xFF);
  return x + _mm256_permute2f128_ps(ends, ends, 0x08);
}

#include "fast/beliefs/sweep.h"
#include "fast/learning/anneal_round.h"

END_AVX2
#endif
