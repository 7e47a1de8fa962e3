/* How searches of one grid work together. Clause learning passes on its clauses, which hold in
 * every solution that none of them has reported. Probing search shares out the branches of one
 * tree. */
#ifndef FUT_FAST_PEERS_H
#define FUT_FAST_PEERS_H

#include "fast/literal.h"

enum { LONGEST_SHARED = 40 };

typedef struct {
  int size, glue;
  literal literals[LONGEST_SHARED];
} shared_clause;

typedef enum {
  WHOLE_TREE, /* for the first to ask */
  ONE_BRANCH,
  NO_BRANCH_YET,
  TREE_IS_SEARCHED,
  TREE_IS_GIVEN_UP
} branch_share;

/* Gives up a pending branch, as the domains of its cells. False if there is none. */
typedef bool branch_giver(void *state, value_set *cells);

typedef struct fut_peers fut_peers;

struct fut_peers {
  void (*tell)(fut_peers *self, const shared_clause *told);
  /* The next that another search has told. False if there is none yet. */
  bool (*hear)(fut_peers *self, shared_clause *heard);

  /* Sets `cells` for ONE_BRANCH. Who gets that or the whole tree holds it, until `leave_branch`. */
  branch_share (*take_branch)(fut_peers *self, value_set *cells);
  /* Calls `give`, unless a branch waits to be taken. False if the tree has been given up. */
  bool (*offer_branch)(fut_peers *self, branch_giver *give, void *state);
  /* Leaving one that is not searched gives up the tree. */
  void (*leave_branch)(fut_peers *self, bool is_searched);
};

#endif
