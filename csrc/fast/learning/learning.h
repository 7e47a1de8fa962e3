/* The engine for every size: clause learning, advised by beliefs. */
#ifndef FUT_LEARNING_H
#define FUT_LEARNING_H

#include "engine.h"
#include "fast/literal.h"
#include "fast/tuning.h"
#include "proofs/drat.h"

typedef struct fut_learning fut_learning;

fut_learning *fut_learning_new(fut_tuning tuning);
void fut_learning_free(fut_learning *self);

/* Returns false when out of memory. */
bool fut_learning_start(fut_learning *self, const fut_puzzle *grid);

/* The same, from domains that are not empty, hold the givens, and that the edges narrow no
 * further. */
bool fut_learning_start_from(fut_learning *self, const fut_puzzle *grid, const value_set *domains);

/* Before any run: the domains that propagation and matching leave, or NULL if that shows that
 * there is no solution. */
const value_set *fut_learning_narrow_root(fut_learning *self);

/* Before any run: rules out all that a depth-first search had finished on reaching the end
 * of `path`, so that none of its solutions is found again. */
void fut_learning_exclude(fut_learning *self, const branch *path, int length);

/* Straight after fut_learning_start: tells `proof` of all that the search learns from now on, or
 * with NULL stops telling. Returns the domains that the givens and the edges have left. */
const value_set *fut_learning_prove_to(fut_learning *self, fut_drat *proof);

/* As `run` in engine.h, but it also stops at so many `failures` in all. */
fut_progress fut_learning_run(fut_learning *self, fut_search *search, uint64_t failures);

#endif
