/* Turns the INPUT arguments into batches, in order and without reading far ahead. */
#ifndef PROGRAM_INPUTS_H
#define PROGRAM_INPUTS_H

#include "arguments.h"
#include "batch.h"
#include "lines.h"

typedef struct {
  const settings *chosen;
  int next_argument;
  buffer paths; /* a stack of `char *`: what is left of the folders being walked */
  char *source; /* the name of the open source, or NULL */
  bool must_close;
  line_reader lines;
  scanner *scan;
} inputs;

/* Adds what a scanner finds to the batch that is its context. */
item_handler inputs_add_item;

/* Fills a batch. Returns false when nothing is left, or after Ctrl-C. */
bool inputs_read(inputs *from, batch *work);
void inputs_free(inputs *from);

#endif
