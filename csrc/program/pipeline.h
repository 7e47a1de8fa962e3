/* Runs every input through the workers, and prints the results in input order. */
#ifndef PROGRAM_PIPELINE_H
#define PROGRAM_PIPELINE_H

#include "arguments.h"

/* Returns the bit of each status that occurred. */
unsigned pipeline_run(const settings *chosen);

#endif
