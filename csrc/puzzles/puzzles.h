/* The hot loops of futoshiki.puzzles: reasoning by named rules, Latin squares and clue removal.
 * This is no public interface. Arguments are trusted, and every call does a bounded slice of work.
 *
 * A set of values has bit v - 1 for value v. Lines 0 to size - 1 are the rows; the columns follow.
 */
#ifndef FUT_PUZZLES_H
#define FUT_PUZZLES_H

#include "futoshiki.h"

/* cffi: begin */
typedef enum { FUT_EASY, FUT_MEDIUM, FUT_HARD, FUT_EXPERT, FUT_FIENDISH } fut_level;

typedef enum {
  FUT_NAKED_SINGLE,
  FUT_HIDDEN_SINGLE, /* source: the line */
  FUT_SIGN,          /* source: the neighbour */
  FUT_CHAIN,         /* source: the neighbour */
  FUT_FORK,          /* source: the earlier of the two neighbours */
  FUT_NAKED_SUBSET,  /* source: the line; members: its positions; cover: their values */
  FUT_HIDDEN_SUBSET, /* source: the line; members: values; cover: their positions */
  FUT_FISH, /* source: value - 1, plus size if the members are columns; cover: the others */
  FUT_FORCING_CHAIN,
  FUT_CASE_SPLIT,
  /* A trial is logged as a supposition, what follows, a contradiction, and then the removal. */
  FUT_SUPPOSE,
  FUT_NO_VALUE, /* the cell has no candidate */
  FUT_NO_PLACE  /* source: a line with no place for the value */
} fut_event_kind;

/* One change to one cell. Singles and suppositions place `values`; the other rules remove them. */
typedef struct {
  fut_event_kind kind;
  int cell, source;
  uint64_t values, members, cover;
} fut_event;

typedef enum {
  FUT_THINKING, /* the slice of work is over: call again */
  FUT_DEDUCED,
  FUT_SOLVED,
  FUT_STUCK,
  FUT_BROKEN /* the clues contradict each other */
} fut_verdict;

typedef struct fut_reasoner fut_reasoner;

/* NULL when out of memory. */
fut_reasoner *fut_reasoner_new(int size);
void fut_reasoner_free(fut_reasoner *reasoner);

/* `solution` may be NULL. It must outlive the reasoning, and only saves trials that cannot fail. */
void fut_reasoner_load(fut_reasoner *reasoner, const fut_grid *grid, const uint8_t *solution);

/* Makes the easiest deduction there is. After FUT_DEDUCED, its events can be read. */
fut_verdict fut_reasoner_step(fut_reasoner *reasoner);
int fut_reasoner_event_count(const fut_reasoner *reasoner);
const fut_event *fut_reasoner_events(const fut_reasoner *reasoner);

/* Removes candidates that the caller has refuted. */
void fut_reasoner_remove(fut_reasoner *reasoner, int cell, uint64_t values);

/* Applies the rules up to `level`, unlogged, until none applies. A removal never disables a rule
 * without doing its work, so the order is free and the end is the one that steps would reach.
 * FUT_FIENDISH splits only cells with two candidates. Keep to one level between loads. */
fut_verdict fut_reasoner_run(fut_reasoner *reasoner, fut_level level);

/* The candidates still to be removed. */
int fut_reasoner_surplus(const fut_reasoner *reasoner);
/* cffi: end */

#endif
