/* What a puzzle is: cells (cells.h), units whose cells all differ (units.h), and edges between
 * neighbours that each carry a relation (relations.h). A fut_puzzle holds it as it is drawn. */
#ifndef FUT_MODEL_H
#define FUT_MODEL_H

#include <stddef.h>
#include <string.h>

#include "model/relations.h"
#include "model/units.h"

typedef struct {
  uint16_t cell, other;
  uint8_t side, relation; /* both as `cell` sees them */
} fut_edge;

/* On each side a bar or its absence, and in a faulty grid both signs. */
enum { FUT_MAX_EDGES_OF_CELL = 12 };

/* Lists a cell's edges by neighbour, in reading order, then by relation. Returns their number.
 * Each edge is listed by both of its cells: keep those with cell < other to meet it once. */
int fut_edges_of(const fut_puzzle *puzzle, int cell, fut_edge edges[FUT_MAX_EDGES_OF_CELL]);

/* The same, on some sides only. */
ALWAYS_INLINE int edges_on(const fut_puzzle *puzzle, int row, int column, int sides,
                           fut_edge edges[FUT_MAX_EDGES_OF_CELL]) {
  _Static_assert(FUT_RELATIONS <= 8, "`found` has a byte for each side");
  static const uint8_t reading_order[] = {FUT_UP, FUT_LEFT, FUT_RIGHT, FUT_DOWN};
  int cell = row * puzzle->size + column, count = 0;
  const int steps[] = {-puzzle->size, -1, 1, puzzle->size};
  value_set found = 0;
  for (int relation = 0; relation < FUT_RELATIONS; relation++) {
    int related = sides & sides_with(puzzle, relation, row, column);
    for (int i = 0; i < 4; i++)
      found |= (value_set)((related & reading_order[i]) != 0) << (8 * i + relation);
  }
  while (found) {
    int bit = take_lowest(&found);
    edges[count++] = (fut_edge){(uint16_t)cell, (uint16_t)(cell + steps[bit / 8]),
                                reading_order[bit / 8], (uint8_t)(bit % 8)};
  }
  return count;
}

static inline bool has_only_signs(const fut_puzzle *puzzle) { return !puzzle->adjacent; }

/* A box of one row or one column says nothing new. */
static inline bool boxes_matter(const fut_puzzle *puzzle) {
  return puzzle->box_rows > 1 && puzzle->box_columns > 1;
}

/* Rows, columns and signs alone. */
static inline bool is_plain(const fut_puzzle *puzzle) {
  return !boxes_matter(puzzle) && has_only_signs(puzzle);
}

/* Clues that clash are valid. */
bool fut_puzzle_is_valid(const fut_puzzle *puzzle, fut_error *error);

/* These touch only the cells in use, a small part of the struct. This one leaves a plain puzzle. */
static inline void clear_puzzle(fut_puzzle *puzzle, int size) {
  puzzle->size = size;
  puzzle->box_rows = puzzle->box_columns = 0;
  puzzle->adjacent = false;
  memset(puzzle->givens, 0, (size_t)(size * size));
  memset(puzzle->signs, 0, (size_t)(size * size));
}

/* Makes it an Adjacent puzzle, with no bar yet. */
static inline void clear_bars(fut_puzzle *puzzle) {
  puzzle->adjacent = true;
  memset(puzzle->bars, 0, (size_t)(puzzle->size * puzzle->size));
}

static inline void copy_puzzle(fut_puzzle *copy, const fut_puzzle *puzzle) {
  size_t cells = (size_t)(puzzle->size * puzzle->size);
  memcpy(copy, puzzle, offsetof(fut_puzzle, givens));
  memcpy(copy->givens, puzzle->givens, cells);
  memcpy(copy->signs, puzzle->signs, cells);
  if (puzzle->adjacent) memcpy(copy->bars, puzzle->bars, cells);
}

/* cffi: begin */
/* A packed puzzle, as queues and Python's Grid keep it: a byte each for size, box_rows, box_columns
 * and adjacent; then the givens, the signs and, if it is adjacent, the bars. */
#define FUT_PACKED_HEADER 4
#define FUT_MAX_PACKED 12292

/* Returns the length. */
size_t fut_pack(const fut_puzzle *puzzle, uint8_t *packed);
void fut_unpack(const uint8_t *packed, fut_puzzle *puzzle);
/* cffi: end */

static inline size_t packed_length(int size, bool adjacent) {
  return FUT_PACKED_HEADER + (size_t)((2 + adjacent) * size * size);
}

static inline const uint8_t *past_packed(const uint8_t *packed) {
  return packed + packed_length(packed[0], packed[FUT_PACKED_HEADER - 1]);
}

#endif
