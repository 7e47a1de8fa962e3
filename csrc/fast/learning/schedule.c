/* Which method has the next turn, and for how long. Each gets a share of the work, and every turn
 * is a restart. */
#include "fast/learning/state.h"

enum { LARGEST_PLAIN_SIZE = 12, LARGEST_PROVABLE_SIZE = 22, SHALLOW_FAILURE = 16 };

/* In conflicts. Luby's sequence multiplies the units. */
static const uint64_t SEARCH_UNIT = 100;
/* Threads that restart often meet again in the same part of the tree. */
static const uint64_t SHARED_SEARCH_UNIT = 1500;
static const uint64_t GUIDED_CONFLICTS = 12;
static const uint64_t AFTER_DIVE_UNIT = 50;
/* After a hasty dive, search goes on for one conflict in so many cells, since the next dive costs
 * more on a larger grid. */
static const uint64_t CELLS_PER_CONFLICT = 16;

/* Beliefs need time to settle after each decision. A hasty dive solves a loose grid, and the
 * finest many that hasty ones never do. A small grid is never that loose, and begins with the
 * second kind. Annealing starts when each kind has failed. */
static const struct {
  int sweeps, fineness;
  bool is_fine;
} DIVES[] = {{2, 8, false}, {4, 16, false}, {7, 60, true}};
enum { DIVE_KINDS = sizeof DIVES / sizeof *DIVES };

/* Search and dives have equal shares when search meets its conflicts at this level. */
static const float EVEN_DEPTH = 12;
static const float LEAST_SHARE = 0.0625f;
static const float MOST_DIVE_SHARE = 4;
static const float MOST_DIVE_SHARE_BESIDE_ANNEALING = 1;
static const float MOST_ANNEAL_SHARE = 20;
static const float ANNEALING_PER_DIVE = 2;
/* On a large grid, a search that looked shallow and is not through was deep after all. While no
 * solution is known, annealing gets at least one share for each such stretch of it. */
static const float LONG_SEARCH_WORK = 500000;
static const float MOST_PATIENT_SHARE = 6;
static const float SHARE_AFTER_SOLUTION = 0.25f; /* what is left may well be a proof */
/* A dive decides sure things first, so it fails at least so many times as deep as search would. */
static const float DIVE_DEPTH_RATIO = 2;
/* Search starts as if it had done this work, so a loose grid has several dives before it. Where
 * they fail deep, annealing too comes first. */
static const uint64_t HEAD_START = 30000;
static const uint64_t DEEP_HEAD_START = 300000;

/* 1 1 2 1 1 2 4 1 ... */
static uint64_t luby(uint64_t index) {
  while (!at_most_one(index + 1)) index -= only(highest(index)) - 1;
  return (index + 1) / 2;
}

static void begin(fut_learning *self, method next) {
  schedule *turns = &self->turns;
  uint64_t count = ++turns->taken[next], guided = 0, unguided = 1;
  self->turn = (turn){.method = next, .first_work = self->work, .first_conflict = self->conflicts};
  if (next == SEARCH) {
    bool shares_proof = self->tuning.peers && self->size <= LARGEST_PROVABLE_SIZE;
    unguided = (shares_proof ? SHARED_SEARCH_UNIT : SEARCH_UNIT) * luby(count);
  } else if (next == DIVE) {
    uint64_t kind = count - (self->size > LARGEST_PLAIN_SIZE);
    if (kind >= DIVE_KINDS) kind = DIVE_KINDS - 1;
    guided = GUIDED_CONFLICTS;
    unguided = DIVES[kind].is_fine ? AFTER_DIVE_UNIT * luby(count)
                                   : (uint64_t)self->open_count / CELLS_PER_CONFLICT;
    self->turn.sweeps_due = DIVES[kind].sweeps;
    self->turn.fineness = DIVES[kind].fineness;
  } else {
    self->turn.annealing = true;
  }
  if (self->tuning.stress) guided = guided > 0, unguided = 1;
  self->turn.guided_until = self->conflicts + guided;
  self->turn.end = self->conflicts + guided + unguided;
}

/* Small grids with few signs are mostly puzzles with one solution, where beliefs only cost time.
 * So are those on which a search has failed early. */
static bool starts_with_dive(const fut_learning *self, int failed_at) {
  bool is_shallow = failed_at <= SHALLOW_FAILURE;
  return (self->size > LARGEST_PLAIN_SIZE && !is_shallow) || is_dense(self->size, self->sign_count);
}

void fut_learning_first_turn(fut_learning *self, int failed_at) {
  self->turns = (schedule){.may_anneal = true};
  /* The first dives of two threads would be the same. */
  bool dives = !(self->tuning.variant & 1) && starts_with_dive(self, failed_at);
  begin(self, dives && beliefs_fit(self) ? DIVE : SEARCH);
}

static void account_for_turn(fut_learning *self) {
  schedule *turns = &self->turns;
  const turn *last = &self->turn;
  turns->spent[last->method] += self->work - last->first_work;
  if (self->conflicts == last->first_conflict) return;
  float depth = (float)last->depths / (float)(self->conflicts - last->first_conflict);
  if (last->method == SEARCH)
    turns->depth += (depth - turns->depth) / (turns->taken[SEARCH] == 1 ? 1 : 4);
  else if (!turns->taken[SEARCH])
    turns->depth = depth / DIVE_DEPTH_RATIO;
}

/* Annealing knows nothing of the decisions that enumeration keeps below the floor. */
static bool can_anneal(const fut_learning *self) { return self->turns.may_anneal && !self->floor; }

static float at_most(float share, float most) { return share < most ? share : most; }

/* The work that a method gets for each unit that search gets. A search tree grows exponentially
 * with its depth, so a shallow search will soon be through, and a deep one never. */
static float share_of(const fut_learning *self, method which) {
  if (which == SEARCH) return 1;
  float ratio = self->turns.depth / EVEN_DEPTH, share = ratio * ratio * ratio * ratio;
  /* Once search itself has found the tree shallow, that counts twice. */
  if (share < 1 && self->turns.taken[SEARCH]) share *= share;
  /* Above the floor every branch has to be searched, wherever the solutions lie. */
  if (share < LEAST_SHARE || self->floor) share = LEAST_SHARE;
  if (self->solutions) share *= SHARE_AFTER_SOLUTION;
  bool anneals = can_anneal(self) && self->turns.taken[DIVE] >= DIVE_KINDS;
  if (which == DIVE)
    return at_most(share, anneals ? MOST_DIVE_SHARE_BESIDE_ANNEALING : MOST_DIVE_SHARE);
  /* Finding the same solutions over again is a sign that there are no others. */
  if (self->turns.grids_annealed > self->solutions)
    share /= (float)(1 + self->turns.grids_annealed - self->solutions);
  if (!anneals) return 0;
  float patience = at_most((float)self->turns.spent[SEARCH] / LONG_SEARCH_WORK, MOST_PATIENT_SHARE);
  share *= ANNEALING_PER_DIVE;
  bool is_overdue = self->size > LARGEST_PROVABLE_SIZE && !self->solutions && share < patience;
  return is_overdue ? patience : at_most(share, MOST_ANNEAL_SHARE);
}

static method furthest_behind(const fut_learning *self) {
  bool is_deep = self->turns.depth >= EVEN_DEPTH && !self->solutions;
  uint64_t head_start = is_deep ? DEEP_HEAD_START : HEAD_START;
  method best = SEARCH;
  float top = 0;
  for (method which = SEARCH; which < METHODS; which++) {
    uint64_t spent = self->turns.spent[which] + (which == SEARCH ? head_start : 1);
    float claim = share_of(self, which) / (float)spent;
    if (claim > top) top = claim, best = which;
  }
  return best;
}

static method next_in_rotation(const fut_learning *self) {
  method next = (self->turn.method + 1) % METHODS;
  return next == ANNEAL && !can_anneal(self) ? SEARCH : next;
}

void fut_learning_next_turn(fut_learning *self) {
  account_for_turn(self);
  fut_learning_backtrack(self, self->floor);
  self->plan_size = 0;
  if (beliefs_fit(self))
    begin(self, self->tuning.stress ? next_in_rotation(self) : furthest_behind(self));
  else
    begin(self, SEARCH);
}
