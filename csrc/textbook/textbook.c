/* The textbook family: its names and its entry points. */
#include <stddef.h>

#include "engine.h"

const char *fut_algorithm_name(int index) { return index == 0 ? "fast" : NULL; }
const char *fut_heuristic_name(int index) { return (void)index, NULL; }
const char *fut_rule_name(int index) { return (void)index, NULL; }

static void *create(const fut_options *options, fut_error *error) {
  fut_fail(error, FUT_BAD_OPTION, "unknown algorithm '%.40s'; choose from: fast",
           options->algorithm);
  return NULL;
}

const fut_engine fut_textbook_engine = {.create = create};
