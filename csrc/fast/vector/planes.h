/* The 9x9 grid, which would fill only half of the lanes of words.h. Each value has a plane of 81
 * bits, the cells that may take it. Vector k holds the plane of value k and, if it has a second
 * half, that of value k + 5:
 *
 *     half:      | rows 0-2 | rows 3-5 | rows 6-8 | 0 |
 *     32 bits:   | 9 cells, guard | 9 cells, guard | 9 cells, guard | 2 unused |
 *
 * Guard bits are clear, and catch the carry of arithmetic on a row. A tenth plane is empty. */
#include "fast/vector/lanes.h"

enum { SIDE = 9, VECTORS = (SIDE + HALVES - 1) / HALVES, BANDS = 3, BYTE_LANES = 32 * BANDS };
enum { BOX_CORNERS = 1 | 1 << 3 | 1 << 6 };
enum { PITCH = 10, ROW = 0x1FF, FIRST_COLUMN = 1 | 1 << PITCH | 1 << 2 * PITCH };
#include "fast/vector/plane_weights.h"

typedef union {
  vector vectors[VECTORS];
  uint32_t bands[VECTORS][HALVES][4];
} domains;

typedef struct {
  per_side greater, less; /* planes of the cells that have such a sign */
  /* The rest is set only if the puzzle is not plain. */
  rule_set has;
  per_side adjacent, apart;
} grid_rules;

static inline int lane_of(int row, int column) { return row / 3 * 32 + row % 3 * PITCH + column; }
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane / 32 * 3 + lane % 32 / PITCH) * size + (int)(lane % 32 % PITCH);
}

ALWAYS_INLINE vector plane_of(uint32_t top, uint32_t middle, uint32_t bottom) {
  return (vector)(u32s){IN_EACH_HALF(top, middle, bottom, 0)};
}
ALWAYS_INLINE vector in_each_band(uint32_t x) { return plane_of(x, x, x); }
ALWAYS_INLINE vector all_cells(void) { return in_each_band(ROW * FIRST_COLUMN); }
ALWAYS_INLINE vector guards(void) { return in_each_band(FIRST_COLUMN << SIDE); }
ALWAYS_INLINE vector tenth_plane(int k) { return k + 1 < VECTORS ? zeros() : upper_half(); }
ALWAYS_INLINE vector in_either_half(vector x) { return x | other_half(x); }
ALWAYS_INLINE vector by_half(uint32_t lower, uint32_t upper) {
  return (quads(lower) & ~upper_half()) | (quads(upper) & upper_half());
}

ALWAYS_INLINE vector add_bands(vector a, vector b) { return (vector)((u32s)a + (u32s)b); }
ALWAYS_INLINE vector sub_bands(vector a, vector b) { return (vector)((u32s)a - (u32s)b); }
ALWAYS_INLINE vector next_row(vector x) { return (vector)((u32s)x >> PITCH); }
ALWAYS_INLINE vector last_row(vector x) { return (vector)((u32s)x >> 2 * PITCH); }

/* Each cell's bit goes to its neighbour. Junk may land outside the cells. */
ALWAYS_INLINE vector to_right(vector x) { return (vector)((u32s)x << 1); }
ALWAYS_INLINE vector to_left(vector x) { return (vector)((u32s)x >> 1); }
ALWAYS_INLINE vector to_below(vector x) {
  return (vector)((u32s)x << PITCH) | last_row(SHUFFLE_QUADS(x, 3, 0, 1, 3));
}
ALWAYS_INLINE vector to_above(vector x) {
  return next_row(x) | (vector)((u32s)SHUFFLE_QUADS(x, 1, 2, 3, 3) << 2 * PITCH);
}

/* A byte of all ones for each bit of the plane's i-th WIDTH. Both halves must hold the plane. */
ALWAYS_INLINE vector as_bytes(vector plane, int i) {
  u64s from = {0};
  for (int j = 0; j < WIDTH / 8; j++) from[j] = (uint64_t)(i * WIDTH / 8 + j) * 0x0101010101010101u;
  vector bits = TABLE(1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128);
  return equal_bytes(look_up(plane, (vector)from) & bits, bits);
}

/* The cells whose byte has any of `bits`. */
ALWAYS_INLINE vector cells_with(const uint8_t *cells, int bits) {
  uint32_t bands[BANDS] = {0};
  for (int row = 0; row < SIDE; row++) {
    vector x;
    memcpy(&x, cells + row * SIDE, sizeof x);
    bands[row / 3] |= (~byte_mask(equal_bytes(x & bytes(bits), zeros())) & ROW) << row % 3 * PITCH;
  }
  return plane_of(bands[0], bands[1], bands[2]);
}

ALWAYS_INLINE per_side cells_by_side(const uint8_t *sides) {
  return (per_side){cells_with(sides, FUT_UP), cells_with(sides, FUT_RIGHT),
                    cells_with(sides, FUT_DOWN), cells_with(sides, FUT_LEFT)};
}

/* A bar is marked on both its cells, so two sides tell all four. Adds the bars to `marked`. */
ALWAYS_INLINE void load_bars(const fut_puzzle *grid, grid_rules *rules, vector *marked) {
  vector all = all_cells();
  vector right = cells_with(grid->bars, FUT_RIGHT), down = cells_with(grid->bars, FUT_DOWN);
  per_side bars = rules->adjacent = (per_side){to_below(down) & all, right, down, to_right(right)};
  rules->apart = (per_side){all & to_below(all) & ~bars.up, all & to_left(all) & ~bars.right,
                            all & to_above(all) & ~bars.down, all & to_right(all) & ~bars.left};
  marked[0] |= bars.up, marked[1] |= bars.right, marked[2] |= bars.down, marked[3] |= bars.left;
}

ALWAYS_INLINE void load(const fut_puzzle *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  vector digits[4], any = zeros();
  for (int i = 0; i < 4; i++) any |= digits[i] = cells_with(grid->givens, 1 << i);
  for (int k = 0; k < VECTORS; k++) {
    vector other = zeros();
    for (int i = 0; i < 4; i++)
      other |= digits[i] ^ by_half(-((k + 1u) >> i & 1), -((k + 1u + VECTORS) >> i & 1));
    board->vectors[k] = all_cells() & ~tenth_plane(k) & ~(any & other);
  }
  per_side a = rules->greater = cells_by_side(grid->signs);
  per_side b = rules->less = (per_side){to_below(a.down) & all_cells(), to_left(a.left),
                                        to_above(a.up) & all_cells(), to_right(a.right)};
  vector sides[] = {a.up | b.up, a.right | b.right, a.down | b.down, a.left | b.left};
  if (!is_plain(grid)) {
    rules->has = rules_of(grid);
    if (rules->has.bars) load_bars(grid, rules, sides);
  }
  vector counts[BYTE_VECTORS];
  for (int i = 0; i < BYTE_VECTORS; i++) {
    counts[i] = zeros();
    for (int side = 0; side < 4; side++) counts[i] = sub_bytes(counts[i], as_bytes(sides[side], i));
  }
  start_weights(weights, counts);
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) { (void)size, *to = *from; }

ALWAYS_INLINE uint32_t band_of(const domains *board, int value, int band) {
  return board->bands[value % VECTORS][value / VECTORS][band];
}

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) {
  value_set values = 0;
  for (int value = 0; value < SIDE; value++)
    values |= (band_of(board, value, lane / 32) >> lane % 32 & 1) << value;
  return values;
}

ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  u32s bands = {IN_EACH_HALF(0, 1, 2, 3)};
  vector cell = quads(1u << lane % 32) & (vector)(bands == (uint32_t)lane / 32);
  for (int k = 0; k < VECTORS; k++) {
    vector bits = by_half(1u << k, 1u << (k + VECTORS));
    vector lacks = (vector)((u32s)(quads((uint32_t)values) & bits) == 0);
    board->vectors[k] = (board->vectors[k] | cell) ^ (cell & lacks);
  }
}

/* For each value, the cells that may take a greater one. Returns those that may take one below the
 * values of x[0]. */
ALWAYS_INLINE vector cells_above(const vector *x, vector *above) {
  vector others = other_half(tally_all(x, VECTORS).once);
  above[VECTORS - 1] = others & ~upper_half();
  for (int k = VECTORS - 1; k > 0; k--) above[k - 1] = above[k] | x[k];
  return others & upper_half();
}

/* The cells that lose a value, for lack of a support in a neighbour. The neighbour is in one of two
 * relations to them, and each comes with the cells that have a support for the value. */
ALWAYS_INLINE vector unsupported(const per_side *one, vector in_one, const per_side *other,
                                 vector in_other) {
  return to_right((one->right & ~in_one) | (other->right & ~in_other)) |
         to_left((one->left & ~in_one) | (other->left & ~in_other)) |
         to_below((one->down & ~in_one) | (other->down & ~in_other)) |
         to_above((one->up & ~in_one) | (other->up & ~in_other));
}

ALWAYS_INLINE void apply_signs(const grid_rules *rules, vector *x) {
  vector above[VECTORS], below = cells_above(x, above);
  for (int k = 0; k < VECTORS; k++) {
    x[k] &= ~unsupported(&rules->less, below, &rules->greater, above[k]);
    below |= x[k];
  }
}

/* The planes of the values just below those of x[k], and just above. */
ALWAYS_INLINE vector one_down(const vector *x, int k) {
  if (k > 0) return x[k - 1];
  return other_half(x[VECTORS - 1]) & upper_half();
}
ALWAYS_INLINE vector one_up(const vector *x, int k) {
  if (k < VECTORS - 1) return x[k + 1];
  return other_half(x[0]) & ~upper_half();
}

ALWAYS_INLINE void apply_bars(const grid_rules *rules, vector *x) {
  vector above[VECTORS], below[VECTORS];
  below[0] = cells_above(x, above);
  for (int k = 1; k < VECTORS; k++) below[k] = below[k - 1] | x[k - 1];
  for (int k = 0; k < VECTORS; k++)
    x[k] &= ~unsupported(&rules->adjacent, one_down(x, k) | one_up(x, k), &rules->apart,
                         one_down(below, k) | one_up(above, k));
}

/* The guard of each row that has a bit. */
ALWAYS_INLINE vector used_guards(vector x) { return add_bands(x, all_cells()) & guards(); }
ALWAYS_INLINE vector rows_of(vector marks) {
  return sub_bands(marks, (vector)((u32s)marks >> SIDE));
}
/* The first row of each band, copied to the other two. */
ALWAYS_INLINE vector columns_of(vector x) {
  return (vector)((u32s)(x & in_each_band(ROW)) * (uint32_t)FIRST_COLUMN);
}
ALWAYS_INLINE vector next_band(vector x) { return SHUFFLE_QUADS(x, 1, 2, 0, 3); }
ALWAYS_INLINE vector last_band(vector x) { return SHUFFLE_QUADS(x, 2, 0, 1, 3); }
ALWAYS_INLINE vector in_any_band(vector x) { return x | next_band(x) | last_band(x); }

ALWAYS_INLINE tally tally_of_three(vector a, vector b, vector c) {
  return merge(tally_of(a, b), (tally){c, zeros()});
}

/* Of three columns of a band's first row, in the first of them. */
ALWAYS_INLINE tally across_box(vector x) {
  return tally_of_three(x, to_left(x), to_left(to_left(x)));
}
/* The first cell of each box, copied to the other eight. */
ALWAYS_INLINE vector boxes_of(vector x) {
  return (vector)((u32s)(x & in_each_band(BOX_CORNERS)) * (uint32_t)(7 * FIRST_COLUMN));
}

/* For each cell, whether it is in one plane or more, and in two or more. */
ALWAYS_INLINE tally cell_tally(const vector *x) {
  tally cells = tally_all(x, VECTORS);
  return merge(cells, (tally){other_half(cells.once), other_half(cells.twice)});
}

/* Naked, then hidden singles. Returns the cells at fault: those of a unit that lacks a value, and
 * those that have no value, repeat one, or are the only place of two. */
ALWAYS_INLINE vector apply_singles(vector *x, bool boxes) {
  vector open = cell_tally(x).twice, hidden[VECTORS];
  vector full_rows = guards(), full_columns = all_cells(), repeats = zeros(), filled = zeros();
  vector full_boxes = all_cells();
  for (int k = 0; k < VECTORS; k++) {
    vector settled = x[k] & ~open;
    vector in_band = settled | next_row(settled) | last_row(settled);
    vector taken = rows_of(used_guards(settled)) | columns_of(in_any_band(in_band));
    if (boxes) taken |= boxes_of(across_box(in_band).once);
    vector places = x[k] = (x[k] & ~taken) | settled;

    vector but_first = places & sub_bands(places | guards(), in_each_band(FIRST_COLUMN));
    vector row_twice = rows_of(used_guards(but_first));
    tally band = tally_of_three(places, next_row(places), last_row(places));
    tally column = tally_of_three(band.once, next_band(band.once), last_band(band.once));
    vector column_twice = columns_of(column.twice | in_any_band(band.twice));
    hidden[k] = places & ~(row_twice & column_twice);
    if (boxes) {
      tally box = across_box(band.once);
      vector box_twice = boxes_of(box.twice | across_box(band.twice).once);
      hidden[k] |= places & ~box_twice;
      full_boxes &= box.once | tenth_plane(k);
      repeats |= settled & box_twice;
    }

    full_rows &= add_bands(places, all_cells()) | tenth_plane(k);
    full_columns &= column.once | tenth_plane(k);
    repeats |= settled & (row_twice | column_twice);
    filled |= places;
  }
  tally needed = cell_tally(hidden);
  for (int k = 0; k < VECTORS; k++) x[k] = (x[k] & ~needed.once) | hidden[k];
  return rows_of(guards() & ~full_rows) | columns_of(~full_columns) | boxes_of(~full_boxes) |
         repeats | needed.twice | (all_cells() & ~in_either_half(filled));
}

ALWAYS_INLINE void blame_cells(failure_weights *weights, vector cells) {
  vector guilty[BYTE_VECTORS];
  for (int i = 0; i < BYTE_VECTORS; i++) guilty[i] = as_bytes(cells, i);
  blame(weights, guilty);
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board,
                             bool plain) {
  vector x[VECTORS], changed;
  for (int k = 0; k < VECTORS; k++) x[k] = board->vectors[k];
  do {
    if (plain || rules->has.signs) apply_signs(rules, x);
    if (!plain && rules->has.bars) apply_bars(rules, x);
    vector faults = !plain && rules->has.boxes ? apply_singles(x, true) : apply_singles(x, false);
    if (!is_zero(faults)) return blame_cells(weights, in_either_half(faults)), false;
    changed = zeros();
    for (int k = 0; k < VECTORS; k++) changed |= board->vectors[k] ^ x[k], board->vectors[k] = x[k];
  } while (!is_zero(changed));
  return true;
}

/* Adds three planes: returns the units, and sets `carry`. */
ALWAYS_INLINE vector add_bits(vector a, vector b, vector c, vector *carry) {
  *carry = tally_of_three(a, b, c).twice;
  return a ^ b ^ c;
}

ALWAYS_INLINE int most_urgent_lane(const grid_rules *rules, const failure_weights *weights,
                                   const domains *board, int depth, bool plain) {
  (void)rules, (void)depth, (void)plain;
  const vector *x = board->vectors;
  vector carry, digits[4] = {x[0], zeros(), zeros(), zeros()}, sizes[BYTE_VECTORS];
  for (int k = 1; k < VECTORS; k += 2) {
    digits[0] = add_bits(digits[0], x[k], x[k + 1], &carry);
    for (int i = 1; 1 << i <= k + 2; i++) digits[i] = add_bits(digits[i], zeros(), carry, &carry);
  }
  carry = zeros();
  for (int i = 0; i < 4; i++) digits[i] = add_bits(digits[i], other_half(digits[i]), carry, &carry);
  for (int j = 0; j < BYTE_VECTORS; j++) {
    sizes[j] = zeros();
    for (int i = 0; i < 4; i++) sizes[j] |= as_bytes(digits[i], j) & bytes(1 << i);
  }
  return most_urgent_byte(weights, sizes);
}

ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  for (int value = 0; value < SIDE; value++)
    for (int row = 0; row < SIDE; row++) {
      int column = lowest(band_of(solved, value, row / 3) >> row % 3 * PITCH);
      solution[row * size + column] = (uint8_t)(value + 1);
    }
}

#include "fast/vector/search.h"
