/* A libFuzzer harness for the standalone program, from the bytes of a file to the printed results.
 *
 *   mkdir -p build/corpus
 *   clang -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Icsrc \
 *     fuzz/program.c $(find csrc -name '*.c' ! -name main.c ! -path '*binding*') -o build/fuzz
 *   build/fuzz -max_total_time=600 -max_len=2000 -dict=fuzz/program.dict build/corpus grids
 */
#include <assert.h>
#include <stdlib.h>

#include "program/exact_id.h"
#include "program/scanner.h"
#include "program/unequal.h"
#include "program/worker.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void carry_on(void *context, batch *work) {
  (void)context;
  (void)work;
}

static void scan_all(span text, input_format format, batch *work) {
  line_reader lines = {0};
  scanner scan = {0};
  lines_from_memory(&lines, text);
  scanner_reset(&scan, format);
  line_result result;
  const char *limit = NULL;
  for (span line; !limit && (result = lines_next(&lines, true, &line)) == LINE_READ;)
    limit = scanner_read(&scan, line, lines.number, work);
  if (result == LINES_ENDED)
    scanner_finish(&scan, work);
  else
    scanner_abort(&scan, limit ? limit : lines.failure, lines.number, work);
  assert(scan.puzzles > 0); /* every source gets a result or an error */
  scanner_free(&scan);
  lines_free(&lines);
}

/* Whatever the quick parser accepts, the careful one reads alike. */
static void compare_parsers(batch view) {
  static fut_grid quick, careful;
  cell_memo memo = {0};
  buffer scratch = {0};
  cause why;
  while (batch_has_items(&view)) {
    item puzzle = batch_take(&view);
    if (puzzle.kind != ITEM_ID || !exact_id_parse(puzzle.content, &memo, &quick)) continue;
    bool parsed = unequal_parse(puzzle.content, &scratch, &careful, &why);
    assert(parsed && quick.size == careful.size);
    assert(memcmp(quick.givens, careful.givens, (size_t)(quick.size * quick.size)) == 0);
    assert(memcmp(quick.signs, careful.signs, (size_t)(quick.size * quick.size)) == 0);
  }
  buffer_free(&scratch);
}

static void check_is_printable(const buffer *text) {
  for (size_t at = 0, width; at < text->length; at += width) {
    width = utf8_length(text->bytes + at, text->length - at);
    assert(width && ((uint8_t)text->bytes[at] >= ' ' || text->bytes[at] == '\n'));
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  /* The length picks the options, so that an input is just a file. */
  settings chosen = {.json = size & 1, .counting = size & 2, .stats = size & 4, .wanted = 2};
  chosen.format = size % 11 < 9 ? ANY_FORMAT : size % 11 == 9 ? FUT_FORMAT : UNEQUAL_FORMAT;
  chosen.options = fut_default_options();
  chosen.options.max_nodes = 8;

  char name[16] = {0};
  memcpy(name, data, size < sizeof name ? size : sizeof name - 1);
  batch *work = allocate_zeroed(sizeof *work);
  batch_reset(work, name, 0);
  scan_all((span){(const char *)data, (const char *)data + size}, chosen.format, work);
  compare_parsers(*work);

  worker *solver = worker_new(&chosen, carry_on, NULL);
  unsigned seen = worker_run(solver, work);
  assert(seen);
  check_is_printable(&work->results);
  worker_free(solver);
  batch_free(work);
  return 0;
}
