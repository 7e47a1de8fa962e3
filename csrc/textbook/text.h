/* A line of words built piece by piece, for the trace and for error messages. */
#ifndef FUT_TEXTBOOK_TEXT_H
#define FUT_TEXTBOOK_TEXT_H

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "values.h"

typedef struct {
  char words[400];
} Text;

/* Appends, cutting what does not fit. */
__attribute__((format(printf, 2, 3))) static inline void say(Text *text, const char *format, ...) {
  size_t length = strlen(text->words);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text->words + length, sizeof text->words - length, format, arguments);
  va_end(arguments);
}

/* "1 2 5" */
static inline void say_values(Text *text, value_set values) {
  for (const char *gap = ""; values; gap = " ") say(text, "%s%d", gap, take_lowest(&values) + 1);
}

#endif
