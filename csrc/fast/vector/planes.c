/* The 9x9 grid, which would fill only half of the lanes of words.c. Each value has a plane of 81
 * bits, the cells that may take it, and a register holds the planes of values k and k + 5:
 *
 *     register:  | rows 0-2 | rows 3-5 | rows 6-8 | 0 || the same for value k + 5 |
 *     32 bits:   | 9 cells, guard | 9 cells, guard | 9 cells, guard | 2 unused |
 *
 * Guard bits are clear, and catch the carry of arithmetic on a row. The tenth plane is empty. */
#include "fast/cpu.h"
#include "fast/vector/vector.h"

#if FUT_AVX2
BEGIN_AVX2
#include "fast/vector/lanes.h"

#define ENGINE fut_vector_planes
enum { SIDE = 9, PAIRS = 5, BANDS = 3, PITCH = 10, BYTE_VECTORS = BANDS };
enum { ROW = 0x1FF, FIRST_COLUMN = 1 | 1 << PITCH | 1 << 2 * PITCH };
#include "fast/vector/byte_weights.h"

typedef union {
  vector pairs[PAIRS];
  uint32_t bands[PAIRS][2][4];
} domains;

typedef struct {
  per_side greater, less; /* planes of the cells that have such a sign */
} grid_rules;

static inline int lane_of(int row, int column) { return row / 3 * 32 + row % 3 * PITCH + column; }
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane / 32 * 3 + lane % 32 / PITCH) * size + (int)(lane % 32 % PITCH);
}

ALWAYS_INLINE vector plane_of(const uint32_t bands[BANDS]) {
  return _mm256_broadcastsi128_si256(
      _mm_setr_epi32((int)bands[0], (int)bands[1], (int)bands[2], 0));
}
ALWAYS_INLINE vector in_each_band(int x) { return _mm256_setr_epi32(x, x, x, 0, x, x, x, 0); }
ALWAYS_INLINE vector all_cells(void) { return in_each_band(ROW * FIRST_COLUMN); }
ALWAYS_INLINE vector guards(void) { return in_each_band(FIRST_COLUMN << SIDE); }
ALWAYS_INLINE vector upper_half(void) { return _mm256_setr_epi64x(0, 0, -1, -1); }
ALWAYS_INLINE vector tenth_plane(int pair) { return pair + 1 < PAIRS ? zeros() : upper_half(); }
ALWAYS_INLINE vector in_either_half(vector x) { return x | swap_halves(x); }

/* Each cell's bit goes to its neighbour. Junk may land outside the cells. */
ALWAYS_INLINE vector to_right(vector x) { return _mm256_slli_epi32(x, 1); }
ALWAYS_INLINE vector to_left(vector x) { return _mm256_srli_epi32(x, 1); }
ALWAYS_INLINE vector to_below(vector x) {
  return _mm256_slli_epi32(x, PITCH) | _mm256_srli_epi32(_mm256_slli_si256(x, 4), 2 * PITCH);
}
ALWAYS_INLINE vector to_above(vector x) {
  return _mm256_srli_epi32(x, PITCH) | _mm256_slli_epi32(_mm256_srli_si256(x, 4), 2 * PITCH);
}

/* A byte of all ones for each bit of a band. Both halves must hold the same plane. */
ALWAYS_INLINE vector as_bytes(vector plane, int band) {
  long long each = 0x0101010101010101, first = 4 * band * each;
  vector from = _mm256_setr_epi64x(first, first + each, first + 2 * each, first + 3 * each);
  vector bits = TABLE(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return _mm256_cmpeq_epi8(look_up(plane, from) & bits, bits);
}

/* The cells whose byte has any of `bits`. */
ALWAYS_INLINE vector cells_with(const uint8_t *cells, int bits) {
  uint32_t bands[BANDS] = {0};
  for (int row = 0; row < SIDE; row++) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)(cells + row * SIDE));
    __m128i without = _mm_cmpeq_epi8(bytes & _mm_set1_epi8((char)bits), _mm_setzero_si128());
    bands[row / 3] |= (uint32_t)(~_mm_movemask_epi8(without) & ROW) << row % 3 * PITCH;
  }
  return plane_of(bands);
}

ALWAYS_INLINE void load(const fut_grid *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  vector digits[4], any = zeros();
  for (int i = 0; i < 4; i++) any |= digits[i] = cells_with(grid->givens, 1 << i);
  for (int k = 0; k < PAIRS; k++) {
    vector other = zeros();
    for (int i = 0; i < 4; i++) {
      long long low = -((k + 1) >> i & 1), high = -((k + 1 + PAIRS) >> i & 1);
      other |= digits[i] ^ _mm256_setr_epi64x(low, low, high, high);
    }
    board->pairs[k] = all_cells() & ~tenth_plane(k) & ~(any & other);
  }
  per_side a = rules->greater =
      (per_side){cells_with(grid->signs, FUT_UP), cells_with(grid->signs, FUT_RIGHT),
                 cells_with(grid->signs, FUT_DOWN), cells_with(grid->signs, FUT_LEFT)};
  per_side b = rules->less = (per_side){to_below(a.down) & all_cells(), to_left(a.left),
                                        to_above(a.up) & all_cells(), to_right(a.right)};
  vector sides[] = {a.up | b.up, a.right | b.right, a.down | b.down, a.left | b.left};
  vector counts[BANDS];
  for (int band = 0; band < BANDS; band++) {
    counts[band] = zeros();
    for (int i = 0; i < 4; i++)
      counts[band] = _mm256_sub_epi8(counts[band], as_bytes(sides[i], band));
  }
  start_weights(weights, counts);
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) { (void)size, *to = *from; }

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) {
  value_set values = 0;
  for (int value = 0; value < SIDE; value++)
    values |= (board->bands[value % PAIRS][value / PAIRS][lane / 32] >> lane % 32 & 1) << value;
  return values;
}

ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  /* A shift by a negative count, or by 32 or more, gives zero. */
  vector firsts = _mm256_setr_epi32(0, 32, 64, 96, 0, 32, 64, 96);
  vector cell =
      _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_sub_epi32(_mm256_set1_epi32(lane), firsts));
  for (int k = 0; k < PAIRS; k++) {
    int low = 1 << k, high = low << PAIRS;
    vector bits = _mm256_setr_epi32(low, low, low, low, high, high, high, high);
    vector lacks = _mm256_cmpeq_epi32(_mm256_set1_epi32((int)values) & bits, zeros());
    board->pairs[k] = (board->pairs[k] | cell) ^ (cell & lacks);
  }
}

/* A cell loses a value if a lesser neighbour has none below it, or a greater one none above. */
ALWAYS_INLINE void apply_signs(const grid_rules *rules, vector x[PAIRS]) {
  const per_side *greater = &rules->greater, *less = &rules->less;
  vector all = x[0] | x[1] | x[2] | x[3] | x[4], above[PAIRS];
  above[PAIRS - 1] = swap_halves(all) & ~upper_half();
  for (int k = PAIRS - 1; k > 0; k--) above[k - 1] = above[k] | x[k];
  vector below = swap_halves(all) & upper_half();
  for (int k = 0; k < PAIRS; k++) {
    x[k] &= ~(to_right((less->right & ~below) | (greater->right & ~above[k])) |
              to_left((less->left & ~below) | (greater->left & ~above[k])) |
              to_below((less->down & ~below) | (greater->down & ~above[k])) |
              to_above((less->up & ~below) | (greater->up & ~above[k])));
    below |= x[k];
  }
}

/* The guard of each row that has a bit. */
ALWAYS_INLINE vector used_guards(vector x) { return _mm256_add_epi32(x, all_cells()) & guards(); }
ALWAYS_INLINE vector rows_of(vector marks) {
  return _mm256_sub_epi32(marks, _mm256_srli_epi32(marks, SIDE));
}
/* The first row of each band, copied to the other two. */
ALWAYS_INLINE vector columns_of(vector x) {
  return _mm256_mullo_epi32(x & in_each_band(ROW), _mm256_set1_epi32(FIRST_COLUMN));
}
ALWAYS_INLINE vector next_row(vector x) { return _mm256_srli_epi32(x, PITCH); }
ALWAYS_INLINE vector last_row(vector x) { return _mm256_srli_epi32(x, 2 * PITCH); }
ALWAYS_INLINE vector next_band(vector x) { return _mm256_shuffle_epi32(x, 0xC9); }
ALWAYS_INLINE vector last_band(vector x) { return _mm256_shuffle_epi32(x, 0xD2); }
ALWAYS_INLINE vector in_any_band(vector x) { return x | next_band(x) | last_band(x); }

ALWAYS_INLINE tally tally_of_three(vector a, vector b, vector c) {
  return merge(tally_of(a, b), (tally){c, zeros()});
}

/* For each cell, whether it is in one plane or more, and in two or more. */
ALWAYS_INLINE tally cell_tally(const vector x[PAIRS]) {
  tally cells = merge(tally_of(x[0], x[1]), tally_of_three(x[2], x[3], x[4]));
  return merge(cells, (tally){swap_halves(cells.once), swap_halves(cells.twice)});
}

/* Naked, then hidden singles. Returns the cells at fault: those of a line that lacks a value, and
 * those that have no value, repeat one, or are the only place of two. */
ALWAYS_INLINE vector apply_singles(vector x[PAIRS]) {
  vector open = cell_tally(x).twice, hidden[PAIRS];
  vector full_rows = guards(), full_columns = all_cells(), repeats = zeros(), filled = zeros();
  for (int k = 0; k < PAIRS; k++) {
    vector settled = x[k] & ~open;
    vector taken = rows_of(used_guards(settled)) |
                   columns_of(in_any_band(settled | next_row(settled) | last_row(settled)));
    vector places = x[k] = (x[k] & ~taken) | settled;

    vector but_first = places & _mm256_sub_epi32(places | guards(), in_each_band(FIRST_COLUMN));
    vector row_twice = rows_of(used_guards(but_first));
    tally band = tally_of_three(places, next_row(places), last_row(places));
    tally column = tally_of_three(band.once, next_band(band.once), last_band(band.once));
    vector column_twice = columns_of(column.twice | in_any_band(band.twice));
    hidden[k] = places & ~(row_twice & column_twice);

    full_rows &= _mm256_add_epi32(places, all_cells()) | tenth_plane(k);
    full_columns &= column.once | tenth_plane(k);
    repeats |= settled & (row_twice | column_twice);
    filled |= places;
  }
  tally needed = cell_tally(hidden);
  for (int k = 0; k < PAIRS; k++) x[k] = (x[k] & ~needed.once) | hidden[k];
  return rows_of(guards() & ~full_rows) | columns_of(~full_columns) | repeats | needed.twice |
         (all_cells() & ~in_either_half(filled));
}

ALWAYS_INLINE bool propagate(const grid_rules *rules, failure_weights *weights, domains *board) {
  vector x[PAIRS], changed;
  for (int k = 0; k < PAIRS; k++) x[k] = board->pairs[k];
  do {
    apply_signs(rules, x);
    vector faults = apply_singles(x);
    if (!is_zero(faults)) {
      faults = in_either_half(faults);
      blame(weights, (vector[]){as_bytes(faults, 0), as_bytes(faults, 1), as_bytes(faults, 2)});
      return false;
    }
    changed = zeros();
    for (int k = 0; k < PAIRS; k++) changed |= board->pairs[k] ^ x[k], board->pairs[k] = x[k];
  } while (!is_zero(changed));
  return true;
}

/* Adds three planes: returns the units, and sets `carry`. */
ALWAYS_INLINE vector add_bits(vector a, vector b, vector c, vector *carry) {
  *carry = tally_of_three(a, b, c).twice;
  return a ^ b ^ c;
}

ALWAYS_INLINE int most_urgent_lane(const failure_weights *weights, const domains *board, int size) {
  (void)size;
  const vector *x = board->pairs;
  vector a, b, carry, digits[4], sizes[BANDS];
  digits[0] = add_bits(add_bits(x[0], x[1], x[2], &a), x[3], x[4], &b);
  digits[1] = a ^ b, digits[2] = a & b, carry = zeros();
  for (int i = 0; i < 3; i++)
    digits[i] = add_bits(digits[i], swap_halves(digits[i]), carry, &carry);
  digits[3] = carry;
  for (int band = 0; band < BANDS; band++) {
    sizes[band] = zeros();
    for (int i = 0; i < 4; i++)
      sizes[band] |= as_bytes(digits[i], band) & _mm256_set1_epi8((char)(1 << i));
  }
  return most_urgent_byte(weights, sizes);
}

ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  for (int value = 0; value < SIDE; value++)
    for (int row = 0; row < SIDE; row++) {
      uint32_t band = solved->bands[value % PAIRS][value / PAIRS][row / 3];
      solution[row * size + lowest(band >> row % 3 * PITCH)] = (uint8_t)(value + 1);
    }
}

#include "fast/vector/search.h"

END_AVX2
#endif
