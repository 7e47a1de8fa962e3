/* What threads need of the fast engine, beside `fut_fast_engine`. */
#ifndef FUT_FAST_H
#define FUT_FAST_H

#include "fast/tuning.h"

fut_tuning fut_fast_tuning(const void *engine);

/* An engine for the calls of `fut_fast_engine`; NULL when out of memory. */
void *fut_fast_new(fut_tuning tuning);

#endif
