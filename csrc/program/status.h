/* What became of a puzzle, and the exit codes. */
#ifndef PROGRAM_STATUS_H
#define PROGRAM_STATUS_H

typedef enum { SOLVED, UNIQUE, MULTIPLE, UNSOLVABLE, STOPPED, UNREADABLE } status;

enum {
  EXIT_UNSOLVABLE = 1,
  EXIT_BAD_INPUT = 2,
  EXIT_STOPPED = 3,
  EXIT_INTERRUPTED = 130,
  EXIT_CLOSED_PIPE = 141
};

static inline const char *status_name(status outcome) {
  static const char names[][12] = {"solved",     "unique",  "multiple",
                                   "unsolvable", "stopped", "error"};
  return names[outcome];
}

/* `seen` has the bit of each status that occurred. */
static inline int exit_code(unsigned seen) {
  if (seen & 1u << UNREADABLE) return EXIT_BAD_INPUT;
  if (seen & 1u << STOPPED) return EXIT_STOPPED;
  return seen & (1u << UNSOLVABLE | 1u << MULTIPLE) ? EXIT_UNSOLVABLE : 0;
}

#endif
