/* Keeps a trace until Python reads it between two slices. A callback into Python would swallow
 * its exceptions, Ctrl-C among them. */
#ifndef FUT_TRACE_BUFFER_H
#define FUT_TRACE_BUFFER_H

#include "json.h"
#include "textbook/plugins.h"

/* cffi: begin */
/* Keeps the traced events of `search` in `json`, which starts zeroed. */
typedef struct {
  fut_json json;
  int size; /* of the grid, which the reader sets before each search */
} fut_trace_buffer;

void fut_trace_buffer_attach(fut_trace_buffer *buffer, fut_textbook *search);

/* Makes `json` an array of messages, unless it is empty. The reader then sets its length to 0. */
void fut_trace_buffer_close(fut_trace_buffer *buffer);
void fut_trace_buffer_release(fut_trace_buffer *buffer);
/* cffi: end */

#endif
