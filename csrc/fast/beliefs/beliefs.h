/* Belief propagation: an estimate, for each open cell, of the share of solutions in which it takes
 * each value. It knows rows, columns and signs. It only advises decisions, so no answer depends on
 * its accuracy. */
#ifndef FUT_BELIEFS_H
#define FUT_BELIEFS_H

#include <stddef.h>

#include "fast/literal.h"
#include "futoshiki.h"

/* A record has a float for each value, and is known by its number. A cell's records are what it
 * tells its row and its column, and then what each neighbour across a sign tells it. */
enum { TO_ROW, TO_COLUMN, FROM_SIGNS };
enum { SIDES = 4 };

/* A cell that was open at the start, with its signs to others that were. */
typedef struct {
  uint16_t cell, first_record;
  uint8_t row, column, sign_count;
  uint8_t lesser;             /* a bit for each of the neighbours that is so */
  uint16_t neighbours[SIDES]; /* cells, padded with its own */
  uint16_t told[SIDES];       /* the record in which each of them hears from this cell */
} believer;

typedef struct {
  bool uses_avx2;
  int size, stride; /* the latter is the floats of a record */
  int count, open_count;
  size_t capacity; /* floats in `memory` */
  float *memory;
  float *row_sums, *column_sums; /* a record a line: the sum of what its cells tell it */
  float *records;
  believer believers[FUT_MAX_CELLS];

  /* As of the last sweep: the believers that are open, their likeliest values, and their shares. */
  uint16_t open[FUT_MAX_CELLS];
  uint8_t likeliest[FUT_MAX_CELLS];
  float confidence[FUT_MAX_CELLS];
} beliefs;

/* NULL when out of memory. */
beliefs *fut_beliefs_new(bool uses_avx2);
void fut_beliefs_free(beliefs *self);

/* Forgets all beliefs. `signs` are as in a fut_puzzle, and narrow `root` no further. False when out
 * of memory. */
bool fut_beliefs_start(beliefs *self, int size, const uint8_t *signs, const value_set *root);

/* The domains lie within the root, and are at a fixpoint of their singles and signs. Unless the
 * sweep `tells_signs`, those repeat what they said last. */
void fut_beliefs_sweep(beliefs *self, const value_set *domains, bool tells_signs);

/* So that no two dives are alike. */
void fut_beliefs_shake(beliefs *self, uint64_t *random);

/* The length of a plan that decides one open cell in `fineness`, and more where that is safe. */
int fut_beliefs_hasty_length(const beliefs *self, const value_set *domains, int fineness);

/* The likeliest values of the `length` surest open cells, the surest first. `plan` has room for
 * all the open cells. */
void fut_beliefs_plan(const beliefs *self, int length, literal *plan);

void fut_beliefs_sweep_portable(beliefs *self, const value_set *domains, bool tells_signs);
void fut_beliefs_sweep_avx2(beliefs *self, const value_set *domains, bool tells_signs);

#endif
