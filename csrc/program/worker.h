/* Parses, solves and formats the puzzles of a batch. Each thread has its own worker. */
#ifndef PROGRAM_WORKER_H
#define PROGRAM_WORKER_H

#include "arguments.h"
#include "batch.h"

typedef struct worker worker;

/* Called when a batch proves slow, to print what is finished and give away what is not begun. */
typedef void slow_batch_handler(void *context, batch *work);

/* Exits if the solver's options are not valid. */
worker *worker_new(const settings *chosen, slow_batch_handler *on_slow, void *context);
void worker_free(worker *self);

/* Returns the bit of each status that occurred. Ctrl-C cuts the batch short. */
unsigned worker_run(worker *self, batch *work);

#endif
