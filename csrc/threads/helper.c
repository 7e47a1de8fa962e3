#define _GNU_SOURCE

#include "threads/helper.h"

#include <sched.h>

/* Linux may queue a new thread on the caller's core while another is idle, and often does in a
 * virtual machine. It then misses a short round. */
static void avoid_own_core(pthread_attr_t *attributes) {
#ifdef __GLIBC__
  cpu_set_t cores;
  int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  CPU_CLR(own, &cores);
  if (CPU_COUNT(&cores)) pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
#else
  (void)attributes;
#endif
}

bool fut_start_helper(pthread_t *thread, void *(*work)(void *), void *context) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  avoid_own_core(&attributes);
  bool started = pthread_create(thread, &attributes, work, context) == 0;
  pthread_attr_destroy(&attributes);
  return started;
}
