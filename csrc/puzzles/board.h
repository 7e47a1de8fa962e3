/* A player's pencil marks, and the rules that work on them. */
#ifndef FUT_PUZZLES_BOARD_H
#define FUT_PUZZLES_BOARD_H

#include "puzzles.h"
#include "values.h"

#define ANY_ROUNDS FUT_MAX_CELLS

/* What stays the same while a grid is solved. */
typedef struct {
  uint8_t row, column;
  uint8_t lesser, greater; /* the sides on which a sign shows such a neighbour */
} fut_site;

typedef struct {
  fut_event *events;
  int count;
} fut_log;

/* A single found, waiting for the end of its round. */
typedef struct {
  int cell, line; /* the line is -1 for a naked single */
  uint64_t value;
} fut_single;

/* A trial copies a board up to the last word in use. `words` holds, in this order:
 *
 *     size * size   the candidates of each cell; a filled cell keeps its value
 *     2 * size      the values placed in each line
 *     size          for each row, the cells whose bounds have yet to be passed on */
typedef struct {
  int size, cells, open;
  bool broken;
  uint64_t all;
  uint64_t changed[2]; /* the rows and the columns to search for singles */
  uint64_t moved_rows; /* the rows with bounds to pass on */
  uint64_t work;
  const fut_site *sites;
  fut_single *singles; /* room for two a cell */
  fut_log *log;        /* NULL to keep no record */
  uint64_t words[FUT_MAX_CELLS + 3 * FUT_MAX_SIZE];
} fut_board;

static inline int neighbour(int size, int cell, int side) {
  return cell + (side == FUT_UP ? -size : side == FUT_DOWN ? size : side == FUT_LEFT ? -1 : 1);
}

static inline int cell_in_line(int size, int line, int position) {
  return line < size ? line * size + position : position * size + line - size;
}

static inline uint64_t placed_in(const fut_board *board, int line) {
  return board->words[board->cells + line];
}

/* A placed value leaves the rest of its row, so only the filled cell still has it. */
static inline bool is_filled(const fut_board *board, int cell) {
  return (board->words[cell] & placed_in(board, board->sites[cell].row)) != 0;
}

/* board.c */
void fut_board_load(fut_board *board, const fut_grid *grid, fut_site *sites);
void fut_board_copy(fut_board *copy, const fut_board *board);
void fut_board_place(fut_board *board, fut_event event);
/* Removes those of the event's values that the cell has. Returns whether there were any. */
bool fut_board_remove(fut_board *board, fut_event event);
void fut_board_break(fut_board *board, fut_event event);

/* settle.c: alternates bounds with rounds of singles, until nothing changes or `rounds` are done.
 */
void fut_settle(fut_board *board, bool chains, int rounds);

/* Each rule looks at one place, makes at most one deduction, and returns whether it did. */
typedef struct {
  fut_board *board;
  fut_board *scratch;
  const uint8_t *solution;
  int reach; /* the largest subset, or the most rounds of a trial */
} fut_view;

/* singles.c */
int fut_find_singles(fut_board *board, int line, fut_single *singles);
void fut_place_single(fut_board *board, fut_single single);
bool fut_naked_single(const fut_view *view, int cell);
bool fut_hidden_single(const fut_view *view, int line);

/* signs.c */
void fut_pass_bounds(fut_board *board, int source, bool chains);
bool fut_sign(const fut_view *view, int cell);
bool fut_chain(const fut_view *view, int cell);
bool fut_fork(const fut_view *view, int cell);

/* subsets.c */
bool fut_naked_subset(const fut_view *view, int line);
bool fut_hidden_subset(const fut_view *view, int line);
bool fut_fish(const fut_view *view, int plane);

/* trials.c */
bool fut_forcing_chain(const fut_view *view, int cell);
bool fut_two_way_split(const fut_view *view, int cell);
bool fut_wide_split(const fut_view *view, int cell);

/* reasoner.c: as fut_reasoner_run, but FUT_SOLVED as soon as the clue is known to hold. */
fut_verdict fut_reasoner_derive(fut_reasoner *reasoner, fut_level level, int clue);
/* Whether the work done since the last true answer fills a slice. */
bool fut_reasoner_should_pause(fut_reasoner *reasoner);

#endif
