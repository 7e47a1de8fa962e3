#include "hints.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_KEY 64

static bool is_wrong(const fut_game *game, const uint8_t *solution, int cell) {
  return game->entries[cell] && game->entries[cell] != solution[cell];
}

static bool is_lost(const fut_game *game, const uint8_t *solution, int cell) {
  return !game->entries[cell] && !game->grid.givens[cell] && game->marks[cell] &&
         !has_value(game->marks[cell], solution[cell] - 1);
}

/* The first cell of the row or column that holds the same value as `cell`. */
static int twin(const fut_game *game, int cell) {
  int size = game->grid.size, lines[] = {cell / size, size + cell % size};
  for (int i = 0; i < 2 * size; i++) {
    int other = cell_in_line(size, lines[i / size], i % size);
    int value = game->grid.givens[other] ? game->grid.givens[other] : game->entries[other];
    if (other != cell && value == game->entries[cell]) return other;
  }
  return NO_CELL;
}

static void say_mistake(fut_json *json, const fut_game *game, int cell) {
  int size = game->grid.size, given = game->grid.givens[cell], other = twin(game, cell);
  const char *key = given ? "hints.changed" : other != NO_CELL ? "hints.repeated" : "hints.wrong";
  fut_json_message(json, NULL, key);
  fut_json_cell(json, "cell", size, cell);
  fut_json_number(json, "value", game->entries[cell]);
  if (given) fut_json_number(json, "given", given);
  if (other != NO_CELL) fut_json_cell(json, "other", size, other);
  fut_json_end_object(json);
}

bool fut_write_faults(fut_json *json, const fut_game *game, const uint8_t *solution) {
  int size = game->grid.size, cells = size * size;
  bool any = false;
  fut_json_array(json, "mistakes");
  for (int cell = 0; cell < cells; cell++)
    if (is_wrong(game, solution, cell))
      fut_json_candidate(json, NULL, size, cell, game->entries[cell] - 1);
  fut_json_end_array(json);
  fut_json_array(json, "lost");
  for (int cell = 0; cell < cells; cell++)
    if (is_lost(game, solution, cell)) fut_json_cell(json, NULL, size, cell);
  fut_json_end_array(json);
  fut_json_array(json, "faults");
  for (int cell = 0; cell < cells; cell++) {
    if (is_wrong(game, solution, cell)) {
      say_mistake(json, game, cell);
    } else if (is_lost(game, solution, cell)) {
      fut_json_message(json, NULL, "hints.lost");
      fut_json_cell(json, "cell", size, cell);
      fut_json_end_object(json);
    } else {
      continue;
    }
    any = true;
  }
  fut_json_end_array(json);
  return any;
}

fut_pointer fut_point_at(const fut_board *told, const fut_step *step) {
  fut_pointer pointer = {step->technique, .line = NO_LINE};
  if (step->form == FUT_STEP_CHAIN) {
    for (int i = 0; i < step->chain_length; i++)
      add_cell(&pointer.cells, told, step->chain[i].cell);
  } else if (step->form == FUT_STEP_TRIAL) {
    add_cell(&pointer.cells, told, step->removals[0].cell);
  } else if (step->form == FUT_STEP_PATTERN) {
    fut_pattern pattern = step->deduction->pattern;
    add_pattern(&pointer.cells, told, pattern);
    if (at_most_one(pattern.lines)) pointer.line = pattern.first_line + lowest(pattern.lines);
  } else if (step->single.kind == FUT_LINK_LAST_PLACE) {
    pointer.line = step->single.source;
  } else {
    add_cell(&pointer.cells, told, step->single.cell);
  }
  if (pointer.line != NO_LINE) add_line(&pointer.cells, told, pointer.line);
  return pointer;
}

static void say_place(fut_json *json, const char *name, int size, const fut_pointer *pointer) {
  fut_json_message(json, name, pointer->line == NO_LINE ? "hints.cells" : "hints.line");
  if (pointer->line == NO_LINE)
    fut_write_cells(json, "cells", size, &pointer->cells);
  else
    fut_json_line(json, "line", size, pointer->line);
  fut_json_end_object(json);
}

static void write_where(fut_json *json, int size, const fut_pointer *first,
                        const fut_pointer *then) {
  fut_cells both = first->cells;
  for (int row = 0; row < size; row++) both.rows[row] |= then->cells.rows[row];
  bool is_one_place = !memcmp(&both, &first->cells, sizeof both);
  fut_json_object(json, "where");
  fut_json_message(json, "text", is_one_place ? "hints.where" : "hints.where-then");
  say_place(json, "first", size, first);
  if (!is_one_place) say_place(json, "then", size, then);
  fut_json_end_object(json);
  fut_write_cells(json, "cells", size, &both);
  fut_json_end_object(json);
}

static void say_about(fut_json *json, const char *name, fut_technique technique, const char *what) {
  char key[LONGEST_KEY];
  snprintf(key, sizeof key, "rules.%s.%s", fut_technique_name(technique), what);
  fut_json_message(json, name, key);
  fut_json_end_object(json);
}

void fut_write_stages(fut_json *json, int size, const fut_pointer *hardest, const fut_step *last,
                      const fut_pointer *placing) {
  fut_technique single =
      last->single.kind == FUT_LINK_LAST_PLACE ? FUT_HIDDEN_SINGLE : FUT_NAKED_SINGLE;
  bool is_one_rule = hardest->technique == single || last->form == FUT_STEP_TRIAL;
  write_where(json, size, hardest, placing);
  fut_json_object(json, "rule");
  fut_json_word(json, "name", fut_technique_name(hardest->technique));
  fut_json_message(json, "text", is_one_rule ? "hints.rule" : "hints.rule-then");
  say_about(json, "name", hardest->technique, "name");
  say_about(json, "about", hardest->technique, "about");
  if (!is_one_rule) say_about(json, "then", single, "name");
  fut_json_end_object(json);
  fut_json_end_object(json);
}

void fut_write_marks(fut_json *json, const char *name, const fut_board *board) {
  fut_json_array(json, name);
  for (int row = 0, cell = 0; row < board->size; row++) {
    fut_json_array(json, NULL);
    for (int column = 0; column < board->size; column++)
      fut_json_values(json, NULL, board->words[cell++]);
    fut_json_end_array(json);
  }
  fut_json_end_array(json);
}
