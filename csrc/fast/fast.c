/* The "fast" algorithm: ever stronger and dearer methods, from vector search to clause learning. */
#include "fast/fast.h"

#include <stdlib.h>

#include "fast/aligned.h"
#include "fast/dives.h"
#include "fast/layouts.h"
#include "fast/learning/learning.h"
#include "fast/stages.h"

typedef struct {
  const fut_vector_engine *engine;
  void *state;
  size_t bytes; /* of `state` */
} searcher;

typedef struct {
  searcher vector, prober;
  bool holds_branch; /* of the tree that the peers probe together */
  beliefs *beliefs;  /* for the dives of vector search */
  fut_learning *learning;
  course course;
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
  if (self) self->course.tuning = tuning;
  return self;
}

fut_tuning fut_fast_tuning(const void *engine) { return ((const fast *)engine)->course.tuning; }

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
  fut_beliefs_free(self->beliefs);
  fut_learning_free(self->learning);
  free(self);
}

static bool has_learning(fast *self) {
  if (!self->learning) self->learning = fut_learning_new(self->course.tuning);
  return self->learning;
}

static bool start_searcher(searcher *self, const fut_puzzle *grid) {
  if (self->bytes < self->engine->bytes) {
    aligned_free(self->state);
    self->state = aligned_new(self->engine->bytes);
    self->bytes = self->state ? self->engine->bytes : 0;
  }
  if (self->state) self->engine->start(self->state, grid);
  return self->state;
}

static bool start(void *engine, const fut_puzzle *grid, fut_search *search) {
  fast *self = engine;
  course *plan = &self->course;
  search->avx2 = plan->tuning.vectors;
  bool wanted = plan->tuning.automatic || plan->tuning.hand_over > 0;
  const fut_layout *layout = wanted ? fut_layout_for(plan->tuning, grid) : NULL;
  if (!layout) {
    plan->stage = LEARNING;
    return has_learning(self) && fut_learning_start(self->learning, grid);
  }
  copy_puzzle(&plan->grid, grid);
  plan->stage = first_stage(plan);
  plan->depth = 0;
  self->vector.engine = layout->vector;
  self->prober.engine = layout->prober;
  self->holds_branch = false;
  return start_searcher(&self->vector, grid);
}

static searcher *in_charge(fast *self) {
  stage present = self->course.stage;
  return present == MATCHING || present == PROBING ? &self->prober : &self->vector;
}

static bool probes_with_peers(const fast *self) {
  return self->course.stage == PROBING && self->course.tuning.peers;
}

/* A stage takes up the tree where the last one left it, so that no solution comes twice. Returns
 * false when out of memory. */
static bool next_stage(fast *self, const fut_search *search) {
  course *plan = &self->course;
  /* A tree that peers have shared is lost. Their team knows which solutions came before. */
  const searcher *last = probes_with_peers(self) ? &self->vector : in_charge(self);
  cell_domains root;
  int length;
  last->engine->root(last->state, root);
  const branch *path = last->engine->path(last->state, &length);
  bool is_first = plan->stage == SINGLES || plan->stage == FIRST_TURN;
  plan->stage = stage_after(plan);
  if (is_learning(plan->stage)) {
    if (!has_learning(self) || !fut_learning_start_from(self->learning, &plan->grid, root))
      return false;
    if (plan->stage == LEARNING) fut_learning_exclude(self->learning, path, length);
    return true;
  }
  searcher *next = in_charge(self);
  if (is_first && next == &self->prober && !start_searcher(next, &plan->grid)) return false;
  /* Vector search makes poor first decisions, so its tree is kept only if it has to be. */
  if (last == &self->vector && !search->stats.solutions) length = 0;
  next->engine->resume(next->state, root, path, length);
  return true;
}

/* Takes one step in a branch of the tree that the peers share. */
static fut_progress probe_with_peers(fast *self, fut_search *search) {
  fut_peers *peers = self->course.tuning.peers;
  const searcher *prober = &self->prober;
  if (!self->holds_branch) {
    cell_domains cells;
    switch (peers->take_branch(peers, cells)) {
    case NO_BRANCH_YET: return FUT_RUNNING;
    case TREE_IS_SEARCHED: return FUT_EXHAUSTED;
    case TREE_IS_GIVEN_UP: return FUT_STOPPED;
    case ONE_BRANCH: prober->engine->resume(prober->state, cells, NULL, 0); break;
    case WHOLE_TREE: break;
    }
    self->holds_branch = true;
  }
  fut_progress progress =
      prober->engine->run(prober->state, search, budget_of(&self->course, search));
  if (progress == FUT_FOUND) return progress;
  if (progress == FUT_RUNNING)
    return peers->offer_branch(peers, prober->engine->give_away, prober->state) ? FUT_RUNNING
                                                                                : FUT_STOPPED;
  self->holds_branch = false;
  peers->leave_branch(peers, progress == FUT_EXHAUSTED);
  return progress == FUT_EXHAUSTED ? FUT_RUNNING : progress;
}

static fut_progress dive(fast *self, fut_search *search) {
  if (!self->beliefs) self->beliefs = fut_beliefs_new(self->course.tuning.vectors);
  if (!self->beliefs) return FUT_OUT_OF_MEMORY;
  const searcher *diver = &self->vector;
  return fut_dive(diver->engine, diver->state, self->beliefs, &self->course.grid, search);
}

static fut_progress run_stage(fast *self, fut_search *search) {
  course *plan = &self->course;
  if (is_learning(plan->stage))
    return fut_learning_run(self->learning, search, failures_allowed(plan, search));
  if (probes_with_peers(self)) return probe_with_peers(self, search);
  if (plan->stage == DIVES && !search->stats.solutions) return dive(self, search);
  const searcher *present = in_charge(self);
  for (;;) {
    vector_budget budget = budget_of(plan, search);
    fut_progress progress = present->engine->run(present->state, search, budget);
    if (progress != FUT_STOPPED) return progress;
    present->engine->path(present->state, &plan->depth);
    /* A brief glance goes on if it has gone deep. */
    if (failures_allowed(plan, search) <= budget.failures) return progress;
  }
}

static fut_progress run(void *engine, fut_search *search) {
  fast *self = engine;
  for (;;) {
    fut_progress progress = run_stage(self, search);
    if (progress != FUT_STOPPED || search->stats.nodes >= search->max_nodes) return progress;
    if (!next_stage(self, search)) return FUT_OUT_OF_MEMORY;
  }
}

const fut_engine fut_fast_engine = {create, start, run, destroy};
