#include "scanner.h"

#include <inttypes.h>
#include <stdlib.h>

#include "exact_id.h"
#include "fut.h"
#include "unequal.h"

enum { MAX_IDLE_LINES = 100000, MAX_IDLE_BYTES = 4000000, MAX_IDLE_PROSE = 10000 };

static const span NO_LINE = {0};
static const char CONVERT[] = "this program reads fut and Unequal only; for other formats, use "
                              "`python -m futoshiki convert FILE --to fut`";

void scanner_reset(scanner *scan, input_format format) {
  *scan = (scanner){.format = format,
                    .scratch = scan->scratch,
                    .parameters = scan->parameters,
                    .grid = scan->grid};
}

void scanner_free(scanner *scan) {
  buffer_free(&scan->scratch);
  buffer_free(&scan->parameters);
  free(scan->grid);
}

static void count_puzzle(scanner *scan) {
  scan->puzzles++;
  scan->idle_lines = scan->idle_bytes = scan->idle_prose = 0;
}

static void add_item(scanner *scan, item_kind kind, span content, uint64_t number, batch *work) {
  memcpy(batch_add(work, kind, number, span_length(content)), content.start, span_length(content));
  if (kind != ITEM_NOTE) count_puzzle(scan);
}

static void add_text(scanner *scan, item_kind kind, buffer *text, uint64_t number, batch *work) {
  add_item(scan, kind, (span){text->bytes, text->bytes + text->length}, number, work);
  buffer_free(text);
}

/* A file in another format gets one error, not one for each line. */
static void add_error(scanner *scan, const char *why, span line, uint64_t number, batch *work) {
  if (!scan->recognised && scan->puzzles) return;
  buffer text = {0};
  describe_fault(&text, why, line);
  if (!scan->recognised) buffer_printf(&text, " (%s)", CONVERT);
  add_text(scan, ITEM_ERROR, &text, number, work);
}

static void add_grid(scanner *scan, batch *work) {
  size_t cells = (size_t)(scan->grid->size * scan->grid->size);
  char *content = batch_add(work, ITEM_GRID, scan->began, 1 + 2 * cells);
  content[0] = (char)scan->grid->size;
  memcpy(content + 1, scan->grid->givens, cells);
  memcpy(content + 1 + cells, scan->grid->signs, cells);
  count_puzzle(scan);
  scan->recognised = true;
}

/* Ends the current puzzle, because another starts or the source ends. */
static void close_puzzle(scanner *scan, batch *work) {
  cause why;
  if (scan->state == AFTER_GRID) {
    add_grid(scan, work);
  } else if (scan->state == IN_GRID && !scan->doubtful) {
    blame(&why, "the grid is cut short after %d of its %d rows", (scan->rows + 1) / 2,
          scan->grid->size);
    add_error(scan, why.text, NO_LINE, scan->began, work);
  } else if (scan->state == IN_SAVED_GAME && scan->began) {
    add_error(scan, "the saved game has no DESC line", NO_LINE, scan->began, work);
  }
  scan->state = BETWEEN_PUZZLES;
}

static void reject_grid(scanner *scan, const char *why, span line, uint64_t number, batch *work) {
  add_error(scan, why, line, number, work);
  scan->state = IN_BAD_GRID;
}

static void open_grid(scanner *scan, span text, uint64_t number, batch *work) {
  bool after_fault = scan->state == IN_GRID || scan->state == IN_BAD_GRID;
  close_puzzle(scan, work);
  int size = take_number(&text.start);
  cause why;
  if (size < 1 || size > FUT_MAX_SIZE) {
    blame(&why, "the size is %d, not 1 to %d", size, FUT_MAX_SIZE);
    if (!after_fault || size) add_error(scan, why.text, NO_LINE, number, work);
    scan->state = IN_BAD_GRID;
    return;
  }
  /* Other formats have lines that would pass for a 1x1 grid. */
  if (size == 1 && !scan->recognised && scan->puzzles) return;
  if (!scan->grid) scan->grid = allocate_zeroed(sizeof *scan->grid);
  scan->grid->size = size;
  memset(scan->grid->signs, 0, (size_t)(size * size));
  scan->state = IN_GRID;
  scan->doubtful = after_fault;
  scan->began = number;
  scan->rows = 0;
}

static void read_row(scanner *scan, span text, span line, uint64_t number, batch *work) {
  cause why;
  bool signs = scan->rows % 2;
  if (scan->doubtful && !is_digit(*text.start)) {
    scan->state = IN_BAD_GRID;
    return;
  }
  scan->doubtful = false;
  if (!(signs ? fut_parse_signs_below : fut_parse_cells)(text, scan->rows / 2, scan->grid, &why)) {
    reject_grid(scan, why.text, line, number, work);
    return;
  }
  scan->recognised |= signs;
  if (++scan->rows == 2 * scan->grid->size - 1) scan->state = AFTER_GRID;
}

/* In a saved game, a line is `KEY:length:value`. Returns the value, or NULL for another line. */
static const char *saved_value(span text) {
  const char *at = text.start;
  while (is_letter(*at) || *at == ' ') at++;
  if (at == text.start || *at++ != ':' || !is_digit(*at)) return NULL;
  take_number(&at);
  return *at == ':' ? at + 1 : NULL;
}

static void read_saved_field(scanner *scan, span text, uint64_t number, batch *work) {
  const char *value = saved_value(text);
  if (starts_with(text.start, "move") && !scan->has_moves) {
    static const char note[] = "the moves in the save file were left out";
    add_item(scan, ITEM_NOTE, (span){note, note + sizeof note - 1}, 0, work);
    scan->has_moves = true;
  }
  if (!scan->began) return; /* its puzzle is read already */
  if (starts_with(text.start, "game") && strcmp(value, "unequal") != 0) {
    add_error(scan, "this is a saved game of another puzzle than Unequal", NO_LINE, number, work);
    scan->began = 0;
  } else if (starts_with(text.start, "params") || starts_with(text.start, "cparams")) {
    scan->parameters.length = 0;
    buffer_add_string(&scan->parameters, value);
  } else if (starts_with(text.start, "desc")) {
    buffer_printf(&scan->parameters, ":%s", value);
    add_text(scan, ITEM_ID, &scan->parameters, number, work);
    scan->began = 0;
  }
}

static void read_stray_line(scanner *scan, span line, uint64_t number, batch *work) {
  if (scan->state == AFTER_GRID)
    reject_grid(scan, "this follows the last row of the grid", line, number, work);
  else if (scan->state != IN_BAD_GRID)
    add_error(scan,
              scan->format == FUT_FORMAT       ? "expected the size of a grid"
              : scan->format == UNEQUAL_FORMAT ? "expected a game ID"
                                               : "expected the size of a grid, or a game ID",
              line, number, work);
}

static void add_id(scanner *scan, span line, uint64_t number, batch *work) {
  if (scan->state != BETWEEN_PUZZLES) close_puzzle(scan, work);
  scan->recognised = true;
  add_item(scan, ITEM_ID, line, number, work);
}

static void read_untidy(scanner *scan, span line, uint64_t number, batch *work) {
  span text = tidy(line, &scan->scratch);
  if (!*text.start || *text.start == '#') return;
  bool ids = scan->format != FUT_FORMAT, grids = scan->format != UNEQUAL_FORMAT;
  bool lone_cell = scan->state == IN_GRID && scan->grid->size == 1;
  bool may_be_row = scan->state == IN_GRID && !strchr(text.start, ',');

  if (ids && !may_be_row && unequal_is_meant(text)) {
    add_id(scan, line, number, work);
  } else if (ids && starts_with(text.start, "savefile:")) {
    close_puzzle(scan, work);
    scan->state = IN_SAVED_GAME;
    scan->recognised = true;
    scan->began = number;
    scan->parameters.length = 0;
  } else if (scan->state == IN_SAVED_GAME && saved_value(text)) {
    read_saved_field(scan, text, number, work);
  } else if (grids && fut_is_size(text) && !lone_cell) {
    /* Where cells are due, a lone number is a short row, and perhaps also the next size. */
    if (scan->state == IN_GRID && !scan->doubtful && scan->rows % 2 == 0)
      read_row(scan, text, line, number, work);
    open_grid(scan, text, number, work);
  } else if (scan->state == IN_GRID) {
    read_row(scan, text, line, number, work);
  } else if (skip_prose(&scan->skipped, text, number)) {
    if (scan->state == AFTER_GRID) close_puzzle(scan, work);
    scan->idle_prose++;
  } else if (scan->state != AFTER_GRID || !fut_is_closing_row(text, scan->grid->size)) {
    read_stray_line(scan, line, number, work);
  }
}

const char *scanner_read(scanner *scan, span line, uint64_t number, batch *work) {
  if (exact_id_begins(line) && scan->format != FUT_FORMAT) {
    add_id(scan, line, number, work);
    return NULL;
  }
  scan->idle_lines++;
  scan->idle_bytes += span_length(line);
  read_untidy(scan, line, number, work);
  if (scan->idle_prose > MAX_IDLE_PROSE)
    return "no puzzle within the limit of 10,000 lines of prose";
  if (scan->idle_lines > MAX_IDLE_LINES) return "no puzzle ends within the limit of 100,000 lines";
  if (scan->idle_bytes > MAX_IDLE_BYTES)
    return "no puzzle ends within the limit of 4,000,000 bytes";
  return NULL;
}

void scanner_finish(scanner *scan, batch *work) {
  close_puzzle(scan, work);
  buffer text = {0};
  if (!scan->puzzles) {
    buffer_add_string(&text, "there is no puzzle here");
    if (scan->skipped.count) buffer_printf(&text, " (%s)", CONVERT);
    add_text(scan, ITEM_ERROR, &text, scan->skipped.count ? scan->skipped.run[0].first : 1, work);
  } else if (scan->skipped.count && scan->recognised) {
    describe_skipped(&text, &scan->skipped);
    add_text(scan, ITEM_NOTE, &text, 0, work);
  }
}

void scanner_abort(scanner *scan, const char *failure, uint64_t number, batch *work) {
  /* A grid that is held back is dropped: what cannot be read may be the rest of it. */
  if (scan->recognised || !scan->puzzles)
    add_item(scan, ITEM_ERROR, (span){failure, failure + strlen(failure)}, number, work);
}
