/* Random numbers and random Latin squares. `random` is the generator's whole state, and a square
 * holds a value from 1 for each cell. This is no public interface. */
#ifndef FUT_MAKING_LATIN_H
#define FUT_MAKING_LATIN_H

#include "futoshiki.h"

/* cffi: begin */
/* Drawn nearly uniformly from all of that size. */
void fut_random_square(uint8_t *square, int size, uint64_t *random);
/* cffi: end */

/* Changes a square of size 2 or more into a nearby one. */
void fut_nudge_square(uint8_t *square, int size, uint64_t *random);

/* A number from 0 to bound - 1. */
int fut_random_below(uint64_t *random, int bound);

#endif
