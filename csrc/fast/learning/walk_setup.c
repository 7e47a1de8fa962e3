/* The walk's memory, and the worth that beliefs give to each placement. */
#include <stdlib.h>
#include <string.h>

#include "fast/learning/beliefs.h"
#include "fast/learning/walk.h"

static const float MEAN_WORTH = 10.6f;    /* in bits, over the placements of a likely solution */
static const float LEAST_CHANCE = 0.008f; /* so that every worth is positive */

void fut_walk_free(walk *self) {
  if (self) free(self->placements), free(self->options);
  free(self);
}

/* To within 0.01, and the same on every machine. */
static float log_2(float x) {
  uint32_t bits;
  memcpy(&bits, &x, sizeof bits);
  float fraction = (float)(bits & 0x7FFFFF) * 0x1p-23f;
  return (float)((int)(bits >> 23) - 127) + fraction + 0.346f * fraction * (1 - fraction);
}

/* With Gumbel's noise on each score, the best option is a draw in proportion to the odds. */
static void draw_noise(walk *self, uint64_t *random) {
  const int count = sizeof self->noise / sizeof *self->noise;
  for (int i = 0; i < count; i++) {
    int other = (int)(next_random(random) % (uint64_t)(i + 1));
    self->noise[i] = other < i ? self->noise[other] : 0;
    self->noise[other] = SCORE_UNIT * (int)(-BIT * log_2(-log_2(((float)i + 0.5f) / count)));
  }
}

static bool reserve(walk *self, size_t placements) {
  if (placements <= self->capacity) return true;
  free(self->placements);
  free(self->options);
  self->placements = malloc((placements + 1) * sizeof(placement));
  self->options = malloc(KINDS * placements * sizeof(option));
  self->capacity = self->placements && self->options ? placements : 0;
  return self->capacity;
}

/* A placement is worth the logarithm of its chance, plus a constant. */
static void list_placements(walk *self, const fut_learning *solver) {
  int size = solver->size, cells = solver->cells, count = 0;
  float expected = 0;
  for (int i = 0; i < solver->open_count; i++) {
    int cell = solver->open[i];
    const cell_state *state = &solver->states[cell];
    const float *weights = record_of(solver->beliefs, cell, WEIGHTS);
    float total = 0;
    for (value_set values = solver->root[cell]; values;) total += weights[take_lowest(&values)];
    for (value_set values = solver->root[cell]; values;) {
      int value = take_lowest(&values);
      float chance = weights[value] / total, worth = BIT * log_2(chance + LEAST_CHANCE);
      placement *made = &self->placements[++count];
      *made = (placement){.things = {(uint16_t)cell, (uint16_t)(cells + state->row * size + value),
                                     (uint16_t)(2 * cells + state->column * size + value)},
                          .worth = (int16_t)worth};
      expected += chance * worth;
    }
  }
  int shift = (int)(MEAN_WORTH * BIT - expected / (float)solver->open_count);
  for (int i = 1; i <= count; i++) self->placements[i].worth += shift;
  self->placement_count = count;
}

static void list_options(walk *self, int things) {
  memset(self->first_option, 0, (size_t)(things + 1) * sizeof *self->first_option);
  for (int i = 1; i <= self->placement_count; i++)
    for (int kind = 0; kind < KINDS; kind++) self->first_option[self->placements[i].things[kind]]++;
  self->bare_count = 0;
  for (uint32_t at = 0, end = 0; at <= (uint32_t)things; at++) {
    if (self->first_option[at]) self->bare[self->bare_count++] = (uint16_t)at;
    self->first_option[at] = end += self->first_option[at];
  }
  for (int i = 1; i <= self->placement_count; i++) {
    const placement *made = &self->placements[i];
    for (int kind = 0; kind < KINDS; kind++)
      self->options[--self->first_option[made->things[kind]]] =
          (option){made->worth * SCORE_UNIT + i,
                   {made->things[(kind + 1) % KINDS], made->things[(kind + 2) % KINDS]}};
  }
  memset(self->things, 0, (size_t)things * sizeof *self->things);
  memset(self->bared_at, 0, (size_t)things * sizeof *self->bared_at);
  for (int i = 0; i < self->bare_count; i++) self->things[self->bare[i]].position = (uint16_t)i;
}

static int count_placements(const fut_learning *solver) {
  int count = 0;
  for (int i = 0; i < solver->open_count; i++) count += count_values(solver->root[solver->open[i]]);
  return count;
}

bool fut_walk_start(fut_learning *solver) {
  fut_learning_list_open(solver);
  int count = count_placements(solver);
  if (count == 0 || count > MAX_PLACEMENTS) return false;
  if (!solver->walk) solver->walk = calloc(1, sizeof(walk));
  walk *self = solver->walk;
  if (!self || !reserve(self, (size_t)count)) return !(solver->out_of_memory = true);
  list_placements(self, solver);
  list_options(self, KINDS * solver->cells);
  draw_noise(self, &solver->random);
  self->steps = 0;
  solver->work += 4 * (uint64_t)count;
  return true;
}
