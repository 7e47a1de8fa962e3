/* What the methods of the fast engine say of a cell. */
#ifndef FUT_FAST_LITERAL_H
#define FUT_FAST_LITERAL_H

#include "values.h"

/* "The cell takes one of these values." Packed, since clauses are mostly made of these. */
typedef struct __attribute__((packed)) {
  value_set values;
  uint16_t cell;
} literal;

/* One step from the root of a search tree. `refuted` marks a second branch: the first one, where
 * the cell took any other value, has been searched to its end. */
typedef struct {
  value_set values;
  uint16_t cell;
  bool refuted;
} branch;

#endif
