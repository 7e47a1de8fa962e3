/* Titles and notes around puzzles. The rules are those of futoshiki/formats/prose.py. */
#ifndef FUT_PROSE_H
#define FUT_PROSE_H

#include "text.h"

enum { RUNS_LISTED = 20 };

/* The lines that were skipped, as runs of consecutive numbers. Starts zeroed. */
typedef struct {
  uint64_t count, last;
  int runs;
  struct {
    uint64_t first, last;
  } run[RUNS_LISTED];
} skipped_lines;

/* Whether a tidy line could not be part of a puzzle, even a mistyped one. */
bool fut_is_prose(span line);

/* Skips a tidy line if it is prose, or underlines some. */
bool fut_skip_prose(skipped_lines *skipped, span line, uint64_t number);

void fut_describe_skipped(cause *text, const skipped_lines *skipped);

#endif
