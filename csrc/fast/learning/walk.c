/* The steps of the walk. */
#include "fast/learning/walk.h"

enum { TURN_STEPS = 20000, STRESS_STEPS = 200, STEP_WORK = 3 };

/* A thing does not take back the placement that it lost in the last so many steps. The fewer things
 * are bare, the more often that bites, which shakes the walk out of its dead ends. */
static const uint32_t TENURE = 8;
static const score TABU = 20 * BIT * SCORE_UNIT;

static const int RESTLESSNESS = 3 * BIT; /* the odds on a move that evicts one, against resting */

/* The best heat differs from grid to grid, and a cold walk freezes in time. So it is cooled through
 * the whole range, over and over. */
static const int HOTTEST = BIT / 2;
static const int COLDEST = -3 * BIT / 2;
static const uint64_t COOLING_STEPS = 8000000;

static inline int named_by(score value) { return (uint16_t)value; }

/* The placement that a bare thing draws, or 0 to stay bare. */
ALWAYS_INLINE int draw_option(const walk *self, int bare, uint32_t now, const score *noise) {
  const option *next = self->options + self->first_option[bare];
  const option *end = self->options + self->first_option[bare + 1];
  int tabu = now - self->bared_at[bare] < TENURE ? self->things[bare].holder : 0;
  score best = *noise + (self->heat - RESTLESSNESS) * SCORE_UNIT;
  do {
    score gain = next->worth + *++noise - self->things[next->others[0]].stake -
                 self->things[next->others[1]].stake;
    gain -= named_by(next->worth) == tabu ? TABU : 0;
    best = gain > best ? gain : best;
  } while (++next < end);
  return named_by(best);
}

ALWAYS_INLINE void evict(walk *self, int number, uint32_t now) {
  int position = self->bare_count;
  for (int kind = 0; kind < KINDS; kind++, position++) {
    uint16_t bared = self->placements[number].things[kind];
    assert(self->things[bared].stake && self->things[bared].holder == number);
    self->things[bared].stake = 0;
    self->things[bared].position = (uint16_t)position;
    self->bare[position] = bared;
    self->bared_at[bared] = now;
  }
  self->bare_count = position;
}

ALWAYS_INLINE void place(walk *self, int number, uint32_t now) {
  const placement made = self->placements[number];
  int victims[KINDS], count = 0;
  for (int kind = 0; kind < KINDS; kind++) {
    victims[count] = self->things[made.things[kind]].holder;
    count += self->things[made.things[kind]].stake != 0;
  }
  for (int i = 0; i < count; i++) evict(self, victims[i], now);
  for (int kind = 0; kind < KINDS; kind++) {
    thing *covered = &self->things[made.things[kind]];
    assert(self->bare[covered->position] == made.things[kind]);
    uint16_t last = self->bare[--self->bare_count];
    self->bare[covered->position] = last;
    self->things[last].position = covered->position;
    covered->holder = (uint16_t)number;
    covered->stake = (made.worth - self->heat) * SCORE_UNIT;
  }
}

static void take_steps(walk *self, fut_learning *solver, uint32_t count) {
  uint64_t random = solver->random;
  uint64_t cooled = self->steps % COOLING_STEPS * (uint64_t)(HOTTEST - COLDEST) / COOLING_STEPS;
  self->heat = HOTTEST - (int)cooled;
  uint32_t taken = 0;
  for (int next = 0; taken < count && self->bare_count; taken++) {
    uint32_t now = (uint32_t)self->steps + taken;
    if (++next >= self->bare_count) next = 0;
    const score *noise = self->noise + next_random(&random) % NOISE_COUNT;
    int number = draw_option(self, self->bare[next], now, noise);
    if (number) place(self, number, now);
  }
  self->steps += taken;
  solver->random = random;
  solver->work += (uint64_t)STEP_WORK * taken;
}

static void make_plan(const walk *self, fut_learning *solver) {
  fut_learning_list_open(solver);
  for (int i = 0; i < solver->open_count; i++) {
    uint16_t cell = solver->open[i];
    const placement *held = &self->placements[self->things[cell].holder];
    solver->plan[i] = (literal){only(held->things[1] % solver->size), cell};
  }
  solver->plan_size = solver->open_count;
  solver->plan_next = 0;
}

void fut_walk_on(fut_learning *solver) {
  assert(solver->level == 0 && !solver->sign_count);
  schedule *turns = &solver->turns;
  solver->turn.walking = false;
  if (!turns->walk_is_under_way) turns->may_walk = fut_walk_start(solver);
  walk *self = solver->walk;
  if (turns->may_walk) take_steps(self, solver, solver->tuning.stress ? STRESS_STEPS : TURN_STEPS);
  bool is_full = turns->may_walk && !self->bare_count;
  turns->walk_is_under_way = turns->may_walk && !is_full;
  if (is_full)
    make_plan(self, solver);
  else
    solver->turn.end = solver->conflicts;
}
