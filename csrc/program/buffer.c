#include "buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "status.h"

void *or_exit(void *memory) {
  if (memory) return memory;
  fputs("futoshiki: out of memory\n", stderr);
  _Exit(EXIT_BAD_INPUT);
}

void *allocate_zeroed(size_t size) { return or_exit(calloc(1, size)); }

char *copy_string(const char *text) {
  size_t size = strlen(text) + 1;
  return memcpy(or_exit(malloc(size)), text, size);
}

void buffer_grow(buffer *text, size_t extra) {
  size_t needed = text->length + extra + 1;
  text->capacity = needed > 2 * text->capacity ? needed : 2 * text->capacity;
  text->bytes = or_exit(realloc(text->bytes, text->capacity));
}

void buffer_free(buffer *text) {
  free(text->bytes);
  *text = (buffer){0};
}

void buffer_printf(buffer *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  va_start(arguments, format);
  vsnprintf(buffer_reserve(text, length), length + 1, format, arguments);
  va_end(arguments);
  text->length += length;
}

void buffer_add_printable(buffer *text, const char *bytes, size_t length) {
  char *out = buffer_reserve(text, length);
  buffer_commit(text, fut_put_printable(out, (span){bytes, bytes + length}));
}

/* The four decimal digits of a number below 10,000, the first in the lowest byte. */
static inline uint32_t four_digits(uint32_t number) {
  uint32_t pairs = number / 100 | number % 100 << 16;
  uint32_t tens = (pairs * 103 >> 10) & 0x000F000F;
  return (tens | (pairs - 10 * tens) << 8) + 0x30303030;
}

static inline void put_four(char *out, uint32_t digits) {
  for (int i = 0; i < 4; i++) out[i] = (char)(digits >> 8 * i);
}

/* Counters differ in length from one puzzle to the next, so the length takes no branch. */
char *put_number(char *out, uint64_t number) {
  if (number >= 10000) {
    out = put_number(out, number / 10000);
    put_four(out, four_digits((uint32_t)(number % 10000)));
    return out + 4;
  }
  int zeros = (number < 10) + (number < 100) + (number < 1000);
  put_four(out, four_digits((uint32_t)number) >> 8 * zeros);
  return out + 4 - zeros;
}
