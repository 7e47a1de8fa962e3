/* Propagation of signs, singles and learnt clauses, and its undoing. */
#include "fast/learning/state.h"

ALWAYS_INLINE bool propagate_signs(fut_learning *self, int cell, value_set domain, value_set lost) {
  const cell_state *state = &self->states[cell];
  value_set above = above_lowest(domain), below = below_highest(domain);
  if (lost & ~above)
    for (int i = state->lesser_count; i < state->sign_count; i++)
      if (!narrow(self, state->neighbours[i], above, BY_LESSER, (uint32_t)cell)) return false;
  if (lost & ~below)
    for (int i = 0; i < state->lesser_count; i++)
      if (!narrow(self, state->neighbours[i], below, BY_GREATER, (uint32_t)cell)) return false;
  return true;
}

/* The cell has its value, so no other cell of its row or column can. */
ALWAYS_INLINE bool clear_peers(fut_learning *self, int cell, int value) {
  int size = self->size, row = self->states[cell].row, column = self->states[cell].column;
  value_set others = ~only(value);
  for (value_set at = self->row_places[row * size + value] & ~only(column); at; at &= at - 1)
    if (!narrow(self, row * size + lowest(at), others, BY_PEER, (uint32_t)cell)) return false;
  for (value_set at = self->column_places[column * size + value] & ~only(row); at; at &= at - 1)
    if (!narrow(self, lowest(at) * size + column, others, BY_PEER, (uint32_t)cell)) return false;
  return true;
}

/* Takes the cell off the places of the values it lost. A value with one place left goes there. */
ALWAYS_INLINE bool update_places(fut_learning *self, const event *step, value_set lost) {
  cell_state *state = &self->states[step->cell];
  int size = self->size, row = state->row, column = state->column;
  value_set *in_row = self->row_places + row * size;
  value_set *in_column = self->column_places + column * size;
  value_set row_singles = 0, column_singles = 0;
  state->propagated ^= lost;
  do {
    int value = lowest(lost);
    row_singles |= (value_set)at_most_one(in_row[value] ^= only(column)) << value;
    column_singles |= (value_set)at_most_one(in_column[value] ^= only(row)) << value;
  } while (lost &= lost - 1);
  /* The peer that took a value is known to be its last place in their line. */
  value_set taken = step->removed & -(value_set)(step->cause == BY_PEER);
  value_set taken_in_row =
      taken & -(value_set)(step->source - (uint32_t)(row * size) < (uint32_t)size);
  row_singles &= ~taken_in_row;
  column_singles &= ~(taken ^ taken_in_row);
  if (!(row_singles | column_singles)) return true;
  /* No set of places is empty: its last cell was given the value, and losing it is a conflict. */
  for (; row_singles; row_singles &= row_singles - 1) {
    int value = lowest(row_singles);
    assert(in_row[value]);
    if (!narrow(self, row * size + lowest(in_row[value]), only(value), BY_ROW, (uint32_t)value))
      return false;
  }
  for (; column_singles; column_singles &= column_singles - 1) {
    int value = lowest(column_singles), target = lowest(in_column[value]) * size + column;
    if (!narrow(self, target, only(value), BY_COLUMN, (uint32_t)value)) return false;
  }
  return true;
}

/* Two watched literals: a clause is visited only when one of them has just become false. */
ALWAYS_INLINE bool propagate_clauses(fut_learning *self, int cell, value_set domain,
                                     value_set lost) {
  watch_list *list = &self->watches[cell];
  const value_set *domains = self->domains;
  self->work += list->count / 4;
  for (watch *item = list->items + list->count; item != list->items;) {
    item--;
    if ((item->values & domain) | !(item->values & lost) |
        !(domains[item->blocker_cell] & ~item->blocker_values))
      continue;
    self->work += 5;
    uint32_t place = item->clause;
    clause *visited = clause_at(self, place);
    literal *literals = visited->literals;
    int mine = literals[1].cell == cell;
    literal other = literals[!mine];
    item->blocker_cell = other.cell;
    item->blocker_values = other.values;
    if (!(domains[other.cell] & ~other.values)) continue;
    literal *next = literals + 2, *end = literals + visited->size;
    while (next < end && !(domains[next->cell] & next->values)) next++;
    if (next == end) {
      if (!narrow(self, other.cell, other.values, BY_CLAUSE, place)) return false;
      continue;
    }
    literal replacement = *next;
    if (!(domains[replacement.cell] & ~replacement.values)) {
      item->blocker_cell = replacement.cell;
      item->blocker_values = replacement.values;
      continue;
    }
    *next = literals[mine];
    literals[mine] = replacement;
    *item = list->items[--list->count];
    add_watch(self, replacement, other, place);
  }
  return true;
}

bool fut_learning_propagate(fut_learning *self) {
  while (self->trail_head < self->trail_size) {
    const event *step = &self->trail[self->trail_head++];
    int cell = step->cell;
    const cell_state *state = &self->states[cell];
    value_set domain = self->domains[cell], lost = state->propagated ^ domain;
    if (!lost) continue;
    self->work += 8;
    if (at_most_one(domain) && !clear_peers(self, cell, lowest(domain))) return false;
    if (state->sign_count && !propagate_signs(self, cell, domain, lost)) return false;
    if (!update_places(self, step, lost)) return false;
    if (self->watches[cell].count && !propagate_clauses(self, cell, domain, lost)) return false;
  }
  return true;
}

void fut_learning_backtrack(fut_learning *self, int level) {
  assert(level >= 0);
  if (level >= self->level) return;
  int size = self->size, first = self->levels[level + 1].first_event;
  for (int index = self->trail_size - 1; index >= first; index--) {
    const event *undone = &self->trail[index];
    cell_state *state = &self->states[undone->cell];
    value_set *in_row = self->row_places + state->row * size;
    value_set *in_column = self->column_places + state->column * size;
    value_set column = only(state->column), row = only(state->row);
    for (value_set back = undone->removed & ~state->propagated; back; back &= back - 1) {
      in_row[lowest(back)] |= column;
      in_column[lowest(back)] |= row;
    }
    state->propagated |= undone->removed;
    state->last_event = undone->previous;
    self->domains[undone->cell] = undone->before;
  }
  self->trail_size = self->trail_head = first;
  self->open_count = self->levels[level + 1].open_count;
  self->level = level;
}
