/* Where to branch up to 8x8: on the cell whose branches will set off the most. The trees are too
 * small for failures to teach much, so the score is mostly read off the grid. Included by bytes.h.
 */

/* A cell's score is a byte. Each value of overlap and each recent failure is one point. */
enum { CROSSING_POINTS = 2, BAR_POINTS = 6, FAILURES_PER_HALVING = 32 };
/* A deeper search has many solutions, and there signs and crossings only cost time. */
enum { DEEPEST_SCORED = 10 };

ALWAYS_INLINE vector points_by_size(vector sizes) {
  return look_up(TABLE(0, 0, 35, 29, 22, 18, 12, 6, 1, 0, 0, 0, 0, 0, 0, 0), sizes);
}

typedef struct {
  union { /* at most four times FAILURES_PER_HALVING */
    vector of[VECTORS];
    uint8_t cells[SIDE * SIDE];
  };
  unsigned failures;
} failure_weights;

/* The cells to blame are those whose byte is not zero. */
ALWAYS_INLINE void blame(failure_weights *weights, const vector *guilty) {
  for (int i = 0; i < VECTORS; i++)
    weights->of[i] = sub_bytes(weights->of[i], ~is_empty(guilty[i]));
}

ALWAYS_INLINE void blame_decision(failure_weights *weights, int lane) {
  weights->cells[lane]++;
  if (++weights->failures % FAILURES_PER_HALVING) return;
  for (int i = 0; i < VECTORS; i++) weights->of[i] = one_down(weights->of[i]);
}

/* For each cell, the values that two or more other cells of its row can take. */
ALWAYS_INLINE vector twice_more_in_row(vector x) {
  tally pair = tally_of(x, swap_ones(x)), next = {swap_twos(pair.once), swap_twos(pair.twice)};
  tally four = merge(pair, next), three = merge(next, (tally){swap_ones(x), zeros()});
  return merge(three, (tally){swap_fours(four.once), swap_fours(four.twice)}).twice;
}

ALWAYS_INLINE vector twice_more_in_column(const vector *x, int i) {
  tally slot = tally_all(x, VECTORS), others = {swap_eights(slot.once), swap_eights(slot.twice)};
  tally half = merge(slot, others);
  for (int j = 0; j < VECTORS; j++)
    if (j != i) others = merge(others, (tally){x[j], zeros()});
  return merge(others, (tally){other_half(half.once), other_half(half.twice)}).twice;
}

/* A crossing is a value that, once the cell takes it, leaves another cell of its row and so has one
 * place left in that cell's column; or the same with row and column exchanged. */
ALWAYS_INLINE void score_crossings(const vector *x, const vector *open, vector *scores) {
  vector paired_in_row[VECTORS], paired_in_column[VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    paired_in_row[i] = x[i] & open[i] & ~twice_more_in_row(x[i]);
    paired_in_column[i] = x[i] & open[i] & ~twice_more_in_column(x, i);
  }
  for (int i = 0; i < VECTORS; i++) {
    vector crossings = add_bytes(count_in_bytes(x[i] & others_in_row(paired_in_column[i])),
                                 count_in_bytes(x[i] & others_in_column(paired_in_row, i)));
    scores[i] = add_bytes(scores[i], (vector)((u8s)crossings * CROSSING_POINTS));
  }
}

/* Gives the points of each edge, to the right of a cell and below it, to both its cells. */
ALWAYS_INLINE void score_edges(const vector *right, const vector *down, vector *scores) {
  for (int i = 0; i < VECTORS; i++)
    scores[i] = add_bytes(scores[i], add_bytes(add_bytes(right[i], from_left(right[i])),
                                               add_bytes(down[i], from_above(down, i))));
}

/* How far the range of a sign's lesser cell, up to `top`, reaches into that of its greater cell,
 * which lies above `floor`. */
ALWAYS_INLINE vector overlap(vector top, vector floor, vector no_sign) {
  return sub_bytes(larger_bytes(top, floor), floor) & ~no_sign;
}

ALWAYS_INLINE void score_signs(const grid_rules *rules, const vector *x, vector *scores) {
  vector top[VECTORS], floor[VECTORS], right[VECTORS], down[VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    top[i] = highest_in_bytes(x[i]);
    floor[i] = highest_in_bytes(~x[i] & sub_bytes(x[i], bytes(1)));
  }
  for (int i = 0; i < VECTORS; i++) {
    right[i] = overlap(from_right(top[i]), floor[i], rules->greater[i].right) |
               overlap(top[i], from_right(floor[i]), rules->less[i].right);
    down[i] = overlap(from_below(top, i), floor[i], rules->greater[i].down) |
              overlap(top[i], from_below(floor, i), rules->less[i].down);
  }
  score_edges(right, down, scores);
}

ALWAYS_INLINE void score_bars(const grid_rules *rules, const vector *open, vector *scores) {
  vector right[VECTORS], down[VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    right[i] = bytes(BAR_POINTS) & open[i] & from_right(open[i]) & ~rules->adjacent[i].right;
    down[i] = bytes(BAR_POINTS) & open[i] & from_below(open, i) & ~rules->adjacent[i].down;
  }
  score_edges(right, down, scores);
}

ALWAYS_INLINE int lane_of_largest(const vector *scores) {
  vector top = scores[0];
  for (int i = 1; i < VECTORS; i++) top = larger_bytes(top, scores[i]);
  vector best = words(largest_word(larger_bytes(top, swap_ones(top))));
  uint64_t lanes = 0;
  for (int i = 0; i < VECTORS; i++)
    lanes |= (uint64_t)byte_mask(equal_bytes(scores[i], best)) << i * WIDTH;
  return lowest(lanes);
}

ALWAYS_INLINE int most_urgent_lane(const grid_rules *rules, const failure_weights *weights,
                                   const domains *board, int depth, bool plain) {
  const vector *x = board->vectors;
  vector open[VECTORS], scores[VECTORS];
  for (int i = 0; i < VECTORS; i++) open[i] = ~has_at_most_one(x[i]);
  if (is_zero(tally_all(open, VECTORS).once)) return -1;
  for (int i = 0; i < VECTORS; i++)
    scores[i] = add_bytes(weights->of[i], points_by_size(count_in_bytes(x[i])));
  bool is_shallow = depth <= DEEPEST_SCORED;
  if (is_shallow && (plain || rules->has.signs)) score_signs(rules, x, scores);
  if (!plain && rules->has.bars)
    score_bars(rules, open, scores);
  else if (is_shallow)
    score_crossings(x, open, scores);
  for (int i = 0; i < VECTORS; i++) scores[i] &= open[i];
  return lane_of_largest(scores);
}
