/* Decisions. Two strategies take turns: following beliefs, which finds a solution where there are
 * many, and following conflicts, which finds a lone one or proves that there is none. */
#include "fast/learning/beliefs.h"

/* In conflicts. */
enum { GUIDED_TURN = 10, FIRST_UNGUIDED_TURN = 500, LONGEST_UNGUIDED_TURN = 500 };

enum { LARGEST_PLAIN_SIZE = 12, DENSE_PERCENT = 60, LEAST_HALVED = 4 };

/* Small grids with few signs are mostly puzzles with one solution, where beliefs only cost time. */
static bool starts_guided(const fut_learning *self) {
  int sign_ends = 0, places = 4 * self->size * (self->size - 1);
  for (int cell = 0; cell < self->cells; cell++) sign_ends += self->states[cell].sign_count;
  return self->size > LARGEST_PLAIN_SIZE || 100 * sign_ends > DENSE_PERCENT * places;
}

void fut_learning_start_deciding(fut_learning *self) {
  self->guided = starts_guided(self);
  self->has_beliefs = false;
  self->next_turn = self->guided ? GUIDED_TURN : FIRST_UNGUIDED_TURN;
  if (self->tuning.stress) self->next_turn = 1;
  self->plan_size = self->plan_next = 0;
}

/* The longer a search lasts, the less likely it is that beliefs will end it. */
static uint64_t unguided_turn(const fut_learning *self) {
  uint64_t turn = self->conflicts / 3;
  return turn < LONGEST_UNGUIDED_TURN ? turn : LONGEST_UNGUIDED_TURN;
}

static void take_turns(fut_learning *self) {
  self->guided = !self->guided;
  uint64_t turn = self->guided ? GUIDED_TURN : unguided_turn(self);
  self->next_turn = self->conflicts + (self->tuning.stress ? 2 : turn);
  if (!self->guided) return;
  fut_learning_backtrack(self, self->floor);
  /* Beliefs that led into a dead end would lead there again. */
  self->has_beliefs = false;
}

/* Settled cells move behind the open ones, where backtracking finds them again. */
static void drop_settled(fut_learning *self) {
  int count = 0;
  for (int i = 0; i < self->open_count; i++) {
    uint16_t cell = self->open[i];
    self->open[i] = self->open[count];
    self->open[count] = cell;
    count += !at_most_one(self->domains[cell]);
  }
  self->work += (uint64_t)self->open_count / 4;
  self->open_count = count;
}

static bool follow_plan(fut_learning *self, literal *choice) {
  while (self->plan_next < self->plan_size) {
    *choice = self->plan[self->plan_next++];
    value_set domain = self->domains[choice->cell];
    if (domain & choice->values && !at_most_one(domain)) return true;
  }
  return false;
}

static int most_active_cell(const fut_learning *self) {
  int best = self->open[0];
  float top = 0;
  for (int i = 0; i < self->open_count; i++) {
    int cell = self->open[i], count = count_values(self->domains[cell]);
    float score = self->activity[cell] / (float)(count * count);
    if (score > top) top = score, best = cell;
  }
  return best;
}

static value_set promising_values(const fut_learning *self, int cell) {
  const cell_state *state = &self->states[cell];
  value_set domain = self->domains[cell];
  bool mostly_greater = 2 * state->lesser_count > state->sign_count;
  value_set value = only(self->has_beliefs ? fut_beliefs_likeliest(self, cell)
                         : mostly_greater  ? highest(domain)
                                           : lowest(domain));
  if (!state->sign_count || count_values(domain) < LEAST_HALVED) return value;
  value_set half = lower_half(domain);
  return half & value ? half : domain ^ half;
}

bool fut_learning_choose(fut_learning *self, literal *choice) {
  if (follow_plan(self, choice)) return true;
  if (self->conflicts >= self->next_turn) take_turns(self);
  drop_settled(self);
  if (!self->open_count) return false;
  /* Beliefs only advise, so the search can go on if there is no memory for them. */
  if (self->guided && fut_beliefs_make_plan(self)) return follow_plan(self, choice);
  int cell = most_active_cell(self);
  *choice = (literal){promising_values(self, cell), (uint16_t)cell};
  return true;
}
