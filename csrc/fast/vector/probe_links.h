/* Links the open candidates of neighbours, by the signs and the bars between them. */
#include "fast/vector/probes.h"
#include "model/cells.h"

static void list_signs(probes *self, const fut_puzzle *grid) {
  int count = 0;
  for (int row = 0; row < grid->size; row++)
    for (int column = 0; column < grid->size; column++) {
      int lane = lane_of(row, column), sides = grid->signs[row * grid->size + column];
      for (int side = 0; side < 4; side++) {
        int lesser = neighbour(SIDE, lane, 1 << side);
        self->signs[count] = (sign_ends){(uint16_t)lesser, (uint16_t)lane};
        count += sides >> side & 1;
      }
    }
  self->sign_count = count;
}

/* Writes a whole row of links, of which only `length` count. */
ALWAYS_INLINE void add_run(link_list *links, const slot *from, const slot *to, int length) {
  memcpy(links->from + links->count, from, SIDE * sizeof *from);
  memcpy(links->to + links->count, to, SIDE * sizeof *to);
  memset(links->joined + links->count, -1, SIDE * sizeof *links->joined);
  links->count += length;
}

/* A link between two stand-ins does nothing, and begins no run. */
ALWAYS_INLINE void drop_idle_links(link_list *links) {
  int count = 0;
  for (int i = 0; i < links->count; i++) {
    slot from = links->from[count] = links->from[i], to = links->to[count] = links->to[i];
    links->joined[count] = links->joined[i];
    count += (from >= FIRST_SLOT) | (to >= FIRST_SLOT);
  }
  links->count = count;
}

/* Runs are stored by rising value, so the downward ones are read backwards. A sign between cells
 * whose ranges at most touch says no more than their line. */
ALWAYS_INLINE void link_signs(probes *self) {
  link_list *up = &self->upward, *down = &self->downward;
  up->count = down->count = 0;
  for (const sign_ends *sign = self->signs; sign < self->signs + self->sign_count; sign++) {
    value_set low = self->known.cells[sign->lesser], high = self->known.cells[sign->greater];
    const slot *lesser = self->slots[sign->lesser], *greater = self->slots[sign->greater];
    int overlap = -(highest(low) > lowest(high)), first = up->count;
    add_run(up, lesser + lowest(low), greater + lowest(low) + 1,
            (highest(low) - lowest(low)) & overlap);
    up->joined[first] = 0;
    add_run(down, greater + lowest(high) + 1, lesser + lowest(high),
            (highest(high) - lowest(high)) & overlap);
    if (overlap) down->joined[down->count - 1] = 0;
  }
  drop_idle_links(up);
  drop_idle_links(down);
}

/* The stand-in of value 0 serves for a partner beyond the values. */
ALWAYS_INLINE void link_neighbour(probes *self, int lane, int other, bool has_bar) {
  int *count = has_bar ? &self->need_count : &self->clash_count;
  bar_link *link = (has_bar ? self->needs : self->clashes) + *count;
  const slot *theirs = self->slots[other];
  value_set linked = self->known.cells[lane] & support(FUT_ADJACENT, self->known.cells[other]);
  for (*count += count_values(linked); linked;) {
    int value = take_lowest(&linked);
    slot lower = value ? theirs[value - 1] : 0, higher = value + 1 < SIDE ? theirs[value + 1] : 0;
    *link++ = (bar_link){self->slots[lane][value], {lower, higher}};
  }
}

/* A settled neighbour has done all that it can. */
ALWAYS_INLINE void link_pair(probes *self, int lane, int other, bool has_bar) {
  if (at_most_one(self->known.cells[other])) return;
  link_neighbour(self, lane, other, has_bar);
  link_neighbour(self, other, lane, has_bar);
}

__attribute__((noinline)) static void link_bars(probes *self, const grid_rules *rules) {
  for (int row = 0, size = rules->size; row < size; row++)
    for (int column = 0; column < size; column++) {
      int lane = lane_of(row, column);
      if (at_most_one(self->known.cells[lane])) continue;
      if (row + 1 < size)
        link_pair(self, lane, lane + SIDE, has_bar_below(rules->bars[COLUMNS], row, column));
      if (column + 1 < size)
        link_pair(self, lane, lane + 1, has_bar_below(rules->bars[ROWS], column, row));
    }
}
