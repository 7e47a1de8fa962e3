/* The stages of the "fast" algorithm: how long each lasts, and which comes next. */
#ifndef FUT_FAST_STAGES_H
#define FUT_FAST_STAGES_H

#include "fast/tuning.h"
#include "fast/vector/vector.h"

/* A grid up to VECTOR_MAX_SIZE goes through some of these, in order. */
typedef enum {
  SINGLES,    /* vector search, which finishes an easy puzzle */
  MATCHING,   /* probing search with no budget, which finishes most others made for people */
  GLANCE,     /* vector search, which finishes most grids that have many solutions */
  FIRST_TURN, /* of clause learning: on a large grid, in place of MATCHING and GLANCE */
  PROBING,
  DIVES,  /* of vector search: on a grid that seems to have many solutions, in place of PROBING */
  SEARCH, /* vector search again */
  LEARNING
} stage;

typedef struct {
  stage stage;
  int depth; /* at which a vector engine last stopped */
  fut_tuning tuning;
  fut_puzzle grid;
} course;

static const int LARGEST_GLANCED_SIZE = 16;
static const int LEAST_DIVING_SIZE = 10;
static const int LEAST_PROBED_SIZE_WITH_BARS = 10;
static const int SHALLOW_DEPTH = 2; /* plus the size */

/* A failure costs vector search a tenth of what it costs clause learning, which however needs far
 * fewer on a hard grid. These are the failures, in all, at which each stage ends. */
typedef struct {
  int max_size;
  uint64_t until[LEARNING];
} stage_ends;

static const stage_ends PLAIN_FAILURES[] = {
    {8, {[SINGLES] = 600, [PROBING] = 1000, [SEARCH] = 3000}},
    {9, {[GLANCE] = 100, [PROBING] = 1000, [SEARCH] = 4000}},
    {10, {[GLANCE] = 20, [PROBING] = 1000, [SEARCH] = 150}},
    {VECTOR_MAX_SIZE, {[GLANCE] = 3, [PROBING] = 1000, [SEARCH] = 6}}};
/* Boxes and bars make probing dearer, and no beliefs help clause learning with them. */
static const stage_ends VARIANT_FAILURES[] = {
    {8, {[SINGLES] = 600, [PROBING] = 1000, [SEARCH] = 3000}},
    {9, {[SINGLES] = 20, [GLANCE] = 100, [PROBING] = 1000, [SEARCH] = 4000}},
    {12, {[GLANCE] = 30, [PROBING] = 1000, [SEARCH] = 300}},
    {VECTOR_MAX_SIZE, {[GLANCE] = 30, [PROBING] = 1000, [SEARCH] = 6}}};
static const uint64_t FAILURES_PER_SOLUTION = 50;
/* With bars, clause learning saves few failures, so probing and the search after it last longer. */
static const uint64_t PATIENCE_WITH_BARS = 1000;
static const uint64_t BRIEF_GLANCE_FAILURES = 3;
static const uint64_t FIRST_TURN_FAILURES = 12;

/* A search with a fixed hand-over meets only these stages. Each ends at one in so many nodes. */
static const uint64_t HAND_OVER_PARTS[LEARNING] = {
    [SINGLES] = 5, [MATCHING] = 4, [GLANCE] = 3, [PROBING] = 2, [SEARCH] = 1};

/* Other methods may be lucky with a first solution, but probing is the quickest through a whole
 * tree. */
static inline bool looks_like_proof(const fut_search *search) {
  return search->wanted != 1 && !search->stats.solutions;
}

static inline bool is_learning(stage present) {
  return present == LEARNING || present == FIRST_TURN;
}

static inline uint64_t failures_allowed(const course *self, const fut_search *search) {
  /* While one thread of a race takes that turn, the next begins to probe. */
  if (self->stage == FIRST_TURN && looks_like_proof(search))
    return self->tuning.variant & 1 ? 0 : FIRST_TURN_FAILURES;
  if (self->stage == DIVES || (self->stage == SINGLES && self->tuning.dives)) return 0;
  if (is_learning(self->stage)) return UINT64_MAX;
  if (self->tuning.probing && self->stage <= PROBING)
    return self->stage == PROBING ? UINT64_MAX : 0;
  uint64_t solutions = search->stats.solutions;
  bool has_several = solutions > 1;
  if (self->stage == MATCHING || (self->stage == PROBING && has_several)) return 0;
  if (!self->tuning.automatic) return UINT64_MAX;
  const stage_ends *ends = is_plain(&self->grid) ? PLAIN_FAILURES : VARIANT_FAILURES;
  while (ends->max_size < self->grid.size) ends++;
  uint64_t failures = ends->until[self->stage];
  if (self->grid.adjacent && self->stage >= PROBING) failures *= PATIENCE_WITH_BARS;
  if (self->stage == GLANCE && failures > BRIEF_GLANCE_FAILURES && looks_like_proof(search) &&
      self->depth <= self->grid.size + SHALLOW_DEPTH)
    return BRIEF_GLANCE_FAILURES;
  return failures + (has_several || self->stage == SEARCH ? FAILURES_PER_SOLUTION * solutions : 0);
}

/* For a stage of the vector engines. */
static inline vector_budget budget_of(const course *self, const fut_search *search) {
  uint64_t nodes = UINT64_MAX;
  if (!self->tuning.automatic) nodes = self->tuning.hand_over / HAND_OVER_PARTS[self->stage];
  return (vector_budget){nodes < search->max_nodes ? nodes : search->max_nodes,
                         failures_allowed(self, search), self->tuning.peers};
}

/* Many signs suit beliefs, which know nothing of boxes and bars. */
static inline bool has_dense_signs(const fut_puzzle *grid) {
  if (!is_plain(grid)) return false;
  int signs = 0;
  for (int cell = 0; cell < grid->size * grid->size; cell++)
    signs += count_values(grid->signs[cell]);
  return is_dense(grid->size, signs);
}

/* The dives of two threads would be the same. */
static inline bool may_dive(const course *self) {
  return self->tuning.automatic && !(self->tuning.variant & 1) && is_plain(&self->grid);
}

/* On a small grid with bars, probing costs as much as it saves. */
static inline stage first_stage(const course *self) {
  bool skips = self->grid.adjacent && self->grid.size < LEAST_PROBED_SIZE_WITH_BARS;
  return skips && !self->tuning.probing ? SEARCH : SINGLES;
}

static inline stage stage_after_singles(const course *self) {
  bool is_large = self->grid.size > LARGEST_GLANCED_SIZE;
  if (self->tuning.dives && may_dive(self)) return DIVES;
  if (self->tuning.probing) return MATCHING;
  if (self->grid.size >= LEAST_DIVING_SIZE && has_dense_signs(&self->grid))
    return !is_large && may_dive(self) ? DIVES : LEARNING;
  return is_large && self->tuning.automatic ? FIRST_TURN : MATCHING;
}

/* Probing is lost on a grid with many solutions, where few suppositions fail, and where beliefs do
 * best. Search on such a grid goes deep before it fails, or else the grid is dense. With bars it
 * goes deep on any grid. */
static inline stage stage_after_glance(const course *self) {
  bool seems_loose = self->depth > 2 * self->grid.size || has_dense_signs(&self->grid);
  if (self->tuning.probing || self->grid.adjacent || !seems_loose) return PROBING;
  return may_dive(self) ? DIVES : SEARCH;
}

static inline stage stage_after(const course *self) {
  switch (self->stage) {
  case SINGLES: return stage_after_singles(self);
  case MATCHING: return GLANCE;
  case GLANCE: return stage_after_glance(self);
  case FIRST_TURN: return PROBING;
  case PROBING:
  case DIVES: return SEARCH;
  case SEARCH:
  case LEARNING: break;
  }
  return LEARNING;
}

#endif
