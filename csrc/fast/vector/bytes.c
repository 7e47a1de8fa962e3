/* Grids up to 8x8: a domain is a byte, a row is 64 bits, and the grid is two registers.
 *
 *     even:  | row 0 | row 2 | row 4 | row 6 |
 *     odd:   | row 1 | row 3 | row 5 | row 7 |
 *
 * Interleaved, half of the vertical neighbours face each other with no shuffle. Lanes outside the
 * grid hold empty domains. */
#include "fast/cpu.h"
#include "fast/vector/vector.h"

#if FUT_AVX2
#include <string.h>
BEGIN_AVX2
#include "fast/vector/lanes.h"

#define ENGINE fut_vector_bytes
enum { SIDE = 8, BYTE_VECTORS = 2 };
#include "fast/vector/byte_weights.h"

typedef union {
  vector vectors[2];
  uint8_t cells[SIDE * SIDE];
} domains;

typedef struct {
  vector all[2];       /* every value, in the lanes of the grid */
  per_side greater[2]; /* all ones where the cell is not greater than that neighbour */
  per_side less[2];
} grid_rules;

static inline int lane_of(int row, int column) { return row % 2 * 32 + row / 2 * 8 + column; }
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane / 8 % 4 * 2 + lane / 32) * size + (int)(lane % 8);
}

ALWAYS_INLINE vector is_empty(vector x) { return _mm256_cmpeq_epi8(x, zeros()); }
ALWAYS_INLINE vector negated(vector x) { return _mm256_sub_epi8(zeros(), x); }

/* What a cell's neighbour holds. Lanes with no such neighbour get junk, which no sign lets in. */
ALWAYS_INLINE vector from_left(vector x) { return _mm256_slli_epi64(x, 8); }
ALWAYS_INLINE vector from_right(vector x) { return _mm256_srli_epi64(x, 8); }
ALWAYS_INLINE vector from_above(const vector x[2], int i) {
  return i ? x[0] : _mm256_permute4x64_epi64(x[1], 0x93);
}
ALWAYS_INLINE vector from_below(const vector x[2], int i) {
  return i ? _mm256_permute4x64_epi64(x[0], 0x39) : x[1];
}

ALWAYS_INLINE vector four_rows(const uint8_t *first, int size) {
  long long rows[4];
  for (int i = 0; i < 4; i++) memcpy(&rows[i], first + 2 * i * size, sizeof *rows);
  return _mm256_setr_epi64x(rows[0], rows[1], rows[2], rows[3]);
}

ALWAYS_INLINE void load(const fut_grid *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  int size = grid->size;
  vector sides[2], counts[2], columns = _mm256_set1_epi64x((long long)first_values(8 * size));
  for (int i = 0; i < 2; i++) {
    vector rows = _mm256_setr_epi64x(i, i + 2, i + 4, i + 6);
    vector inside = columns & _mm256_cmpgt_epi64(_mm256_set1_epi64x(size), rows);
    vector sets = TABLE(-1, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    rules->all[i] = inside & _mm256_set1_epi8((char)first_values(size));
    board->vectors[i] = rules->all[i] & look_up(sets, four_rows(grid->givens + i * size, size));
    sides[i] = inside & four_rows(grid->signs + i * size, size);
  }
  vector up = _mm256_set1_epi8(FUT_UP), right = _mm256_set1_epi8(FUT_RIGHT);
  vector down = _mm256_set1_epi8(FUT_DOWN), left = _mm256_set1_epi8(FUT_LEFT);
  for (int i = 0; i < 2; i++) {
    per_side a = rules->greater[i] =
        (per_side){is_empty(sides[i] & up), is_empty(sides[i] & right), is_empty(sides[i] & down),
                   is_empty(sides[i] & left)};
    per_side b = rules->less[i] =
        (per_side){is_empty(from_above(sides, i) & down), is_empty(from_right(sides[i]) & left),
                   is_empty(from_below(sides, i) & up), is_empty(from_left(sides[i]) & right)};
    vector count = _mm256_add_epi8(_mm256_add_epi8(a.up & b.up, a.down & b.down),
                                   _mm256_add_epi8(a.left & b.left, a.right & b.right));
    counts[i] = _mm256_add_epi8(count, _mm256_set1_epi8(4));
  }
  start_weights(weights, counts);
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) { (void)size, *to = *from; }

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) { return board->cells[lane]; }
ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  board->cells[lane] = (uint8_t)values;
}

ALWAYS_INLINE void apply_signs(const grid_rules *rules, vector x[2]) {
  vector above[2], below[2];
  for (int i = 0; i < 2; i++)
    above[i] = x[i] ^ negated(x[i]), below[i] = below_highest_in_bytes(x[i]);
  for (int i = 0; i < 2; i++) {
    const per_side *greater = &rules->greater[i], *less = &rules->less[i];
    x[i] &= (from_left(above[i]) | greater->left) & (from_left(below[i]) | less->left) &
            (from_right(above[i]) | greater->right) & (from_right(below[i]) | less->right) &
            (from_above(above, i) | greater->up) & (from_above(below, i) | less->up) &
            (from_below(above, i) | greater->down) & (from_below(below, i) | less->down);
  }
}

ALWAYS_INLINE vector swap_rows(vector x) { return _mm256_shuffle_epi32(x, 0x4E); }
ALWAYS_INLINE vector swap_fours(vector x) { return _mm256_shuffle_epi32(x, 0xB1); }
ALWAYS_INLINE vector swap_twos(vector x) {
  return look_up(x, TABLE(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}
ALWAYS_INLINE vector swap_ones(vector x) {
  return look_up(x, TABLE(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14));
}

/* A settled cell's value leaves its lines. The sum of a line's settled values, less the cell's own,
 * is the union of the others; if one is repeated, the node is dead and anything may be removed. */
ALWAYS_INLINE void apply_naked_singles(vector x[2]) {
  vector settled[2];
  for (int i = 0; i < 2; i++)
    settled[i] = x[i] & is_empty(x[i] & _mm256_sub_epi8(x[i], _mm256_set1_epi8(1)));
  vector column = _mm256_add_epi8(settled[0], settled[1]);
  column = _mm256_add_epi8(column, swap_rows(column));
  column = _mm256_add_epi8(column, swap_halves(column));
  for (int i = 0; i < 2; i++) {
    vector spread = TABLE(0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8);
    vector row = look_up(_mm256_sad_epu8(settled[i], zeros()), spread);
    x[i] &= ~(_mm256_sub_epi8(row, settled[i]) | _mm256_sub_epi8(column, settled[i]));
  }
}

/* A value with one place in a line goes there; of two such values a cell keeps one, and the other
 * is missed in the next round. Sets `missing` to the values that a line of each cell lacks. */
ALWAYS_INLINE void apply_hidden_singles(const grid_rules *rules, vector x[2], vector missing[2]) {
  tally column = tally_of(x[0], x[1]);
  column = merge(column, (tally){swap_rows(column.once), swap_rows(column.twice)});
  column = merge(column, (tally){swap_halves(column.once), swap_halves(column.twice)});
  for (int i = 0; i < 2; i++) {
    tally row = tally_of(x[i], swap_ones(x[i]));
    row = merge(row, (tally){swap_twos(row.once), swap_twos(row.twice)});
    row = merge(row, (tally){swap_fours(row.once), swap_fours(row.twice)});
    vector hidden = x[i] & ~(row.twice & column.twice);
    missing[i] = rules->all[i] & (~(row.once & column.once) | is_empty(x[i]));
    x[i] &= negated(hidden) | is_empty(hidden);
    x[i] &= hidden | is_empty(hidden);
  }
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board) {
  vector x[2] = {board->vectors[0], board->vectors[1]}, before[2], missing[2];
  do {
    before[0] = x[0], before[1] = x[1];
    apply_signs(rules, x);
    apply_naked_singles(x);
    apply_hidden_singles(rules, x, missing);
    if (!is_zero(missing[0] | missing[1])) return blame(weights, missing), false;
  } while (!is_zero((before[0] ^ x[0]) | (before[1] ^ x[1])));
  board->vectors[0] = x[0], board->vectors[1] = x[1];
  return true;
}

ALWAYS_INLINE int most_urgent_lane(const failure_weights *weights, const domains *board, int size) {
  (void)size;
  vector sizes[] = {count_in_bytes(board->vectors[0]), count_in_bytes(board->vectors[1])};
  return most_urgent_byte(weights, sizes);
}

/* Each row spills into the next one's place, so they go in order. */
ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  vector low = TABLE(0, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0);
  vector high = TABLE(0, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0);
  domains values;
  for (int i = 0; i < 2; i++) {
    vector x = solved->vectors[i];
    values.vectors[i] = look_up(low, low_nibbles(x)) | look_up(high, high_nibbles(x));
  }
  for (int row = 0; row < size; row++)
    memcpy(solution + row * size, values.cells + lane_of(row, 0), SIDE);
}

#include "fast/vector/search.h"

END_AVX2
#endif
