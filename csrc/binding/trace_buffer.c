#include "trace_buffer.h"

static void append(void *context, const fut_search_event *event) {
  fut_trace_buffer *buffer = context;
  if (!fut_event_is_traced(event->kind)) return;
  if (!buffer->json.length) fut_json_array(&buffer->json, NULL);
  fut_json_event(&buffer->json, NULL, buffer->size, event);
}

void fut_trace_buffer_attach(fut_trace_buffer *buffer, fut_textbook *search) {
  fut_listen(search, append, buffer);
}

void fut_trace_buffer_close(fut_trace_buffer *buffer) {
  if (buffer->json.length) fut_json_end_array(&buffer->json);
}

void fut_trace_buffer_release(fut_trace_buffer *buffer) { fut_json_release(&buffer->json); }
