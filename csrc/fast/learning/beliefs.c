/* The memory of belief propagation, and the decisions that follow from it. */
#include <stdlib.h>
#include <string.h>

#include "fast/aligned.h"
#include "fast/cpu.h"
#include "fast/learning/beliefs.h"

enum { WIDEST_VECTOR = 8 };
static const float FIRST_ODDS = 0.3f;
static const float JITTER = 0.1f; /* of confidence, so that no two dives are alike */

void fut_beliefs_free(beliefs *self) {
  if (self) aligned_free(self->memory);
  free(self);
}

/* In the order of a sweep, which then reads straight through them. Cells that were settled at the
 * root get none. Returns the number of records. */
static size_t lay_out(beliefs *self, const fut_learning *solver) {
  int open_count = solver->level ? solver->levels[1].open_count : solver->open_count;
  const uint16_t *end = solver->open + open_count;
  uint16_t count = NEUTRAL_RECORD + 1, none = (uint16_t)solver->cells;
  for (const uint16_t *cell = solver->open; cell < end; cell++) {
    self->cells[*cell] = (believer){count, {none, none, none, none}, {0}};
    count += FROM_SIGNS + solver->states[*cell].sign_count;
  }
  for (const uint16_t *cell = solver->open; cell < end; cell++) {
    const cell_state *state = &solver->states[*cell];
    for (int i = 0; i < state->sign_count; i++) {
      int other = state->neighbours[i];
      if (at_most_one(solver->root[other])) continue;
      self->cells[*cell].neighbours[i] = (uint16_t)other;
      self->cells[*cell].told[i] = (uint16_t)(self->cells[other].first_record + FROM_SIGNS +
                                              rank_among_neighbours(solver, *cell, other));
    }
  }
  return count;
}

static bool start(fut_learning *solver) {
  if (!solver->beliefs) {
    if (!(solver->beliefs = malloc(sizeof(beliefs)))) return false;
    solver->beliefs->memory = NULL;
    solver->beliefs->capacity = 0;
  }
  beliefs *self = solver->beliefs;
  self->stride = (solver->size + WIDEST_VECTOR - 1) / WIDEST_VECTOR * WIDEST_VECTOR;
  size_t sums = (size_t)(solver->size * self->stride);
  size_t floats = 2 * sums + lay_out(self, solver) * (size_t)self->stride;
  if (floats > self->capacity) {
    aligned_free(self->memory);
    self->memory = aligned_new(2 * floats * sizeof(float));
    self->capacity = self->memory ? 2 * floats : 0;
    if (!self->memory) return false;
  }
  self->row_sums = self->memory;
  self->column_sums = self->memory + sums;
  self->records = self->memory + 2 * sums;
  for (size_t i = 0; i < floats; i++) self->memory[i] = FIRST_ODDS;
  for (int i = 0; i < self->stride; i++) self->records[NEUTRAL_RECORD * self->stride + i] = 1;
  return true;
}

static void sweep(fut_learning *solver) {
  solver->work += (uint64_t)(solver->open_count * solver->beliefs->stride / 3);
#if FUT_AVX2
  if (solver->tuning.vectors) {
    fut_beliefs_sweep_avx2(solver);
    return;
  }
#endif
  fut_beliefs_sweep_portable(solver);
}

static void shake_confidence(fut_learning *solver) {
  for (int i = 0; i < solver->open_count; i++)
    solver->beliefs->confidence[i] *= 1 + JITTER * random_share(&solver->random);
}

/* Confidence lies between 1/64 and 2, where a float's leading bits tell 32 grades to an octave. */
enum { GRADE_SHIFT = 18, GRADES = 7 * 32 };

/* The surest first. */
static uint32_t grade_of(float confidence) {
  static const float beyond = 2;
  uint32_t bits, top;
  memcpy(&bits, &confidence, sizeof bits);
  memcpy(&top, &beyond, sizeof top);
  uint32_t grade = (top - bits) >> GRADE_SHIFT;
  return grade < GRADES ? grade : GRADES - 1;
}

/* Sorts by counting, which has no branch to guess. */
static void plan_surest(fut_learning *solver, int wanted) {
  const beliefs *self = solver->beliefs;
  uint16_t places[GRADES] = {0};
  for (int i = 0; i < solver->open_count; i++) places[grade_of(self->confidence[i])]++;
  uint32_t grades = 0;
  int planned = 0;
  for (; planned < wanted; grades++) {
    planned += places[grades];
    places[grades] = (uint16_t)(planned - places[grades]);
  }
  for (int i = 0; i < solver->open_count; i++) {
    uint32_t grade = grade_of(self->confidence[i]);
    if (grade < grades)
      solver->plan[places[grade]++] = (literal){only(self->likeliest[i]), solver->open[i]};
  }
  solver->plan_size = wanted;
  solver->plan_next = 0;
}

/* The first dive hurries where that is safe: while the cells have values to spare, and at its end.
 */
enum { FEW_VALUES = 7, LEAST_FINENESS = 2, HASTY_EXTRA = 3 };

static int plan_length(const fut_learning *solver) {
  int open = solver->open_count, length = open / solver->turn.fineness;
  if (solver->turns.taken[DIVE] > 1) return length + 1;
  int candidates = 0;
  for (int i = 0; i < open; i++) candidates += count_values(solver->domains[solver->open[i]]);
  if (candidates > FEW_VALUES * open) length = candidates / (FEW_VALUES * solver->turn.fineness);
  if (length > open / LEAST_FINENESS) length = open / LEAST_FINENESS;
  return length + HASTY_EXTRA < open ? length + HASTY_EXTRA : open;
}

void fut_beliefs_warm_up(fut_learning *solver) {
  if (!solver->turn.has_beliefs) {
    fut_learning_list_open(solver);
    solver->turn.has_beliefs = start(solver);
  }
  if (solver->turn.has_beliefs)
    sweep(solver);
  else
    solver->out_of_memory = true;
  solver->turn.sweeps_due--;
}

void fut_beliefs_make_plan(fut_learning *solver) {
  assert(solver->turn.has_beliefs && solver->open_count > 0);
  sweep(solver);
  if (solver->turns.taken[DIVE] > 1) shake_confidence(solver);
  plan_surest(solver, plan_length(solver));
}
