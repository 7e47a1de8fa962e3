/* Probing search: depth-first as in search.h, but a node matches and probes before it branches.
 * Included after words.h, whose propagation and tree it shares. */
#include "fast/vector/matching.h"
#include "fast/vector/probe_choice.h"
#include "fast/vector/probe_mirror.h"

enum {
  SLICE_NODES = 16,
  DEEPEST = 20, /* pending branches, and one more for so many failures: */
  FAILURES_PER_DEPTH = 20,
  LEAST_SWEEPS = 3,   /* before fresh probes have come far enough */
  STALE_PERCENT = 65, /* of the probes' candidates, below which a new layout pays */
  STALE_PERCENT_IN_BRANCH = 80,
  MATCHING_SWEEPS = 3, /* between two matchings at the root */
  FRUITLESS_PERCENT = 2,
  LARGEST_SMALL_SIZE = 9,
  SMALL_PROOF_DEPTH = 4,
  FAILED = -1
};

typedef struct {
  matchings matchings;
  probes probes;
  int64_t probed, left; /* the open candidates of all nodes so far, before and after probing */
  bool is_first_branch;
  search_state tree;
} probing_state;

static void start_probing(void *state, const fut_puzzle *grid) {
  probing_state *self = state;
  start(&self->tree, grid);
  forget_matchings(&self->matchings);
  self->probed = self->left = 0;
  list_signs(&self->probes, grid);
}

/* Propagates, and matches at most so many times. Returns the open candidates, or FAILED. */
__attribute__((noinline)) static int settle(probing_state *self, domains *board, int rounds) {
  search_state *tree = &self->tree;
  for (;;) {
    if (!propagate(&tree->rules, &tree->weights, board, tree->is_plain)) return FAILED;
    int open = count_candidates(board, tree->size);
    if (!open || !rounds--) return open;
    finding found = match(&self->matchings, &tree->rules, board);
    if (found != NARROWED) return found == UNCHANGED ? open : FAILED;
  }
}

static bool are_stale(const probes *self, int open, int percent) {
  return 100 * open < percent * self->candidates;
}

/* Sweeps until no more probes fail. What the probes of a node have found still holds in its first
 * branch. Returns as `settle`. */
static int probe(probing_state *self, domains *board, int open) {
  int size = self->tree.size;
  bool goes_on = self->is_first_branch && !are_stale(&self->probes, open, STALE_PERCENT_IN_BRANCH);
  for (int sweeps = goes_on ? LEAST_SWEEPS : 0;;) {
    if (!sweeps || are_stale(&self->probes, open, STALE_PERCENT))
      lay_out_probes(&self->probes, &self->tree.rules, board), sweeps = 0;
    else
      update_probes(&self->probes, board, size);
    if (sweeps >= LEAST_SWEEPS) mirror_probes(&self->probes);
    bool narrowed = sweep(&self->probes, board, size);
    sweeps++;
    if (narrowed) open = settle(self, board, !self->tree.length && sweeps % MATCHING_SWEEPS == 0);
    if (open <= 0 || (sweeps >= LEAST_SWEEPS && !narrowed)) return open;
  }
}

/* Then the grid may have many solutions, of which other methods find one sooner. Or it is very
 * hard, and probing still proves most; but the proof of a small grid stays shallow. */
static bool seems_fruitless(const probing_state *self, const fut_search *search) {
  const search_state *tree = &self->tree;
  bool may_be_hard = tree->size > LARGEST_SMALL_SIZE || tree->depth <= SMALL_PROOF_DEPTH;
  if (!tree->depth || (search->wanted != 1 && may_be_hard)) return false;
  return 100 * (self->probed - self->left) < FRUITLESS_PERCENT * self->probed;
}

/* Then the tree is too large, or full of solutions. */
static bool is_too_deep(const search_state *tree, const fut_stats *stats) {
  return (uint64_t)tree->depth > DEEPEST + stats->backtracks / FAILURES_PER_DEPTH;
}

/* Such a branch has its first cell emptied. */
static bool was_given_away(const domains *board) { return !domain_at(board, 0); }

/* Also stops, within its budget, at a node that does not suit probing. */
static fut_progress take_node(probing_state *self, fut_search *search, vector_budget budget) {
  search_state *tree = &self->tree;
  if (tree->at_solution && !backtrack(tree)) return FUT_EXHAUSTED;
  tree->at_solution = false;
  domains *present = &tree->stack[tree->depth];
  if (was_given_away(present)) return backtrack(tree) ? FUT_RUNNING : FUT_EXHAUSTED;
  int open = settle(self, present, tree->length ? 1 : MOST_CANDIDATES);
  bool persists = tree->rules.has.bars; /* where no other method does better */
  bool goes_on = open <= MOST_CANDIDATES && (persists || !is_too_deep(tree, &search->stats)) &&
                 !is_spent(budget, &search->stats);
  if (open > 0 && goes_on) {
    self->probed += open;
    self->left += open = probe(self, present, open);
    goes_on = persists || !seems_fruitless(self, search);
  }
  self->is_first_branch = open > 0 && goes_on;
  if (open == FAILED) {
    search->stats.backtracks++;
    return backtrack(tree) ? FUT_RUNNING : FUT_EXHAUSTED;
  }
  if (!open) return report(tree, search);
  if (!tree->depth) copy(&tree->root, present, tree->size), tree->length = 0;
  if (!goes_on) return FUT_STOPPED;
  search->stats.nodes++;
  int name = best_branch(&self->probes, tree->size);
  split(tree, name / SIDE, only(name % SIDE));
  return FUT_RUNNING;
}

static fut_progress run_probing(void *state, fut_search *search, vector_budget budget) {
  fut_progress progress = FUT_RUNNING;
  for (int left = budget.has_peers ? 1 : SLICE_NODES; left && progress == FUT_RUNNING; left--)
    progress = take_node(state, search, budget);
  return progress;
}

/* The oldest pending branch, which tends to be the largest. */
static bool give_away(void *state, value_set *cells) {
  search_state *tree = &((probing_state *)state)->tree;
  for (domains *pending = tree->stack; pending < tree->stack + tree->depth; pending++) {
    if (was_given_away(pending)) continue;
    list_domains(pending, tree->size, cells);
    set_domain(pending, 0, 0);
    return true;
  }
  return false;
}

static void probing_root(const void *state, value_set *cells) {
  root(&((const probing_state *)state)->tree, cells);
}

static void resume_probing(void *state, const value_set *cells, const branch *steps, int length) {
  probing_state *self = state;
  self->is_first_branch = false;
  resume(&self->tree, cells, steps, length);
}

static const branch *probing_path(const void *state, int *length) {
  return path(&((const probing_state *)state)->tree, length);
}

const fut_vector_engine PROBING_ENGINE = {.max_size = SIDE,
                                          .bytes = sizeof(probing_state),
                                          .start = start_probing,
                                          .run = run_probing,
                                          .root = probing_root,
                                          .resume = resume_probing,
                                          .path = probing_path,
                                          .give_away = give_away};
