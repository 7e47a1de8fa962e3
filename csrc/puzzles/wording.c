/* Chooses the sentences of a step, from futoshiki/catalogue/LANGUAGE/steps.json. */
#include <string.h>

#include "steps.h"

/* These keep a sentence short. */
#define LONGEST_CHAIN_IN_TEXT 5
#define MOST_LOSSES_IN_TEXT 16
#define MOST_VALUES_LISTED 3

void fut_write_cells(fut_json *json, const char *name, int size, const fut_cells *cells) {
  fut_json_array(json, name);
  for (int row = 0; row < size; row++)
    for (value_set columns = cells->rows[row]; columns;)
      fut_json_cell(json, NULL, size, row * size + take_lowest(&columns));
  fut_json_end_array(json);
}

static void write_candidates(const fut_writer *writer, const char *name, const fut_marks *marks,
                             int count) {
  fut_json_array(writer->json, name);
  for (int i = 0; i < count; i++)
    for (value_set values = marks[i].values; values;)
      fut_json_candidate(writer->json, NULL, writer->told->size, marks[i].cell,
                         take_lowest(&values));
  fut_json_end_array(writer->json);
}

void fut_say_of(const fut_writer *writer, const char *name, const char *key, int cell) {
  fut_json_message(writer->json, name, key);
  fut_json_cell(writer->json, "cell", writer->told->size, cell);
  add_cell(writer->cells, writer->told, cell);
}

void fut_end_line(const fut_writer *writer, const fut_line *line) {
  fut_json *json = writer->json;
  int size = writer->told->size;
  for (int row = 0; row < size; row++)
    writer->cells->rows[row] |= line->cells.rows[row] | line->from.rows[row];
  fut_json_number(json, "depth", line->depth);
  if (writer->is_drawn) {
    fut_json_word(json, "kind", line->kind);
    fut_write_cells(json, "cells", size, &line->cells);
    fut_write_cells(json, "from", size, &line->from);
    write_candidates(writer, "placed", &line->placed, 1);
    write_candidates(writer, "removed", &line->removed, 1);
  }
  fut_json_end_object(json);
}

/* "it is less than r1c3, which is at most 5" */
static void say_sign(const fut_writer *writer, fut_link bound) {
  static const char *const KEYS[2][3] = {
      {"steps.less", "steps.less-than-value", "steps.less-than-limit"},
      {"steps.greater", "steps.greater-than-value", "steps.greater-than-limit"}};
  bool raises = bound_raises(bound);
  bool is_plain = bound_limit(bound) == (raises ? 0 : writer->told->size - 1);
  int form = is_filled(writer->told, bound.source) ? 1 : is_plain ? 0 : 2;
  fut_say_of(writer, "reason", KEYS[raises][form], bound.source);
  fut_json_number(writer->json, "limit", bound_limit(bound) + 1);
  fut_json_end_object(writer->json);
}

/* "r1c2 cannot be 5 or 6: it is less than r1c3, which is at most 5" */
static void say_bounded(const fut_writer *writer, fut_link bound) {
  value_set lost = writer->told->words[bound.cell] & bound.values;
  value_set run = not_below(only(lowest(lost))) & not_above(only(highest(lost)));
  fut_say_of(writer, "text", "steps.bounded", bound.cell);
  fut_json_values(writer->json, "values", count_values(lost) > MOST_VALUES_LISTED ? run : lost);
  say_sign(writer, bound);
  fut_json_end_object(writer->json);
}

static void write_sign_line(const fut_writer *writer, fut_link bound) {
  fut_line line = {"remove",
                   .removed = {bound.cell, writer->told->words[bound.cell] & bound.values}};
  add_cell(&line.cells, writer->told, bound.cell);
  add_cell(&line.from, writer->told, bound.source);
  fut_json_object(writer->json, NULL);
  say_bounded(writer, bound);
  fut_end_line(writer, &line);
}

static int completed_line(const fut_board *told, fut_link single) {
  int row = row_of(told, single.cell), column = column_of(told, single.cell);
  if ((placed_in(told, row) | single.values) == told->all) return row;
  return (placed_in(told, column) | single.values) == told->all ? column : NO_LINE;
}

static void write_single(const fut_writer *writer, const fut_step *step) {
  const fut_board *told = writer->told;
  fut_json *json = writer->json;
  fut_link single = step->single;
  bool is_hidden = single.kind == FUT_LINK_LAST_PLACE;
  bool is_one_sign = !is_hidden && step->sign_count == 1;
  int line = is_hidden ? single.source : completed_line(told, single);
  const char *key = is_one_sign ? "steps.last-value-by-sign"
                    : step->sign_count
                        ? (is_hidden ? "steps.last-place-by-signs" : "steps.last-value-by-signs")
                    : is_hidden                                    ? "steps.last-place"
                    : line != NO_LINE                              ? "steps.last-cell"
                    : unmarked(told, single.cell) == single.values ? "steps.last-unseen"
                                                                   : "steps.last-value";
  fut_say_of(writer, "text", key, single.cell);
  fut_json_number(json, "value", lowest(single.values) + 1);
  if (line != NO_LINE) fut_json_line(json, "line", told->size, line);
  if (is_hidden) add_line(writer->cells, told, line);
  if (is_one_sign) say_sign(writer, step->signs[0]);
  fut_json_end_object(json);
  fut_json_array(json, "lines");
  for (int i = 0; i < step->sign_count && !is_one_sign; i++)
    write_sign_line(writer, step->signs[i]);
  fut_json_end_array(json);
}

static void say_range(const fut_writer *writer, const char *name, fut_marks kept) {
  bool is_listed = count_values(kept.values) <= 2;
  fut_say_of(writer, name, is_listed ? "steps.one-of" : "steps.between", kept.cell);
  if (is_listed) {
    fut_json_values(writer->json, "values", kept.values);
  } else {
    fut_json_number(writer->json, "least", lowest(kept.values) + 1);
    fut_json_number(writer->json, "most", highest(kept.values) + 1);
  }
  fut_json_end_object(writer->json);
}

static void write_range_line(const fut_writer *writer, const fut_step *step, int index) {
  const fut_board *told = writer->told;
  fut_marks kept = step->chain[index];
  fut_line line = {"remove", .removed = {kept.cell, told->words[kept.cell] & ~kept.values}};
  add_cell(&line.cells, told, kept.cell);
  if (index > 0) add_cell(&line.from, told, step->chain[index - 1].cell);
  if (index + 1 < step->chain_length) add_cell(&line.from, told, step->chain[index + 1].cell);
  fut_json_object(writer->json, NULL);
  say_range(writer, "text", kept);
  fut_end_line(writer, &line);
}

/* A sign that tells on only one of its cells. */
static void write_one_bound(const fut_writer *writer, const fut_step *step) {
  bool raises = step->removals[0].cell == step->chain[1].cell;
  fut_marks source = step->chain[!raises];
  value_set values = raises ? not_above(source.values) : not_below(source.values);
  say_bounded(writer, (fut_link){FUT_LINK_BOUND, 0, step->removals[0].cell, source.cell, values});
  fut_json_array(writer->json, "lines");
  fut_json_end_array(writer->json);
}

static void write_chain(const fut_writer *writer, const fut_step *step) {
  fut_json *json = writer->json;
  int length = step->chain_length;
  if (length == 2 && step->removal_count == 1) {
    write_one_bound(writer, step);
    return;
  }
  bool is_long = length > LONGEST_CHAIN_IN_TEXT;
  fut_json_message(json, "text", is_long ? "steps.long-chain" : "steps.chain");
  fut_json_array(json, "chain");
  for (int i = 0; i < length; i++)
    fut_json_cell(json, NULL, writer->told->size, step->chain[i].cell);
  fut_json_end_array(json);
  fut_json_array(json, "parts");
  for (int i = 0; i < length && !is_long; i++) say_range(writer, NULL, step->chain[i]);
  fut_json_end_array(json);
  fut_json_end_object(json);
  fut_json_array(json, "lines");
  for (int i = 0; i < length && is_long; i++) write_range_line(writer, step, i);
  fut_json_end_array(json);
}

/* Cells that lose the same values share a part. */
static void say_losses(const fut_writer *writer, const fut_step *step) {
  fut_json *json = writer->json;
  fut_json_array(json, "parts");
  for (int first = 0; first < step->removal_count; first++) {
    value_set values = step->removals[first].values;
    fut_cells cells = {{0}};
    int count = 0;
    for (int i = 0; i < step->removal_count && (count || i <= first); i++) {
      if (step->removals[i].values != values) continue;
      if (i < first) break;
      add_cell(&cells, writer->told, step->removals[i].cell);
      count++;
    }
    if (!count) continue;
    fut_json_message(json, NULL, "steps.loss");
    fut_json_number(json, "count", count);
    fut_write_cells(json, "cells", writer->told->size, &cells);
    fut_json_values(json, "values", values);
    fut_json_end_object(json);
  }
  fut_json_end_array(json);
}

static void say_pattern(const fut_writer *writer, fut_pattern pattern) {
  fut_json *json = writer->json;
  int size = writer->told->size;
  fut_cells cells = {{0}};
  add_pattern(&cells, writer->told, pattern);
  add_pattern(writer->cells, writer->told, pattern);
  fut_json_message(json, "reason", pattern.sentence);
  fut_json_line(json, "line", size, pattern.first_line + lowest(pattern.lines));
  fut_write_cells(json, "cells", size, &cells);
  fut_json_values(json, "values", pattern.values);
  fut_json_values(json, "lines", pattern.lines);
  fut_json_values(json, "positions", pattern.positions);
  fut_json_end_object(json);
}

static void write_pattern(const fut_writer *writer, const fut_step *step) {
  int lost = 0;
  for (int i = 0; i < step->removal_count; i++) lost += count_values(step->removals[i].values);
  bool is_listed = lost + step->removal_count <= MOST_LOSSES_IN_TEXT;
  fut_json_message(writer->json, "text", is_listed ? "steps.pattern" : "steps.wide-pattern");
  if (is_listed) say_losses(writer, step);
  fut_json_number(writer->json, "number", lost);
  say_pattern(writer, step->deduction->pattern);
  fut_json_end_object(writer->json);
  fut_json_array(writer->json, "lines");
  fut_json_end_array(writer->json);
}

static void say_failure(const fut_writer *writer, const fut_deduction *trial) {
  fut_json *json = writer->json;
  bool is_spelt_out = trial->links.first < trial->links.end;
  if (trial->technique == FUT_NESTED_SPLIT) {
    fut_json_message(json, "outcome", is_spelt_out ? "steps.fails-in-cases" : "steps.fails-search");
  } else if (!is_spelt_out) {
    fut_json_message(json, "outcome", "steps.fails-far");
  } else {
    fut_link end = writer->proof->links.items[trial->links.end - 1];
    if (end.kind == FUT_LINK_NO_VALUE) {
      fut_say_of(writer, "outcome", "steps.fails-in-cell", end.cell);
    } else {
      fut_json_message(json, "outcome", "steps.fails-in-line");
      fut_json_line(json, "line", writer->told->size, end.source);
      fut_json_number(json, "value", lowest(end.values) + 1);
    }
  }
  fut_json_end_object(json);
}

static void write_trial(const fut_writer *writer, const fut_step *step) {
  bool places = step->single.cell != NO_CELL;
  fut_marks refuted = step->removals[0];
  fut_say_of(writer, "text", places ? "steps.trial-places" : "steps.trial", refuted.cell);
  fut_json_values(writer->json, "values", refuted.values);
  if (places) fut_json_number(writer->json, "value", lowest(step->single.values) + 1);
  say_failure(writer, step->deduction);
  fut_json_end_object(writer->json);
  fut_json_array(writer->json, "lines");
  fut_write_argument(writer, step->deduction);
  fut_json_end_array(writer->json);
}

void fut_write_step(fut_json *json, const fut_proof *proof, const fut_step *step, bool is_drawn) {
  const fut_board *told = proof->told;
  fut_cells cells;
  memset(cells.rows, 0, (size_t)told->size * sizeof *cells.rows);
  fut_writer writer = {json, proof, told, is_drawn, &cells};
  fut_json_object(json, NULL);
  fut_json_word(json, "rule", fut_technique_name(step->technique));
  switch (step->form) {
  case FUT_STEP_SINGLE: write_single(&writer, step); break;
  case FUT_STEP_CHAIN: write_chain(&writer, step); break;
  case FUT_STEP_PATTERN: write_pattern(&writer, step); break;
  case FUT_STEP_TRIAL: write_trial(&writer, step); break;
  }
  if (step->deduction)
    for (int i = step->deduction->marks.first; i < step->deduction->marks.end; i++)
      add_cell(&cells, told, proof->marks.items[i].cell);
  fut_marks placed = {step->single.cell, step->single.values};
  write_candidates(&writer, "placed", &placed, placed.cell != NO_CELL);
  write_candidates(&writer, "removed", step->removals, step->removal_count);
  fut_write_cells(json, "cells", told->size, &cells);
  fut_json_end_object(json);
}
