/* The propagation of words.h, which includes this. A round takes only the columns of a board. Naked
 * singles are summed as in bytes.h, which says why that is sound. */

/* What a cell leaves to the neighbour whom these two masks are about. */
ALWAYS_INLINE vector allowed_by(bounds cell, vector less, vector greater) {
  return (cell.above | less) & (cell.below | greater);
}

ALWAYS_INLINE vector settled_values(vector x) {
  return x & is_empty(x & minus(x, in_each_cell(1)));
}

typedef enum { CONTRADICTED = -1, UNCHANGED, NARROWED } finding;

/* Here and below, part p of the columns is on its way through a round in `x`. Returns the sum of
 * their settled values. */
ALWAYS_INLINE vector apply_signs(const column_signs signs, const domains *board, int size, int p,
                                 vector *x, vector *settled) {
  vector sum = zeros(), downward = ~zeros();
  bounds own = bounds_of(board->rows[0][p]);
  for (int row = 0; row < size; row++) {
    signs_below lacks = signs[row][p];
    bounds next = bounds_of(board->rows[(row + 1) % SIDE][p]);
    x[row] = board->rows[row][p] & downward & allowed_by(next, lacks.greater, lacks.less);
    sum = plus(sum, settled[row] = settled_values(x[row]));
    downward = allowed_by(own, lacks.less, lacks.greater);
    own = next;
  }
  return sum;
}

/* In place of `apply_signs`, where there are none. */
ALWAYS_INLINE vector take_columns(const domains *board, int size, int p, vector *x,
                                  vector *settled) {
  vector sum = zeros();
  for (int row = 0; row < size; row++)
    sum = plus(sum, settled[row] = settled_values(x[row] = board->rows[row][p]));
  return sum;
}

/* Of two hidden singles a cell keeps one, and the other is missed later. Adds what the board loses
 * to `lost`. Returns the columns with an empty cell or a missing value. */
ALWAYS_INLINE vector apply_singles(vector *x, const vector *settled, vector sum, domains *board,
                                   int size, int p, vector *lost) {
  tally column = {zeros(), zeros()};
  for (int row = 0; row < size; row++)
    column = merge(column, (tally){x[row] &= ~minus(sum, settled[row]), zeros()});
  vector missing = ~column.once;
  for (int row = 0; row < size; row++) {
    vector hidden = x[row] & ~column.twice;
    vector left = x[row] & ((hidden & negated(hidden)) | is_empty(hidden));
    missing |= is_empty(x[row]);
    *lost |= board->rows[row][p] ^ left;
    board->rows[row][p] = left;
  }
  return missing;
}

/* One round of bars, signs, naked singles and hidden singles. */
ALWAYS_INLINE finding narrow_columns(const grid_rules *rules, view lines, bool signs, bool bars,
                                     domains *board, vector *guilty) {
  int size = rules->size;
  vector lost = zeros(), any_guilty = zeros();
  EACH_PART(p) {
    if (bars) lost |= apply_bars(rules->bars[lines], board, size, p);
    vector x[SIDE], settled[SIDE];
    vector sum = signs ? apply_signs(rules->signs[lines], board, size, p, x, settled)
                       : take_columns(board, size, p, x, settled);
    any_guilty |= guilty[p] = apply_singles(x, settled, sum, board, size, p, &lost) & rules->all[p];
  }
  return !is_zero(any_guilty) ? CONTRADICTED : is_zero(lost) ? UNCHANGED : NARROWED;
}

static void blame(const grid_rules *rules, failure_weights *weights, const vector *columns,
                  view lines) {
  int size = rules->size;
  domains guilty, turned;
  for (int row = 0; row < SIDE; row++)
    EACH_PART(p) guilty.rows[row][p] = ~is_empty(columns[p]);
  if (lines == ROWS) swap_rows_and_lanes(&guilty, &turned);
  if (lines == BOXES) {
    turned = (domains){0};
    columns_to_boxes(&rules->boxes, size, &guilty, &turned);
  }
  const vector *cells = lines == COLUMNS ? guilty.vectors : turned.vectors;
  for (int i = 0; i < size * PARTS; i++)
    weights->of[i] = blamed(weights->of[i], cells[i], weights->bump);
  grow_bump(&weights->bump, weights->of, size * PARTS);
}

ALWAYS_INLINE void blame_decision(failure_weights *weights, int lane) {
  blame_more(&weights->cells[lane * (WORD_BITS / 16)], weights->bump);
}

/* Columns and rows take turns, until neither has found anything. */
ALWAYS_INLINE bool propagate_lines(const grid_rules *rules, failure_weights *weights,
                                   domains *board, bool signs, bool bars) {
  domains turned, *present = board, *other = &turned;
  for (finding last = NARROWED;;) {
    row_of_words guilty;
    view lines = present == board ? COLUMNS : ROWS;
    finding found = narrow_columns(rules, lines, signs, bars, present, guilty);
    if (found == CONTRADICTED) return blame(rules, weights, guilty, lines), false;
    if (found == UNCHANGED && last == UNCHANGED) return true;
    swap_rows_and_lanes(present, other);
    domains *next = other;
    other = present, present = next, last = found;
  }
}

/* Boxes are dear to copy, so they wait until the lines have nothing more. */
__attribute__((noinline)) static bool propagate_variant(const grid_rules *rules,
                                                        failure_weights *weights, domains *board) {
  while (propagate_lines(rules, weights, board, rules->has.signs, rules->has.bars)) {
    if (!rules->has.boxes) return true;
    domains boxed;
    row_of_words guilty;
    boxes_to_columns(&rules->boxes, rules->size, board, &boxed);
    finding found = narrow_columns(rules, BOXES, false, false, &boxed, guilty);
    if (found == CONTRADICTED) return blame(rules, weights, guilty, BOXES), false;
    if (found == UNCHANGED) return true;
    columns_to_boxes(&rules->boxes, rules->size, &boxed, board);
  }
  return false;
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board,
                             bool plain) {
  return plain ? propagate_lines(rules, weights, board, true, false)
               : propagate_variant(rules, weights, board);
}
