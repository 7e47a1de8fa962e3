/* The main loop: decide, propagate, learn from conflicts, take turns, and step past solutions. */
#include "fast/learning/anneal.h"

/* In a race, the others wait for a slice to end. */
enum { SLICE_WORK = 100000, RACING_SLICE_WORK = 4000, BLOCKED_SOLUTIONS = 4 };

static void open_level(fut_learning *self, literal choice, bool refuted) {
  assert(self->domains[choice.cell] & choice.values && self->domains[choice.cell] & ~choice.values);
  self->levels[++self->level] =
      (level_state){self->trail_size, (uint16_t)self->open_count, refuted};
  fut_learning_narrow(self, choice.cell, choice.values, BY_CHOICE, 0);
}

static void decide(fut_learning *self, fut_search *search, literal choice) {
  assert(self->trail_head == self->trail_size);
  search->stats.nodes++;
  open_level(self, choice, false);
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
  if (size == 1)
    fut_learning_narrow(self, self->learnt[0].cell, self->learnt[0].values, BY_FACT, 0);
  if (size > 1) fut_learning_store(self, self->learnt, size, 0);
}

void fut_learning_exclude(fut_learning *self, const branch *path, int length) {
  assert(self->level == 0 && !self->solutions);
  fut_learning_first_turn(self, length);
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
  fut_learning_tell(self, 0);
  fut_learning_backtrack(self, 0);
  require_learnt(self);
}

static void learn_from_conflict(fut_learning *self, fut_search *search) {
  search->stats.backtracks++;
  self->conflicts++;
  self->turn.depths += (uint64_t)self->level;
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
  fut_learning_tell(self, found.glue);
  fut_learning_backtrack(self, found.jump_level > self->floor ? found.jump_level : self->floor);
  literal asserted = self->learnt[0];
  assert(self->domains[asserted.cell] & ~asserted.values);
  for (int i = 1; i < self->learnt_size; i++)
    assert(!(self->domains[self->learnt[i].cell] & self->learnt[i].values));
  if (self->learnt_size == 1) {
    fut_learning_narrow(self, asserted.cell, asserted.values, BY_FACT, 0);
  } else {
    uint32_t place = fut_learning_store(self, self->learnt, self->learnt_size, found.glue);
    if (self->out_of_memory) return;
    fut_learning_narrow(self, asserted.cell, asserted.values, BY_CLAUSE, place);
  }
  fut_learning_fade_activities(self);
}

const value_set *fut_learning_prove_to(fut_learning *self, fut_drat *proof) {
  self->proof = proof;
  return self->domains;
}

/* In their order, since each follows from those before it. */
static void prove_root_events(const fut_learning *self) {
  if (!self->proof || self->level) return;
  for (const event *step = self->trail; step < self->trail + self->trail_size; step++)
    if (step->cause == BY_FACT || step->cause == BY_CLAUSE)
      fut_drat_remove(self->proof, step->cell, step->removed);
    else
      fut_drat_note_removal(self->proof, step->cell, step->removed);
}

/* Root events need no explanation, so they leave the trail. */
static void settle_root(fut_learning *self) {
  assert(self->level == 0 && self->trail_head == self->trail_size);
  prove_root_events(self);
  for (const event *step = self->trail; step < self->trail + self->trail_size; step++) {
    const cell_state *state = &self->states[step->cell];
    self->root[step->cell] = self->domains[step->cell];
    for (int kind = 0; kind < self->kinds; kind++) {
      value_set *places = self->root_places[kind] + state->index[kind] * self->size;
      for (value_set values = step->removed; values;)
        places[take_lowest(&values)] ^= only(state->position[kind]);
      self->changed[kind] |= only(state->index[kind]);
    }
    self->changed[VALUES] |= step->removed;
  }
  self->trail_size = self->trail_head = 0;
}

const value_set *fut_learning_narrow_root(fut_learning *self) {
  while (!self->unsolvable && fut_learning_propagate(self)) {
    settle_root(self);
    if (is_matched(self)) return self->root;
    fut_learning_match(self);
  }
  return NULL;
}

static fut_progress report_solution(fut_learning *self, fut_search *search) {
  for (int cell = 0; cell < self->cells; cell++) {
    assert(self->domains[cell] && at_most_one(self->domains[cell]));
    search->solution[cell] = (uint8_t)(lowest(self->domains[cell]) + 1);
  }
  self->solutions++;
  self->at_solution = true;
  return FUT_FOUND;
}

static fut_progress report_exhaustion(const fut_learning *self) {
  prove_root_events(self);
  return FUT_EXHAUSTED;
}

static bool turn_is_over(const fut_learning *self) { return self->conflicts >= self->turn.end; }

static bool has_new_facts(const fut_learning *self) { return self->level == 0 && self->trail_size; }

/* Beliefs solve most loose grids outright, so matching waits until they have failed. */
static bool matching_is_due(const fut_learning *self) {
  bool first_dive = self->turn.method == DIVE && !self->conflicts;
  return self->level == 0 && !is_matched(self) && !first_dive;
}

static bool listens(const fut_learning *self) {
  return self->tuning.peers && self->turn.method != ANNEAL && !self->floor;
}

fut_progress fut_learning_run(fut_learning *self, fut_search *search, uint64_t failures) {
  uint64_t slice = self->tuning.peers ? RACING_SLICE_WORK : SLICE_WORK;
  if (self->at_solution) leave_solution(self);
  for (uint64_t end = self->work + slice; self->work < end;) {
    literal choice;
    if (self->out_of_memory)
      return FUT_OUT_OF_MEMORY;
    else if (self->unsolvable)
      return report_exhaustion(self);
    else if (!fut_learning_propagate(self))
      learn_from_conflict(self, search);
    else if (turn_is_over(self))
      fut_learning_next_turn(self);
    else if (has_new_facts(self))
      settle_root(self);
    else if (matching_is_due(self))
      fut_learning_match(self);
    else if (listens(self) && fut_learning_listen(self))
      continue;
    else if (store_is_full(self))
      fut_learning_forget(self);
    else if (self->turn.sweeps_due)
      fut_learning_warm_up(self);
    else if (self->turn.annealing)
      fut_anneal_on(self);
    else if (!fut_learning_choose(self, &choice))
      return report_solution(self, search);
    else if (search->stats.nodes >= search->max_nodes || search->stats.backtracks >= failures)
      return FUT_STOPPED;
    else
      decide(self, search, choice);
  }
  return FUT_RUNNING;
}
