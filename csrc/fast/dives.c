#include "fast/dives.h"

/* Fresh beliefs take some sweeps, and then each sweep decides one open cell in `fineness`. Search
 * goes on for so many `failures`. */
typedef struct {
  int sweeps, fineness;
  uint64_t failures;
} dive_kind;

static const dive_kind KINDS[] = {{4, 16, 60}, {10, 40, 300}};
static const uint64_t GUIDED_FAILURES = 3;

typedef struct {
  const fut_vector_engine *engine;
  void *state;
  beliefs *advice;
  fut_search *search;
} diver;

static bool has_nodes_left(const fut_search *search) {
  return search->stats.nodes < search->max_nodes;
}

static fut_progress search_within(const diver *self, uint64_t nodes, uint64_t failures) {
  vector_budget budget = {nodes, failures, false};
  fut_progress progress = FUT_RUNNING;
  while (progress == FUT_RUNNING) progress = self->engine->run(self->state, self->search, budget);
  return progress;
}

/* Returns false at a failure or a solution, which are for search to deal with. */
static bool follow_beliefs(const diver *self, int fineness, bool tells_signs) {
  cell_domains cells;
  literal plan[VECTOR_MAX_SIZE * VECTOR_MAX_SIZE];
  self->engine->present(self->state, cells);
  fut_beliefs_sweep(self->advice, cells, tells_signs);
  int length = fut_beliefs_hasty_length(self->advice, cells, fineness);
  uint64_t *nodes = &self->search->stats.nodes, left = self->search->max_nodes - *nodes;
  if ((uint64_t)length > left) length = (int)left;
  fut_beliefs_plan(self->advice, length, plan);
  return length && self->engine->descend(self->state, plan, length, nodes);
}

static fut_progress take_dive(const diver *self, const dive_kind *kind) {
  const fut_search *search = self->search;
  uint64_t guided_until = search->stats.backtracks + GUIDED_FAILURES;
  /* Signs are half of a sweep's work, and what they say changes slowly. */
  for (bool tells_signs = false; search->stats.backtracks < guided_until && has_nodes_left(search);
       tells_signs = !tells_signs) {
    if (follow_beliefs(self, kind->fineness, tells_signs)) continue;
    fut_progress progress = search_within(self, 0, 0);
    if (progress != FUT_STOPPED) return progress;
  }
  return search_within(self, search->max_nodes, search->stats.backtracks + kind->failures);
}

fut_progress fut_dive(const fut_vector_engine *engine, void *state, beliefs *advice,
                      const fut_puzzle *grid, fut_search *search) {
  diver self = {engine, state, advice, search};
  cell_domains root;
  engine->root(state, root);
  for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS && has_nodes_left(search); i++) {
    if (i) engine->resume(state, root, NULL, 0);
    if (!fut_beliefs_start(advice, grid->size, grid->signs, root)) return FUT_OUT_OF_MEMORY;
    for (int sweep = 0; sweep < KINDS[i].sweeps; sweep++) fut_beliefs_sweep(advice, root, true);
    fut_progress progress = take_dive(&self, &KINDS[i]);
    if (progress != FUT_STOPPED) return progress;
  }
  return FUT_STOPPED;
}
