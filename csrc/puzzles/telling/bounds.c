/* Words the steps that signs make: a single with those that bear on it, and a chain. */
#include "wording.h"

/* These keep a sentence short. */
#define LONGEST_CHAIN_IN_TEXT 5
#define MOST_VALUES_LISTED 3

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

void fut_write_single(const fut_writer *writer, const fut_step *step) {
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

void fut_write_chain(const fut_writer *writer, const fut_step *step) {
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
