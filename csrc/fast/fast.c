/* The "fast" algorithm: vector search for as long as it goes well, then clause learning. */
#include <stdlib.h>
#include <string.h>

#include "fast/cpu.h"
#include "fast/learning/learning.h"
#include "fast/vector/vector.h"

/* A failure costs vector search a tenth of what it costs clause learning, which however needs far
 * fewer on a hard grid. These are the failures that vector search may spend. */
static const int FAILURES_TO_8 = 3000;
static const int FAILURES_TO_10 = 100;
static const int FAILURES_TO_16 = 15;
static const int FAILURES_PER_SOLUTION = 50;

typedef struct {
  fut_tuning tuning;
  const fut_vector_engine *vector; /* NULL once clause learning has the search */
  void *vector_state;              /* big enough for either width */
  fut_learning *learning;
  fut_grid grid; /* kept for the hand-over */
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

static void *create(const fut_options *options, fut_error *error) {
  fut_tuning tuning;
  if (!options_are_valid(options, error) || !fut_read_tuning(options, &tuning, error)) return NULL;
  fast *self = calloc(1, sizeof *self);
  if (self)
    self->tuning = tuning;
  else
    fut_fail(error, FUT_NO_MEMORY, "out of memory");
  return self;
}

static void destroy(void *engine) {
  fast *self = engine;
  free(self->vector_state);
  fut_learning_free(self->learning);
  free(self);
}

static bool start_learning(fast *self, const fut_grid *grid) {
  self->vector = NULL;
  if (!self->learning) self->learning = fut_learning_new(self->tuning);
  return self->learning && fut_learning_start(self->learning, grid);
}

static bool start(void *engine, const fut_grid *grid, fut_search *search) {
  fast *self = engine;
  search->vectorised = self->tuning.vectors;
#if FUT_AVX2
  bool wanted = self->tuning.automatic || self->tuning.hand_over > 0;
  if (self->tuning.vectors && wanted && grid->size <= fut_vector_words.max_size) {
    if (!self->vector_state) self->vector_state = aligned_alloc(32, fut_vector_words.bytes);
    if (!self->vector_state) return false;
    self->vector = grid->size <= fut_vector_bytes.max_size ? &fut_vector_bytes : &fut_vector_words;
    self->vector->start(self->vector_state, grid);
    self->grid.size = grid->size;
    memcpy(self->grid.givens, grid->givens, (size_t)(grid->size * grid->size));
    memcpy(self->grid.signs, grid->signs, (size_t)(grid->size * grid->size));
    return true;
  }
#endif
  return start_learning(self, grid);
}

static vector_budget budget_of(const fast *self, const fut_search *search) {
  vector_budget budget = {search->max_nodes, UINT64_MAX};
  if (self->tuning.automatic) {
    int size = self->grid.size;
    int first = size <= 8 ? FAILURES_TO_8 : size <= 10 ? FAILURES_TO_10 : FAILURES_TO_16;
    budget.failures = (uint64_t)first + (uint64_t)FAILURES_PER_SOLUTION * search->stats.solutions;
  } else if (self->tuning.hand_over < budget.nodes) {
    budget.nodes = self->tuning.hand_over;
  }
  return budget;
}

static fut_progress run(void *engine, fut_search *search) {
  fast *self = engine;
  if (!self->vector) return fut_learning_run(self->learning, search);
  fut_progress progress = self->vector->run(self->vector_state, search, budget_of(self, search));
  if (progress != FUT_STOPPED || search->stats.nodes >= search->max_nodes) return progress;
  int length;
  const branch *path = self->vector->path(self->vector_state, &length);
  if (!start_learning(self, &self->grid)) return FUT_OUT_OF_MEMORY;
  fut_learning_exclude(self->learning, path, length);
  return FUT_RUNNING;
}

const fut_engine fut_fast_engine = {create, start, run, destroy};
