/* A focused walk: local search over partial Latin squares, for grids with no signs.
 *
 * A solution covers each cell, each value of a row and each value of a column exactly once. Call
 * these things. A placement covers three, and the options of a thing are the placements that cover
 * it and survive at the root. A step picks a bare thing and one of its options, which evicts the
 * placements that share a thing with it.
 *
 * The walk proves nothing and reports nothing. A full grid becomes the plan of the complete search,
 * which checks it, and whose clauses refuse it if it has been reported before. */
#ifndef FUT_LEARNING_WALK_H
#define FUT_LEARNING_WALK_H

#include "fast/learning/state.h"

enum {
  KINDS = 3, /* of things: a thing is `kind * cells + index` */
  MAX_THINGS = KINDS * FUT_MAX_CELLS,
  MAX_PLACEMENTS = UINT16_MAX, /* numbered from 1; a grid with more is too loose to need a walk */
  NOISE_COUNT = 1024,
  BIT = 64 /* worth and noise are logarithms of odds, and this doubles the odds */
};

/* Worth stands in the upper half of a score, so that the lower half can name an option. */
typedef int32_t score;
enum { SCORE_UNIT = 1 << 16 };

typedef struct {
  score worth;        /* of the placement, whose number is in the lower half */
  uint16_t others[2]; /* the other things that it covers */
} option;

typedef struct {
  uint16_t things[KINDS]; /* its cell, its value in the row, and in the column */
  int16_t worth;
} placement;

typedef struct {
  score stake;       /* the worth of the holder; 0 if the thing is bare */
  uint16_t holder;   /* the placement that covers it, or that did last */
  uint16_t position; /* in `bare` */
} thing;

struct walk {
  uint64_t steps;
  int heat; /* taken off the worth of every placement */
  size_t capacity;
  placement *placements;
  option *options;
  int placement_count, bare_count;
  uint32_t first_option[MAX_THINGS + 1];
  thing things[MAX_THINGS];
  uint32_t bared_at[MAX_THINGS]; /* the step */
  uint16_t bare[MAX_THINGS];
  score noise[NOISE_COUNT + FUT_MAX_SIZE + 1];
};

/* Takes a turn's steps, at the root. Then it either has made a plan of a solution, or ends the
 * turn. */
void fut_walk_on(fut_learning *solver);
void fut_walk_free(walk *self);

/* walk_setup.c. An empty grid, with options weighed by the beliefs. False if the grid does not suit
 * a walk, or memory runs out. */
bool fut_walk_start(fut_learning *solver);

#endif
