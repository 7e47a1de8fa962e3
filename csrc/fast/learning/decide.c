/* Decisions: by a plan if there is one, and otherwise on the candidate that conflicts point to. */
#include "fast/cpu.h"
#include "fast/learning/look_ahead.h"

static const float BUMP_GROWTH = 1.03f;
static const int MANY_RIVALS = 8;
static const float TWO_RIVALS = 0.33f; /* the weight of a candidate that has no fewer */

void fut_learning_start_deciding(fut_learning *self) {
  self->plan_size = self->plan_next = 0;
  self->bump = 1;
  for (int cell = 0; cell < self->cells; cell++) self->peak_activity[cell] = 1;
  for (int i = 0; i < self->cells * self->size; i++) self->activity[i] = 1;
  /* Or else the threads of a race would all search alike. */
  if (self->tuning.variant)
    for (int i = 0; i < self->cells * self->size; i++)
      self->activity[i] -= random_share(&self->random) / 2;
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

static void sweep_beliefs(fut_learning *self) {
  fut_beliefs_sweep(self->beliefs, self->domains, true);
  self->work += (uint64_t)(self->beliefs->open_count * self->beliefs->stride / 3);
}

void fut_learning_warm_up(fut_learning *self) {
  if (!self->beliefs) self->beliefs = fut_beliefs_new(self->tuning.vectors);
  if (self->beliefs && !self->turn.has_beliefs)
    self->turn.has_beliefs = fut_beliefs_start(self->beliefs, self->size, self->signs, self->root);
  if (self->turn.has_beliefs)
    sweep_beliefs(self);
  else
    self->out_of_memory = true;
  self->turn.sweeps_due--;
}

static void make_plan(fut_learning *self) {
  assert(self->turn.has_beliefs && self->open_count > 0);
  sweep_beliefs(self);
  if (self->turns.taken[DIVE] == 1) {
    self->plan_size = fut_beliefs_hasty_length(self->beliefs, self->domains, self->turn.fineness);
  } else {
    fut_beliefs_shake(self->beliefs, &self->random);
    self->plan_size = self->open_count / self->turn.fineness + 1;
  }
  fut_beliefs_plan(self->beliefs, self->plan_size, self->plan);
  self->plan_next = 0;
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

static inline float weight_by_rivals(int rivals) {
  return 4 * TWO_RIVALS / (float)(rivals * rivals);
}

/* A candidate competes in its cell, and for its value's place in each unit. It weighs most if one
 * of these has a single rival, which then follows from its failure. */
ALWAYS_INLINE float weight_of(const fut_learning *self, int cell, int value, int rivals,
                              int kinds) {
  site where = site_of(self, (size_t)cell);
  value_set others[FUT_UNIT_KINDS];
  int with_one = rivals == 1, with_two = 0;
  EACH_KIND(kind, kinds) {
    others[kind] = but_lowest(places_around(self, (size_t)self->size, where, kind)[value]);
    with_one += at_most_one(others[kind]);
  }
  if (with_one) return 1;
  EACH_KIND(kind, kinds) with_two += at_most_one(but_lowest(others[kind]));
  return with_two ? TWO_RIVALS : weight_by_rivals(rivals);
}

/* Looking ahead picks among the best few. Whatever cannot beat the one at BAR is not weighed. */
enum { FINALISTS = 4, BAR = 2 };

ALWAYS_INLINE void consider(fut_learning *self, int cell, candidate *best, int kinds) {
  const float *activity = self->activity + cell * self->size;
  int rivals = count_values(self->domains[cell]) - 1;
  /* Weighing each value of each cell would take most of the time on a nearly empty grid. */
  if (rivals > MANY_RIVALS &&
      self->peak_activity[cell] * weight_by_rivals(rivals) <= best[BAR].score)
    return;
  self->work += (uint64_t)rivals;
  for (value_set values = self->domains[cell]; values;) {
    int value = take_lowest(&values);
    if (activity[value] <= best[BAR].score) continue;
    float score = activity[value] * weight_of(self, cell, value, rivals, kinds);
    if (score <= best[FINALISTS - 1].score) continue;
    int rank = FINALISTS - 1;
    for (; rank && best[rank - 1].score < score; rank--) best[rank] = best[rank - 1];
    best[rank] = (candidate){score, cell, value};
  }
}

ALWAYS_INLINE void list_finalists(fut_learning *self, candidate *best, int kinds) {
  /* No weight is above 1, so a good score rules out most cells at a glance. */
  for (int i = 0; i < self->open_count; i++) {
    uint16_t cell = self->open[i];
    if ((self->peak_activity[cell] > best[BAR].score) & !at_most_one(self->domains[cell])) {
      consider(self, cell, best, kinds);
      if (best[0].cell != cell && best[BAR].cell != cell) continue;
      /* Leaders drift to the front, so that the next scan has a good score early. */
      self->open[i] = self->open[i / 2];
      self->open[i / 2] = cell;
    }
  }
  self->work += (uint64_t)self->open_count / 4;
}

ALWAYS_INLINE literal choose_by_activity(fut_learning *self, int kinds) {
  candidate best[FINALISTS] = {{0}};
  list_finalists(self, best, kinds);
  self->work += 15 * FINALISTS;
  literal choice = {0, 0};
  float top = 0;
  for (int i = 0; i < FINALISTS && best[i].score > 0; i++) {
    float promise = best[i].score * promise_of(self, best[i].cell, best[i].value, kinds);
    if (promise > top)
      top = promise, choice = (literal){only(best[i].value), (uint16_t)best[i].cell};
  }
  return choice;
}

WITH_BIT_INSTRUCTIONS static literal choose_faster(fut_learning *self) {
  return WITH_KINDS(self, choose_by_activity, self);
}

bool fut_learning_choose(fut_learning *self, literal *choice) {
  if (follow_plan(self, choice)) return true;
  bool guided = self->conflicts < self->turn.guided_until;
  /* Search is shallow, and gains less by dropping settled cells than the dropping costs. */
  if (guided || self->floor || !self->level) fut_learning_list_open(self);
  if (guided && self->open_count) {
    make_plan(self);
    return follow_plan(self, choice);
  }
  *choice = self->tuning.vectors ? choose_faster(self) : WITH_KINDS(self, choose_by_activity, self);
  if (!choice->values) return false;
  /* Two searches of a race tend to begin on one candidate, and then take a side each. */
  if (self->tuning.variant & 1 && !self->level) choice->values = ~choice->values;
  return true;
}
