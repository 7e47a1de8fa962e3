/* Settings that let tests reach each engine, and each rare event, on small grids. */
#ifndef FUT_FAST_TUNING_H
#define FUT_FAST_TUNING_H

#include "fast/peers.h"
#include "futoshiki.h"

typedef struct {
  bool vectors;       /* the processor has AVX2, and the user allows it */
  bool automatic;     /* the grid and the search decide when clause learning takes over */
  uint64_t hand_over; /* otherwise it does after so many nodes */
  bool probing;       /* probe from the start, and for as long as the grid allows */
  bool dives;         /* begin with the dives of vector search */
  bool stress;        /* restart, forget clauses and switch between strategies all the time */
  int variant;        /* seeds the random numbers; odd ones search first, on the other side */
  fut_peers *peers;   /* the other searches of a race, or NULL */
} fut_tuning;

/* Such a grid tends to have many solutions, whatever its givens. */
static inline bool is_dense(int size, int signs) {
  return 100 * signs > 60 * 2 * size * (size - 1);
}

/* Reads `options->tuning`: any of engine=vector, engine=dives, engine=probing, engine=learning,
 * hand-over=NODES and stress=1, with commas between them. */
bool fut_read_tuning(const fut_options *options, fut_tuning *tuning, fut_error *error);

#endif
