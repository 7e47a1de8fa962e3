/* Sets of values as bit masks. Inside the library values count from 0: bit v is the value that a
 * grid shows as v + 1. */
#ifndef FUT_VALUES_H
#define FUT_VALUES_H

#include <stdbool.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef uint64_t value_set;

static inline value_set only(int value) { return (value_set)1 << value; }
static inline value_set first_values(int count) { return ~(value_set)0 >> (64 - count); }
static inline bool has_value(value_set set, int value) { return set >> value & 1; }
static inline bool at_most_one(value_set set) { return !(set & (set - 1)); }

/* The set must not be empty. */
static inline int lowest(value_set set) { return __builtin_ctzll(set); }
static inline int highest(value_set set) { return 63 - __builtin_clzll(set); }
static inline value_set above_lowest(value_set set) { return set ^ -set; }
static inline value_set below_highest(value_set set) { return only(highest(set)) - 1; }
static inline int take_lowest(value_set *set) {
  int value = lowest(*set);
  *set &= *set - 1;
  return value;
}

/* Compilers make this one instruction where they may use it. Elsewhere the builtin is a call. */
static inline int count_values(value_set set) {
  set -= set >> 1 & 0x5555555555555555u;
  set = (set & 0x3333333333333333u) + (set >> 2 & 0x3333333333333333u);
  return (int)(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}

/* The lesser half of two or more values. */
static inline value_set lower_half(value_set set) {
  value_set upper = set;
  for (int count = count_values(set) / 2; count > 0; count--) upper &= upper - 1;
  return set ^ upper;
}

#endif
