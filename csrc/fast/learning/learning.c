/* The main loop: decide, propagate, learn from conflicts, restart, and step past solutions. */
#include <stdlib.h>
#include <string.h>

#include "fast/learning/state.h"

enum { SLICE_WORK = 100000, BLOCKED_SOLUTIONS = 4 };
static const int RESTART_UNIT = 100; /* in conflicts */
static const float BUMP_GROWTH = 1.05f;

static void open_level(fut_learning *self, literal choice, bool refuted) {
  self->levels[++self->level] =
      (level_state){self->trail_size, (uint16_t)self->open_count, refuted};
  narrow(self, choice.cell, choice.values, BY_CHOICE, 0);
}

/* What the decision of a level ruled out. */
static literal alternative(const fut_learning *self, int level) {
  const event *decision = &self->trail[self->levels[level].first_event];
  return (literal){decision->removed, decision->cell};
}

/* All below `level` is finished: takes the second branch of the last decision that has one. */
static void next_branch(fut_learning *self, int level) {
  while (level > 0 && self->levels[level].refuted) level--;
  if (level == 0) {
    self->unsolvable = true;
    return;
  }
  literal other = alternative(self, level);
  fut_learning_backtrack(self, level - 1);
  open_level(self, other, true);
  self->floor = level;
}

/* Adds a literal to `learnt`, or widens the one that it has on the same cell. */
static void add_literal(fut_learning *self, literal added) {
  int i = 0;
  while (i < self->learnt_size && self->learnt[i].cell != added.cell) i++;
  if (i == self->learnt_size) self->learnt[self->learnt_size++] = added;
  self->learnt[i].values |= added.values;
}

/* Keeps `learnt` for good. Only before any decision. */
static void require_learnt(fut_learning *self) {
  int size = 0;
  for (int i = 0; i < self->learnt_size; i++) {
    literal kept = self->learnt[i];
    kept.values &= self->domains[kept.cell];
    if (kept.values == self->domains[kept.cell]) return;
    if (kept.values) self->learnt[size++] = kept;
  }
  if (size == 0) self->unsolvable = true;
  if (size == 1) narrow(self, self->learnt[0].cell, self->learnt[0].values, BY_FACT, 0);
  if (size > 1) fut_learning_store(self, self->learnt, size, 0);
}

void fut_learning_exclude(fut_learning *self, const branch *path, int length) {
  /* A second branch holds wherever the first branches above it do. */
  for (int last = 0; last < length && !self->unsolvable; last++) {
    if (!path[last].refuted) continue;
    self->learnt_size = 0;
    for (int i = 0; i < last; i++)
      if (!path[i].refuted) add_literal(self, (literal){~path[i].values, path[i].cell});
    add_literal(self, (literal){path[last].values, path[last].cell});
    require_learnt(self);
  }
}

/* A clause against a solution leaves the search free to restart, which a proof of uniqueness
 * needs. But such clauses pile up, so later solutions are passed by plain backtracking. */
static void leave_solution(fut_learning *self) {
  self->at_solution = false;
  self->plan_size = 0;
  if (self->solutions > (self->tuning.stress ? 1 : BLOCKED_SOLUTIONS)) {
    next_branch(self, self->level);
    return;
  }
  self->learnt_size = 0;
  for (int level = self->level; level > 0; level--) add_literal(self, alternative(self, level));
  fut_learning_backtrack(self, 0);
  require_learnt(self);
}

static void decay_activities(fut_learning *self) {
  self->bump *= BUMP_GROWTH;
  if (self->bump < 1e20f) return;
  /* The floor keeps activities out of the slow denormal range. */
  for (int cell = 0; cell < self->cells; cell++)
    self->activity[cell] = self->activity[cell] * 1e-20f + 1e-10f;
  self->bump *= 1e-20f;
}

static void learn_from_conflict(fut_learning *self) {
  self->conflicts++;
  self->plan_size = 0;
  if (self->level <= self->floor) {
    next_branch(self, self->level);
    return;
  }
  analysis found = fut_learning_analyse(self);
  if (found.level <= self->floor) {
    next_branch(self, found.level);
    return;
  }
  fut_learning_backtrack(self, found.jump_level > self->floor ? found.jump_level : self->floor);
  literal asserted = self->learnt[0];
  if (self->learnt_size == 1) {
    narrow(self, asserted.cell, asserted.values, BY_FACT, 0);
  } else {
    uint32_t place = fut_learning_store(self, self->learnt, self->learnt_size, found.glue);
    if (self->out_of_memory) return;
    narrow(self, asserted.cell, asserted.values, BY_CLAUSE, place);
  }
  decay_activities(self);
}

/* 1 1 2 1 1 2 4 1 ... */
static uint64_t luby(uint64_t index) {
  while (!at_most_one(index + 1)) index -= only(highest(index)) - 1;
  return (index + 1) / 2;
}

static void restart(fut_learning *self) {
  fut_learning_backtrack(self, self->floor);
  self->plan_size = 0;
  self->restarts++;
  self->next_restart =
      self->conflicts + luby(self->restarts) * (self->tuning.stress ? 1 : (uint64_t)RESTART_UNIT);
}

/* Root events need no explanation, so they leave the trail. */
static void settle_root(fut_learning *self) {
  for (int i = 0; i < self->trail_size; i++) {
    int cell = self->trail[i].cell;
    self->root[cell] = self->domains[cell];
    self->states[cell].last_event = NO_EVENT;
    self->changed[ROWS] |= only(self->states[cell].row);
    self->changed[COLUMNS] |= only(self->states[cell].column);
    self->changed[VALUES] |= self->trail[i].removed;
  }
  self->trail_size = self->trail_head = 0;
}

const value_set *fut_learning_narrow_root(fut_learning *self) {
  while (!self->unsolvable && fut_learning_propagate(self)) {
    settle_root(self);
    if (!fut_learning_match(self)) return self->root;
  }
  return NULL;
}

static fut_progress report_solution(fut_learning *self, fut_search *search) {
  for (int cell = 0; cell < self->cells; cell++)
    search->solution[cell] = (uint8_t)(lowest(self->domains[cell]) + 1);
  self->solutions++;
  self->at_solution = true;
  return FUT_FOUND;
}

fut_progress fut_learning_run(fut_learning *self, fut_search *search) {
  if (self->at_solution) leave_solution(self);
  for (uint64_t end = self->work + SLICE_WORK; self->work < end;) {
    if (self->out_of_memory) return FUT_OUT_OF_MEMORY;
    if (self->unsolvable) return FUT_EXHAUSTED;
    if (!fut_learning_propagate(self)) {
      search->stats.backtracks++;
      learn_from_conflict(self);
      continue;
    }
    if (self->conflicts >= self->next_restart) restart(self);
    if (self->level == 0) {
      settle_root(self);
      /* Beliefs solve most loose grids outright, so matching waits until they have failed. */
      if ((!self->guided || self->conflicts) && fut_learning_match(self)) continue;
    }
    fut_learning_forget_if_full(self);
    if (self->out_of_memory) return FUT_OUT_OF_MEMORY;
    literal choice;
    if (!fut_learning_choose(self, &choice)) return report_solution(self, search);
    if (search->stats.nodes >= search->max_nodes) return FUT_STOPPED;
    search->stats.nodes++;
    open_level(self, choice, false);
  }
  return FUT_RUNNING;
}
