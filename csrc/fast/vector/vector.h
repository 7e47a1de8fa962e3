/* Depth-first search with the whole grid in AVX2 registers, for sizes up to 16. */
#ifndef FUT_VECTOR_H
#define FUT_VECTOR_H

#include <stddef.h>

#include "engine.h"
#include "fast/literal.h"

/* Totals since the start, at which the search stops. */
typedef struct {
  uint64_t nodes, failures;
} vector_budget;

/* One layout. Its `state` is `bytes` of memory, aligned for vectors. */
typedef struct {
  int max_size;
  size_t bytes;
  void (*start)(void *state, const fut_grid *grid);
  /* As `run` in engine.h, but `budget` takes the place of `max_nodes`. */
  fut_progress (*run)(void *state, fut_search *search, vector_budget budget);
  /* Begins again from these domains, with what failures have taught about where to branch. */
  void (*restart)(void *state, const value_set *root);
  /* After FUT_STOPPED: the way to the present node. All to its left is finished. */
  const branch *(*path)(const void *state, int *length);
} fut_vector_engine;

extern const fut_vector_engine fut_vector_bytes;  /* to 8x8 */
extern const fut_vector_engine fut_vector_planes; /* 9x9 only */
extern const fut_vector_engine fut_vector_words;  /* to 16x16 */

#endif
