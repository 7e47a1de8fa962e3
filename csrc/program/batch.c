#include "batch.h"

#include <stdlib.h>
#include <unistd.h>

#include "console.h"

typedef struct {
  size_t place, length;
} message_header;

void batch_reset(batch *work, const char *source, uint64_t index) {
  work->source.length = work->items.length = work->taken = 0;
  work->results.length = work->messages.length = 0;
  buffer_add(&work->source, source, strlen(source) + 1);
  work->index = index;
}

void batch_free(batch *work) {
  if (!work) return;
  buffer_free(&work->source);
  buffer_free(&work->items);
  buffer_free(&work->results);
  buffer_free(&work->messages);
  free(work);
}

void batch_split(batch *work, batch *rest) {
  batch_reset(rest, work->source.bytes, work->index);
  buffer_add(&rest->items, work->items.bytes + work->taken, work->items.length - work->taken);
  buffer_reserve(&rest->items, ITEM_PADDING);
  work->items.length = work->taken;
}

void batch_add_message(batch *work, span message) {
  static const char program[] = "futoshiki: ";
  message_header header = {work->results.length, strlen(program) + span_length(message) + 1};
  buffer_add(&work->messages, &header, sizeof header);
  buffer_add_string(&work->messages, program);
  buffer_add(&work->messages, message.start, span_length(message));
  buffer_add_string(&work->messages, "\n");
}

static void print_results(const batch *work, size_t from, size_t to) {
  if (from < to) console_write(STDOUT_FILENO, work->results.bytes + from, to - from);
}

void batch_print(batch *work) {
  size_t printed = 0;
  for (size_t at = 0; at < work->messages.length;) {
    message_header header;
    memcpy(&header, work->messages.bytes + at, sizeof header);
    print_results(work, printed, header.place);
    console_write(STDERR_FILENO, work->messages.bytes + at + sizeof header, header.length);
    printed = header.place;
    at += sizeof header + header.length;
  }
  print_results(work, printed, work->results.length);
  work->results.length = work->messages.length = 0;
}
