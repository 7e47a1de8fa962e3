/* The memory of annealing: which candidates there are, and whom each of them listens to. */
#include <stdlib.h>

#include "fast/aligned.h"
#include "fast/learning/anneal.h"

enum { PORTABLE_RUNS = 4 };
/* A link counts as half of one. A grid that has more is loose enough for dives. */
enum { MOST_CANDIDATES = 75000 };

void fut_anneal_free(anneal *self) {
  if (self) aligned_free(self->memory);
  free(self);
}

/* The ranks, among the cell's neighbours, of the signs that can still be broken. */
static value_set live_signs(const fut_learning *solver, int cell) {
  const cell_state *state = &solver->states[cell];
  value_set live = 0, own = solver->root[cell];
  for (int i = 0; i < state->sign_count; i++) {
    value_set other = solver->root[state->neighbours[i]];
    bool overlap =
        i < state->lesser_count ? highest(other) >= lowest(own) : highest(own) >= lowest(other);
    live |= (value_set)overlap << i;
  }
  return live;
}

/* Cells of one shape go together, so that the processor foresees the length of each loop. Among
 * them, the order by diagonals keeps the cells of a line apart. */
static int by_shape(const void *left, const void *right) {
  const soft_cell *a = left, *b = right;
  if (a->count != b->count) return a->count - b->count;
  if (a->sign_count != b->sign_count) return a->sign_count - b->sign_count;
  return a->diagonal != b->diagonal ? a->diagonal - b->diagonal : a->cell - b->cell;
}

static int rank_in(value_set set, int member) { return count_values(set & (only(member) - 1)); }

static void list_cells(anneal *self, const fut_learning *solver) {
  self->cell_count = solver->open_count;
  for (int i = 0; i < self->cell_count; i++) {
    uint16_t cell = solver->open[i];
    const cell_state *state = &solver->states[cell];
    value_set live = live_signs(solver, cell);
    self->cells[i] = (soft_cell){
        .values = solver->root[cell],
        .cell = cell,
        .diagonal = (uint8_t)((state->index[FUT_COLUMN] + solver->size - state->index[FUT_ROW]) %
                              solver->size),
        .count = (uint8_t)count_values(solver->root[cell]),
        .lesser_count = (uint8_t)rank_in(live, state->lesser_count),
        .sign_count = (uint8_t)count_values(live)};
  }
  qsort(self->cells, (size_t)self->cell_count, sizeof *self->cells, by_shape);
  self->candidate_count = self->link_count = 0;
  for (const soft_cell *cell = self->cells; cell < self->cells + self->cell_count; cell++) {
    self->first_link[cell->cell] = (uint32_t)self->link_count;
    self->candidate_count += cell->count;
    self->link_count += cell->count * cell->sign_count;
  }
  /* A line lacks as many values as it has open cells. */
  self->sum_count = 2 * self->cell_count;
}

static bool reserve(anneal *self) {
  size_t candidates = (size_t)self->candidate_count, links = (size_t)self->link_count;
  size_t runs = (size_t)self->runs, sums = (size_t)self->sum_count;
  size_t bytes = (CANDIDATE_VECTORS * candidates + sums + links) * runs * sizeof(float) +
                 links * sizeof *self->heard_at + candidates * sizeof *self->summed_at;
  if (bytes > self->capacity) {
    aligned_free(self->memory);
    self->memory = aligned_new(bytes);
    self->capacity = self->memory ? bytes : 0;
    if (!self->memory) return false;
  }
  self->candidates = self->memory;
  self->sums = self->candidates + CANDIDATE_VECTORS * candidates * runs;
  self->told = self->sums + sums * runs;
  self->heard_at = (uint32_t *)(self->told + links * runs);
  self->summed_at = (sum_offsets *)(self->heard_at + links);
  return true;
}

static uint32_t offset_of(const anneal *self, int vector) {
  return (uint32_t)(vector * self->runs) * sizeof(float) / OFFSET_STEP;
}

static void number_sums(anneal *self, const fut_learning *solver) {
  value_set lacking[2 * FUT_MAX_SIZE] = {0}; /* by the rows, and then by the columns */
  int first[2 * FUT_MAX_SIZE], size = solver->size, count = 0;
  const soft_cell *end = self->cells + self->cell_count;
  for (const soft_cell *cell = self->cells; cell < end; cell++) {
    lacking[cell->cell / size] |= cell->values;
    lacking[size + cell->cell % size] |= cell->values;
  }
  for (int line = 0; line < 2 * size; count += count_values(lacking[line++])) first[line] = count;
  assert(count == self->sum_count);
  sum_offsets *next = self->summed_at;
  for (const soft_cell *cell = self->cells; cell < end; cell++) {
    int row = cell->cell / size, column = size + cell->cell % size;
    for (value_set values = cell->values; values;) {
      int value = take_lowest(&values);
      *next++ =
          (sum_offsets){(uint16_t)offset_of(self, first[row] + rank_in(lacking[row], value)),
                        (uint16_t)offset_of(self, first[column] + rank_in(lacking[column], value))};
    }
  }
}

/* The first of the links by which `teller` speaks to `listener`. */
static int first_link_to(const anneal *self, const fut_learning *solver, int teller, int listener) {
  int slot = 0;
  while (solver->states[teller].neighbours[slot] != listener) slot++;
  return (int)self->first_link[teller] +
         rank_in(live_signs(solver, teller), slot) * count_values(solver->root[teller]);
}

/* A candidate listens to the nearest value of the neighbour that the sign allows. Propagation has
 * seen to it that there is one. */
static void join_links(anneal *self, const fut_learning *solver) {
  for (const soft_cell *cell = self->cells; cell < self->cells + self->cell_count; cell++) {
    const cell_state *state = &solver->states[cell->cell];
    uint32_t *of_sign = self->heard_at + self->first_link[cell->cell];
    for (value_set signs = live_signs(solver, cell->cell); signs;) {
      uint32_t *next = of_sign++;
      int slot = take_lowest(&signs), other = state->neighbours[slot];
      int first = first_link_to(self, solver, other, cell->cell);
      value_set theirs = solver->root[other];
      for (value_set values = cell->values; values; next += cell->sign_count) {
        int value = take_lowest(&values), below = rank_in(theirs, value);
        int rank = slot < state->lesser_count ? below - 1 : below + has_value(theirs, value);
        assert(rank >= 0 && rank < count_values(theirs));
        *next = offset_of(self, first + rank);
      }
    }
  }
}

bool fut_anneal_lay_out(fut_learning *solver) {
  fut_learning_list_open(solver);
  if (!solver->anneal) solver->anneal = calloc(1, sizeof(anneal));
  anneal *self = solver->anneal;
  if (!self) return !(solver->out_of_memory = true);
  self->runs = solver->tuning.vectors ? MOST_RUNS : PORTABLE_RUNS;
  list_cells(self, solver);
  if (!self->cell_count || self->candidate_count + self->link_count / 2 > MOST_CANDIDATES)
    return false;
  if (!reserve(self)) return !(solver->out_of_memory = true);
  number_sums(self, solver);
  join_links(self, solver);
  return true;
}
