/* The turns of annealing: each run's thermostat, and the watch for a full grid. */
#include "fast/learning/anneal.h"

#include "fast/cpu.h"

enum { TURN_WORK = 50000 };

/* A run heats up while it is more certain than this, and cools while it is less. */
static const float WANTED_CERTAINTY = 0.79f;
static const float HEAT_STEP = 0.003f; /* in a round, for each unit of the difference */

/* Heat is the share of a message that stays in its own answer. Beliefs on a grid with many
 * solutions do not freeze even without any, so below the knee they also grow stubborn. */
static const float LEAST_LEFT_IN = 0.005f;
static const float KNEE = 0.016f;
static const float STUBBORNNESS_BY_COLD = 40;
static const float COLDEST = -0.1f;
static const float HOTTEST = 0.2f;
static const float FIRST_HEAT = 0.01f;

/* Beliefs on some grids with signs churn without ever freezing, unless every value keeps a chance.
 * How much of one varies, and on other grids any costs time, so the runs differ. */
static const float LEAST_ODDS[] = {1e-9f, 1e-4f, 4e-5f, 2e-4f};
enum { CALMS = sizeof LEAST_ODDS / sizeof *LEAST_ODDS };

/* A solution stays frozen for many rounds, so each run is looked at only once in so many. */
enum { ROUNDS_PER_LOOK = 4 };

static float *vector_of(const anneal *self, int candidate, int which) {
  return self->candidates + (candidate * CANDIDATE_VECTORS + which) * self->runs;
}

static float within(float x, float least, float most) {
  return x < least ? least : x > most ? most : x;
}

static void set_heat(anneal *self, int run, float heat) {
  self->heat[run] = heat = within(heat, COLDEST, HOTTEST);
  self->taken_back[run] = 1 - within(heat, LEAST_LEFT_IN, HOTTEST);
  self->stubbornness[run] = heat < KNEE ? STUBBORNNESS_BY_COLD * (KNEE - heat) : 0;
}

static void start_run(anneal *self, int run, uint64_t *random) {
  for (int i = 0; i < self->candidate_count; i++) {
    vector_of(self, i, ODDS_IN_ROW)[run] = 0.1f + 0.4f * random_share(random);
    vector_of(self, i, ODDS_IN_COLUMN)[run] = 0.3f;
    vector_of(self, i, BIAS)[run] = 1;
  }
  for (int i = 0; i < self->link_count; i++) self->told[i * self->runs + run] = 1;
  self->noise[run] = (uint32_t)next_random(random);
  self->least_odds[run] = LEAST_ODDS[self->link_count ? run % CALMS : 0];
  set_heat(self, run, FIRST_HEAT);
}

static int heaviest_value(const anneal *self, int run, int first, value_set values) {
  int best = 0;
  for (float top = -1; values; values &= values - 1) {
    float weight = vector_of(self, first++, WEIGHT)[run];
    if (weight > top) top = weight, best = lowest(values);
  }
  return best;
}

/* Writes the run's likeliest grid over the plan, as far as its first clash in a line. */
static bool fills_lines(const anneal *self, int run, fut_learning *solver) {
  value_set in_row[FUT_MAX_SIZE] = {0}, in_column[FUT_MAX_SIZE] = {0};
  for (int i = 0, first = 0; i < self->cell_count; first += self->cells[i++].count) {
    const soft_cell *cell = &self->cells[i];
    const cell_state *state = &solver->states[cell->cell];
    value_set value = only(heaviest_value(self, run, first, cell->values));
    if (value & (in_row[state->index[FUT_ROW]] | in_column[state->index[FUT_COLUMN]])) return false;
    in_row[state->index[FUT_ROW]] |= value;
    in_column[state->index[FUT_COLUMN]] |= value;
    solver->plan[i] = (literal){value, cell->cell};
  }
  return true;
}

static bool plan_obeys_signs(const anneal *self, const fut_learning *solver) {
  uint8_t values[FUT_MAX_CELLS];
  for (int cell = 0; cell < solver->cells; cell++)
    values[cell] = (uint8_t)lowest(solver->root[cell]);
  for (const literal *step = solver->plan; step < solver->plan + self->cell_count; step++)
    values[step->cell] = (uint8_t)lowest(step->values);
  for (int cell = 0; cell < solver->cells; cell++)
    for (int i = 0; i < solver->states[cell].lesser_count; i++)
      if (values[solver->states[cell].neighbours[i]] >= values[cell]) return false;
  return true;
}

static void take_round(anneal *self, fut_learning *solver) {
  self->rounds++;
  solver->work += (uint64_t)(ROUND_SWEEPS * self->candidate_count + self->link_count);
#if FUT_AVX2
  if (solver->tuning.vectors) {
    fut_anneal_round_avx2(self);
    return;
  }
#endif
  fut_anneal_round_portable(self);
}

/* Returns whether a run has planned a solution. That run starts anew. */
static bool tend_runs(anneal *self, fut_learning *solver) {
  for (int run = 0; run < self->runs; run++) {
    float excess = self->certainty[run] - WANTED_CERTAINTY;
    set_heat(self, run, self->heat[run] + HEAT_STEP * excess);
    bool is_due = (self->rounds + (unsigned)run) % ROUNDS_PER_LOOK == 0;
    if (is_due && excess > 0 && fills_lines(self, run, solver) && plan_obeys_signs(self, solver)) {
      solver->plan_size = self->cell_count;
      solver->plan_next = 0;
      start_run(self, run, &solver->random);
      return true;
    }
  }
  return false;
}

static bool start(fut_learning *solver) {
  if (!fut_anneal_lay_out(solver)) return false;
  anneal *self = solver->anneal;
  for (int run = 0; run < self->runs; run++) start_run(self, run, &solver->random);
  self->rounds = 0;
  solver->work += 10 * (uint64_t)self->candidate_count;
  return true;
}

void fut_anneal_on(fut_learning *solver) {
  assert(solver->level == 0 && !solver->plan_size);
  schedule *turns = &solver->turns;
  solver->turn.annealing = false;
  if (!turns->is_annealing) turns->may_anneal = turns->is_annealing = start(solver);
  uint64_t end = solver->work + (solver->tuning.stress ? 1 : TURN_WORK);
  while (turns->is_annealing && solver->work < end) {
    take_round(solver->anneal, solver);
    if (tend_runs(solver->anneal, solver)) {
      turns->grids_annealed++;
      return;
    }
  }
  solver->turn.end = solver->conflicts;
}
