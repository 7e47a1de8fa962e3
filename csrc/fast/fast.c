/* The "fast" algorithm: propagation of singles and signs, with a copy of the domains per level. */
#include <stdlib.h>
#include <string.h>

#include "engine.h"

typedef struct {
  int size, depth;
  uint8_t signs[FUT_MAX_CELLS];
  uint64_t *stack;
} fast;

static void *create(const fut_options *options, fut_error *error) {
  if (options->heuristic || options->rules || options->trace) {
    fut_fail(error, FUT_BAD_OPTION, "fast takes no heuristic, rules or trace");
    return NULL;
  }
  return calloc(1, sizeof(fast));
}

static bool start(void *engine, const fut_grid *grid, fut_search *search) {
  fast *self = engine;
  (void)search;
  size_t cells = (size_t)(grid->size * grid->size);
  free(self->stack);
  self->stack = malloc(cells * (cells + 1) * sizeof(uint64_t));
  if (!self->stack) return false;
  self->size = grid->size;
  self->depth = 0;
  memcpy(self->signs, grid->signs, cells);
  for (size_t cell = 0; cell < cells; cell++)
    self->stack[cell] =
        grid->givens[cell] ? 1ull << (grid->givens[cell] - 1) : ~0ull >> (64 - grid->size);
  return true;
}

static bool propagate(const fast *self, uint64_t *domains) {
  int n = self->size, steps[] = {-n, 1, n, -1};
  for (uint64_t changed = 1; changed;) {
    changed = 0;
    for (int cell = 0; cell < n * n; cell++)
      for (int side = 0; side < 4; side++) {
        if (!(self->signs[cell] >> side & 1)) continue;
        uint64_t *high = domains + cell, *low = high + steps[side];
        if (!*high || !*low) return false;
        uint64_t above = *low ^ -*low, below = (~0ull >> __builtin_clzll(*high)) >> 1;
        changed |= (*high & ~above) | (*low & ~below);
        *high &= above, *low &= below;
      }
    for (int line = 0; line < 2 * n; line++) {
      int step = line < n ? 1 : n;
      uint64_t *first = domains + (line < n ? line * n : line - n), once = 0, twice = 0, fixed = 0;
      for (int i = 0; i < n; i++) {
        uint64_t domain = first[i * step];
        twice |= once & domain, once |= domain;
        if (domain & (domain - 1)) continue;
        if (!domain || fixed & domain) return false;
        fixed |= domain;
      }
      if (once != ~0ull >> (64 - n)) return false;
      for (int i = 0; i < n; i++) {
        uint64_t domain = first[i * step];
        if (!(domain & (domain - 1))) continue;
        first[i * step] = domain & ~twice ? domain & ~twice : domain & ~fixed;
        changed |= domain ^ first[i * step];
      }
    }
  }
  return true;
}

static fut_progress run(void *engine, fut_search *search) {
  fast *self = engine;
  int cells = self->size * self->size;
  for (int work = 0; work < 20000; work += cells) {
    if (self->depth < 0) return FUT_EXHAUSTED;
    uint64_t *domains = self->stack + (size_t)self->depth * (size_t)cells;
    if (!propagate(self, domains)) {
      self->depth--, search->stats.backtracks++;
      continue;
    }
    int best = -1, fewest = 65;
    for (int cell = 0; cell < cells; cell++) {
      int count = __builtin_popcountll(domains[cell]);
      if (count > 1 && count < fewest) best = cell, fewest = count;
    }
    if (best < 0) {
      for (int cell = 0; cell < cells; cell++)
        search->solution[cell] = (uint8_t)(__builtin_ctzll(domains[cell]) + 1);
      self->depth--;
      return FUT_FOUND;
    }
    if (search->stats.nodes >= search->max_nodes) return FUT_STOPPED;
    search->stats.nodes++, self->depth++;
    memcpy(domains + cells, domains, (size_t)cells * sizeof *domains);
    domains[cells + best] &= -domains[best];
    domains[best] &= domains[best] - 1;
  }
  return FUT_RUNNING;
}

static void destroy(void *engine) {
  free(((fast *)engine)->stack);
  free(engine);
}

const fut_engine fut_fast_engine = {create, start, run, destroy};
