/* Keeps trace lines until Python reads them between two slices. A callback into Python would
 * swallow its exceptions, Ctrl-C among them. */
#ifndef FUT_TRACE_BUFFER_H
#define FUT_TRACE_BUFFER_H

#include <stddef.h>

#include "futoshiki.h"

/* cffi: begin */
/* Starts zeroed. The reader empties it by setting `length` to 0. */
typedef struct {
  char *text; /* `length` bytes: lines, each ended by a newline */
  size_t length;
  size_t capacity;
  bool out_of_memory; /* a line was lost */
} fut_trace_buffer;

/* Sends the trace of solvers made from `options` to `buffer`. */
void fut_trace_buffer_attach(fut_trace_buffer *buffer, fut_options *options);
void fut_trace_buffer_release(fut_trace_buffer *buffer);
/* cffi: end */

#endif
