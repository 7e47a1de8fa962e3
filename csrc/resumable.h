/* Lets a job that must pause every few milliseconds be written as the plain loops that it is.
 *
 *     static bool count_all(job *self) {    returns false to pause, and true when finished
 *       RESUME(self->point) {               goes on from the AWAIT that paused, if one did
 *         for (self->i = 0; self->i < self->count; self->i++) AWAIT(count_one(self));
 *       }
 *       return true;
 *     }
 *
 * The point starts at 0, and is 0 again whenever the job is not paused. Local variables do not
 * survive an AWAIT, and none may stand in a `switch`, since RESUME is one. */
#ifndef FUT_RESUMABLE_H
#define FUT_RESUMABLE_H

#include <stdbool.h>

#define RESUME(point)                                                                              \
  int *const resume_point = &(point);                                                              \
  switch (*resume_point)                                                                           \
  case 0:

#define AWAIT(finished)                                                                            \
  do {                                                                                             \
    if (false) {                                                                                   \
    case __LINE__: *resume_point = 0;                                                              \
    }                                                                                              \
    if (!(finished)) {                                                                             \
      *resume_point = __LINE__;                                                                    \
      return false;                                                                                \
    }                                                                                              \
  } while (false)

#endif
