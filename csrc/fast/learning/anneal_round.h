/* A round of annealing, compiled once for each width of vector.
 *
 * The messages are those of sweep.h. But there a lane is a value, and most are ruled out; here only
 * candidates are stored, and a lane is a run.
 *
 * The including file defines ANNEAL_ROUND, LANES, `floats`, and the helpers used below. */
#include <string.h>

#include "fast/learning/anneal.h"

/* Odds drift upwards, and need this much room. Even with four signs at their least, a weight stays
 * between 1e-34 and 1e15, and so is never zero or infinite. */
#define LEAST_REST 1e-7f
#define MOST_TOLD 1e5f
#define MOST_TOLD_WITH_SIGNS 1e2f /* or else a frozen run breaks signs to keep its lines */
#define LEAST_HEARD 1e-5f

/* Dividing by a tiny message turns a slight change into a great one, and runs then churn. */
#define SOFTENING 0.005f

/* Runs do better if the lines have time to settle on what the signs have said. */
enum { SWEEPS_PER_TELLING = 3 };

/* Of a bias, either way. */
#define NOISE 0.15f
#define NOISE_WITH_SIGNS 0.3f

/* With signs, all runs tend to linger near the same few grids, which may be far from a solution. So
 * a run shuns what the others believe, by up to this share of a bias. */
#define SHUNNING_WITH_SIGNS 0.1f

typedef uint32_t dice __attribute__((vector_size(sizeof(floats))));
typedef int32_t throws __attribute__((vector_size(sizeof(floats))));
typedef floats candidate[CANDIDATE_VECTORS];

ALWAYS_INLINE floats by_run(const float *values) {
  floats loaded;
  memcpy(&loaded, values, sizeof loaded);
  return loaded;
}

ALWAYS_INLINE floats *vector_at(float *vectors, size_t offset) {
  return (floats *)((char *)vectors + OFFSET_STEP * offset);
}

/* What a sweep reads and writes, from the present cell on. */
typedef struct {
  floats taken_back, least_odds, most_told;
  float *sums, *all_told;
  floats *told;
  candidate *own;
  const sum_offsets *summed_at;
  const uint32_t *heard_at;
} cursor;

/* Sums the cell's chances, without what this sign told it, from the end that breaks the sign last.
 */
ALWAYS_INLINE void tell_across(const cursor *at, size_t count, size_t signs, size_t sign,
                               bool is_lesser) {
  floats sum = splat(0), *told = at->told + sign * count;
  for (size_t i = is_lesser ? 0 : count - 1; i < count; i += is_lesser ? 1 : (size_t)-1) {
    floats heard = *vector_at(at->all_told, at->heard_at[i * signs + sign]);
    told[i] = sum += at->own[i][WEIGHT] / (heard + splat(SOFTENING));
  }
  floats scale = splat(1) / sum;
  for (size_t i = 0; i < count; i++) told[i] = told[i] * scale + splat(LEAST_HEARD);
}

ALWAYS_INLINE void sweep_cell(cursor *at, const soft_cell *cell, bool tells_signs, size_t signs) {
  const size_t count = cell->count;
  floats row_rest[FUT_MAX_SIZE], column_rest[FUT_MAX_SIZE], total = splat(0);
  candidate *own = at->own;
  for (size_t i = 0; i < count; i++) {
    floats row = *vector_at(at->sums, at->summed_at[i].row);
    floats column = *vector_at(at->sums, at->summed_at[i].column);
    row = larger(row - at->taken_back * own[i][ODDS_IN_ROW], splat(LEAST_REST));
    column = larger(column - at->taken_back * own[i][ODDS_IN_COLUMN], splat(LEAST_REST));
    floats weight = own[i][BIAS];
    for (size_t sign = 0; sign < signs; sign++)
      weight *= *vector_at(at->all_told, at->heard_at[i * signs + sign]);
    weight /= row * column;
    row_rest[i] = row;
    column_rest[i] = column;
    total += own[i][WEIGHT] = weight;
  }
  for (size_t i = 0; i < count; i++) {
    floats odds = own[i][WEIGHT] / (total - at->taken_back * own[i][WEIGHT]) + at->least_odds;
    floats in_row = smaller(odds * row_rest[i], at->most_told);
    floats in_column = smaller(odds * column_rest[i], at->most_told);
    floats row_gain = in_row - own[i][ODDS_IN_ROW];
    floats column_gain = in_column - own[i][ODDS_IN_COLUMN];
    sum_offsets sums = at->summed_at[i];
    own[i][ODDS_IN_ROW] = in_row;
    own[i][ODDS_IN_COLUMN] = in_column;
    *vector_at(at->sums, sums.row) += row_gain;
    *vector_at(at->sums, sums.column) += column_gain;
  }
  for (size_t sign = 0; tells_signs && sign < signs; sign++)
    tell_across(at, count, signs, sign, sign >= cell->lesser_count);
  at->told += signs * count;
  at->heard_at += signs * count;
  at->own += count;
  at->summed_at += count;
}

ALWAYS_INLINE void sweep_runs(anneal *self, bool tells_signs) {
  cursor at = {.taken_back = by_run(self->taken_back),
               .least_odds = by_run(self->least_odds),
               .most_told = splat(self->link_count ? MOST_TOLD_WITH_SIGNS : MOST_TOLD),
               .sums = self->sums,
               .all_told = self->told,
               .told = (floats *)self->told,
               .own = (candidate *)self->candidates,
               .summed_at = self->summed_at,
               .heard_at = self->heard_at};
  /* With a constant number of signs, the loop over a cell's candidates has no other in it. */
  for (const soft_cell *cell = self->cells, *end = cell + self->cell_count; cell < end; cell++)
    switch (cell->sign_count) {
    case 0: sweep_cell(&at, cell, tells_signs, 0); break;
    case 1: sweep_cell(&at, cell, tells_signs, 1); break;
    case 2: sweep_cell(&at, cell, tells_signs, 2); break;
    case 3: sweep_cell(&at, cell, tells_signs, 3); break;
    default: sweep_cell(&at, cell, tells_signs, MAX_NEIGHBOURS);
    }
}

/* Afresh, since the sweeps' rounding errors pile up. */
ALWAYS_INLINE void sum_odds(anneal *self) {
  float *sums = self->sums;
  const sum_offsets *at = self->summed_at, *end = at + self->candidate_count;
  memset(sums, 0, (size_t)self->sum_count * sizeof(floats));
  for (candidate *own = (candidate *)self->candidates; at < end; at++, own++) {
    *vector_at(sums, at->row) += (*own)[ODDS_IN_ROW];
    *vector_at(sums, at->column) += (*own)[ODDS_IN_COLUMN];
  }
}

ALWAYS_INLINE void renew_biases(anneal *self) {
  const floats stubbornness = by_run(self->stubbornness);
  const floats jolt_unit = splat((self->link_count ? NOISE_WITH_SIGNS : NOISE) * 0x1p-31f);
  const floats shunning = splat(self->link_count ? SHUNNING_WITH_SIGNS / (LANES - 1) : 0);
  floats certainty = splat(0);
  dice noise;
  memcpy(&noise, self->noise, sizeof noise);
  candidate *own = (candidate *)self->candidates;
  for (const soft_cell *cell = self->cells, *end = cell + self->cell_count; cell < end; cell++) {
    const int count = cell->count;
    floats total = splat(0);
    for (int i = 0; i < count; i++) total += own[i][WEIGHT];
    floats scale = splat(1) / total;
    for (int i = 0; i < count; i++) {
      floats chance = larger(own[i][WEIGHT] * scale, splat(1e-9f));
      noise = noise * 1664525u + 1013904223u;
      floats jolt = __builtin_convertvector((throws)noise, floats) * jolt_unit;
      floats shunned = shunning * (splat_sum(chance) - chance);
      own[i][BIAS] = (splat(1) + stubbornness * chance) * (splat(1) + jolt) * (splat(1) - shunned);
      certainty += chance * chance;
    }
    own += count;
  }
  certainty /= splat((float)self->cell_count);
  memcpy(self->certainty, &certainty, sizeof certainty);
  memcpy(self->noise, &noise, sizeof noise);
}

void ANNEAL_ROUND(anneal *self) {
  sum_odds(self);
  for (int i = 0; i < ROUND_SWEEPS; i++) sweep_runs(self, i % SWEEPS_PER_TELLING == 0);
  renew_biases(self);
}
