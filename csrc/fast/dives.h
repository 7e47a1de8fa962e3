/* Dives in vector search: beliefs make the decisions until a few have failed, and then search goes
 * on from there for a while. */
#ifndef FUT_FAST_DIVES_H
#define FUT_FAST_DIVES_H

#include "fast/beliefs/beliefs.h"
#include "fast/vector/vector.h"

/* `state` is a search of `engine` that has stopped at its root. As the engine's `run`, but
 * FUT_STOPPED also means that the dives are over. Each drops the tree of the last, so no solution
 * may be known. */
fut_progress fut_dive(const fut_vector_engine *engine, void *state, beliefs *advice,
                      const fut_puzzle *grid, fut_search *search);

#endif
