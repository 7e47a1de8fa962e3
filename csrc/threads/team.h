/* Several threads on one grid. A search goes through three phases:
 *
 *   alone    the calling thread, for one slice, so that an easy grid starts no thread;
 *   racing   each member searches the whole grid with its own variant of `fast`. They pass each
 *            other their clauses and branches, and the first to reach the end settles it;
 *   sharing  once solutions prove plentiful, the members take parts of the grid from a pile.
 *
 * Threads live for one round of a few milliseconds, inside one call. Between calls none runs, so
 * limits, Ctrl-C and fork() work as with one thread. Within a round the members share only
 * `working`, `round_is_over`, the exchange and the pile. */
#ifndef FUT_THREADS_TEAM_H
#define FUT_THREADS_TEAM_H

#include <stdatomic.h>

#include "engine.h"
#include "fast/tuning.h"
#include "threads/exchange.h"
#include "threads/parts.h"

/* The race keeps its solutions, to know them when they are found again. */
enum { RACE_SOLUTIONS = 16 };

typedef enum { ALONE, RACING, SHARING } team_phase;
typedef struct fut_team fut_team;

typedef struct {
  fut_team *team;
  void *racer, *counter; /* engines, made on first use */
  fut_learning *splitter;
  fut_seat seat;
  bool busy;   /* with the whole grid, or with a part */
  int repeats; /* solutions of the race that it has yet to meet in its part */

  uint64_t quota;        /* of new solutions in this round */
  uint64_t found;        /* and not yet reported */
  fut_progress progress; /* how its last round ended */

  fut_stats past; /* of the searches before the present one */
  fut_search search;
  uint8_t held[FUT_MAX_CELLS]; /* the last new solution */
} member;

struct fut_team {
  fut_tuning tuning;
  team_phase phase;
  fut_puzzle grid;
  fut_pile pile;
  fut_exchange exchange;
  int known_count;
  uint8_t known[RACE_SOLUTIONS][FUT_MAX_CELLS];

  double round_end;
  atomic_int working; /* members that have yet to end the round */
  atomic_bool round_is_over;

  int size;
  member members[];
};

bool fut_team_knows(const fut_team *self, const uint8_t *solution);

/* One member's share of a round. Sets its `progress`, and `found` up to its `quota`. */
void fut_member_race(member *self);
void fut_member_count(member *self);

#endif
