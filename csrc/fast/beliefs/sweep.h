/* One sweep of belief propagation, compiled once for each width of vector.
 *
 * A line wants each value exactly once, so it weighs value v of a cell by one over the sum of the
 * odds that its other cells have for v. A sign weighs v by the neighbour's chance of being above
 * it, or below. A cell multiplies these weights, and answers each constraint with what it believes
 * on the word of the others alone.
 *
 * The including file defines SWEEP, LANES, `floats`, and the helpers used below. */
#include <string.h>

#include "fast/beliefs/beliefs.h"

/* Keep every weight far from zero, infinity and the slow denormal range. */
#define LEAST_SUM 1e-4f
#define MOST_ODDS 1e3f
#define LEAST_CHANCE 1e-5f
#define LEAST_SHARE 1e-9f

/* Plain belief propagation takes all of a message back out before answering it. A grid is full of
 * short cycles, round which beliefs then feed on themselves and are certain, and wrong, after ten
 * sweeps. With a twentieth left in they settle, near the true shares. */
#define TAKEN_BACK 0.95f

/* The share of a tie's chance that a sign lets through. The line rules ties out too. */
#define TIE_SHARE 0.1f

enum { MAX_VECTORS = FUT_MAX_SIZE / LANES };

ALWAYS_INLINE void sum_lines(const beliefs *self, const value_set *domains, int vectors) {
  memset(self->row_sums, 0, 2 * (size_t)(self->size * self->stride) * sizeof(float));
  for (int i = 0; i < self->open_count; i++) {
    const believer *cell = &self->believers[self->open[i]];
    floats *row_sum = (floats *)self->row_sums + cell->row * vectors;
    floats *column_sum = (floats *)self->column_sums + cell->column * vectors;
    floats *own = (floats *)self->records + cell->first_record * vectors;
    floats *to_row = own + TO_ROW * vectors, *to_column = own + TO_COLUMN * vectors;
    value_set domain = domains[cell->cell];
    for (int k = 0; k < vectors; k++) {
      row_sum[k] += to_row[k] = keep_lanes(to_row[k], domain >> k * LANES);
      column_sum[k] += to_column[k] = keep_lanes(to_column[k], domain >> k * LANES);
    }
  }
}

ALWAYS_INLINE void tell_neighbour(const floats *weights, const floats *heard, floats *told,
                                  bool is_lesser, int vectors) {
  floats own[MAX_VECTORS], up_to[MAX_VECTORS], total = splat(0);
  for (int k = 0; k < vectors; k++) {
    own[k] = weights[k] / heard[k];
    up_to[k] = running_sums(own[k]) + total;
    total = splat_last(up_to[k]);
  }
  floats scale = splat(1) / total;
  for (int k = 0; k < vectors; k++) {
    floats chance = is_lesser ? total - up_to[k] : up_to[k] - own[k];
    told[k] = larger((chance + own[k] * splat(TIE_SHARE)) * scale, splat(LEAST_CHANCE));
  }
}

ALWAYS_INLINE void update_cell(beliefs *self, const value_set *domains, bool tells_signs, int place,
                               int vectors) {
  const believer *cell = &self->believers[self->open[place]];
  floats *row_sum = (floats *)self->row_sums + cell->row * vectors;
  floats *column_sum = (floats *)self->column_sums + cell->column * vectors;
  floats *records = (floats *)self->records, *own = records + cell->first_record * vectors;
  floats *to_row = own + TO_ROW * vectors, *to_column = own + TO_COLUMN * vectors;
  const floats *heard = own + FROM_SIGNS * vectors;
  value_set domain = domains[cell->cell], live_signs = 0;

  floats weights[MAX_VECTORS], row_rest[MAX_VECTORS], column_rest[MAX_VECTORS];
  for (int k = 0; k < vectors; k++) {
    row_rest[k] = larger(row_sum[k] - splat(TAKEN_BACK) * to_row[k], splat(LEAST_SUM));
    column_rest[k] = larger(column_sum[k] - splat(TAKEN_BACK) * to_column[k], splat(LEAST_SUM));
    weights[k] = keep_lanes(splat(1) / (row_rest[k] * column_rest[k]), domain >> k * LANES);
  }
  /* A sign to a settled cell has said all it has to, in the domain. */
  for (int i = 0; i < SIDES; i++)
    live_signs |= (value_set)!at_most_one(domains[cell->neighbours[i]]) << i;
  live_signs &= only(cell->sign_count) - 1;
  for (value_set signs = live_signs; signs; signs &= signs - 1)
    for (int k = 0; k < vectors; k++) weights[k] *= heard[lowest(signs) * vectors + k];

  floats total = splat(0), top = splat(0);
  for (int k = 0; k < vectors; k++) total += weights[k], top = larger(top, weights[k]);
  total = splat_sum(total), top = splat_largest(top);
  value_set likeliest = 0;
  for (int k = 0; k < vectors; k++) {
    floats odds = weights[k] / (total - splat(TAKEN_BACK) * weights[k]) + splat(LEAST_SHARE);
    floats told_row = smaller(odds * row_rest[k], splat(MOST_ODDS));
    floats told_column = smaller(odds * column_rest[k], splat(MOST_ODDS));
    row_sum[k] += told_row - to_row[k];
    column_sum[k] += told_column - to_column[k];
    to_row[k] = told_row;
    to_column[k] = told_column;
    likeliest |= equal_lanes(weights[k], top) << k * LANES;
  }
  self->confidence[place] = top[0] / total[0];
  self->likeliest[place] = (uint8_t)lowest(likeliest);
  for (value_set signs = tells_signs ? live_signs : 0; signs; signs &= signs - 1) {
    int i = lowest(signs);
    floats *told = records + cell->told[i] * vectors;
    tell_neighbour(weights, heard + i * vectors, told, has_value(cell->lesser, i), vectors);
  }
}

ALWAYS_INLINE void sweep(beliefs *self, const value_set *domains, bool tells_signs, int stride) {
  sum_lines(self, domains, stride / LANES);
  for (int i = 0; i < self->open_count; i++)
    update_cell(self, domains, tells_signs, i, stride / LANES);
}

void SWEEP(beliefs *self, const value_set *domains, bool tells_signs) {
  /* With a constant length, a cell's vectors stay in registers. */
  switch (self->stride) {
  case 16: sweep(self, domains, tells_signs, 16); break;
  case 24: sweep(self, domains, tells_signs, 24); break;
  case 32: sweep(self, domains, tells_signs, 32); break;
  case 40: sweep(self, domains, tells_signs, 40); break;
  default: sweep(self, domains, tells_signs, self->stride);
  }
}
