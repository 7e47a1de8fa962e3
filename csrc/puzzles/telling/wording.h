/* Writes steps as JSON, choosing their sentences from futoshiki/catalogue/LANGUAGE/steps.json. */
#ifndef FUT_PUZZLES_WORDING_H
#define FUT_PUZZLES_WORDING_H

#include "json.h"
#include "steps.h"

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

/* A step is written before it is taken. */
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
/* bounds.c: each writes the "text" and the "lines" of a step. */
void fut_write_single(const fut_writer *writer, const fut_step *step);
void fut_write_chain(const fut_writer *writer, const fut_step *step);
/* arguments.c */
void fut_write_argument(const fut_writer *writer, const fut_deduction *trial);

#endif
