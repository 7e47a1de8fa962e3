/* A set of values in one word: value v is bit v - 1. */
#ifndef FUT_TEXTBOOK_VALUES_H
#define FUT_TEXTBOOK_VALUES_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Values;

static inline Values only(int value) { return (Values)1 << (value - 1); }
static inline Values below(int value) { return only(value) - 1; }
static inline Values up_to(int value) { return below(value) | only(value); }
static inline Values above(int value) { return ~up_to(value); }

static inline bool has(Values set, int value) { return set >> (value - 1) & 1; }
static inline int count(Values set) { return __builtin_popcountll(set); }
static inline bool has_several(Values set) { return set & (set - 1); }

/* These three need a set that is not empty. */
static inline int smallest(Values set) { return __builtin_ctzll(set) + 1; }
static inline int largest(Values set) { return 64 - __builtin_clzll(set); }
static inline int take_smallest(Values *set) {
  int value = smallest(*set);
  *set &= *set - 1;
  return value;
}

#endif
