/* What all layouts share. The including file sets WIDTH, the bytes of a vector: 16 or 32. */
#ifndef FUT_VECTOR_LANES_H
#define FUT_VECTOR_LANES_H

#include "fast/vector/instructions.h"

/* For a loop of a constant length, so that its vectors stay in registers. */
#define UNROLLED _Pragma("GCC unroll 16")

ALWAYS_INLINE vector zeros(void) { return (vector){0}; }
ALWAYS_INLINE vector bytes(int x) { return (vector)((u8s){0} + (uint8_t)x); }
ALWAYS_INLINE vector words(int x) { return (vector)((u16s){0} + (uint16_t)x); }
ALWAYS_INLINE vector quads(uint32_t x) { return (vector)((u32s){0} + x); }

ALWAYS_INLINE vector add_bytes(vector a, vector b) { return (vector)((u8s)a + (u8s)b); }
ALWAYS_INLINE vector sub_bytes(vector a, vector b) { return (vector)((u8s)a - (u8s)b); }
ALWAYS_INLINE vector add_words(vector a, vector b) { return (vector)((u16s)a + (u16s)b); }
ALWAYS_INLINE vector sub_words(vector a, vector b) { return (vector)((u16s)a - (u16s)b); }
ALWAYS_INLINE vector equal_bytes(vector a, vector b) { return (vector)((u8s)a == (u8s)b); }
ALWAYS_INLINE vector equal_words(vector a, vector b) { return (vector)((u16s)a == (u16s)b); }

/* Each as a word. */
ALWAYS_INLINE vector even_bytes(vector x) { return x & words(255); }
ALWAYS_INLINE vector odd_bytes(vector x) { return (vector)((u16s)x >> 8); }

ALWAYS_INLINE vector low_nibbles(vector x) { return x & bytes(15); }
ALWAYS_INLINE vector high_nibbles(vector x) { return (vector)((u8s)x >> 4); }

/* Exchanges neighbouring groups of so many bytes. */
ALWAYS_INLINE vector swap_eights(vector x) { return SHUFFLE_QUADS(x, 2, 3, 0, 1); }
ALWAYS_INLINE vector swap_fours(vector x) { return SHUFFLE_QUADS(x, 1, 0, 3, 2); }
ALWAYS_INLINE vector swap_twos(vector x) {
  return look_up(x, TABLE(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}
ALWAYS_INLINE vector swap_ones(vector x) {
  return look_up(x, TABLE(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14));
}

ALWAYS_INLINE vector count_in_bytes(vector x) {
  vector counts = TABLE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  return add_bytes(look_up(counts, low_nibbles(x)), look_up(counts, high_nibbles(x)));
}

/* In each byte, the bits below its highest. */
ALWAYS_INLINE vector below_highest_in_bytes(vector x) {
  vector low = TABLE(0, 0, 1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7);
  vector high = TABLE(0, 15, 31, 31, 63, 63, 63, 63, 127, 127, 127, 127, 127, 127, 127, 127);
  return look_up(low, low_nibbles(x)) | look_up(high, high_nibbles(x));
}

/* In each byte, the place of its highest bit, from 1. */
ALWAYS_INLINE vector highest_in_bytes(vector x) {
  vector low = TABLE(0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4);
  vector high = TABLE(0, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8);
  return larger_bytes(look_up(low, low_nibbles(x)), look_up(high, high_nibbles(x)));
}

typedef struct {
  vector up, right, down, left;
} per_side;

_Static_assert(FUT_RELATIONS == 4, "teach the layouts a new relation, or keep it out in layouts.c");

/* What a puzzle that is not plain has. */
typedef struct {
  bool signs, bars, boxes;
} rule_set;

static inline rule_set rules_of(const fut_puzzle *grid) {
  uint8_t signs = 0;
  for (int cell = 0; cell < grid->size * grid->size; cell++) signs |= grid->signs[cell];
  return (rule_set){signs != 0, grid->adjacent, boxes_matter(grid)};
}

/* The values that a group of cells can take once or more, and twice or more. */
typedef struct {
  vector once, twice;
} tally;

ALWAYS_INLINE tally tally_of(vector a, vector b) { return (tally){a | b, a & b}; }

ALWAYS_INLINE tally merge(tally a, tally b) {
  return (tally){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

ALWAYS_INLINE tally tally_all(const vector *x, int count) {
  tally all = {x[0], zeros()};
  for (int i = 1; i < count; i++) all = merge(all, (tally){x[i], zeros()});
  return all;
}

#endif
