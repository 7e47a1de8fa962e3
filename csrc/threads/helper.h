/* Starts a thread that is to work at once, beside the caller. */
#ifndef FUT_THREADS_HELPER_H
#define FUT_THREADS_HELPER_H

#include <pthread.h>
#include <stdbool.h>

/* False if the system refuses. */
bool fut_start_helper(pthread_t *thread, void *(*work)(void *), void *context);

#endif
