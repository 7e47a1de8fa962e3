#include "pseudocode.h"

#include <string.h>

/* The lines of a procedure that prune a domain and that find a dead end. */
typedef struct {
  const char *procedure;
  int prunes, fails;
} Filter;

/* An algorithm's own procedures: for its binary constraints, its all-differents and its rules. */
typedef struct {
  const char *algorithm;
  Filter pairs, lines, rules;
} Listing;

static const Listing listings[] = {
    {"bt-binary", .pairs = {"bt-binary", .fails = 3}},
    {"bt-nary", .pairs = {"bt-nary", .fails = 5}, .lines = {"bt-nary", .fails = 3}},
    {"fc-binary", .pairs = {"fc-binary", 3, 4}},
    {"fc-nary", .pairs = {"fc-nary", 5, 6}, .lines = {"revise", 3, 4}},
    {"fc-nary-lazy", .pairs = {"fc-nary", 5, 6}, .lines = {"revise-lazy", 4, 5}},
    {"fc-nary-gac", .pairs = {"fc-nary", 5, 6}, .lines = {"revise-gac", 5, 3}},
    {"fc-improved", .pairs = {"fc-improved", 3, 4}, .rules = {"rules", 4, 5}},
    {.algorithm = NULL},
};

/* The last entry, which has no procedure, stands for an algorithm that is not listed. */
static const Listing *listing_of(const char *algorithm) {
  const Listing *listing = listings;
  while (listing->algorithm && strcmp(listing->algorithm, algorithm) != 0) listing++;
  return listing;
}

CodeLine fut_code_line(const char *algorithm, const fut_search_event *event) {
  static const int in_search[] = {
      [FUT_EVENT_START] = 1,     [FUT_EVENT_SOLUTION] = 2,
      [FUT_EVENT_CHOOSE] = 3,    [FUT_EVENT_TRY] = 5,
      [FUT_EVENT_PRUNE] = 6,     [FUT_EVENT_WIPE_OUT] = 6,
      [FUT_EVENT_DEAD_END] = 6,  [FUT_EVENT_UNDO] = 7,
      [FUT_EVENT_BACKTRACK] = 8, [FUT_EVENT_LAST_BACKTRACK] = 8,
  };
  const Listing *listing = listing_of(algorithm);
  const fut_search_cause *cause = &event->cause;
  Filter filter = cause->rule ? listing->rules : cause->number ? listing->lines : listing->pairs;
  if (cause->kind == FUT_CAUSE_NONE || !filter.procedure)
    return (CodeLine){"search", in_search[event->kind]};
  return (CodeLine){filter.procedure,
                    event->kind == FUT_EVENT_DEAD_END ? filter.fails : filter.prunes};
}

const char *fut_code_procedure(const char *algorithm, int index) {
  const Listing *listing = listing_of(algorithm);
  const char *accepts = listing->pairs.procedure;
  const char *helper =
      listing->rules.procedure ? listing->rules.procedure : listing->lines.procedure;
  if (helper && strcmp(helper, accepts) == 0) helper = NULL;
  return index == 0 ? "search" : index == 1 ? accepts : index == 2 ? helper : NULL;
}
