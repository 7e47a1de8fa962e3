/* Belief propagation: an estimate, for each open cell, of the share of solutions in which it takes
 * each value. It only advises decisions, so no answer depends on its accuracy. */
#ifndef FUT_LEARNING_BELIEFS_H
#define FUT_LEARNING_BELIEFS_H

#include "fast/learning/state.h"

/* Each array of floats is made of `stride`-long records, a float a value. */
struct beliefs {
  int stride;
  size_t capacity; /* floats in `memory` */
  float *memory;
  float *row_sums, *column_sums; /* a record a line: the sum of what its cells tell it */
  float *records;
  /* A cell's records: its weights, what it tells its row and its column, and then what each
   * neighbour across a sign tells it, in the order of `neighbours`. */
  uint32_t first_record[FUT_MAX_CELLS];
  uint8_t slot_there[FUT_MAX_CELLS][MAX_NEIGHBOURS]; /* the cell's rank among its neighbour's */
  float confidence[FUT_MAX_CELLS];                   /* the share of the likeliest value */
};

enum { WEIGHTS, TO_ROW, TO_COLUMN, FROM_SIGNS };

static inline float *record_of(const beliefs *self, int cell, int which) {
  return self->records +
         (size_t)(self->first_record[cell] + (uint32_t)which) * (size_t)self->stride;
}

/* Takes one of the sweeps that are due at the start of a turn, whose first forgets all beliefs.
 * Sets the solver's `out_of_memory` on failure. */
void fut_beliefs_warm_up(fut_learning *solver);
/* Updates the beliefs, and plans to give the surest cells of `open` their likeliest values. */
void fut_beliefs_make_plan(fut_learning *solver);
void fut_beliefs_free(beliefs *self);

void fut_beliefs_sweep_portable(fut_learning *solver);
void fut_beliefs_sweep_avx2(fut_learning *solver);

#endif
