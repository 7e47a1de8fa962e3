/* The state that all textbook algorithms share, and a table of contents of the family.
 * docs/algorithms.md has the pseudocode. Start reading at search.c. */
#ifndef FUT_TEXTBOOK_CSP_H
#define FUT_TEXTBOOK_CSP_H

#include "engine.h"
#include "network.h"
#include "rules.h"
#include "values.h"

typedef struct {
  const char *name;
  Model model;
  /* Called once `cell` has its value: tests it or filters with it. False means a dead end. */
  bool (*accepts)(Csp *csp, int cell);
  bool filters;   /* whether it changes domains */
  bool has_rules; /* whether rules.h applies after it */
} Algorithm;

/* Chooses the cell with the least (domain size, or 1) / importance. */
typedef struct {
  const char *name;
  void (*rate)(Csp *csp); /* sets each cell's first importance */
  bool by_domain;
  bool dynamic; /* a constraint counts only while it has another unassigned cell */
  bool learns;  /* a constraint counts once more for each dead end that it causes */
} Heuristic;

/* A domain as it was before a change. */
typedef struct {
  Values domain;
  int cell, size;
} Change;

/* One level of the search's stack. Its cell is order[level]. */
typedef struct {
  Values untried;
  int trail_length; /* when the cell was chosen */
} Level;

struct Csp {
  const Algorithm *algorithm;
  const Heuristic *heuristic;
  Network network;

  int value[FUT_MAX_CELLS]; /* 0 while unassigned */
  Values domain[FUT_MAX_CELLS];
  int domain_size[FUT_MAX_CELLS];
  int unassigned_in[MAX_LINES];
  Change *trail; /* each change removes a value, so size^3 entries are enough */
  int trail_length;

  bool consistent; /* no dead end has been found under the current assignment */
  int depth;
  Level stack[FUT_MAX_CELLS];
  int order[FUT_MAX_CELLS]; /* the cells on the stack, then the others in any order */

  int settled; /* the first levels whose cell can never change, given the heuristic */
  uint64_t importance[FUT_MAX_CELLS];
  uint64_t *weight; /* of each constraint, for the dynamic heuristics */

  Rules rules;

  uint64_t nodes, checks, comparisons, backtracks;
  void (*trace)(void *context, const char *line);
  void *trace_context;
};

/* options.c: returns false and lists the valid choices in `error` if the options make no sense. */
bool fut_csp_configure(Csp *csp, const fut_options *options, fut_error *error);

/* search.c: the loop. It takes at most `steps` steps, and resumes where it stopped. */
void fut_csp_start(Csp *csp, const fut_grid *grid);
fut_progress fut_csp_search(Csp *csp, uint64_t max_nodes, int steps);

/* backtrack.c */
bool fut_bt_binary(Csp *csp, int cell);
bool fut_bt_nary(Csp *csp, int cell);

/* forward.c */
bool fut_fc_binary(Csp *csp, int cell);
bool fut_fc_nary(Csp *csp, int cell);
bool fut_fc_nary_lazy(Csp *csp, int cell);
bool fut_fc_nary_gac(Csp *csp, int cell);
/* Filters along binary constraints of one cell, which must have a single candidate. */
bool fut_fc_filter(Csp *csp, const Constraint *begin, const Constraint *end);

/* matching.c: given n sets of values from 1 to n, keeps in each the values that it takes in some
 * choice of n different values. Returns false, and changes nothing, if there is no such choice. */
bool fut_keep_matchable(Values sets[], int n);
/* Generalised arc consistency on one line. */
bool fut_match_line(Csp *csp, int line, const Constraint *cause);

/* heuristics.c */
extern const Heuristic fut_heuristics[]; /* ends with a NULL name */
void fut_heuristic_start(Csp *csp);
/* Moves the best unassigned cell to order[depth]. */
void fut_heuristic_choose(Csp *csp);
/* For dynamic heuristics, while `cell` is unassigned: -1 before it is assigned, +1 after. */
void fut_heuristic_shift(Csp *csp, int cell, int direction);
void fut_heuristic_blame(Csp *csp, const Constraint *constraint);
void fut_heuristic_blame_line(Csp *csp, int line);

/* trace.c: call these only if csp->trace is set. A NULL cause stands for the rule at work. */
void fut_trace_node(const Csp *csp, int cell);
void fut_trace_pruning(const Csp *csp, int cell, Values kept, const Constraint *cause);
void fut_trace_dead_end(const Csp *csp, const Constraint *cause);
void fut_trace_backtrack(const Csp *csp);
void fut_trace_solution(const Csp *csp);

/* Counts checks that are worth one comparison each. */
static inline void charge(Csp *csp, int checks) {
  csp->checks += checks;
  csp->comparisons += checks;
}

/* Counts a revision that reads every candidate of these cells. */
static inline void charge_reading(Csp *csp, const uint16_t *cells, int length) {
  int candidates = 0;
  for (int i = 0; i < length; i++) candidates += csp->domain_size[cells[i]];
  charge(csp, candidates);
}

/* Shrinks a domain to `kept`, a strict subset of it that is not empty, in a way that is undone. */
static inline void set_domain(Csp *csp, int cell, Values kept) {
  Values before = csp->domain[cell];
  csp->trail[csp->trail_length++] = (Change){before, cell, csp->domain_size[cell]};
  csp->domain[cell] = kept;
  for (Values lost = before & ~kept; lost; lost &= lost - 1) csp->domain_size[cell]--;
  if (csp->rules.count) fut_rules_wake(csp, cell, before);
}

/* Removes the candidates that are not `allowed`. Returns false if none would be left. */
static inline bool prune(Csp *csp, int cell, Values allowed, const Constraint *cause) {
  Values kept = csp->domain[cell] & allowed;
  if (kept == csp->domain[cell]) return true;
  if (csp->trace) fut_trace_pruning(csp, cell, kept, cause);
  if (!kept) return false;
  set_domain(csp, cell, kept);
  return true;
}

/* Records that a constraint has failed, and returns false. */
static inline bool dead_end(Csp *csp, const Constraint *cause) {
  if (csp->trace) fut_trace_dead_end(csp, cause);
  if (csp->heuristic->learns) fut_heuristic_blame(csp, cause);
  return false;
}

/* The values that a binary constraint leaves to its other cell, when its cell holds `value`. */
static inline Values allowed_by(const Constraint *constraint, int value) {
  if (constraint->relation == DIFFERENT) return ~only(value);
  return constraint->relation == LESS ? above(value) : below(value);
}

#endif
