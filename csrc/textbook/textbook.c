/* The textbook family as an engine of the library: its memory, and its slices of work. */
#include <stdlib.h>

#include "csp.h"

/* A step of the search costs at most a few operations for each cell of the grid. */
#define CELL_STEPS_PER_SLICE (1 << 19)
/* A step may write a hundred lines, to a reader who may be slow. */
#define TRACED_STEPS_PER_SLICE 2

typedef struct {
  Csp csp;
  Constraint *slots;
  int capacity; /* the largest size that the allocated arrays can serve */
} Engine;

static void release_arrays(Engine *engine) {
  free(engine->slots);
  free(engine->csp.trail);
  free(engine->csp.weight);
}

/* All the memory that a search can need is taken here, before it starts. */
static bool reserve(Engine *engine, int size) {
  if (size <= engine->capacity) return true;
  release_arrays(engine);
  size_t slots = fut_network_slots(size);
  engine->slots = malloc(slots * sizeof *engine->slots);
  engine->csp.trail = malloc((size_t)(size * size * size) * sizeof *engine->csp.trail);
  engine->csp.weight = malloc(slots * sizeof *engine->csp.weight);
  engine->capacity = engine->slots && engine->csp.trail && engine->csp.weight ? size : 0;
  return engine->capacity > 0;
}

static void *create(const fut_options *options, fut_error *error) {
  Engine *engine = calloc(1, sizeof *engine);
  if (!engine) {
    fut_fail(error, FUT_NO_MEMORY, "out of memory");
    return NULL;
  }
  if (fut_csp_configure(&engine->csp, options, error)) return engine;
  free(engine);
  return NULL;
}

static bool start(void *opaque, const fut_grid *grid, fut_search *search) {
  (void)search;
  Engine *engine = opaque;
  if (!reserve(engine, grid->size)) return false;
  fut_network_build(&engine->csp.network, grid, engine->csp.algorithm->model, engine->slots);
  fut_csp_start(&engine->csp, grid);
  return true;
}

static fut_progress run(void *opaque, fut_search *search) {
  Csp *csp = &((Engine *)opaque)->csp;
  int cells = csp->network.cells;
  int steps = csp->trace ? TRACED_STEPS_PER_SLICE : CELL_STEPS_PER_SLICE / (cells + 32);
  fut_progress progress = fut_csp_search(csp, search->max_nodes, steps);

  search->stats.nodes = csp->nodes;
  search->stats.checks = csp->checks;
  search->stats.comparisons = csp->comparisons;
  search->stats.backtracks = csp->backtracks;
  if (progress == FUT_FOUND)
    for (int cell = 0; cell < cells; cell++) search->solution[cell] = (uint8_t)csp->value[cell];
  return progress;
}

static void destroy(void *opaque) {
  release_arrays(opaque);
  free(opaque);
}

const fut_engine fut_textbook_engine = {
    .create = create, .start = start, .run = run, .destroy = destroy};
