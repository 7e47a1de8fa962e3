/* The search loop of the vector engines, compiled once for each layout and width.
 *
 * The including file defines ENGINE and SIDE (the largest size); the types
 * `domains`, `grid_rules` and `failure_weights`; and the functions lane_of, cell_of, load, copy,
 * domain_at, set_domain, propagate, blame_decision, most_urgent_lane (-1 if every cell is settled)
 * and write_solution. */

enum {
  SLICE_STEPS = SIDE > 16 ? 500 : 2000,
  /* A first branch halves a domain or settles it, and any branch removes a value. */
  MAX_PENDING = SIDE * SIDE * (SIDE > 16 ? 5 : 4),
  MAX_PATH = SIDE * SIDE * SIDE
};

typedef struct {
  grid_rules rules;
  failure_weights weights;
  int size, depth, length;
  bool at_solution, is_plain;
  uint16_t forks[MAX_PENDING]; /* where in `path` each pending branch leaves it */
  branch path[MAX_PATH];
  uint16_t lanes[MAX_PENDING]; /* of the pending branches */
  int last_lane;               /* of the last step of `path` */
  domains root;
  domains stack[MAX_PENDING + 1]; /* the pending second branches, under the present node */
} search_state;

static void start(void *state, const fut_puzzle *grid) {
  search_state *self = state;
  int size = grid->size;
  assert(size <= SIDE);
  self->size = size;
  self->depth = self->length = 0;
  self->at_solution = false;
  self->is_plain = is_plain(grid);
  load(grid, &self->rules, &self->weights, &self->stack[0]);
}

ALWAYS_INLINE void split(search_state *self, int lane, value_set values) {
  domains *second = &self->stack[self->depth], *first = second + 1;
  value_set domain = domain_at(second, lane);
  assert(values && values != domain);
  assert(self->depth < MAX_PENDING && self->length < MAX_PATH);
  copy(first, second, self->size);
  set_domain(first, lane, values);
  set_domain(second, lane, domain ^ values);
  self->last_lane = lane;
  self->lanes[self->depth] = (uint16_t)lane;
  self->forks[self->depth++] = (uint16_t)self->length;
  self->path[self->length++] = (branch){values, (uint16_t)cell_of(lane, self->size), false};
}

/* Returns false when no branch is left. */
ALWAYS_INLINE bool backtrack(search_state *self) {
  if (self->depth == 0) return false;
  self->length = self->forks[--self->depth];
  self->last_lane = self->lanes[self->depth];
  branch *fork = &self->path[self->length++];
  assert(!fork->refuted);
  fork->values = ~fork->values;
  fork->refuted = true;
  return true;
}

ALWAYS_INLINE bool is_spent(vector_budget budget, const fut_stats *stats) {
  return stats->nodes >= budget.nodes || stats->backtracks >= budget.failures;
}

ALWAYS_INLINE fut_progress report(search_state *self, fut_search *search) {
  write_solution(&self->stack[self->depth], self->size, search->solution);
  self->at_solution = true;
  return FUT_FOUND;
}

ALWAYS_INLINE fut_progress explore(search_state *self, fut_search *search, vector_budget budget,
                                   bool plain) {
  if (self->at_solution && !backtrack(self)) return FUT_EXHAUSTED;
  self->at_solution = false;
  for (int step = 0; step < SLICE_STEPS; step++) {
    domains *present = &self->stack[self->depth];
    if (!propagate(&self->rules, &self->weights, present, plain)) {
      search->stats.backtracks++;
      if (self->length) blame_decision(&self->weights, self->last_lane);
      if (!backtrack(self)) return FUT_EXHAUSTED;
      continue;
    }
    int lane = most_urgent_lane(&self->rules, &self->weights, present, self->depth, plain);
    if (lane < 0) return report(self, search);
    if (!self->length) copy(&self->root, present, self->size);
    if (is_spent(budget, &search->stats)) return FUT_STOPPED;
    search->stats.nodes++;
    split(self, lane, lower_half(domain_at(present, lane)));
  }
  return FUT_RUNNING;
}

/* Compiled apart, so that a plain puzzle pays nothing for the other rules. */
__attribute__((noinline)) static fut_progress
explore_variant(search_state *self, fut_search *search, vector_budget budget) {
  return explore(self, search, budget, false);
}

static fut_progress run(void *state, fut_search *search, vector_budget budget) {
  search_state *self = state;
  if (!self->is_plain) return explore_variant(self, search, budget);
  return explore(self, search, budget, true);
}

ALWAYS_INLINE void list_domains(const domains *board, int size, value_set *cells) {
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++) *cells++ = domain_at(board, lane_of(row, column));
}

static void root(const void *state, value_set *cells) {
  const search_state *self = state;
  list_domains(&self->root, self->size, cells);
}

static void resume(void *state, const value_set *cells, const branch *steps, int length) {
  search_state *self = state;
  self->depth = self->length = 0;
  self->at_solution = false;
  for (int row = 0; row < self->size; row++)
    for (int column = 0; column < self->size; column++)
      set_domain(&self->stack[0], lane_of(row, column), *cells++);
  copy(&self->root, &self->stack[0], self->size);
  for (int i = 0; i < length; i++) {
    branch step = steps[i]; /* a copy, since the steps may be those that `split` rewrites */
    int lane = lane_of(step.cell / self->size, step.cell % self->size);
    value_set values = domain_at(&self->stack[self->depth], lane);
    split(self, lane, values & (step.refuted ? ~step.values : step.values));
    if (step.refuted) backtrack(self);
  }
}

static const branch *path(const void *state, int *length) {
  const search_state *self = state;
  assert(!self->at_solution && self->depth <= self->length);
  *length = self->length;
  return self->path;
}

static void present_domains(const void *state, value_set *cells) {
  const search_state *self = state;
  list_domains(&self->stack[self->depth], self->size, cells);
}

ALWAYS_INLINE void split_on_each(search_state *self, const literal *plan, int length) {
  for (const literal *step = plan; step < plan + length; step++) {
    int lane = lane_of(step->cell / self->size, step->cell % self->size);
    value_set domain = domain_at(&self->stack[self->depth], lane);
    if (domain & step->values && domain != step->values) split(self, lane, step->values);
  }
}

/* Propagation costs the same for many decisions as for one, so they go in batches. One that fails
 * is taken back, and halved. The next `run` meets the failure of a single decision again. */
static bool descend(void *state, const literal *plan, int length, uint64_t *nodes) {
  search_state *self = state;
  int first = self->length;
  for (int batch = length; length > 0; batch = batch < length ? batch : length) {
    int depth = self->depth, steps = self->length;
    domains before;
    copy(&before, &self->stack[depth], self->size);
    split_on_each(self, plan, batch);
    if (propagate(&self->rules, &self->weights, &self->stack[self->depth], self->is_plain)) {
      plan += batch, length -= batch;
      continue;
    }
    if (batch == 1) break;
    copy(&self->stack[self->depth = depth], &before, self->size);
    self->length = steps;
    batch /= 2;
  }
  *nodes += (uint64_t)(self->length - first);
  return !length;
}

const fut_vector_engine ENGINE = {.max_size = SIDE,
                                  .bytes = sizeof(search_state),
                                  .start = start,
                                  .run = run,
                                  .root = root,
                                  .resume = resume,
                                  .path = path,
                                  .present = present_domains,
                                  .descend = descend};
