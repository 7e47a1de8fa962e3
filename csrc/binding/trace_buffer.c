#include "trace_buffer.h"

#include <stdlib.h>
#include <string.h>

static void append_line(void *context, const char *line) {
  fut_trace_buffer *buffer = context;
  size_t length = strlen(line), needed = buffer->length + length + 1;
  if (needed > buffer->capacity) {
    char *larger = realloc(buffer->text, 2 * needed);
    if (!larger) {
      buffer->out_of_memory = true;
      return;
    }
    buffer->text = larger;
    buffer->capacity = 2 * needed;
  }
  memcpy(buffer->text + buffer->length, line, length);
  buffer->text[needed - 1] = '\n';
  buffer->length = needed;
}

void fut_trace_buffer_attach(fut_trace_buffer *buffer, fut_options *options) {
  options->trace = append_line;
  options->trace_context = buffer;
}

void fut_trace_buffer_release(fut_trace_buffer *buffer) {
  free(buffer->text);
  *buffer = (fut_trace_buffer){0};
}
