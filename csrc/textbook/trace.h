/* The listener behind fut_options.trace. */
#ifndef FUT_TEXTBOOK_TRACE_H
#define FUT_TEXTBOOK_TRACE_H

#include "events.h"

typedef struct {
  void (*write)(void *context, const char *line);
  void *context;
  int size; /* of the grid */
} Tracer;

void fut_trace_in_english(void *tracer, const fut_search_event *event);

#endif
