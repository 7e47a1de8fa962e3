/* Cuts a plan into steps of one idea each, and words them. */
#ifndef FUT_PUZZLES_STEPS_H
#define FUT_PUZZLES_STEPS_H

#include "json.h"
#include "planner.h"

#define LONGEST_CHAIN 24
#define MOST_REMOVALS (4 * FUT_MAX_SIZE)

typedef enum {
  FUT_STEP_SINGLE, /* with the signs that bear straight on it */
  FUT_STEP_CHAIN,  /* one sign or several in a row, with all that they remove */
  FUT_STEP_PATTERN,
  FUT_STEP_TRIAL
} fut_step_form;

typedef struct {
  fut_step_form form;
  fut_technique technique;
  fut_link single;                /* what the step places; its cell is NO_CELL if nothing */
  const fut_deduction *deduction; /* of a pattern or a trial */
  int sign_count, chain_length, removal_count;
  fut_link signs[FUT_MAX_SIZE];
  fut_marks chain[LONGEST_CHAIN]; /* rising, each cell with the candidates that it keeps */
  fut_marks removals[MOST_REMOVALS];
} fut_step;

/* A set of cells: the columns of each row. */
typedef struct {
  value_set rows[FUT_MAX_SIZE];
} fut_cells;

static inline void add_cell(fut_cells *cells, const fut_board *board, int cell) {
  cells->rows[board->sites[cell].row] |= only(board->sites[cell].column);
}

static inline void add_line(fut_cells *cells, const fut_board *board, int line) {
  for (int i = 0; i < board->size; i++) add_cell(cells, board, cell_in_line(board->size, line, i));
}

static inline void add_pattern(fut_cells *cells, const fut_board *board, fut_pattern pattern) {
  for (value_set lines = pattern.lines; lines;) {
    int line = pattern.first_line + take_lowest(&lines);
    for (value_set positions = pattern.positions; positions;)
      add_cell(cells, board, cell_in_line(board->size, line, take_lowest(&positions)));
  }
}

/* steps.c. The plan is over after a step that places. */
void fut_next_step(fut_planner *planner, fut_step *step);
void fut_take_step(fut_board *told, const fut_step *step);
const fut_deduction *fut_first_untold_bound(const fut_proof *proof, fut_span needs);
/* chains.c */
void fut_chain_step(const fut_proof *proof, const fut_deduction *bound, fut_step *step);

/* Writes one step as JSON, before it is taken. */
typedef struct {
  fut_json *json;
  const fut_proof *proof;
  const fut_board *told;
  bool is_drawn;    /* whether lines carry their cells and values, besides their text */
  fut_cells *cells; /* gathers those that the step reasons about */
} fut_writer;

/* What a line is about, for drawing it. */
typedef struct {
  const char *kind;
  int depth;
  fut_cells cells, from;
  fut_marks placed, removed;
} fut_line;

/* wording.c */
void fut_write_step(fut_json *json, const fut_proof *proof, const fut_step *step, bool is_drawn);
void fut_write_cells(fut_json *json, const char *name, int size, const fut_cells *cells);
/* Opens a message, and gives it a cell. */
void fut_say_of(const fut_writer *writer, const char *name, const char *key, int cell);
/* A line is an object, opened by the caller, whose "text" comes before this. */
void fut_end_line(const fut_writer *writer, const fut_line *line);
/* arguments.c */
void fut_write_argument(const fut_writer *writer, const fut_deduction *trial);

#endif
