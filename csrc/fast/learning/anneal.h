/* Annealed beliefs: belief propagation, held at the edge where it makes up its mind.
 *
 * Hot beliefs settle near the true shares of the solutions. Cold ones feed on themselves, and
 * freeze into a grid with a few clashes. In between they keep freezing and thawing, and what thaws
 * last is a solution. Each lane of a vector is a run of its own, with a thermostat of its own.
 *
 * Annealing proves nothing and reports nothing. A full grid becomes the plan of the complete
 * search, which checks it, and whose clauses refuse it if it has been reported before. */
#ifndef FUT_LEARNING_ANNEAL_H
#define FUT_LEARNING_ANNEAL_H

#include "fast/learning/state.h"

enum { MOST_RUNS = 8, ROUND_SWEEPS = 6 };

/* The vectors of a candidate. Its bias multiplies its weight, and changes once a round. */
enum { ODDS_IN_ROW, ODDS_IN_COLUMN, BIAS, WEIGHT, CANDIDATE_VECTORS };

/* An open cell, with the signs that some of its values could still break. */
typedef struct {
  value_set values;
  uint16_t cell;
  uint8_t diagonal, count, lesser_count, sign_count;
} soft_cell;

/* Offsets count in steps of eight bytes, by which an address can scale. */
enum { OFFSET_STEP = 8 };

/* Where a candidate's odds are summed: with its value in its row, and in its column. */
typedef struct {
  uint16_t row, column;
} sum_offsets;

/* Candidates and links stand in the order of their cells. A link is one sign of one candidate. */
struct anneal {
  int runs; /* floats in a vector */
  int cell_count, candidate_count, link_count, sum_count;
  unsigned rounds;
  size_t capacity; /* bytes in `memory`, which holds the next five arrays */
  void *memory;
  float *candidates, *sums;
  float *told;        /* by link: the chance of that value, or one further from the neighbour */
  uint32_t *heard_at; /* by candidate and sign: the offset of the chance that the sign holds */
  sum_offsets *summed_at;

  /* By run. A round reads the first four, advances `noise`, and sets `certainty`. */
  float taken_back[MOST_RUNS];   /* the share of a message that is left out of its own answer */
  float stubbornness[MOST_RUNS]; /* the bias towards what is believed already */
  float least_odds[MOST_RUNS];
  uint32_t noise[MOST_RUNS];
  float certainty[MOST_RUNS]; /* the mean chance that two draws for a cell agree */
  float heat[MOST_RUNS];

  soft_cell cells[FUT_MAX_CELLS];
  uint32_t first_link[FUT_MAX_CELLS]; /* by cell of the grid */
};

/* Takes a turn's rounds, at the root. Then it either has made a plan of a solution, or ends the
 * turn. */
void fut_anneal_on(fut_learning *solver);

/* anneal_setup.c. False if the grid does not suit annealing, or memory runs out. */
bool fut_anneal_lay_out(fut_learning *solver);
void fut_anneal_free(anneal *self);

void fut_anneal_round_portable(anneal *self);
void fut_anneal_round_avx2(anneal *self);

#endif
