/* Decisions: by a plan if there is one, and otherwise on the candidate that conflicts point to. */
#include "fast/learning/beliefs.h"

static const float BUMP_GROWTH = 1.03f;
static const int SEED_LITERALS = 4;

void fut_learning_start_deciding(fut_learning *self) {
  self->plan_size = self->plan_next = 0;
  self->bump = 1;
  for (int cell = 0; cell < self->cells; cell++) self->peak_activity[cell] = 1;
  for (int i = 0; i < self->cells * self->size; i++) self->activity[i] = 1;
}

void fut_learning_fade_activities(fut_learning *self) {
  self->bump *= BUMP_GROWTH;
  if (self->bump < 1e20f) return;
  /* The floor keeps activities out of the slow denormal range. */
  for (int cell = 0; cell < self->cells; cell++)
    self->peak_activity[cell] = self->peak_activity[cell] * 1e-20f + 1e-10f;
  for (int i = 0; i < self->cells * self->size; i++)
    self->activity[i] = self->activity[i] * 1e-20f + 1e-10f;
  self->bump *= 1e-20f;
}

/* Settled cells move behind the open ones, where backtracking finds them again. */
void fut_learning_list_open(fut_learning *self) {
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

typedef struct {
  float score;
  int cell, value;
} candidate;

static inline value_set but_lowest(value_set set) { return set & (set - 1); }

/* A candidate competes in its cell, and for its value's place in the row and in the column. It
 * scores its activity, less if it has more than one rival in each: failing then settles nothing. */
ALWAYS_INLINE void consider(fut_learning *self, int cell, candidate *best) {
  const cell_state *state = &self->states[cell];
  const value_set *in_row = self->row_places + state->row * self->size;
  const value_set *in_column = self->column_places + state->column * self->size;
  const float *activity = self->activity + cell * self->size;
  value_set domain = self->domains[cell], rivals = but_lowest(domain);
  int count = count_values(domain);
  float weights[] = {2.4f / (float)(count * count), 0.33f, 1};
  self->work += (uint64_t)count;
  for (value_set values = domain; values;) {
    int value = take_lowest(&values);
    value_set across = but_lowest(in_row[value]), down = but_lowest(in_column[value]);
    int one = at_most_one(rivals) | at_most_one(across) | at_most_one(down);
    int two = at_most_one(but_lowest(rivals)) | at_most_one(but_lowest(across)) |
              at_most_one(but_lowest(down));
    float score = activity[value] * weights[one + two];
    if (score > best->score) *best = (candidate){score, cell, value};
  }
}

static literal most_active(fut_learning *self) {
  candidate best = {0};
  /* The last clause holds good candidates, whose score rules out most cells at a glance. */
  for (int i = 0; i < self->learnt_size && i < SEED_LITERALS; i++)
    if (!at_most_one(self->domains[self->learnt[i].cell]))
      consider(self, self->learnt[i].cell, &best);
  for (int i = 0; i < self->open_count; i++)
    if (self->peak_activity[self->open[i]] > best.score) consider(self, self->open[i], &best);
  assert(best.score > 0);
  return (literal){only(best.value), (uint16_t)best.cell};
}

bool fut_learning_choose(fut_learning *self, literal *choice) {
  if (follow_plan(self, choice)) return true;
  fut_learning_list_open(self);
  if (!self->open_count) return false;
  if (self->conflicts < self->turn.guided_until) {
    fut_beliefs_make_plan(self);
    return follow_plan(self, choice);
  }
  *choice = most_active(self);
  return true;
}
