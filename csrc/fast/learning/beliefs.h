/* Belief propagation: an estimate, for each open cell, of the share of solutions in which it takes
 * each value. It only advises decisions, so no answer depends on its accuracy. */
#ifndef FUT_LEARNING_BELIEFS_H
#define FUT_LEARNING_BELIEFS_H

#include "fast/learning/state.h"

/* A cell's records are what it tells its row and its column, and then what each neighbour across a
 * sign tells it. Records are known by their number. */
enum { TO_ROW, TO_COLUMN, FROM_SIGNS };
enum { NEUTRAL_RECORD = 0 }; /* all ones, which is what a cell hears where it has no sign */

typedef struct {
  uint16_t first_record;
  uint16_t neighbours[MAX_NEIGHBOURS]; /* as in `cell_state`, padded with the empty stand-in */
  uint16_t told[MAX_NEIGHBOURS];       /* the record in which each of them hears from this cell */
} believer;

/* Each array of floats is made of `stride`-long records, a float a value. */
struct beliefs {
  int stride;
  size_t capacity; /* floats in `memory` */
  float *memory;
  float *row_sums, *column_sums; /* a record a line: the sum of what its cells tell it */
  float *records;
  believer cells[FUT_MAX_CELLS];
  /* By place in `open`, as of the last sweep: the likeliest value, and its share. */
  uint8_t likeliest[FUT_MAX_CELLS];
  float confidence[FUT_MAX_CELLS];
};

/* Takes one of the sweeps that are due at the start of a turn, whose first forgets all beliefs.
 * Sets the solver's `out_of_memory` on failure. */
void fut_beliefs_warm_up(fut_learning *solver);
/* Updates the beliefs, and plans to give the surest cells of `open` their likeliest values. */
void fut_beliefs_make_plan(fut_learning *solver);
void fut_beliefs_free(beliefs *self);

void fut_beliefs_sweep_portable(fut_learning *solver);
void fut_beliefs_sweep_avx2(fut_learning *solver);

#endif
