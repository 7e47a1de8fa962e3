/* Xorshift. Nothing but the grid and the variant decides its course. */
#ifndef FUT_FAST_RANDOM_H
#define FUT_FAST_RANDOM_H

#include <stdint.h>

static inline uint64_t first_random(int variant) {
  return 0x9E3779B97F4A7C15u * (2 * (uint64_t)variant + 1);
}

static inline uint64_t next_random(uint64_t *state) {
  *state ^= *state << 13;
  *state ^= *state >> 7;
  return *state ^= *state << 17;
}

/* From 0 up to 1. */
static inline float random_share(uint64_t *state) {
  return (float)(int32_t)(next_random(state) >> 40) * 0x1p-24f;
}

#endif
