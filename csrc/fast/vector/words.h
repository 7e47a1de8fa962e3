/* Grids from 10x10: a domain is a word of WORD_BITS, which the including file sets to 16 or 32, and
 * a row is a vector or a few. The rules of the columns are then plain operations down the rows.
 * Those of the rows are the same operations, on a transposed copy. Lanes and rows outside the grid
 * hold empty domains. */
#include "fast/vector/weights.h"

#if WORD_BITS == 16
enum { SIDE = 16 };
typedef uint16_t cell_word;
#else
enum { SIDE = 24 };
typedef uint32_t cell_word;
#endif
typedef cell_word cell_words __attribute__((vector_size(WIDTH)));

enum { WORDS = WIDTH / sizeof(cell_word), PARTS = SIDE / WORDS }; /* PARTS vectors make a row */

typedef vector row_of_words[PARTS];

typedef union {
  row_of_words rows[SIDE];
  vector vectors[SIDE * PARTS];
  cell_word cells[SIDE * SIDE];
} domains;

/* Between a cell and the one below it: all ones where the upper one is not greater, and not less.
 */
typedef struct {
  vector greater, less;
} signs_below;

typedef signs_below column_signs[SIDE][PARTS];

/* A weight is the lower 16 bits of its cell's word. */
typedef struct {
  union {
    vector of[SIDE * PARTS];
    uint16_t cells[SIDE * SIDE * WORD_BITS / 16];
  };
  int bump;
} failure_weights;

#define EACH_PART(p) for (int p = 0; p < PARTS; p++)
#include "fast/vector/transposing.h"

static inline int lane_of(int row, int column) { return row * SIDE + column; }
static inline int cell_of(unsigned lane, int size) {
  return (int)(lane / SIDE) * size + (int)(lane % SIDE);
}

ALWAYS_INLINE vector in_each_cell(value_set x) { return (vector)((cell_words){0} + (cell_word)x); }
ALWAYS_INLINE vector plus(vector a, vector b) { return (vector)((cell_words)a + (cell_words)b); }
ALWAYS_INLINE vector minus(vector a, vector b) { return (vector)((cell_words)a - (cell_words)b); }
ALWAYS_INLINE vector equal(vector a, vector b) { return (vector)((cell_words)a == (cell_words)b); }
ALWAYS_INLINE vector is_empty(vector x) { return equal(x, zeros()); }
ALWAYS_INLINE vector negated(vector x) { return minus(zeros(), x); }

/* Each byte of a word, with those below it added. */
ALWAYS_INLINE vector running_bytes(vector x) {
  for (int bits = 8; bits < WORD_BITS; bits *= 2) x = add_bytes(x, (vector)((cell_words)x << bits));
  return x;
}

/* Part p of a row of bytes, with junk outside the grid. */
ALWAYS_INLINE vector widened(const uint8_t *row, int p) {
  uint8_t narrow __attribute__((vector_size(WORDS)));
  memcpy(&narrow, row + p * WORDS, sizeof narrow);
  return (vector) __builtin_convertvector(narrow, cell_words);
}

ALWAYS_INLINE vector lane_numbers(int p) {
  cell_words columns = {0};
  for (int i = 0; i < WORDS; i++) columns[i] = (cell_word)(p * WORDS + i);
  return (vector)columns;
}

ALWAYS_INLINE vector lanes_inside(int p, int size) {
  return (vector)((cell_words)lane_numbers(p) < (cell_word)size);
}

/* The values above a cell's lowest, and below its highest. */
typedef struct {
  vector above, below;
} bounds;

ALWAYS_INLINE bounds bounds_of(vector x) {
  vector below = below_highest_in_bytes(x), used_bytes = ~equal_bytes(x, zeros());
  for (int bits = 8; bits < SIDE; bits += 8) below |= (vector)((cell_words)used_bytes >> bits);
  return (bounds){x ^ negated(x), below};
}

#include "fast/vector/word_bars.h"
#include "fast/vector/word_boxes.h"

/* What the columns of a board stand for. */
typedef enum { COLUMNS, ROWS, BOXES } view;

typedef struct {
  row_of_words all; /* every value, in the lanes of the grid */
  column_signs signs[ROWS + 1];
  int size;
  rule_set has;
  box_lanes boxes;
  column_bars bars[ROWS + 1];
} grid_rules;

/* `sides` has the signs of each cell, where `down` and `up` are those along a column. Adds their
 * number to `counts`. */
ALWAYS_INLINE void load_signs(const domains *sides, int size, int down, int up, column_signs signs,
                              domains *counts) {
  EACH_PART(p) {
    vector above = zeros();
    for (int row = 0; row < size; row++) {
      vector next = row + 1 < size ? sides->rows[row + 1][p] : zeros();
      signs_below lacks = signs[row][p] = (signs_below){
          is_empty(sides->rows[row][p] & in_each_cell(down)), is_empty(next & in_each_cell(up))};
      vector below = plus(in_each_cell(1), lacks.greater & lacks.less);
      counts->rows[row][p] = plus(counts->rows[row][p], plus(above, below));
      above = below;
    }
  }
}

/* Adds the bars of each cell to `counts`. */
__attribute__((noinline)) static void load_variant(const fut_puzzle *grid, grid_rules *rules,
                                                   domains *counts) {
  int size = grid->size;
  rules->has = rules_of(grid);
  if (rules->has.boxes) load_boxes(grid, &rules->boxes);
  if (!rules->has.bars) return;
  domains sides = {0}, turned;
  for (int row = 0; row < size; row++)
    EACH_PART(p) sides.rows[row][p] = lanes_inside(p, size) & widened(grid->bars + row * size, p);
  load_bars(&sides, size, FUT_DOWN, rules->bars[COLUMNS], counts);
  swap_rows_and_lanes(&sides, &turned);
  swap_rows_and_lanes(counts, &sides);
  load_bars(&turned, size, FUT_RIGHT, rules->bars[ROWS], &sides);
  swap_rows_and_lanes(&sides, counts);
}

ALWAYS_INLINE void load(const fut_puzzle *grid, grid_rules *rules, failure_weights *weights,
                        domains *board) {
  int size = rules->size = grid->size;
  vector bits = TABLE(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0);
  domains sides, turned, counts;
  for (int row = 0; row < SIDE; row++)
    EACH_PART(p) board->rows[row][p] = sides.rows[row][p] = counts.rows[row][p] = zeros();
  EACH_PART(p) {
    vector inside = lanes_inside(p, size);
    rules->all[p] = inside & in_each_cell(first_values(size));
    for (int row = 0; row < size; row++) {
      vector given = inside & widened(grid->givens + row * size, p);
      vector at = sub_bytes(running_bytes(given), in_each_cell(25 << 24 | 17 << 16 | 9 << 8 | 1));
      at |= (vector)((u8s)at > 15);
      board->rows[row][p] = rules->all[p] & (look_up(bits, at) | is_empty(given));
      sides.rows[row][p] = inside & widened(grid->signs + row * size, p);
    }
  }
  swap_rows_and_lanes(&sides, &turned);
  load_signs(&turned, size, FUT_RIGHT, FUT_LEFT, rules->signs[ROWS], &counts);
  swap_rows_and_lanes(&counts, &turned);
  load_signs(&sides, size, FUT_DOWN, FUT_UP, rules->signs[COLUMNS], &turned);
  rules->has = (rule_set){.signs = true};
  if (!is_plain(grid)) load_variant(grid, rules, &turned);
  for (int row = 0; row < size; row++)
    EACH_PART(p) weights->of[row * PARTS + p] = first_weights(turned.rows[row][p]);
  weights->bump = FIRST_BUMP;
}

ALWAYS_INLINE void copy(domains *to, const domains *from, int size) {
  (void)size;
  for (int row = 0; row < SIDE; row++)
    EACH_PART(p) to->rows[row][p] = from->rows[row][p];
}

ALWAYS_INLINE value_set domain_at(const domains *board, int lane) { return board->cells[lane]; }
ALWAYS_INLINE void set_domain(domains *board, int lane, value_set values) {
  board->cells[lane] = (cell_word)values;
}

ALWAYS_INLINE vector count_in_words(vector x) {
  return (vector)((cell_words)running_bytes(count_in_bytes(x)) >> (WORD_BITS - 8));
}

/* Returns -1 if every cell is settled. */
ALWAYS_INLINE int most_urgent_lane(const grid_rules *rules, const failure_weights *weights,
                                   const domains *board, int depth, bool plain) {
  (void)depth, (void)plain;
  int size = rules->size;
  vector scores[SIDE * PARTS], top = zeros();
  for (int row = 0, i = 0; row < size; row++)
    EACH_PART(p) {
      vector sizes = count_in_words(board->rows[row][p]);
      if (SIDE > 16) sizes = ~larger_words(~sizes, ~in_each_cell(16));
      scores[i] = scaled_words(weights->of[i], urgency_by_size(sizes));
      top = larger_words(top, scores[i++]);
    }
  int best = largest_word(top);
  if (best == 0) return -1;
  for (int i = 0;; i++) {
    uint32_t found = byte_mask(equal(scores[i], in_each_cell((value_set)best)));
    if (found) return i * WORDS + lowest(found) / (WORD_BITS / 8);
  }
}

ALWAYS_INLINE void write_solution(const domains *solved, int size, uint8_t *solution) {
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      *solution++ = (uint8_t)(lowest(solved->cells[lane_of(row, column)]) + 1);
}

#include "fast/vector/word_rounds.h"

#include "fast/vector/search.h"
