/* The rules that a person uses, easiest first. The C calls them techniques, since the textbook
 * solvers have rules of their own. A new one is a finder, a line here, and its sentences.
 *
 *     effort   what one use adds to a score, and what it costs on the way to a placement
 *     over     the places that the finder is asked about; a fish has as many planes as lines
 *     reach    the size of a subset, or the most rounds of a trial
 *     turn     its place in a bulk run, where the most fruitful go first; 0 if fut_settle does it
 *
 * Removing candidates must never stop a rule from doing its work. The order in which rules are
 * applied then has no bearing on where they end, which generating and grading both rely on. */
#ifndef FUT_PUZZLES_TECHNIQUES_H
#define FUT_PUZZLES_TECHNIQUES_H

/* clang-format off */
#define FUT_EACH_TECHNIQUE(X) \
  /* constant      name             level     effort finder             over   reach       turn */ \
  X(NAKED_SINGLE,  "naked-single",  EASY,        1, NULL,              CELLS, 0,          0) \
  X(HIDDEN_SINGLE, "hidden-single", EASY,        2, NULL,              LINES, 0,          0) \
  X(SIGN,          "sign",          EASY,        5, fut_sign,          CELLS, 0,          0) \
  X(CHAIN,         "chain",         MEDIUM,     10, fut_chain,         CELLS, 0,          0) \
  X(FORK,          "fork",          HARD,       20, fut_fork,          CELLS, 0,          1) \
  X(NAKED_PAIR,    "naked-pair",    HARD,       30, fut_naked_subset,  LINES, 2,          3) \
  X(HIDDEN_PAIR,   "hidden-pair",   HARD,       40, fut_hidden_subset, LINES, 2,          4) \
  X(NAKED_TRIPLE,  "naked-triple",  HARD,       50, fut_naked_subset,  LINES, 3,          3) \
  X(HIDDEN_TRIPLE, "hidden-triple", HARD,       60, fut_hidden_subset, LINES, 3,          4) \
  X(NAKED_QUAD,    "naked-quad",    HARD,       70, fut_naked_subset,  LINES, 4,          3) \
  X(HIDDEN_QUAD,   "hidden-quad",   HARD,       80, fut_hidden_subset, LINES, 4,          4) \
  X(X_WING,        "x-wing",        EXPERT,     80, fut_fish,          LINES, 2,          6) \
  X(SWORDFISH,     "swordfish",     EXPERT,    100, fut_fish,          LINES, 3,          6) \
  X(JELLYFISH,     "jellyfish",     EXPERT,    120, fut_fish,          LINES, 4,          6) \
  X(FORCING_CHAIN, "forcing-chain", EXPERT,    120, fut_forcing_chain, CELLS, 2,          2) \
  X(CASE_SPLIT,    "case-split",    FIENDISH,  250, fut_case_split,    CELLS, ANY_ROUNDS, 5) \
  X(NESTED_SPLIT,  "nested-split",  FIENDISH, 1000, NULL,              CELLS, 0,          0)
/* clang-format on */

#define FUT_TECHNIQUE_CONSTANT(constant, ...) FUT_##constant,
typedef enum { FUT_EACH_TECHNIQUE(FUT_TECHNIQUE_CONSTANT) FUT_TECHNIQUES } fut_technique;

#endif
