/* Finds the puzzles among the lines of one source. */
#ifndef PROGRAM_SCANNER_H
#define PROGRAM_SCANNER_H

#include "arguments.h"
#include "batch.h"
#include "prose.h"

typedef struct {
  enum {
    BETWEEN_PUZZLES,
    IN_GRID,
    AFTER_GRID, /* held back, since a further row would show it to be something else */
    IN_BAD_GRID,
    IN_SAVED_GAME
  } state;
  input_format format;
  bool recognised;  /* the source is known to be in one of our formats */
  uint64_t puzzles; /* found so far, readable or not */
  uint64_t began;   /* the line where the current grid or saved game starts */
  int rows;         /* of the current grid, those of signs included */
  bool doubtful;    /* the current grid follows a bad one, and its size may be a row of that */
  bool has_moves;   /* of a saved game */
  size_t idle_lines, idle_bytes, idle_prose; /* since the last puzzle */
  skipped_lines skipped;
  buffer scratch, parameters;
  fut_grid *grid;
} scanner;

/* `scan` is zeroed or was used before, in which case its memory is reused. */
void scanner_reset(scanner *scan, input_format format);
void scanner_free(scanner *scan);

/* Each adds to `work` the items that it completes. scanner_read returns NULL, or else the limit
 * that the source is past, in which case it must be aborted. */
const char *scanner_read(scanner *scan, span line, uint64_t number, batch *work);
void scanner_finish(scanner *scan, batch *work);
void scanner_abort(scanner *scan, const char *failure, uint64_t number, batch *work);

#endif
