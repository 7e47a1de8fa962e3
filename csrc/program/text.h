/* Lines as people save them, and the small steps of reading one. */
#ifndef PROGRAM_TEXT_H
#define PROGRAM_TEXT_H

#include "lines.h"

/* Why a puzzle cannot be read. */
typedef struct {
  char text[200];
} cause;

/* Always returns false. */
bool blame(cause *why, const char *format, ...) PRINTF_LIKE(2);

/* The line in lower case, with a plain space for each kind of space and for quotes, commas for
 * semicolons, ASCII for the signs, and no spaces or commas at its ends. It lives in `scratch`,
 * and a NUL follows it. */
span tidy(span line, buffer *scratch);

/* Takes the first character off a text. A byte that is not UTF-8 counts as Latin-1. */
uint32_t take_character(span *text);

/* Appends a cause, and the start of the line that it is about. */
void describe_fault(buffer *text, const char *why, span line);

#define DIGITS "0123456789"

static inline const char *plural(int count) { return count == 1 ? "" : "s"; }

static inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
static inline bool is_letter(char byte) { return byte >= 'a' && byte <= 'z'; }
static inline bool is_separator(char byte) { return byte == ' ' || byte == ','; }

static inline const char *skip_spaces(const char *text) {
  while (*text == ' ') text++;
  return text;
}

static inline const char *skip_separators(const char *text) {
  while (is_separator(*text)) text++;
  return text;
}

static inline bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

enum { HUGE_NUMBER = 1000000000 };

/* Reads the digits at `*text`, moving past them. The result is at most HUGE_NUMBER. */
static inline int take_number(const char **text) {
  int64_t number = 0;
  for (; is_digit(**text); ++*text)
    if (number < HUGE_NUMBER) number = 10 * number + (**text - '0');
  return number < HUGE_NUMBER ? (int)number : HUGE_NUMBER;
}

#endif
