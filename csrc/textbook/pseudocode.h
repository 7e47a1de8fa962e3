/* Which line of the catalogue's pseudocode, "code.PROCEDURE.LINE", gives rise to each event. */
#ifndef FUT_TEXTBOOK_PSEUDOCODE_H
#define FUT_TEXTBOOK_PSEUDOCODE_H

#include "events.h"

typedef struct {
  const char *procedure;
  int line;
} CodeLine;

CodeLine fut_code_line(const char *algorithm, const fut_search_event *event);

/* From index 0; NULL past the last. */
const char *fut_code_procedure(const char *algorithm, int index);

#endif
