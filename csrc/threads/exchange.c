#include "threads/exchange.h"

#include <sched.h>
#include <stddef.h>
#include <string.h>

static void copy_clause(shared_clause *to, const shared_clause *from) {
  memcpy(to, from, offsetof(shared_clause, literals) + (size_t)from->size * sizeof(literal));
}

static void tell(fut_peers *peers, const shared_clause *told) {
  fut_exchange *exchange = ((fut_seat *)peers)->exchange;
  pthread_mutex_lock(&exchange->lock);
  size_t place = exchange->count++ % EXCHANGE_CLAUSES;
  exchange->tellers[place] = peers;
  copy_clause(&exchange->clauses[place], told);
  pthread_mutex_unlock(&exchange->lock);
}

static bool hear(fut_peers *peers, shared_clause *heard) {
  fut_seat *seat = (fut_seat *)peers;
  fut_exchange *exchange = seat->exchange;
  if (seat->heard == exchange->count) return false;
  pthread_mutex_lock(&exchange->lock);
  size_t count = exchange->count;
  if (count - seat->heard > EXCHANGE_CLAUSES) seat->heard = count - EXCHANGE_CLAUSES;
  while (seat->heard != count && exchange->tellers[seat->heard % EXCHANGE_CLAUSES] == peers)
    seat->heard++;
  bool any = seat->heard != count;
  if (any) copy_clause(heard, &exchange->clauses[seat->heard++ % EXCHANGE_CLAUSES]);
  pthread_mutex_unlock(&exchange->lock);
  return any;
}

static branch_share take_branch(fut_peers *peers, value_set *cells) {
  fut_exchange *exchange = ((fut_seat *)peers)->exchange;
  if (exchange->share == NO_BRANCH_YET) {
    sched_yield(); /* a thread that holds a branch may be waiting for this core */
    return NO_BRANCH_YET;
  }
  pthread_mutex_lock(&exchange->lock);
  branch_share share = exchange->share;
  if (share == ONE_BRANCH) memcpy(cells, exchange->branch, sizeof exchange->branch);
  if (share == ONE_BRANCH || share == WHOLE_TREE) {
    exchange->holders++;
    exchange->share = NO_BRANCH_YET;
  }
  pthread_mutex_unlock(&exchange->lock);
  return share;
}

static bool offer_branch(fut_peers *peers, branch_giver *give, void *state) {
  fut_exchange *exchange = ((fut_seat *)peers)->exchange;
  pthread_mutex_lock(&exchange->lock);
  if (exchange->share == NO_BRANCH_YET && give(state, exchange->branch))
    exchange->share = ONE_BRANCH;
  pthread_mutex_unlock(&exchange->lock);
  return exchange->share != TREE_IS_GIVEN_UP;
}

static void leave_branch(fut_peers *peers, bool is_searched) {
  fut_exchange *exchange = ((fut_seat *)peers)->exchange;
  pthread_mutex_lock(&exchange->lock);
  if (!is_searched)
    exchange->share = TREE_IS_GIVEN_UP;
  else if (--exchange->holders == 0 && exchange->share == NO_BRANCH_YET)
    exchange->share = TREE_IS_SEARCHED;
  pthread_mutex_unlock(&exchange->lock);
}

void fut_open_exchange(fut_exchange *exchange) {
  exchange->share = WHOLE_TREE;
  exchange->holders = 0;
}

void fut_take_seat(fut_seat *seat, fut_exchange *exchange) {
  fut_peers peers = {tell, hear, take_branch, offer_branch, leave_branch};
  *seat = (fut_seat){peers, exchange, exchange->count};
}
