/* Propagation of singles, signs and learnt clauses, and its undoing.
 *
 * A wrong guess at a branch costs as much as thirty instructions, and most tests here are coin
 * tosses. So singles are written down whether or not they are singles, and only then counted. */
#include "fast/cpu.h"
#include "fast/learning/state.h"

/* The ends of the three queues, and what is read all the time, where no store can be mistaken for
 * a change to them. */
typedef struct {
  int events;
  uint32_t *singles, *alarms;
  size_t size;
} cursor;

ALWAYS_INLINE cursor open_cursor(const fut_learning *self) {
  return (cursor){self->trail_size, self->singles + self->single_count,
                  self->alarms + self->alarm_count, (size_t)self->size};
}

ALWAYS_INLINE void close_cursor(fut_learning *self, cursor at) {
  self->trail_size = at.events;
  self->single_count = (int)(at.singles - self->singles);
  self->alarm_count = (int)(at.alarms - self->alarms);
}

/* A single has a byte each for its row, its column, its value and its cause. */
enum { ROW_BYTE = 0, COLUMN_BYTE = 8, VALUE_BYTE = 16, CAUSE_BYTE = 24 };

ALWAYS_INLINE uint32_t single_of(size_t row, size_t column, size_t value, cause why) {
  return (uint32_t)(row << ROW_BYTE | column << COLUMN_BYTE | value << VALUE_BYTE |
                    (size_t)why << CAUSE_BYTE);
}

/* `rivals` are the choices for the byte that `single` lacks. If they are none they were one before,
 * and that single fails first. */
ALWAYS_INLINE void note_single(cursor *at, uint32_t single, int byte, value_set rivals) {
  *at->singles = single | (uint32_t)lowest(rivals | only(FUT_MAX_SIZE - 1)) << byte;
  at->singles += at_most_one(rivals);
}

ALWAYS_INLINE void leave_row(fut_learning *self, cursor *at, size_t row, size_t column,
                             size_t value) {
  value_set columns = self->row_places[row * at->size + value] ^= only(column);
  note_single(at, single_of(row, 0, value, BY_ROW), COLUMN_BYTE, columns);
}

ALWAYS_INLINE void leave_column(fut_learning *self, cursor *at, size_t row, size_t column,
                                size_t value) {
  value_set rows = self->column_places[column * at->size + value] ^= only(row);
  note_single(at, single_of(0, column, value, BY_COLUMN), ROW_BYTE, rows);
}

/* For the event that is recorded next. */
ALWAYS_INLINE void note_removal(fut_learning *self, cursor *at, size_t cell, size_t value) {
  size_t candidate = cell * at->size + value;
  self->removed_at[candidate] = at->events;
  *at->alarms = (uint32_t)candidate;
  at->alarms += self->first_watch[candidate] != 0;
}

/* Returns what is left of the domain. */
ALWAYS_INLINE value_set record(fut_learning *self, cursor *at, size_t cell, value_set lost,
                               cause why, uint32_t source) {
  assert(lost && !(lost & ~self->domains[cell]) && at->events <= self->cells * self->size);
  self->trail[at->events++] = (event){lost, source, (uint16_t)cell, (uint16_t)why};
  return self->domains[cell] ^= lost;
}

ALWAYS_INLINE value_set remove_values(fut_learning *self, cursor *at, size_t row, size_t column,
                                      value_set lost, cause why, uint32_t source) {
  size_t cell = row * at->size + column;
  value_set rest = lost;
  do {
    size_t value = (size_t)take_lowest(&rest);
    note_removal(self, at, cell, value);
    leave_row(self, at, row, column, value);
    leave_column(self, at, row, column, value);
  } while (rest);
  return record(self, at, cell, lost, why, source);
}

ALWAYS_INLINE bool narrow(fut_learning *self, cursor *at, size_t cell, value_set values, cause why,
                          uint32_t source) {
  value_set lost = self->domains[cell] & ~values;
  if (!lost) return true;
  size_t row = self->states[cell].row, column = self->states[cell].column;
  value_set left = remove_values(self, at, row, column, lost, why, source);
  note_single(at, single_of(row, column, 0, BY_FACT), VALUE_BYTE, left);
  return left;
}

bool fut_learning_narrow(fut_learning *self, int cell, value_set values, cause why,
                         uint32_t source) {
  cursor at = open_cursor(self);
  bool is_open = narrow(self, &at, cell, values, why, source);
  close_cursor(self, at);
  return is_open;
}

ALWAYS_INLINE bool clear_peer(fut_learning *self, cursor *at, size_t row, size_t column,
                              size_t value, size_t taker) {
  size_t cell = row * at->size + column;
  note_removal(self, at, cell, value);
  value_set left = record(self, at, cell, only(value), BY_PEER, (uint32_t)taker);
  note_single(at, single_of(row, column, 0, BY_FACT), VALUE_BYTE, left);
  return left;
}

/* Gives the cell the value, and takes it from the rest of the row and the column. Backtracking puts
 * back the places of whatever was recorded, so a conflict may leave them half updated. */
ALWAYS_INLINE bool place(fut_learning *self, cursor *at, uint32_t single) {
  size_t row = (uint8_t)(single >> ROW_BYTE), column = (uint8_t)(single >> COLUMN_BYTE);
  size_t value = (uint8_t)(single >> VALUE_BYTE), cell = row * at->size + column;
  value_set *in_row = &self->row_places[row * at->size + value];
  value_set *in_column = &self->column_places[column * at->size + value];
  value_set lost = self->domains[cell] & ~only(value);
  value_set columns = *in_row & ~only(column), rows = *in_column & ~only(row);
  if (!(lost | columns | rows)) return true;
  if (lost && !remove_values(self, at, row, column, lost, single >> CAUSE_BYTE, (uint32_t)value))
    return false;
  while (columns) {
    size_t other = (size_t)take_lowest(&columns);
    if (!clear_peer(self, at, row, other, value, cell)) return false;
    leave_column(self, at, row, other, value);
  }
  *in_row = only(column);
  while (rows) {
    size_t other = (size_t)take_lowest(&rows);
    if (!clear_peer(self, at, other, column, value, cell)) return false;
    leave_row(self, at, other, column, value);
  }
  *in_column = only(row);
  return true;
}

bool fut_learning_find_singles(fut_learning *self) {
  cursor at = open_cursor(self);
  const value_set *domains = self->domains;
  for (size_t line = 0, size = at.size; line < size; line++)
    for (size_t other = 0, i = line * size; other < size; other++, i++) {
      value_set columns = self->row_places[i], rows = self->column_places[i];
      if (!columns || !rows) return false;
      /* Most singles are givens, which have nothing left to do. */
      if (!at_most_one(domains[line * size + (size_t)lowest(columns)]))
        note_single(&at, single_of(line, 0, other, BY_FACT), COLUMN_BYTE, columns);
      if (!at_most_one(domains[(size_t)lowest(rows) * size + line]))
        note_single(&at, single_of(0, line, other, BY_FACT), ROW_BYTE, rows);
      size_t value = (size_t)lowest(domains[i]);
      if (!(at_most_one(self->row_places[line * size + value]) &&
            at_most_one(self->column_places[other * size + value])))
        note_single(&at, single_of(line, other, 0, BY_FACT), VALUE_BYTE, domains[i]);
    }
  close_cursor(self, at);
  return true;
}

ALWAYS_INLINE bool propagate_signs(fut_learning *self, cursor *at, size_t cell) {
  const cell_state *state = &self->states[cell];
  const value_set *domains = self->domains;
  value_set above = above_lowest(domains[cell]), below = below_highest(domains[cell]);
  value_set too_low = (domains[state->greater[0]] | domains[state->greater[1]]) & ~above;
  value_set too_high = (domains[state->lesser[0]] | domains[state->lesser[1]]) & ~below;
  if (!(too_low | too_high)) return true;
  for (int i = too_high ? 0 : state->lesser_count;
       i < (too_low ? state->sign_count : state->lesser_count); i++) {
    bool is_lesser = i < state->lesser_count;
    if (!narrow(self, at, state->neighbours[i], is_lesser ? below : above,
                is_lesser ? BY_GREATER : BY_LESSER, (uint32_t)cell))
      return false;
  }
  return true;
}

/* Puts a literal that is not false in the place of the one at `side`, if the clause has one. */
ALWAYS_INLINE value_set replace_literal(const value_set *domains, clause *visited, uint32_t side) {
  for (literal *next = visited->literals + 2, *end = visited->literals + visited->size; next < end;
       next++) {
    literal found = *next;
    if (!(domains[found.cell] & found.values)) continue;
    *next = visited->literals[side];
    visited->literals[side] = found;
    return domains[found.cell] & found.values;
  }
  return 0;
}

/* Visits the clauses that watched a candidate. Each watch moves to another value of its literal, or
 * else to another literal. It stays if the clause is true, or has only one literal left. */
ALWAYS_INLINE bool propagate_clauses(fut_learning *self, cursor *at, size_t candidate) {
  const value_set *domains = self->domains;
  uint32_t *first_watch = self->first_watch, watch = first_watch[candidate];
  bool is_open = true;
  for (first_watch[candidate] = 0; watch;) {
    uint32_t place = watch - watch % CLAUSE_STEP, side = watch & 1;
    clause *visited = clause_at(self, place);
    const literal *own = &visited->literals[side], *other = &visited->literals[!side];
    value_set left = domains[own->cell] & own->values;
    bool may_fail = domains[other->cell] & ~other->values;
    /* One branch for three tests: nothing is left, the clause may fail, and there is no conflict.
     */
    if (left < (value_set)(may_fail & is_open) && !(left = replace_literal(domains, visited, side)))
      is_open = narrow(self, at, other->cell, other->values, BY_CLAUSE, place);
    size_t moved = own->cell * at->size + (size_t)highest(left | 1);
    size_t target = candidate + ((moved - candidate) & -(size_t)(left != 0));
    uint32_t next = visited->next_watch[side];
    visited->next_watch[side] = first_watch[target];
    first_watch[target] = watch;
    watch = next;
    self->work++;
  }
  return is_open;
}

ALWAYS_INLINE bool propagate(fut_learning *self, cursor *at) {
  const uint32_t *single = self->singles, *alarm = self->alarms;
  for (int head = self->trail_head; head < at->events || single < at->singles;) {
    for (const uint32_t *end = at->singles; single < end; single++)
      if (!place(self, at, *single)) return false;
    for (; head < at->events; head++)
      if (!propagate_signs(self, at, self->trail[head].cell)) return false;
    for (; alarm < at->alarms; alarm++)
      if (!propagate_clauses(self, at, *alarm)) return false;
  }
  return true;
}

ALWAYS_INLINE bool propagate_all(fut_learning *self) {
  cursor at = open_cursor(self);
  bool is_open = propagate(self, &at);
  int32_t level = self->level, *levels = self->event_levels;
  for (int index = self->trail_head; index < at.events; index++) levels[index] = level;
  self->work += 6 * (uint64_t)(at.events - self->trail_head);
  self->trail_size = self->trail_head = at.events;
  self->single_count = self->alarm_count = 0;
  return is_open;
}

WITH_BIT_INSTRUCTIONS static bool propagate_faster(fut_learning *self) {
  return propagate_all(self);
}

bool fut_learning_propagate(fut_learning *self) {
  return self->tuning.vectors ? propagate_faster(self) : propagate_all(self);
}

void fut_learning_backtrack(fut_learning *self, int level) {
  assert(level >= 0);
  if (level >= self->level) return;
  size_t size = (size_t)self->size;
  int first = self->levels[level + 1].first_event;
  for (int index = self->trail_size - 1; index >= first; index--) {
    const event *undone = &self->trail[index];
    const cell_state *state = &self->states[undone->cell];
    value_set *in_row = self->row_places + state->row * size;
    value_set *in_column = self->column_places + state->column * size;
    value_set column = only(state->column), row = only(state->row), back = undone->removed;
    self->domains[undone->cell] |= back;
    do {
      int value = take_lowest(&back);
      in_row[value] |= column;
      in_column[value] |= row;
    } while (back);
  }
  self->trail_size = self->trail_head = first;
  self->single_count = self->alarm_count = 0;
  self->open_count = self->levels[level + 1].open_count;
  self->level = level;
}
