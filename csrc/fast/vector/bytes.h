/* Grids up to 8x8: a domain is a byte, a row is 64 bits, and the grid is two or four vectors.
 *
 *     32 bytes:  | row 0 | row 2 | row 4 | row 6 |        16 bytes:  | row 0 | row 4 |
 *                | row 1 | row 3 | row 5 | row 7 |                   | row 1 | row 5 |
 *                                                                    | row 2 | row 6 |
 *                                                                    | row 3 | row 7 |
 *
 * Interleaved, most vertical neighbours face each other with no shuffle. Lanes outside the grid
 * hold empty domains. */
#include "fast/vector/lanes.h"

enum { SIDE = 8 };
enum { VECTORS = SIDE * SIDE / WIDTH, ROWS_PER_VECTOR = WIDTH / SIDE };

typedef union {
  vector vectors[VECTORS];
  uint8_t cells[SIDE * SIDE];
} domains;

typedef struct {
  vector all[VECTORS];       /* every value, in the lanes of the grid */
  per_side greater[VECTORS]; /* all ones where the cell is not greater than that neighbour */
  per_side less[VECTORS];

  /* The rest is set only if the puzzle is not plain. */
  rule_set has;
  per_side adjacent[VECTORS], apart[VECTORS]; /* all ones where it is not so, as above */
  int box_rows, box_columns;
  vector next_in_box; /* the shuffle that turns each row of a box by one */
  vector box_above[VECTORS], box_below[VECTORS]; /* all ones where that neighbour shares the box */
} grid_rules;

static inline int lane_of(int row, int column) {
  return row % VECTORS * WIDTH + row / VECTORS * SIDE + column;
}
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane % WIDTH / SIDE * VECTORS + lane / WIDTH) * size + (int)(lane % SIDE);
}

ALWAYS_INLINE vector is_empty(vector x) { return equal_bytes(x, zeros()); }
ALWAYS_INLINE vector negated(vector x) { return sub_bytes(zeros(), x); }

/* What a cell's neighbour holds. Lanes with no such neighbour get junk, which no sign lets in. */
ALWAYS_INLINE vector from_left(vector x) { return (vector)((u64s)x << 8); }
ALWAYS_INLINE vector from_right(vector x) { return (vector)((u64s)x >> 8); }
ALWAYS_INLINE vector from_above(const vector *x, int i) {
  return i > 0 ? x[i - 1] : from_last_eight(x[VECTORS - 1]);
}
ALWAYS_INLINE vector from_below(const vector *x, int i) {
  return i < VECTORS - 1 ? x[i + 1] : from_next_eight(x[0]);
}

/* Those of vector i, with junk outside the grid. */
ALWAYS_INLINE vector rows_of(const uint8_t *cells, int i, int size) {
  u64s rows = {0};
  for (int slot = 0; slot < ROWS_PER_VECTOR; slot++) {
    uint64_t row;
    memcpy(&row, cells + (slot * VECTORS + i) * size, sizeof row);
    rows[slot] = row;
  }
  return (vector)rows;
}

ALWAYS_INLINE vector lanes_inside(int i, int size) {
  u64s rows = {0};
  for (int slot = 0; slot < ROWS_PER_VECTOR; slot++)
    rows[slot] = slot * VECTORS + i < size ? first_values(8 * size) : 0;
  return (vector)rows;
}

ALWAYS_INLINE per_side lacking(vector sides) {
  return (per_side){is_empty(sides & bytes(FUT_UP)), is_empty(sides & bytes(FUT_RIGHT)),
                    is_empty(sides & bytes(FUT_DOWN)), is_empty(sides & bytes(FUT_LEFT))};
}

/* The row and the column of each lane of vector i. */
ALWAYS_INLINE u8s lane_rows(int i) {
  u64s rows = {0};
  for (int slot = 0; slot < ROWS_PER_VECTOR; slot++)
    rows[slot] = (uint64_t)(slot * VECTORS + i) * 0x0101010101010101u;
  return (u8s)rows;
}
ALWAYS_INLINE u8s lane_columns(void) {
  return (u8s)TABLE(0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7);
}

ALWAYS_INLINE void load_bars(const fut_puzzle *grid, grid_rules *rules) {
  uint8_t last = (uint8_t)(grid->size - 1);
  for (int i = 0; i < VECTORS; i++) {
    vector bars = lanes_inside(i, grid->size) & rows_of(grid->bars, i, grid->size);
    per_side none = rules->adjacent[i] = lacking(bars);
    rules->apart[i] = (per_side){
        ~none.up | (vector)(lane_rows(i) == 0), ~none.right | (vector)(lane_columns() == last),
        ~none.down | (vector)(lane_rows(i) == last), ~none.left | (vector)(lane_columns() == 0)};
  }
}

/* `length` is 2, 3 or 4. */
ALWAYS_INLINE u8s modulo(u8s x, int length) {
  vector thirds = TABLE(0, 1, 2, 0, 1, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
  return length == 3 ? (u8s)look_up(thirds, (vector)x) : x & (uint8_t)(length - 1);
}

ALWAYS_INLINE void load_boxes(const fut_puzzle *grid, grid_rules *rules) {
  uint8_t high = (uint8_t)(rules->box_rows = grid->box_rows);
  uint8_t wide = (uint8_t)(rules->box_columns = grid->box_columns);
  u8s next = (u8s)TABLE(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  next -= (u8s)(modulo(lane_columns(), wide) == (uint8_t)(wide - 1)) & wide;
  rules->next_in_box = (vector)next | (vector)(lane_columns() >= (uint8_t)grid->size);
  for (int i = 0; i < VECTORS; i++) {
    rules->box_above[i] = (vector)(modulo(lane_rows(i), high) != 0);
    rules->box_below[i] = (vector)(modulo(lane_rows(i), high) != (uint8_t)(high - 1));
  }
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) { (void)size, *to = *from; }

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) { return board->cells[lane]; }
ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  board->cells[lane] = (uint8_t)values;
}

/* What the neighbours leave to the cells of vector i, each by its `support`, unless `spared`. */
ALWAYS_INLINE vector allowed_by(const vector *support, const per_side *spared, int i) {
  return (from_left(support[i]) | spared[i].left) & (from_right(support[i]) | spared[i].right) &
         (from_above(support, i) | spared[i].up) & (from_below(support, i) | spared[i].down);
}

ALWAYS_INLINE void apply_signs(const grid_rules *rules, vector *x) {
  vector above[VECTORS], below[VECTORS];
  for (int i = 0; i < VECTORS; i++)
    above[i] = x[i] ^ negated(x[i]), below[i] = below_highest_in_bytes(x[i]);
  for (int i = 0; i < VECTORS; i++)
    x[i] &= allowed_by(above, rules->greater, i) & allowed_by(below, rules->less, i);
}

ALWAYS_INLINE vector one_up(vector x) { return add_bytes(x, x); }
ALWAYS_INLINE vector one_down(vector x) { return (vector)((u8s)x >> 1); }

ALWAYS_INLINE void apply_bars(const grid_rules *rules, vector *x) {
  vector close[VECTORS], distant[VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    close[i] = one_up(x[i]) | one_down(x[i]);
    distant[i] = one_up(x[i] ^ negated(x[i])) | one_down(below_highest_in_bytes(x[i]));
  }
  for (int i = 0; i < VECTORS; i++)
    x[i] &= allowed_by(close, rules->adjacent, i) & allowed_by(distant, rules->apart, i);
}

ALWAYS_INLINE vector has_at_most_one(vector x) { return is_empty(x & sub_bytes(x, bytes(1))); }
ALWAYS_INLINE vector settled_values(vector x) { return x & has_at_most_one(x); }

/* A settled cell's value leaves its lines. The sum of a line's settled values, less the cell's own,
 * is the union of the others; if one is repeated, the node is dead and anything may be removed. */
ALWAYS_INLINE void apply_naked_singles(const vector *settled, vector *x) {
  vector column = zeros();
  for (int i = 0; i < VECTORS; i++) column = add_bytes(column, settled[i]);
  column = add_bytes(column, swap_eights(column));
  column = add_bytes(column, other_half(column));
  for (int i = 0; i < VECTORS; i++)
    x[i] &= ~(sub_bytes(sums_of_eights(settled[i]), settled[i]) | sub_bytes(column, settled[i]));
}

/* For each cell, the union of the other cells of its row. A round waits for each of its steps, so
 * here and below the shuffles go side by side. */
ALWAYS_INLINE vector others_in_row(vector x) {
  vector pairs = x | swap_ones(x);
  vector last_pair = look_up(pairs, TABLE(6, 7, 4, 5, 2, 3, 0, 1, 14, 15, 12, 13, 10, 11, 8, 9));
  return (swap_ones(x) | swap_twos(pairs)) | (swap_fours(pairs) | last_pair);
}

ALWAYS_INLINE vector others_in_column(const vector *x, int i) {
  vector slots = tally_all(x, VECTORS).once, others = swap_eights(slots);
  for (int j = 0; j < VECTORS; j++) others |= j == i ? zeros() : x[j];
  return others | (other_half(swap_eights(slots)) | other_half(slots));
}

/* A value that the `others` of a unit lack goes to the cell. Returns the values that get no place
 * so, and sets `settled` for the next round. */
ALWAYS_INLINE vector place_hidden(vector all, vector others, vector *x, vector *settled) {
  vector old = *x, hidden = old & ~others;
  *settled = settled_values(old) | hidden;
  *x = hidden | (old & is_empty(hidden));
  return (all & (~(old | others) | is_empty(old))) | (hidden & sub_bytes(hidden, bytes(1)));
}

ALWAYS_INLINE void apply_hidden_singles(const grid_rules *rules, vector *x, vector *settled,
                                        vector *missing) {
  vector others[VECTORS];
  for (int i = 0; i < VECTORS; i++) others[i] = others_in_row(x[i]) & others_in_column(x, i);
  for (int i = 0; i < VECTORS; i++)
    missing[i] = place_hidden(rules->all[i], others[i], &x[i], &settled[i]);
}

/* For each cell, the union of the other cells of its box. */
ALWAYS_INLINE void others_in_box(const grid_rules *rules, const vector *x, vector *others) {
  vector downward[VECTORS], upward[VECTORS];
  for (int i = 0; i < VECTORS; i++) others[i] = look_up(x[i], rules->next_in_box);
  for (int step = 2; step < rules->box_columns; step++)
    for (int i = 0; i < VECTORS; i++) others[i] = look_up(x[i] | others[i], rules->next_in_box);
  for (int i = 0; i < VECTORS; i++) downward[i] = upward[i] = x[i] | others[i];
  for (int step = 1; step < rules->box_rows; step++) {
    vector above[VECTORS], below[VECTORS];
    for (int i = 0; i < VECTORS; i++) {
      above[i] = from_above(downward, i) & rules->box_above[i];
      below[i] = from_below(upward, i) & rules->box_below[i];
    }
    for (int i = 0; i < VECTORS; i++)
      others[i] |= (downward[i] = above[i]) | (upward[i] = below[i]);
  }
}

/* Both kinds of singles. */
ALWAYS_INLINE void apply_boxes(const grid_rules *rules, vector *x, vector *settled,
                               vector *missing) {
  vector others[VECTORS];
  others_in_box(rules, settled, others);
  for (int i = 0; i < VECTORS; i++) x[i] &= ~others[i];
  others_in_box(rules, x, others);
  for (int i = 0; i < VECTORS; i++)
    missing[i] |= place_hidden(rules->all[i], others[i], &x[i], &settled[i]);
}

#include "fast/vector/byte_choice.h"

ALWAYS_INLINE void load(const fut_puzzle *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  int size = grid->size;
  vector sides[VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    vector inside = lanes_inside(i, size);
    vector sets = TABLE(255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0);
    rules->all[i] = inside & bytes((int)first_values(size));
    board->vectors[i] = rules->all[i] & look_up(sets, inside & rows_of(grid->givens, i, size));
    sides[i] = inside & rows_of(grid->signs, i, size);
  }
  vector up = bytes(FUT_UP), right = bytes(FUT_RIGHT), down = bytes(FUT_DOWN);
  vector left = bytes(FUT_LEFT);
  for (int i = 0; i < VECTORS; i++) {
    rules->greater[i] = lacking(sides[i]);
    rules->less[i] =
        (per_side){is_empty(from_above(sides, i) & down), is_empty(from_right(sides[i]) & left),
                   is_empty(from_below(sides, i) & up), is_empty(from_left(sides[i]) & right)};
  }
  if (!is_plain(grid)) {
    rules->has = rules_of(grid);
    if (rules->has.bars) load_bars(grid, rules);
    if (rules->has.boxes) load_boxes(grid, rules);
  }
  *weights = (failure_weights){0};
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board,
                             bool plain) {
  /* `settled` is from before the signs act, so that the processor works on both rules at once. */
  vector x[VECTORS], settled[VECTORS], missing[VECTORS], changed;
  for (int i = 0; i < VECTORS; i++) settled[i] = settled_values(x[i] = board->vectors[i]);
  do {
    if (plain || rules->has.signs) apply_signs(rules, x);
    if (!plain && rules->has.bars) apply_bars(rules, x);
    apply_naked_singles(settled, x);
    apply_hidden_singles(rules, x, settled, missing);
    if (!plain && rules->has.boxes) apply_boxes(rules, x, settled, missing);
    vector any_missing = changed = zeros();
    for (int i = 0; i < VECTORS; i++) any_missing |= missing[i];
    if (!is_zero(any_missing)) {
      /* Without bars, the choice does better if only decisions are blamed. */
      if (!plain && rules->has.bars) blame(weights, missing);
      return false;
    }
    for (int i = 0; i < VECTORS; i++) changed |= board->vectors[i] ^ x[i], board->vectors[i] = x[i];
  } while (!is_zero(changed));
  return true;
}

/* Each row spills into the next one's place, so they go in order. */
ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  domains values;
  for (int i = 0; i < VECTORS; i++) values.vectors[i] = highest_in_bytes(solved->vectors[i]);
  for (int row = 0; row < size; row++)
    memcpy(solution + row * size, values.cells + lane_of(row, 0), SIDE);
}

#include "fast/vector/search.h"
