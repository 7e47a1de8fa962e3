/* Latin squares and clue removal. This is no public interface. */
#ifndef FUT_PUZZLES_GENERATOR_H
#define FUT_PUZZLES_GENERATOR_H

#include "puzzles.h"

/* cffi: begin */
/* A clue is 16 * cell for a given, plus the side for a sign. */
typedef struct {
  fut_grid *grid;
  const uint8_t *solution;
  const uint16_t *clues;
  int count;
  fut_level level;
  int next;     /* start at 0 */
  bool testing; /* start at false */
} fut_sieve;

/* Drops each listed clue in turn, if the rules of the level solve the grid without it.
 * They must solve it at the start. Returns whether the list is finished. */
bool fut_sieve_advance(fut_sieve *sieve, fut_reasoner *reasoner);

/* Sets every sign of the square, and every given or none. */
void fut_show_clues(fut_grid *grid, const uint8_t *square, bool givens);

/* Lists the clues in random order, givens tending to come early. Returns how many there are. */
int fut_shuffled_clues(const fut_grid *grid, uint16_t *clues, uint64_t *random);

/* A number from 0 to bound - 1. `random` is the generator's whole state. */
int fut_random_below(uint64_t *random, int bound);

/* A Latin square drawn nearly uniformly from all of that size, which is 2 or more. */
void fut_random_square(uint8_t *square, int size, uint64_t *random);

/* Changes a Latin square into a nearby one. */
void fut_nudge_square(uint8_t *square, int size, uint64_t *random);
/* cffi: end */

#endif
