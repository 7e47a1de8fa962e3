#include "text.h"

#include <stdarg.h>
#include <stdio.h>

bool blame(cause *why, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(why->text, sizeof why->text, format, arguments);
  va_end(arguments);
  return false;
}

enum { DROPPED = -1, KEPT = -2 };

static int plain_form(uint32_t code) {
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  switch (code) {
  case 0x00A0:
  case 0x202F:
  case 0x3000: return ' ';
  case 0x200B:
  case 0x2060:
  case 0xFEFF: return DROPPED;
  case 0x2227: return '^';
  case 0x2228: return 'v';
  default: return KEPT;
  }
}

static char plain_ascii(char byte) {
  if (byte >= 'A' && byte <= 'Z') return (char)(byte - 'A' + 'a');
  if (byte == '\t' || byte == '\f' || byte == '\v' || byte == '"' || byte == 0x1A) return ' ';
  return byte == ';' ? ',' : byte;
}

span tidy(span line, buffer *scratch) {
  scratch->length = 0;
  char *start = buffer_reserve(scratch, span_length(line)), *out = start;
  for (const char *in = line.start; in < line.end;) {
    const uint8_t *byte = (const uint8_t *)in;
    if (*byte < 0x80) {
      *out++ = plain_ascii(*in++);
      continue;
    }
    size_t width = utf8_length(in, (size_t)(line.end - in));
    uint32_t code = width ? *byte & 0xFFu >> (width + 1) : *byte; /* not UTF-8, so Latin-1 */
    for (size_t i = 1; i < width; i++) code = code << 6 | (byte[i] & 0x3Fu);
    if (!width) width = 1;
    int plain = plain_form(code);
    if (plain == KEPT) out = put_bytes(out, in, width);
    if (plain > 0) *out++ = (char)plain;
    in += width;
  }
  while (out > start && is_separator(out[-1])) out--;
  *out = '\0';
  while (is_separator(*start)) start++;
  return (span){start, out};
}

/* Prose has a word, and more letters than the digits and signs that puzzles are made of. The
 * letters that puzzles use do not make a word by themselves. */
bool is_prose(span line) {
  size_t letters = 0, symbols = 0, run = 0, foreign = 0;
  bool has_word = false;
  for (const char *at = line.start; at < line.end; at++) {
    if (is_letter(*at) || (uint8_t)*at >= 0x80) {
      letters++;
      run++;
      foreign += !strchr("urdlvxo", *at);
      has_word |= run >= 3 && foreign;
    } else {
      symbols += is_digit(*at) || strchr("<>^", *at);
      run = foreign = 0;
    }
  }
  return has_word && 2 * letters > symbols;
}
