/* Numbers the open candidates of a board, lists their groups, and starts the probes. */
#include "fast/vector/probe_links.h"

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
  row_of_words rows[GROUP_KINDS * SIDE];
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

ALWAYS_INLINE void measure_boxes(const box_lanes *boxes, const domains *open, int size,
                                 by_group *lengths) {
  EACH_PART(p) {
    vector values = lane_values(p), *in_box = &lengths->rows[BOX_GROUPS / SIDE][p];
    for (int box = 0; box < size; box++) in_box[box * PARTS] = zeros();
    for (int line = 0; line < size * SIDE; line += SIDE)
      for (int lane = line; lane < line + size; lane++) {
        vector *length = &in_box[box_of(boxes, (size_t)lane) * PARTS];
        *length = minus(*length, equal(in_each_cell(open->cells[lane]) & values, values));
      }
  }
}

/* Finds each group's place in `members`. */
ALWAYS_INLINE void sort_groups(probes *self, int size, int kinds, const by_group *lengths,
                               uint16_t *places) {
  int counts[GROUP_KINDS][SIDE + 1] = {{0}}, next[GROUP_KINDS][SIDE + 1];
  for (int line = 0; line < size * SIDE; line += SIDE)
    for (int group = line; group < line + size; group++)
      for (int kind = 0; kind < kinds; kind++)
        counts[kind][lengths->of[kind * SIDE * SIDE + group]]++;
  for (int length = 0, place = 0; length <= SIDE; length++) {
    self->group_counts[length] = 0;
    for (int kind = 0; kind < kinds; kind++) {
      self->group_counts[length] += counts[kind][length];
      next[kind][length] = place;
      place += length * counts[kind][length];
    }
  }
  for (int line = 0; line < size * SIDE; line += SIDE)
    for (int group = line; group < line + size; group++)
      for (int kind = 0; kind < kinds; kind++) {
        int length = lengths->of[kind * SIDE * SIDE + group];
        places[kind * SIDE * SIDE + group] = (uint16_t)next[kind][length];
        next[kind][length] += length;
      }
}

/* A probe reaches further, the shorter its groups. */
enum { RANKS = GROUP_KINDS * 15 + 1 };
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

ALWAYS_INLINE void fill_groups(probes *self, const box_lanes *boxes, const by_group *lengths,
                               uint16_t *places, uint8_t *ranks) {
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
    if (!boxes) continue;
    size_t in_box = BOX_GROUPS + (size_t)box_of(boxes, lane) * SIDE + value;
    self->members[places[in_box]++] = at;
    ranks[i] += RANK_BY_LENGTH[lengths->of[in_box]];
  }
  for (int value = 0; value < SIDE; value++) self->all[value] = (marks){zeros(), ~zeros()};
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

/* `boxes` is NULL where there are none. */
ALWAYS_INLINE void lay_out(probes *self, const box_lanes *boxes, const domains *board, int size) {
  domains open;
  by_group lengths;
  uint16_t places[GROUPS];
  uint8_t ranks[SIDE + MOST_CANDIDATES];
  for (int row = 0; row < size; row++)
    EACH_PART(p) open.rows[row][p] = open_values(self->known.rows[row][p] = board->rows[row][p]);
  measure_groups(self, &open, size, &lengths);
  if (boxes) measure_boxes(boxes, &open, size, &lengths);
  sort_groups(self, size, boxes ? GROUP_KINDS : GROUP_KINDS - 1, &lengths, places);
  name_candidates(self, &open, size, &lengths);
  fill_groups(self, boxes, &lengths, places, ranks);
  link_signs(self);
  start_probes(self, ranks);
}

/* The board is at a fixpoint of its rules, and has at most MOST_CANDIDATES. */
__attribute__((noinline)) static void lay_out_probes(probes *self, const grid_rules *rules,
                                                     const domains *board) {
  if (rules->has.boxes)
    lay_out(self, &rules->boxes, board, rules->size);
  else
    lay_out(self, NULL, board, rules->size);
  self->need_count = self->clash_count = 0;
  if (rules->has.bars) link_bars(self, rules);
}
