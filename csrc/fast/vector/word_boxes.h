/* The boxes of words.h, which includes this. They are copied into the columns of another board,
 * where whatever works on columns works on them. */

/* A cell's lane on that board is the sum of a part for its row and one for its column. */
typedef struct {
  uint16_t by_row[SIDE], by_column[SIDE];
} box_lanes;

static inline uint16_t lane_in_box(fut_shape shape, int cell) {
  int box = unit_of(shape, cell, FUT_BOX) - FUT_BOX * shape.size;
  return (uint16_t)lane_of(position_in_unit(shape, cell, FUT_BOX), box);
}

static void load_boxes(const fut_puzzle *grid, box_lanes *lanes) {
  for (int i = 0; i < grid->size; i++) {
    lanes->by_row[i] = lane_in_box(shape_of(grid), i * grid->size);
    lanes->by_column[i] = lane_in_box(shape_of(grid), i);
  }
}

ALWAYS_INLINE int box_of(const box_lanes *lanes, size_t lane) {
  return (lanes->by_row[lane / SIDE] + lanes->by_column[lane % SIDE]) % SIDE;
}

__attribute__((noinline)) static void boxes_to_columns(const box_lanes *lanes, int size,
                                                       const domains *board, domains *boxed) {
  for (int row = 0; row < SIDE; row++)
    EACH_PART(p) boxed->rows[row][p] = zeros();
  for (int column = 0; column < size; column++) {
    cell_word *to = boxed->cells + lanes->by_column[column];
    for (int row = 0; row < size; row++)
      to[lanes->by_row[row]] = board->cells[lane_of(row, column)];
  }
}

/* Leaves the lanes outside the grid as they are. */
__attribute__((noinline)) static void columns_to_boxes(const box_lanes *lanes, int size,
                                                       const domains *boxed, domains *board) {
  for (int row = 0; row < size; row++) {
    const cell_word *from = boxed->cells + lanes->by_row[row];
    for (int column = 0; column < size; column++)
      board->cells[lane_of(row, column)] = from[lanes->by_column[column]];
  }
}
