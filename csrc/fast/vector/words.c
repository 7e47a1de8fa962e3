/* Grids from 10x10 to 16x16: a domain is 16 bits, and a row is one register. Columns are reduced by
 * plain operations down the rows, and a row by shuffles. Lanes outside the grid hold empty domains.
 * The rules are those of bytes.c, which says why they are sound. */
#include "fast/cpu.h"
#include "fast/vector/vector.h"

#if FUT_AVX2
#include <string.h>
BEGIN_AVX2
#include "fast/vector/lanes.h"

#define ENGINE fut_vector_words
enum { SIDE = 16 };

typedef union {
  vector vectors[SIDE];
  uint16_t cells[SIDE * SIDE];
} domains;

typedef struct {
  vector all;             /* every value, in the lanes of the grid */
  per_side greater[SIDE]; /* all ones where the cell is not greater than that neighbour */
  per_side less[SIDE];
  int size;
} grid_rules;

typedef struct {
  union {
    vector of[SIDE];
    uint16_t cells[SIDE * SIDE];
  };
  int bump;
} failure_weights;

static inline int lane_of(int row, int column) { return row * SIDE + column; }
static inline int weight_index(int lane) { return lane; }
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane / SIDE) * size + (int)(lane % SIDE);
}

ALWAYS_INLINE vector words(int x) { return _mm256_set1_epi16((short)x); }
ALWAYS_INLINE vector is_empty(vector x) { return _mm256_cmpeq_epi16(x, zeros()); }
ALWAYS_INLINE vector negated(vector x) { return _mm256_sub_epi16(zeros(), x); }

/* What a cell's neighbour holds; the row wraps round. */
ALWAYS_INLINE vector from_left(vector x) { return _mm256_alignr_epi8(x, swap_halves(x), 14); }
ALWAYS_INLINE vector from_right(vector x) { return _mm256_alignr_epi8(swap_halves(x), x, 2); }

ALWAYS_INLINE vector widened_row(const uint8_t *first) {
  return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)first));
}

ALWAYS_INLINE void load(const fut_grid *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  int size = rules->size = grid->size;
  vector columns = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  vector inside = _mm256_cmpgt_epi16(words(size), columns), sides[SIDE + 2];
  vector bits = TABLE(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  rules->all = inside & words((int)first_values(size));
  sides[0] = sides[size + 1] = zeros();
  for (int row = 0; row < size; row++) {
    vector given = widened_row(grid->givens + row * size);
    vector at = _mm256_sub_epi8(given | _mm256_slli_epi16(given, 8), words(9 << 8 | 1));
    board->vectors[row] = rules->all & (look_up(bits, at) | is_empty(given));
    sides[row + 1] = inside & widened_row(grid->signs + row * size);
  }
  vector up = words(FUT_UP), right = words(FUT_RIGHT), down = words(FUT_DOWN),
         left = words(FUT_LEFT);
  for (int row = 0; row < size; row++) {
    vector own = sides[row + 1];
    per_side a = rules->greater[row] = (per_side){is_empty(own & up), is_empty(own & right),
                                                  is_empty(own & down), is_empty(own & left)};
    per_side b = rules->less[row] =
        (per_side){is_empty(sides[row] & down), is_empty(from_right(own) & left),
                   is_empty(sides[row + 2] & up), is_empty(from_left(own) & right)};
    vector count = _mm256_add_epi16(_mm256_add_epi16(a.up & b.up, a.down & b.down),
                                    _mm256_add_epi16(a.left & b.left, a.right & b.right));
    count = _mm256_add_epi16(count, words(5));
    weights->of[row] = _mm256_mullo_epi16(count, words(FIRST_WEIGHT));
  }
  weights->bump = FIRST_BUMP;
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) {
  memcpy(to->vectors, from->vectors, (size_t)size * sizeof(vector));
}

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) { return board->cells[lane]; }
ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  board->cells[lane] = (uint16_t)values;
}

ALWAYS_INLINE vector above_lowest_in_words(vector x) { return x ^ negated(x); }

ALWAYS_INLINE vector below_highest_in_words(vector x) {
  vector high_byte_used = _mm256_srli_epi16(~_mm256_cmpeq_epi8(x, zeros()), 8);
  return below_highest_in_bytes(x) | high_byte_used;
}

ALWAYS_INLINE vector settled_values(vector x) {
  return x & is_empty(x & _mm256_sub_epi16(x, words(1)));
}

ALWAYS_INLINE vector swap_fours(vector x) { return _mm256_shuffle_epi32(x, 0x4E); }
ALWAYS_INLINE vector swap_twos(vector x) { return _mm256_shuffle_epi32(x, 0xB1); }
ALWAYS_INLINE vector swap_ones(vector x) {
  return look_up(x, TABLE(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}

ALWAYS_INLINE vector row_sum(vector x) {
  x = _mm256_add_epi16(x, swap_halves(x));
  x = _mm256_add_epi16(x, swap_fours(x));
  x = _mm256_add_epi16(x, swap_twos(x));
  return _mm256_add_epi16(x, swap_ones(x));
}

ALWAYS_INLINE tally row_tally(vector x) {
  tally row = tally_of(x, swap_halves(x));
  row = merge(row, (tally){swap_fours(row.once), swap_fours(row.twice)});
  row = merge(row, (tally){swap_twos(row.once), swap_twos(row.twice)});
  return merge(row, (tally){swap_ones(row.once), swap_ones(row.twice)});
}

/* Returns the sum of the settled values of each column. */
ALWAYS_INLINE vector apply_signs(const grid_rules *rules, vector *x) {
  vector above = above_lowest_in_words(x[0]), below = below_highest_in_words(x[0]);
  vector from_above = words(-1), column_sum = zeros();
  for (int row = 0, last = rules->size - 1; row <= last; row++) {
    const per_side *greater = &rules->greater[row], *less = &rules->less[row];
    vector next = x[row + (row < last)];
    vector next_above = above_lowest_in_words(next), next_below = below_highest_in_words(next);
    x[row] &= from_above & (next_above | greater->down) & (next_below | less->down) &
              from_left((above | less->right) & (below | greater->right)) &
              from_right((above | less->left) & (below | greater->left));
    column_sum = _mm256_add_epi16(column_sum, settled_values(x[row]));
    from_above = (above | less->down) & (below | greater->down);
    above = next_above, below = next_below;
  }
  return column_sum;
}

ALWAYS_INLINE tally apply_naked_singles(vector *x, int size, vector column_sum) {
  tally column = {zeros(), zeros()};
  for (int row = 0; row < size; row++) {
    vector settled = settled_values(x[row]);
    x[row] &=
        ~(_mm256_sub_epi16(row_sum(settled), settled) | _mm256_sub_epi16(column_sum, settled));
    column = merge(column, (tally){x[row], zeros()});
  }
  return column;
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board) {
  int size = rules->size;
  vector *x = board->vectors, missing[SIDE], total = zeros(), before;
  do {
    tally column = apply_naked_singles(x, size, apply_signs(rules, x));
    vector any_missing = zeros();
    before = total, total = zeros();
    for (int i = 0; i < size; i++) {
      tally row = row_tally(x[i]);
      vector hidden = x[i] & ~(row.twice & column.twice);
      any_missing |= missing[i] = rules->all & (~(row.once & column.once) | is_empty(x[i]));
      x[i] &= (hidden & negated(hidden)) | is_empty(hidden);
      /* Domains only shrink, so a sum that cannot overflow shows any change. */
      total = _mm256_add_epi64(total, _mm256_sad_epu8(x[i], zeros()));
    }
    if (!is_zero(any_missing)) {
      for (int i = 0; i < size; i++)
        weights->of[i] =
            _mm256_adds_epu16(weights->of[i], words(weights->bump) & ~is_empty(missing[i]));
      grow_bump(&weights->bump, weights->of, size);
      return false;
    }
  } while (!is_zero(before ^ total));
  return true;
}

/* Returns -1 if every cell is settled. */
ALWAYS_INLINE int most_urgent_lane(const failure_weights *weights, const domains *board, int size) {
  vector scores[SIDE], top = zeros();
  for (int row = 0; row < size; row++) {
    vector counts = _mm256_maddubs_epi16(count_in_bytes(board->vectors[row]), _mm256_set1_epi8(1));
    scores[row] =
        _mm256_mulhi_epu16(weights->of[row], _mm256_slli_epi16(urgency_by_size(counts), 8));
    top = _mm256_max_epu16(top, scores[row]);
  }
  int best = largest_word(top);
  if (best == 0) return -1;
  for (int row = 0;; row++) {
    uint32_t found = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(scores[row], words(best)));
    if (found) return lane_of(row, lowest(found) / 2);
  }
}

ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      *solution++ = (uint8_t)(lowest(solved->cells[lane_of(row, column)]) + 1);
}

#include "fast/vector/search.h"

END_AVX2
#endif
