/* Depth-first search with the whole grid in vectors, for sizes up to 24.
 *
 * Each layout (bytes.h, planes.h, words.h) is written once, and compiled for two widths: 128 bits,
 * which SSE, NEON and WebAssembly have, and the 256 of AVX2. */
#ifndef FUT_VECTOR_H
#define FUT_VECTOR_H

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "engine.h"
#include "fast/cpu.h"
#include "fast/peers.h"

enum { VECTOR_MAX_SIZE = 24 };

typedef value_set cell_domains[VECTOR_MAX_SIZE * VECTOR_MAX_SIZE];

typedef struct {
  uint64_t nodes, failures; /* totals since the start, at which the search stops */
  bool has_peers;           /* which wait for its branches, so probing pauses after each node */
} vector_budget;

/* One layout. Its `state` is `bytes` of memory, aligned for vectors. */
typedef struct {
  int max_size;
  size_t bytes;
  void (*start)(void *state, const fut_puzzle *grid);
  /* As `run` in engine.h, but `budget` takes the place of `max_nodes`. */
  fut_progress (*run)(void *state, fut_search *search, vector_budget budget);
  /* After FUT_STOPPED: the domains before the first branch. */
  void (*root)(const void *state, value_set *cells);
  /* After `start`: goes on from where another search stopped. What failures have taught about
   * where to branch is kept. */
  void (*resume)(void *state, const value_set *root, const branch *path, int length);
  /* After FUT_STOPPED: the way to the present node. All to its left is finished. */
  const branch *(*path)(const void *state, int *length);
  /* Vector search only, after FUT_STOPPED: the domains of the present node. */
  void (*present)(const void *state, value_set *cells);
  /* Likewise: branches on each single value of `plan` that is still open, up to the first that
   * fails, and adds the branches to `nodes`. Returns false if one fails, and `run` must then come
   * next. Otherwise the new node is at a fixpoint, as after FUT_STOPPED. */
  bool (*descend)(void *state, const literal *plan, int length, uint64_t *nodes);
  /* Probing search only. It then skips that branch, and `root` and `path` no longer hold. */
  branch_giver *give_away;
} fut_vector_engine;

/* To 8x8, and 9x9 only. */
extern const fut_vector_engine fut_vector_bytes_128, fut_vector_bytes_avx2;
extern const fut_vector_engine fut_vector_planes_128, fut_vector_planes_avx2;
/* To 16x16. */
extern const fut_vector_engine fut_vector_words_128, fut_vector_words_avx2;
extern const fut_vector_engine fut_vector_probing_128, fut_vector_probing_avx2;
/* To 24x24. */
extern const fut_vector_engine fut_vector_long_words_128, fut_vector_long_words_avx2;
extern const fut_vector_engine fut_vector_long_probing_128, fut_vector_long_probing_avx2;

#endif
