/* The puzzle's units and edges as the engine keeps them, and the first domains that they leave. */
#include "fast/learning/state.h"

static void describe_cells(fut_learning *self) {
  for (uint8_t row = 0; row < self->size; row++)
    for (uint8_t column = 0; column < self->size; column++)
      self->states[row * self->size + column] =
          (cell_state){.index = {row, column}, .position = {column, row}};
}

static void link_boxes(fut_learning *self, fut_shape shape) {
  for (int cell = 0; cell < self->cells; cell++) {
    cell_state *state = &self->states[cell];
    int box = unit_of(shape, cell, FUT_BOX) - FUT_BOX * self->size;
    int position = position_in_unit(shape, cell, FUT_BOX);
    state->index[FUT_BOX] = (uint8_t)box;
    state->position[FUT_BOX] = (uint8_t)position;
    self->box_sites[box * self->size + position] =
        (packed_site){state->index[FUT_ROW], state->index[FUT_COLUMN]};
  }
}

static void link_signs(fut_learning *self, const fut_puzzle *grid) {
  for (int cell = 0; cell < self->cells; cell++) {
    cell_state *high = &self->states[cell];
    for (int sides = grid->signs[cell]; sides; sides &= sides - 1)
      high->neighbours[high->lesser_count++] =
          (uint16_t)neighbour(self->size, cell, sides & -sides);
    self->sign_count += high->sign_count = high->lesser_count;
  }
  for (int cell = 0; cell < self->cells; cell++)
    for (int i = 0; i < self->states[cell].lesser_count; i++) {
      cell_state *low = &self->states[self->states[cell].neighbours[i]];
      /* A fifth sign means that two cells are each less than the other. */
      if (low->sign_count == MAX_NEIGHBOURS)
        self->unsolvable = true;
      else
        low->neighbours[low->sign_count++] = (uint16_t)cell;
    }
}

static void shortlist(const fut_learning *self, uint16_t pair[2], const uint16_t *cells,
                      int count) {
  for (int i = 0; i < 2; i++) pair[i] = i < count ? cells[i] : (uint16_t)self->cells;
  if (count > 2) pair[1] = (uint16_t)(self->cells + 1);
}

static void shortlist_signs(fut_learning *self) {
  self->domains[self->cells] = 0;
  self->domains[self->cells + 1] = self->all;
  for (cell_state *state = self->states; state < self->states + self->cells; state++) {
    int lesser = state->lesser_count;
    shortlist(self, state->lesser, state->neighbours, lesser);
    shortlist(self, state->greater, state->neighbours + lesser, state->sign_count - lesser);
  }
}

static void link_other_edges(fut_learning *self, const fut_puzzle *grid) {
  for (int cell = 0; cell < self->cells; cell++) {
    edge_list *edges = &self->edges[cell];
    int listed = fut_edges_of(grid, cell, edges->to), count = 0;
    for (int i = 0; i < listed; i++)
      if (!is_sign(edges->to[i].relation)) edges->to[count++] = edges->to[i];
    self->edge_count += edges->count = count;
  }
}

void fut_learning_link(fut_learning *self, const fut_puzzle *grid) {
  self->kinds = boxes_matter(grid) ? FUT_UNIT_KINDS : FUT_BOX;
  self->sign_count = self->edge_count = 0;
  describe_cells(self);
  if (self->kinds > FUT_BOX) link_boxes(self, shape_of(grid));
  memcpy(self->signs, grid->signs, (size_t)self->cells);
  link_signs(self, grid);
  shortlist_signs(self);
  if (!has_only_signs(grid)) link_other_edges(self, grid);
}

/* Givens leave their units at once, which spares the trail most events of a well-filled grid. */
ALWAYS_INLINE bool place_givens(fut_learning *self, const fut_puzzle *grid, int kinds) {
  value_set taken[FUT_UNIT_KINDS][FUT_MAX_SIZE] = {{0}}, repeated = 0;
  for (int cell = 0; cell < self->cells; cell++) {
    value_set given = self->domains[cell] = grid->givens[cell] ? only(grid->givens[cell] - 1) : 0;
    EACH_KIND(kind, kinds) {
      value_set *in_unit = &taken[kind][self->states[cell].index[kind]];
      repeated |= *in_unit & given;
      *in_unit |= given;
    }
  }
  for (int cell = 0; cell < self->cells; cell++) {
    value_set left = self->all;
    EACH_KIND(kind, kinds) left &= ~taken[kind][self->states[cell].index[kind]];
    if (!self->domains[cell]) self->domains[cell] = left;
    if (!self->domains[cell]) return false;
  }
  return !repeated;
}

/* Keeps in `other` what `cell` supports, and adds the rest to `lost`. False if none is left. */
ALWAYS_INLINE bool revise(value_set *domains, int cell, fut_relation relation, int other,
                          value_set *lost) {
  value_set allowed = support(relation, domains[cell]);
  *lost |= domains[other] & ~allowed;
  return domains[other] &= allowed;
}

static bool revise_every_edge(fut_learning *self, value_set *lost) {
  value_set *domains = self->domains;
  for (int cell = 0; cell < self->cells; cell++) {
    const cell_state *state = &self->states[cell];
    for (int i = 0; i < state->lesser_count; i++)
      if (!revise(domains, state->neighbours[i], FUT_LESS, cell, lost) ||
          !revise(domains, cell, FUT_GREATER, state->neighbours[i], lost))
        return false;
    const edge_list *edges = &self->edges[cell];
    for (int i = 0; self->edge_count && i < edges->count; i++)
      if (!revise(domains, cell, edges->to[i].relation, edges->to[i].other, lost)) return false;
  }
  return true;
}

/* Edges have their first say before there are places and a trail to keep in step. */
bool fut_learning_first_domains(fut_learning *self, const fut_puzzle *grid) {
  if (!WITH_KINDS(self, place_givens, self, grid)) return false;
  for (value_set lost = self->all; lost;) {
    lost = 0;
    if (!revise_every_edge(self, &lost)) return false;
  }
  return true;
}
