/* The steps of a search, in words. Rows and columns count from 1. */
#include <inttypes.h>

#include "csp.h"
#include "text.h"

static void say_cell(Text *text, const Csp *csp, int cell) {
  say(text, "r%dc%d", cell / csp->network.size + 1, cell % csp->network.size + 1);
}

static void say_line(Text *text, const Csp *csp, int line) {
  int size = csp->network.size;
  say(text, "%s %d", line < size ? "row" : "column", line % size + 1);
}

static void say_values(Text *text, Values values) {
  while (values) say(text, " %d", take_smallest(&values));
}

static void say_constraint(Text *text, const Csp *csp, const Constraint *constraint) {
  static const char *const symbols[] = {[DIFFERENT] = "!=", [LESS] = "<", [GREATER] = ">"};
  if (constraint->relation == ALL_DIFFERENT) {
    say(text, "all different in ");
    say_line(text, csp, constraint->line);
  } else {
    say_cell(text, csp, constraint->cell);
    say(text, " %s ", symbols[constraint->relation]);
    say_cell(text, csp, constraint->other);
  }
}

static void say_cause(Text *text, const Csp *csp, const Constraint *cause) {
  const Rule *rule = csp->rules.at_work;
  if (rule) say(text, "%s: ", rule->name);
  if (cause)
    say_constraint(text, csp, cause);
  else if (rule->trigger == EACH_LINE)
    say_line(text, csp, csp->rules.unit);
  else
    say(text, "value %d", csp->rules.unit);
}

void fut_trace_node(const Csp *csp, int cell) {
  Text text = {""};
  say(&text, "node %" PRIu64 ": try ", csp->nodes);
  say_cell(&text, csp, cell);
  say(&text, " = %d", csp->value[cell]);
  csp->trace(csp->trace_context, text.words);
}

void fut_trace_pruning(const Csp *csp, int cell, Values kept, const Constraint *cause) {
  Text text = {"  "};
  say_cell(&text, csp, cell);
  say(&text, " loses");
  say_values(&text, csp->domain[cell] & ~kept);
  say(&text, kept ? ", keeps" : ", keeps nothing");
  say_values(&text, kept);
  say(&text, " (");
  say_cause(&text, csp, cause);
  say(&text, ")");
  csp->trace(csp->trace_context, text.words);
}

void fut_trace_dead_end(const Csp *csp, const Constraint *cause) {
  Text text = {"  dead end ("};
  say_cause(&text, csp, cause);
  say(&text, ")");
  csp->trace(csp->trace_context, text.words);
}

/* The exhausted cell has just left the stack. */
void fut_trace_backtrack(const Csp *csp) {
  Text text = {"backtrack: "};
  say_cell(&text, csp, csp->order[csp->depth]);
  say(&text, " has no value left to try, ");
  if (csp->depth > 0) {
    say(&text, "back to ");
    say_cell(&text, csp, csp->order[csp->depth - 1]);
  } else {
    say(&text, "so the search is over");
  }
  csp->trace(csp->trace_context, text.words);
}

void fut_trace_solution(const Csp *csp) {
  csp->trace(csp->trace_context, "solution: every cell has a value");
}
