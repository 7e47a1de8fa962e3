#include "inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "console.h"
#include "formats/unequal.h"
#include "model/model.h"
#include "proof_files.h"
#include "system/system.h"

/* Enough to make locks and writes cheap, and little enough to stay in the cache. */
enum { BATCH_BYTES = 12288 };

static const char CONVERT[] = "this program reads fut and Unequal only; for other formats, use "
                              "`python -m futoshiki convert FILE --to fut`";

void inputs_add_item(void *work, item found, const fut_puzzle *grid) {
  if (found.kind != ITEM_GRID) {
    size_t length = span_length(found.content);
    memcpy(batch_add(work, found.kind, found.line, length), found.content.start, length);
    return;
  }
  size_t length = packed_length(grid->size, grid->adjacent);
  fut_pack(grid, (uint8_t *)batch_add(work, ITEM_GRID, found.line, length));
}

static char *pop_path(inputs *from) {
  char *path;
  from->paths.length -= sizeof path;
  memcpy(&path, from->paths.bytes + from->paths.length, sizeof path);
  return path;
}

static int in_reverse_order(const void *first, const void *second) {
  return strcmp(*(char *const *)second, *(char *const *)first);
}

/* Leaves out hidden entries, links to folders, which may loop, and pipes, which may hang. */
static void push_entry(void *paths, const char *path, const char *name) {
  if (name[0] == '.') return;
  system_kind kind = system_kind_of(path);
  if (kind == SYSTEM_FOLDER_LINK || kind == SYSTEM_STREAM) return;
  char *copy = copy_string(path);
  buffer_add(paths, &copy, sizeof copy);
}

/* Returns why the folder cannot be used, or NULL. */
static const char *push_folder(inputs *from, const char *folder, bool is_argument) {
  size_t before = from->paths.length;
  if (!system_list(folder, push_entry, &from->paths)) return strerror(errno);
  size_t count = (from->paths.length - before) / sizeof(char *);
  if (count) qsort(from->paths.bytes + before, count, sizeof(char *), in_reverse_order);
  return count || !is_argument ? NULL : "the folder holds no file";
}

static void close_source(inputs *from) {
  if (from->must_close) close(from->lines.descriptor);
  from->must_close = false;
  free(from->source);
  from->source = NULL;
}

static void rename_source(inputs *from, const char *name) {
  free(from->source);
  from->source = copy_string(name);
}

static bool open_as_id(inputs *from, const char *argument) {
  span text = span_of(argument);
  char *scratch = allocate_zeroed(span_length(text) + SCRATCH_MARGIN);
  bool is_id = fut_is_meant_as_id(fut_tidy(text, scratch));
  free(scratch);
  if (!is_id) return false;
  lines_from_memory(&from->lines, text);
  rename_source(from, "<argument>");
  return true;
}

static void read_from(inputs *from, int descriptor, bool is_stream) {
  if (from->chosen->output) proof_files_spare(from->chosen->output, descriptor);
  lines_from_descriptor(&from->lines, descriptor, is_stream);
}

/* Opens `from->source`, or closes it if it is a folder. Returns why that failed, or NULL. */
static const char *open_source(inputs *from, const char *argument) {
  if (argument && strcmp(argument, "-") == 0) {
    read_from(from, STDIN_FILENO, true);
    rename_source(from, "<stdin>");
    return NULL;
  }
  system_kind kind = system_kind_of(from->source);
  if (kind == SYSTEM_FOLDER || kind == SYSTEM_FOLDER_LINK) {
    const char *failure = push_folder(from, from->source, argument != NULL);
    if (!failure) close_source(from);
    return failure;
  }
  int descriptor = kind == SYSTEM_MISSING ? -1 : system_open(from->source);
  if (descriptor < 0) {
    const char *failure = strerror(errno);
    return argument && open_as_id(from, argument) ? NULL : failure;
  }
  read_from(from, descriptor, kind == SYSTEM_STREAM);
  from->must_close = true;
  return NULL;
}

static void read_source(inputs *from, batch *work) {
  batch_reset(work, from->source, fut_scanner_puzzles(from->scan));
  buffer_reserve(&work->items, 2 * BATCH_BYTES);
  size_t full = from->chosen->trace ? 1 : BATCH_BYTES;
  line_reader *lines = &from->lines;
  line_result result = LINE_READ;
  bool within_limits = true;
  span line;
  while (within_limits && work->items.length < full) {
    /* What has arrived through a pipe is answered before waiting for more. */
    if ((result = lines_next(lines, false, &line)) == LINE_NOT_READY) {
      fut_scan_pause(from->scan);
      if (!work->items.length) result = lines_next(lines, true, &line);
    }
    if (result != LINE_READ) break;
    within_limits = fut_scan_line(from->scan, line, lines->number);
  }

  if (result == LINES_FAILED)
    fut_scan_abort(from->scan, lines->failure, lines->number + 1);
  else if (result == LINES_ENDED)
    fut_scan_end(from->scan);
  else if (within_limits)
    return;
  close_source(from);
}

bool inputs_read(inputs *from, batch *work) {
  if (!from->scan) from->scan = or_exit(fut_scanner_new(MAX_LINE_BYTES, CONVERT));
  fut_scanner_deliver_to(from->scan, inputs_add_item, work);
  while (!console_interrupted()) {
    if (from->source) {
      read_source(from, work);
      if (batch_has_items(work)) return true;
      continue;
    }
    if (!from->paths.length && from->next_argument == from->chosen->input_count) break;
    const char *argument = from->paths.length ? NULL : from->chosen->inputs[from->next_argument++];
    from->source = argument ? copy_string(argument) : pop_path(from);
    fut_scanner_reset(from->scan, from->chosen->format);
    const char *failure = open_source(from, argument);
    if (failure) {
      batch_reset(work, from->source, 0);
      fut_scan_abort(from->scan, failure, 0);
      close_source(from);
      return true;
    }
  }
  return false;
}

void inputs_free(inputs *from) {
  close_source(from);
  while (from->paths.length) free(pop_path(from));
  buffer_free(&from->paths);
  lines_free(&from->lines);
  fut_scanner_free(from->scan);
}
