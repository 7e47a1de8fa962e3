/* The "fast" algorithm: ever stronger and dearer methods, from vector search to clause learning. */
#include "fast/fast.h"

#include <stdlib.h>
#include <string.h>

#include "fast/aligned.h"
#include "fast/cpu.h"
#include "fast/learning/learning.h"
#include "fast/vector/vector.h"

/* A plain puzzle goes through all of these, and any other begins at SEARCH. */
typedef enum {
  SINGLES,  /* vector search, which finishes an easy puzzle */
  MATCHING, /* probing search with no budget, which finishes most others made for people */
  GLANCE,   /* vector search, which finishes most grids that have many solutions */
  PROBING,
  SEARCH, /* vector search again */
  LEARNING
} stage;

/* A failure costs vector search a tenth of what it costs clause learning, which however needs far
 * fewer on a hard grid. These are the failures, in all, at which each stage ends. */
static const struct {
  int max_size;
  uint64_t until[LEARNING];
} FAILURES[] = {{8, {600, 0, 0, 1000, 3000}},
                {9, {0, 0, 100, 1000, 4000}},
                {10, {0, 0, 20, 1000, 150}},
                {16, {0, 0, 3, 1000, 6}}};
static const uint64_t FAILURES_PER_SOLUTION = 50;
static const int LEAST_DIVING_SIZE = 11;
static const uint64_t BRIEF_GLANCE_FAILURES = 3;
static const int SHALLOW_DEPTH = 2; /* plus the size */
static const int LOOSE_DEPTH = 4;   /* plus twice the size */

enum { LAYOUTS = 3 };

typedef struct {
  const fut_vector_engine *engine;
  void *state;
} searcher;

typedef struct {
  fut_tuning tuning;
  stage stage;
  int depth; /* at which a searcher last stopped */
  searcher vector, prober; /* the state of the first is big enough for any layout */
  fut_learning *learning;
  fut_puzzle grid; /* kept for the later stages */
} fast;

static bool options_are_valid(const fut_options *options, fut_error *error) {
  const char *textbook = "choose another algorithm, such as fc-binary or fc-improved";
  if (options->heuristic)
    return fut_fail(error, FUT_BAD_OPTION, "fast takes no heuristic; %s", textbook);
  if (options->rules)
    return fut_fail(error, FUT_BAD_OPTION, "fast takes no rules; only fc-improved does");
  if (options->trace) return fut_fail(error, FUT_BAD_OPTION, "fast has no trace; %s", textbook);
  return true;
}

void *fut_fast_new(fut_tuning tuning) {
  fast *self = calloc(1, sizeof *self);
  if (self) self->tuning = tuning;
  return self;
}

fut_tuning fut_fast_tuning(const void *engine) { return ((const fast *)engine)->tuning; }

static void *create(const fut_options *options, fut_error *error) {
  fut_tuning tuning;
  if (!options_are_valid(options, error) || !fut_read_tuning(options, &tuning, error)) return NULL;
  fast *self = fut_fast_new(tuning);
  if (!self) fut_fail(error, FUT_NO_MEMORY, "out of memory");
  return self;
}

static void destroy(void *engine) {
  fast *self = engine;
  aligned_free(self->vector.state);
  aligned_free(self->prober.state);
  fut_learning_free(self->learning);
  free(self);
}

static bool has_learning(fast *self) {
  if (!self->learning) self->learning = fut_learning_new(self->tuning);
  return self->learning;
}

/* The layouts that this processor runs, the smallest first, and then probing; NULL if there are
 * none. */
static const fut_vector_engine *const *layouts_for(fut_tuning tuning) {
#if FUT_AVX2
  static const fut_vector_engine *const wide[LAYOUTS + 1] = {
      &fut_vector_bytes_avx2, &fut_vector_planes_avx2, &fut_vector_words_avx2,
      &fut_vector_probing_avx2};
  if (tuning.vectors) return wide;
#endif
#if FUT_128
  static const fut_vector_engine *const narrow[LAYOUTS + 1] = {
      &fut_vector_bytes_128, &fut_vector_planes_128, &fut_vector_words_128,
      &fut_vector_probing_128};
  if (has_128()) return narrow;
#endif
  (void)tuning;
  return NULL;
}

/* Enough for any layout. */
static size_t state_bytes(const fut_vector_engine *const *layouts) {
  size_t bytes = layouts[LAYOUTS - 1]->bytes;
  for (int i = 0; i < LAYOUTS; i++) assert(layouts[i]->bytes <= bytes);
  return bytes;
}

/* NULL if none does. */
static const fut_vector_engine *layout_that_fits(const fut_vector_engine *const *layouts,
                                                 const fut_puzzle *grid) {
  if (grid->size > VECTOR_MAX_SIZE) return NULL;
  while (grid->size > (*layouts)->max_size) layouts++;
  return (*layouts)->takes_variants || is_plain(grid) ? *layouts : NULL;
}

static bool start_searcher(searcher *self, size_t bytes, const fut_puzzle *grid) {
  if (!self->state) self->state = aligned_new(bytes);
  if (self->state) self->engine->start(self->state, grid);
  return self->state;
}

static bool start(void *engine, const fut_puzzle *grid, fut_search *search) {
  fast *self = engine;
  search->avx2 = self->tuning.vectors;
  const fut_vector_engine *const *layouts = layouts_for(self->tuning);
  bool wanted = self->tuning.automatic || self->tuning.hand_over > 0;
  self->vector.engine = wanted && layouts ? layout_that_fits(layouts, grid) : NULL;
  if (!self->vector.engine) {
    self->stage = LEARNING;
    return has_learning(self) && fut_learning_start(self->learning, grid);
  }
  self->stage = is_plain(grid) ? SINGLES : SEARCH;
  self->depth = 0;
  self->prober.engine = layouts[LAYOUTS];
  copy_puzzle(&self->grid, grid);
  return start_searcher(&self->vector, state_bytes(layouts), grid);
}

/* Vector search may be lucky with a first solution. But where it fails near the root, probing is the
 * quicker to search the whole tree. */
static bool glance_is_brief(const fast *self, const fut_search *search) {
  return self->stage == GLANCE && search->wanted != 1 && !search->stats.solutions &&
         self->depth <= self->grid.size + SHALLOW_DEPTH;
}

static uint64_t failures_allowed(const fast *self, const fut_search *search) {
  if (self->tuning.probing && self->stage <= PROBING)
    return self->stage == PROBING ? UINT64_MAX : 0;
  uint64_t solutions = search->stats.solutions;
  bool has_several = solutions > 1;
  if (self->stage == MATCHING || (self->stage == PROBING && has_several)) return 0;
  if (!self->tuning.automatic) return UINT64_MAX;
  int i = 0;
  while (FAILURES[i].max_size < self->grid.size) i++;
  uint64_t failures = FAILURES[i].until[self->stage];
  if (glance_is_brief(self, search) && failures > BRIEF_GLANCE_FAILURES) return BRIEF_GLANCE_FAILURES;
  return failures + (has_several || self->stage == SEARCH ? FAILURES_PER_SOLUTION * solutions : 0);
}

static vector_budget budget_of(const fast *self, const fut_search *search) {
  uint64_t nodes = UINT64_MAX;
  if (!self->tuning.automatic) nodes = self->tuning.hand_over / (LEARNING - self->stage);
  return (vector_budget){nodes < search->max_nodes ? nodes : search->max_nodes,
                         failures_allowed(self, search)};
}

static searcher *in_charge(fast *self) {
  return self->stage == MATCHING || self->stage == PROBING ? &self->prober : &self->vector;
}

static int sign_count(const fut_puzzle *grid) {
  int signs = 0;
  for (int cell = 0; cell < grid->size * grid->size; cell++)
    signs += count_values(grid->signs[cell]);
  return signs;
}

/* Probing is lost on a grid with many solutions, where few suppositions fail. Search on such a grid
 * goes deep before it fails, or else the grid is dense; and a large dense one is for beliefs. */
static stage stage_after(const fast *self) {
  int size = self->grid.size;
  if (self->tuning.probing) return self->stage + 1;
  if (self->stage == SINGLES && size >= LEAST_DIVING_SIZE &&
      is_dense(size, sign_count(&self->grid)))
    return LEARNING;
  if (self->stage == GLANCE &&
      (self->depth > 2 * size + LOOSE_DEPTH || is_dense(size, sign_count(&self->grid))))
    return SEARCH;
  return self->stage + 1;
}

/* A stage takes up the tree where the last one left it, so that no solution comes twice. Returns
 * false when out of memory. */
static bool next_stage(fast *self, const fut_search *search) {
  const searcher *last = in_charge(self);
  value_set root[VECTOR_MAX_SIZE * VECTOR_MAX_SIZE];
  int length;
  last->engine->root(last->state, root);
  const branch *path = last->engine->path(last->state, &length);
  self->stage = stage_after(self);
  if (self->stage == LEARNING) {
    if (!has_learning(self) || !fut_learning_start_from(self->learning, &self->grid, root))
      return false;
    fut_learning_exclude(self->learning, path, length);
    return true;
  }
  searcher *next = in_charge(self);
  if (self->stage == MATCHING && !start_searcher(next, next->engine->bytes, &self->grid))
    return false;
  /* Vector search makes poor first decisions, so its tree is kept only if it has to be. */
  if (last == &self->vector && !search->stats.solutions) length = 0;
  next->engine->resume(next->state, root, path, length);
  return true;
}

static fut_progress run(void *engine, fut_search *search) {
  fast *self = engine;
  while (self->stage != LEARNING) {
    const searcher *present = in_charge(self);
    vector_budget budget = budget_of(self, search);
    fut_progress progress = present->engine->run(present->state, search, budget);
    if (progress != FUT_STOPPED || search->stats.nodes >= search->max_nodes) return progress;
    present->engine->path(present->state, &self->depth);
    if (self->stage == GLANCE && failures_allowed(self, search) > budget.failures) continue;
    if (!next_stage(self, search)) return FUT_OUT_OF_MEMORY;
  }
  return fut_learning_run(self->learning, search);
}

const fut_engine fut_fast_engine = {create, start, run, destroy};
