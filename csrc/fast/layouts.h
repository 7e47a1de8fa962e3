/* Which vector engines search a grid, on this processor. */
#ifndef FUT_FAST_LAYOUTS_H
#define FUT_FAST_LAYOUTS_H

#include "fast/tuning.h"
#include "fast/vector/vector.h"

typedef struct {
  const fut_vector_engine *vector, *prober;
} fut_layout;

/* NULL if none does. */
const fut_layout *fut_layout_for(fut_tuning tuning, const fut_puzzle *grid);

#endif
