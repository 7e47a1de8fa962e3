/* What the members of a race pass to each other: their latest clauses, in a ring, and one branch at
 * a time. A member that falls a whole ring behind misses some clauses. */
#ifndef FUT_THREADS_EXCHANGE_H
#define FUT_THREADS_EXCHANGE_H

#include <pthread.h>
#include <stdatomic.h>

#include "fast/peers.h"
#include "fast/vector/vector.h"

enum { EXCHANGE_CLAUSES = 128 };

typedef struct {
  pthread_mutex_t lock;
  atomic_size_t count; /* of all that were ever told */
  const fut_peers *tellers[EXCHANGE_CLAUSES];
  shared_clause clauses[EXCHANGE_CLAUSES];

  _Atomic branch_share share; /* what the next to ask gets */
  int holders;
  cell_domains branch;
} fut_exchange;

/* One member's place at the exchange. */
typedef struct {
  fut_peers peers;
  fut_exchange *exchange;
  size_t heard;
} fut_seat;

/* Before a race. */
void fut_open_exchange(fut_exchange *exchange);
/* It hears nothing that was told before. */
void fut_take_seat(fut_seat *seat, fut_exchange *exchange);

#endif
