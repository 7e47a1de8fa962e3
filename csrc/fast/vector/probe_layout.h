/* Numbers the open candidates of a board, lists their groups and links, and starts the probes. */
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

ALWAYS_INLINE vector open_values(vector x) { return x ^ settled_values(x); }

static int count_candidates(const domains *board, int size) {
  vector sums = zeros();
  for (int row = 0; row < size; row++)
    EACH_PART(p) sums = plus(sums, count_in_words(open_values(board->rows[row][p])));
  int total = 0;
  for (int i = 0; i < WORDS; i++) total += ((cell_words)sums)[i];
  return total;
}

typedef union {
  row_of_words rows[3 * SIDE];
  cell_word of[GROUPS];
} by_group;

/* Value v alone, in lane v of a row. */
ALWAYS_INLINE vector lane_values(int p) {
  cell_words values = {0};
  for (int i = 0; i < WORDS; i++) values[i] = (cell_word)only(p * WORDS + i);
  return (vector)values;
}

/* Finds the length of every group, and leaves each slot on the stand-in for its value. */
ALWAYS_INLINE void measure_groups(probes *self, const domains *open, int size, by_group *lengths) {
  slot gone[SIDE];
  for (int value = 0; value < SIDE; value++) gone[value] = (slot)(value * SLOT_STEP);
  EACH_PART(p) {
    vector values = lane_values(p);
    vector *in_column = &lengths->rows[COLUMN_GROUPS / SIDE][p];
    for (int column = 0; column < size; column++) in_column[column * PARTS] = zeros();
    for (int row = 0; row < size; row++) {
      vector in_row = zeros();
      for (int column = 0; column < size; column++) {
        vector has = equal(in_each_cell(open->cells[lane_of(row, column)]) & values, values);
        in_row = minus(in_row, has);
        in_column[column * PARTS] = minus(in_column[column * PARTS], has);
        if (p == 0) memcpy(self->slots[lane_of(row, column)], gone, sizeof gone);
      }
      lengths->rows[ROW_GROUPS / SIDE + row][p] = in_row;
      lengths->rows[CELL_GROUPS / SIDE + row][p] = count_in_words(open->rows[row][p]);
    }
  }
}

/* Finds each group's place in `members`. */
ALWAYS_INLINE void sort_groups(probes *self, int size, const by_group *lengths, uint16_t *places) {
  int counts[3][SIDE + 1] = {{0}}, next[3][SIDE + 1];
  for (int line = 0; line < size * SIDE; line += SIDE)
    for (int group = line; group < line + size; group++)
      for (int kind = 0; kind < 3; kind++) counts[kind][lengths->of[kind * SIDE * SIDE + group]]++;
  for (int length = 0, place = 0; length <= SIDE; length++) {
    self->group_counts[length] = counts[0][length] + counts[1][length] + counts[2][length];
    for (int kind = 0; kind < 3; place += length * counts[kind++][length])
      next[kind][length] = place;
  }
  for (int line = 0; line < size * SIDE; line += SIDE)
    for (int group = line; group < line + size; group++)
      for (int kind = 0; kind < 3; kind++) {
        int length = lengths->of[kind * SIDE * SIDE + group];
        places[kind * SIDE * SIDE + group] = (uint16_t)next[kind][length];
        next[kind][length] += length;
      }
}

/* A probe reaches further, the shorter its groups. */
enum { RANKS = 3 * 15 + 1 };
static const uint8_t RANK_BY_LENGTH[SIDE + 1] = {0, 0, 15, 7, 4, 3, 2, 1, 1};

/* A cell's number of values is hard to foresee, so it writes whole batches of names. */
ALWAYS_INLINE void name_candidates(probes *self, const domains *open, int size,
                                   const by_group *lengths) {
  uint16_t *names = self->names + SIDE;
  for (int line = 0; line < size * SIDE; line += SIDE)
    for (int lane = line; lane < line + size; lane++) {
      value_set values = open->cells[lane];
      uint16_t *next = names;
      do {
        for (int i = 0; i < NAME_BATCH; i++, values &= values - 1)
          *next++ = (uint16_t)(lane * SIDE + lowest(values | only(SIDE)));
      } while (values);
      names += lengths->of[CELL_GROUPS + lane];
    }
  self->candidates = (int)(names - self->names) - SIDE;
}

ALWAYS_INLINE void fill_groups(probes *self, const by_group *lengths, uint16_t *places,
                               uint8_t *ranks) {
  for (size_t i = SIDE, end = SIDE + (size_t)self->candidates; i < end; i++) {
    size_t lane = self->names[i] / SIDE, value = self->names[i] % SIDE;
    size_t in_cell = CELL_GROUPS + lane, in_row = ROW_GROUPS + lane / SIDE * SIDE + value;
    size_t in_column = COLUMN_GROUPS + lane % SIDE * SIDE + value;
    slot at = self->slots[lane][value] = (slot)(i * SLOT_STEP);
    self->members[places[in_cell]++] = at;
    self->members[places[in_row]++] = self->members[places[in_column]++] = at;
    self->all[i] = (marks){~zeros(), ~zeros()};
    ranks[i] =
        (uint8_t)(RANK_BY_LENGTH[lengths->of[in_cell]] + RANK_BY_LENGTH[lengths->of[in_row]] +
                  RANK_BY_LENGTH[lengths->of[in_column]]);
  }
  for (int value = 0; value < SIDE; value++) self->all[value] = (marks){zeros(), ~zeros()};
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

/* The least rank that gets probes: all of a higher one do. */
ALWAYS_INLINE int last_rank(const probes *self, const uint8_t *ranks, int *room) {
  int counts[RANKS] = {0}, rank = RANKS - 1;
  for (int i = SIDE; i < SIDE + self->candidates; i++) counts[ranks[i]]++;
  for (*room = PROBES; counts[rank] < *room; rank--) *room -= counts[rank];
  return rank;
}

ALWAYS_INLINE void start_probes(probes *self, const uint8_t *ranks) {
  int count = 0, end = SIDE + self->candidates;
  if (self->candidates <= PROBES) {
    count = self->candidates;
    for (int i = 0; i < PROBES; i++) self->supposed[i] = (uint16_t)(i < count ? SIDE + i : 0);
  } else {
    int room, last = last_rank(self, ranks, &room);
    for (int i = SIDE; i < end; i++) {
      self->supposed[count] = (uint16_t)i;
      count += ranks[i] + (room > 0) > last;
      room -= ranks[i] == last;
    }
  }
  for (int word = 0; word < PROBE_WORDS; word++) {
    const uint16_t *supposed = self->supposed + 64 * word;
    uint64_t bit = 1;
    for (; bit && supposed < self->supposed + count; bit *= 2)
      self->all[*supposed++].refusable[word] = (long long)~bit;
    self->running[word] = bit - 1;
  }
}

/* The board is at a fixpoint of its singles and signs, and has at most MOST_CANDIDATES. */
__attribute__((noinline)) static void lay_out_probes(probes *self, const domains *board, int size) {
  domains open;
  by_group lengths;
  uint16_t places[GROUPS];
  uint8_t ranks[SIDE + MOST_CANDIDATES];
  for (int row = 0; row < size; row++)
    EACH_PART(p) open.rows[row][p] = open_values(self->known.rows[row][p] = board->rows[row][p]);
  measure_groups(self, &open, size, &lengths);
  sort_groups(self, size, &lengths, places);
  name_candidates(self, &open, size, &lengths);
  fill_groups(self, &lengths, places, ranks);
  link_signs(self);
  start_probes(self, ranks);
}
