/* How much a decision would narrow the grid, judged from its first step alone. */
#ifndef FUT_LEARNING_LOOK_AHEAD_H
#define FUT_LEARNING_LOOK_AHEAD_H

#include "fast/learning/state.h"

/* What it is worth to take one choice from so many: most where that leaves a single. */
static const float PRESSURE[FUT_MAX_SIZE + 1] = {0,     0,    1,     0.41f, 0.24f, 0.16f,
                                                 0.12f, 0.1f, 0.08f, 0.07f, 0.06f, 0.05f};
static const float PRESSURE_OF_SIGN = 0.5f; /* on the two lines of a value that a sign removes */

ALWAYS_INLINE float pressure_on(value_set choices) { return PRESSURE[count_values(choices)]; }

/* The pressure of all the removals that follow at once from a placement. */
ALWAYS_INLINE float reach_of(const fut_learning *self, int row, int column, int value) {
  int size = self->size, cell = row * size + column;
  const value_set *domains = self->domains, *rows = self->row_places,
                  *columns = self->column_places;
  float reach = 0;
  for (value_set rest = domains[cell] & ~only(value); rest;) {
    int other = take_lowest(&rest);
    reach += pressure_on(rows[row * size + other]) + pressure_on(columns[column * size + other]);
  }
  for (value_set rest = rows[row * size + value] & ~only(column); rest;) {
    int other = take_lowest(&rest);
    reach += pressure_on(domains[row * size + other]) + pressure_on(columns[other * size + value]);
  }
  for (value_set rest = columns[column * size + value] & ~only(row); rest;) {
    int other = take_lowest(&rest);
    reach += pressure_on(domains[other * size + column]) + pressure_on(rows[other * size + value]);
  }
  const cell_state *state = &self->states[cell];
  for (int i = 0; i < state->sign_count; i++) {
    value_set theirs = domains[state->neighbours[i]];
    value_set lost = theirs & (i < state->lesser_count ? ~(value_set)1 << value : only(value) - 1);
    reach += (float)count_values(lost) * (PRESSURE_OF_SIGN + pressure_on(theirs));
  }
  return reach;
}

/* Both branches count, since a proof has to take both. */
ALWAYS_INLINE float promise_of(const fut_learning *self, int cell, int value) {
  int size = self->size;
  int row = self->states[cell].row, column = self->states[cell].column;
  value_set values = self->domains[cell], columns = self->row_places[row * size + value];
  value_set rows = self->column_places[column * size + value];
  float placed = 1 + reach_of(self, row, column, value);
  float refused = 1 + pressure_on(values) + pressure_on(columns) + pressure_on(rows);
  if (at_most_one(values ^= only(value))) refused += reach_of(self, row, column, lowest(values));
  if (at_most_one(columns ^= only(column))) refused += reach_of(self, row, lowest(columns), value);
  if (at_most_one(rows ^= only(row))) refused += reach_of(self, lowest(rows), column, value);
  return placed * placed * refused;
}

#endif
