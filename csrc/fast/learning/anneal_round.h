/* A round of annealing, compiled once for each width of vector.
 *
 * The messages are those of sweep.h. But there a lane is a value, and most are ruled out; here only
 * candidates are stored, and a lane is a run.
 *
 * The including file defines ANNEAL_ROUND, `floats`, and the helpers used below. */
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

typedef uint32_t dice __attribute__((vector_size(sizeof(floats))));
typedef int32_t throws __attribute__((vector_size(sizeof(floats))));
typedef floats candidate[CANDIDATE_VECTORS];

ALWAYS_INLINE floats by_run(const float *values) {
  floats loaded;
  memcpy(&loaded, values, sizeof loaded);
  return loaded;
}

/* Sums the cell's chances, without what this sign told it, from the end that breaks the sign last.
 */
ALWAYS_INLINE void tell_across(floats *all_told, const uint32_t *heard_at, floats *told,
                               candidate *own, int count, bool is_lesser) {
  floats sum = splat(0);
  for (int left = count, i = is_lesser ? 0 : count - 1; left; left--, i += is_lesser ? 1 : -1)
    told[i] = sum += own[i][WEIGHT] / (all_told[heard_at[i]] + splat(SOFTENING));
  floats scale = splat(1) / sum;
  for (int i = 0; i < count; i++) told[i] = told[i] * scale + splat(LEAST_HEARD);
}

ALWAYS_INLINE void sweep_runs(anneal *self, bool tells_signs) {
  const floats taken_back = by_run(self->taken_back), least_odds = by_run(self->least_odds);
  const floats most_told = splat(self->link_count ? MOST_TOLD_WITH_SIGNS : MOST_TOLD);
  floats *sums = (floats *)self->sums, *all_told = (floats *)self->told, *told = all_told;
  candidate *own = (candidate *)self->candidates;
  const sum_numbers *at = self->summed_at;
  const uint32_t *heard_at = self->heard_at;
  for (const soft_cell *cell = self->cells, *end = cell + self->cell_count; cell < end; cell++) {
    const int count = cell->count, signs = cell->sign_count;
    floats row_rest[FUT_MAX_SIZE], column_rest[FUT_MAX_SIZE], total = splat(0);
    for (int i = 0; i < count; i++) {
      floats row = larger(sums[at[i].row] - taken_back * own[i][ODDS_IN_ROW], splat(LEAST_REST));
      floats column =
          larger(sums[at[i].column] - taken_back * own[i][ODDS_IN_COLUMN], splat(LEAST_REST));
      floats weight = own[i][BIAS] / (row * column);
      for (int sign = 0; sign < signs; sign++) weight *= all_told[heard_at[sign * count + i]];
      row_rest[i] = row;
      column_rest[i] = column;
      total += own[i][WEIGHT] = weight;
    }
    for (int i = 0; i < count; i++) {
      floats odds = own[i][WEIGHT] / (total - taken_back * own[i][WEIGHT]) + least_odds;
      floats in_row = smaller(odds * row_rest[i], most_told);
      floats in_column = smaller(odds * column_rest[i], most_told);
      sums[at[i].row] += in_row - own[i][ODDS_IN_ROW];
      sums[at[i].column] += in_column - own[i][ODDS_IN_COLUMN];
      own[i][ODDS_IN_ROW] = in_row;
      own[i][ODDS_IN_COLUMN] = in_column;
    }
    for (int sign = 0; tells_signs && sign < signs; sign++)
      tell_across(all_told, heard_at + sign * count, told + sign * count, own, count,
                  sign >= cell->lesser_count);
    told += signs * count;
    heard_at += signs * count;
    own += count;
    at += count;
  }
}

/* Afresh, since the sweeps' rounding errors pile up. */
ALWAYS_INLINE void sum_odds(anneal *self) {
  floats *sums = (floats *)self->sums;
  candidate *all = (candidate *)self->candidates;
  memset(sums, 0, (size_t)self->sum_count * sizeof *sums);
  for (int i = 0; i < self->candidate_count; i++) {
    sums[self->summed_at[i].row] += all[i][ODDS_IN_ROW];
    sums[self->summed_at[i].column] += all[i][ODDS_IN_COLUMN];
  }
}

ALWAYS_INLINE void renew_biases(anneal *self) {
  const floats stubbornness = by_run(self->stubbornness);
  const floats jolt_unit = splat((self->link_count ? NOISE_WITH_SIGNS : NOISE) * 0x1p-31f);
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
      own[i][BIAS] = (splat(1) + stubbornness * chance) * (splat(1) + jolt);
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
