/* A stretch of time for searching, with few readings of the clock. */
#ifndef FUT_SLICE_H
#define FUT_SLICE_H

#include "futoshiki.h"

/* Seconds since some fixed moment. */
double fut_now(void);

typedef struct {
  double end;
  uint64_t next_reading; /* in nodes and solutions */
} time_slice;

/* Call after each solution. In a count, the next one can cost less than reading the clock. */
static inline bool slice_is_over(time_slice *slice, const fut_stats *stats) {
  uint64_t work = stats->nodes + stats->solutions;
  if (work < slice->next_reading) return false;
  slice->next_reading = work + 32;
  return fut_now() > slice->end;
}

#endif
