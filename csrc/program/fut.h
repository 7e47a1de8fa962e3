/* The rows of the `fut` format. After a line with the size, rows of cells and of signs alternate:
 *
 *     2
 *     1<0
 *     .v
 *     0 0
 */
#ifndef PROGRAM_FUT_H
#define PROGRAM_FUT_H

#include "futoshiki.h"
#include "text.h"

/* Both take a tidy line. Rows count from 0, and must come in order. */
bool fut_parse_cells(span line, int row, fut_grid *grid, cause *why);
bool fut_parse_signs_below(span line, int row, fut_grid *grid, cause *why);

#endif
