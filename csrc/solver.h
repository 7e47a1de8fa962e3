/* The inside of the public solver. */
#ifndef FUT_SOLVER_H
#define FUT_SOLVER_H

#include <stddef.h>

#include "engine.h"

struct fut_solver {
  const fut_engine *family;
  void *engine;
  double timeout;
  size_t cells;
  fut_progress outcome; /* FUT_RUNNING until the search is over */
  fut_search search;
  uint8_t first[FUT_MAX_CELLS];
};

#endif
