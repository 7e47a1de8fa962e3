/* Beliefs and annealing on four floats at a time, which compile to SSE2, NEON or plain code. */
#include "fast/learning/anneal.h"

#define SWEEP fut_beliefs_sweep_portable
#define ANNEAL_ROUND fut_anneal_round_portable
#define LANES 4
typedef float floats __attribute__((vector_size(16), may_alias));
typedef int32_t flags __attribute__((vector_size(16)));

ALWAYS_INLINE floats splat(float x) { return (floats){x, x, x, x}; }

ALWAYS_INLINE floats pick(flags first, floats a, floats b) {
  return (floats)((first & (flags)a) | (~first & (flags)b));
}

ALWAYS_INLINE floats larger(floats a, floats b) { return pick(a > b, a, b); }
ALWAYS_INLINE floats smaller(floats a, floats b) { return pick(a < b, a, b); }

/* Zeroes the lanes whose bit is clear. */
ALWAYS_INLINE floats keep_lanes(floats x, value_set bits) {
  flags lanes = {1, 2, 4, 8};
  return (floats)((flags)x & ((lanes & (int32_t)(bits & 15)) == lanes));
}

ALWAYS_INLINE value_set equal_lanes(floats a, floats b) {
  flags bits = (a == b) & (flags){1, 2, 4, 8};
  return (value_set)((bits[0] | bits[1]) | (bits[2] | bits[3]));
}

ALWAYS_INLINE floats splat_sum(floats x) { return splat((x[0] + x[1]) + (x[2] + x[3])); }
ALWAYS_INLINE floats splat_last(floats x) { return splat(x[3]); }

ALWAYS_INLINE floats splat_largest(floats x) {
  x = larger(x, (floats){x[2], x[3], x[0], x[1]});
  return larger(x, (floats){x[1], x[0], x[3], x[2]});
}

ALWAYS_INLINE floats running_sums(floats x) {
  x += (floats){0, x[0], x[1], x[2]};
  return x + (floats){0, 0, x[0], x[1]};
}

#include "fast/beliefs/sweep.h"
#include "fast/learning/anneal_round.h"
