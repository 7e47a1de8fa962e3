/* Conflict analysis: from an emptied domain back to the first unique implication point. */
#include "fast/learning/state.h"

/* Why an event removed some values: had each cell of `because` kept none of its values there,
 * the event's cell could take nothing outside `allowed`. */
typedef struct {
  value_set allowed;
  const literal *because; /* a clause holds the event's own cell, which is to be skipped */
  int count;
  literal buffer[FUT_MAX_SIZE];
} reason;

/* The weakest reason for the removal of `wanted`, a part of what the event removed. */
ALWAYS_INLINE void explain(const fut_learning *self, const event *step, value_set wanted,
                           reason *out) {
  const cell_state *state = &self->states[step->cell];
  uint16_t source = (uint16_t)step->source;
  int size = self->size;
  out->because = out->buffer;
  out->count = 1;
  switch ((cause)step->cause) {
  case BY_PEER:
    out->allowed = ~wanted;
    out->buffer[0] = (literal){~wanted, source};
    break;
  case BY_LESSER:
    out->buffer[0] = (literal){below_highest(wanted), source};
    out->allowed = ~(value_set)1 << highest(wanted);
    break;
  case BY_GREATER:
    out->buffer[0] = (literal){above_lowest(wanted), source};
    out->allowed = only(lowest(wanted)) - 1;
    break;
  case BY_ROW:
  case BY_COLUMN: {
    bool in_row = step->cause == BY_ROW;
    int first = in_row ? state->row * size : state->column, stride = in_row ? 1 : size, count = 0;
    value_set places = in_row
                           ? self->root_places[ROWS][first + source] ^ only(state->column)
                           : self->root_places[COLUMNS][first * size + source] ^ only(state->row);
    out->allowed = only(source);
    while (places)
      out->buffer[count++] =
          (literal){out->allowed, (uint16_t)(first + stride * take_lowest(&places))};
    out->count = count;
    break;
  }
  case BY_CLAUSE: {
    const clause *stored = clause_at(self, step->source);
    out->because = stored->literals;
    out->count = stored->size;
    out->allowed = stored->literals[stored->literals[1].cell == step->cell].values;
    break;
  }
  default: out->allowed = ~step->removed; out->count = 0;
  }
}

/* The last event from `index` back, on the same cell, that removed one of `values`. */
static inline int32_t last_removal(const fut_learning *self, int32_t index, value_set values) {
  while (!(self->trail[index].removed & values)) {
    index = self->trail[index].previous;
    assert(index != NO_EVENT);
  }
  return index;
}

ALWAYS_INLINE void bump(fut_learning *self, int cell, value_set values) {
  float *activity = self->activity + cell * self->size, peak = self->peak_activity[cell];
  float step = self->bump;
  do {
    float raised = activity[take_lowest(&values)] += step;
    peak = raised > peak ? raised : peak;
  } while (values);
  self->peak_activity[cell] = peak;
}

/* Adds to the nogood. Returns 1 if the cell did not yet depend on an event from `first` on. */
ALWAYS_INLINE int need(fut_learning *self, int cell, value_set values, int first) {
  value_set fresh = values & self->root[cell] & ~self->needed[cell];
  if (!fresh) return 0;
  int32_t since = self->needed_since[cell];
  assert(!(fresh & self->domains[cell]));
  self->involved[self->involved_count] = (uint16_t)cell;
  self->involved_count += since == NO_EVENT;
  bump(self, cell, fresh);
  self->needed[cell] |= fresh;
  int32_t index = last_removal(self, self->states[cell].last_event, fresh);
  if (index <= since) return 0;
  self->needed_since[cell] = index;
  return since < first && index >= first;
}

enum { RESOLVED = -2 }; /* in `needed_since`: listed in `involved`, but nothing is needed now */

/* Replaces the removals of one event by their reason. Returns the change in the number of cells
 * that depend on an event from `first` on. */
static int resolve(fut_learning *self, const event *step, int first) {
  assert(step->cause != BY_CHOICE);
  int cell = step->cell, change = -1;
  reason why;
  explain(self, step, self->needed[cell] & step->removed, &why);
  if (step->cause == BY_CLAUSE) clause_at(self, step->source)->recent = true;
  value_set rest = self->needed[cell] &= why.allowed;
  self->needed_since[cell] = rest ? last_removal(self, step->previous, rest) : RESOLVED;
  change += self->needed_since[cell] >= first;
  for (int i = 0; i < why.count; i++)
    if (why.because[i].cell != cell)
      change += need(self, why.because[i].cell, why.because[i].values, first);
  self->work += (uint64_t)why.count * 2 + 6;
  return change;
}

/* Whether all that a reason relies on is in the nogood, or was never possible. */
ALWAYS_INLINE bool is_covered(const fut_learning *self, const reason *why, int cell) {
  for (const literal *part = why->because; part < why->because + why->count; part++)
    if (part->values & self->root[part->cell] & ~self->needed[part->cell] && part->cell != cell)
      return false;
  return true;
}

/* Drops the cell's latest removals from the nogood while the rest implies them. Looking through
 * more than one reason finds too little to pay. */
static void shorten(fut_learning *self, int cell) {
  value_set values = self->needed[cell];
  for (int32_t index = self->needed_since[cell];;) {
    const event *step = &self->trail[index];
    if (step->cause == BY_CHOICE) return;
    reason why;
    explain(self, step, values & step->removed, &why);
    self->work += 3;
    if (!is_covered(self, &why, cell)) return;
    values &= why.allowed;
    index = values ? last_removal(self, step->previous, values) : RESOLVED;
    self->needed[cell] = values;
    self->needed_since[cell] = index;
    if (!values) return;
  }
}

static int count_levels(fut_learning *self) {
  int count = 0;
  self->mark++;
  for (int i = 0; i < self->involved_count; i++) {
    int32_t since = self->needed_since[self->involved[i]];
    if (since < 0) continue;
    uint64_t *mark = &self->level_marks[self->trail[since].level];
    count += *mark != self->mark;
    *mark = self->mark;
  }
  return count;
}

/* A cell that only lost a value to a peer gives way to that peer, which often stands for several
 * such cells. That shortens clauses by a third. */
static void blame_peers(fut_learning *self, int asserted, int first) {
  for (int i = 0; i < self->involved_count; i++) {
    int cell = self->involved[i];
    if (cell == asserted || !self->needed[cell] || !at_most_one(self->needed[cell])) continue;
    const event *step = &self->trail[self->needed_since[cell]];
    if (step->cause == BY_PEER) resolve(self, step, first);
  }
}

static void minimise(fut_learning *self, int asserted, int first) {
  blame_peers(self, asserted, first);
  for (int i = 0; i < self->involved_count; i++) {
    int cell = self->involved[i];
    if (cell != asserted && self->needed[cell]) shorten(self, cell);
  }
}

/* Moves the nogood to `learnt`, as a clause. Returns the level at which it asserts. */
static int write_clause(fut_learning *self, int asserted) {
  int32_t latest = NO_EVENT;
  int size = 1;
  for (int i = 0; i < self->involved_count; i++) {
    uint16_t cell = self->involved[i];
    literal found = {self->needed[cell], cell};
    int32_t since = self->needed_since[cell];
    self->needed[cell] = 0;
    self->needed_since[cell] = NO_EVENT;
    if (cell == asserted) {
      self->learnt[0] = found;
    } else if (found.values) {
      self->learnt[size++] = found;
      if (since < latest) continue;
      latest = since;
      self->learnt[size - 1] = self->learnt[1];
      self->learnt[1] = found;
    }
  }
  self->involved_count = 0;
  self->learnt_size = size;
  return size > 1 ? self->trail[latest].level : 0;
}

/* The level of the nogood's latest removal, and how many cells depend on that level. */
static int latest_level(const fut_learning *self, int *open) {
  int latest = 0;
  *open = 0;
  for (int i = 0; i < self->involved_count; i++) {
    int32_t since = self->needed_since[self->involved[i]];
    int level = since < 0 ? -1 : self->trail[since].level;
    if (level > latest) latest = level, *open = 0;
    *open += level == latest;
  }
  return latest;
}

analysis fut_learning_analyse(fut_learning *self) {
  int index = self->trail_size - 1, level = self->level;
  assert(level > self->floor && !self->domains[self->trail[index].cell] && !self->involved_count);
  int first = self->levels[level].first_event;
  int open = need(self, self->trail[index].cell, self->all, first);
  open += resolve(self, &self->trail[index], first);
  for (;;) {
    /* A clause asserted above its own level can fail with no help from the present one. */
    if (open == 0) {
      level = latest_level(self, &open);
      if (level <= self->floor) break;
      first = self->levels[level].first_event;
    }
    do index--;
    while (self->needed_since[self->trail[index].cell] != index);
    if (open == 1) break;
    open += resolve(self, &self->trail[index], first);
  }
  int asserted = self->trail[index].cell;
  if (level > self->floor) minimise(self, asserted, first);
  int glue = count_levels(self);
  return (analysis){.level = level, .glue = glue, .jump_level = write_clause(self, asserted)};
}
