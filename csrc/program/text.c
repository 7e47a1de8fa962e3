#include "text.h"

#include <stdarg.h>
#include <stdio.h>

enum { SHOWN_BYTES = 200 };

bool blame(cause *why, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(why->text, sizeof why->text, format, arguments);
  va_end(arguments);
  return false;
}

void describe_fault(buffer *text, const char *why, span line) {
  buffer_add_string(text, why);
  while (line.start < line.end && line.end[-1] == ' ') line.end--;
  if (line.start == line.end) return;
  bool cut = span_length(line) > SHOWN_BYTES;
  buffer_add_string(text, ": \"");
  buffer_add_printable(text, line.start, cut ? SHOWN_BYTES - 3 : span_length(line));
  buffer_add_string(text, cut ? "...\"" : "\"");
}

uint32_t take_character(span *text) {
  const uint8_t *byte = (const uint8_t *)text->start;
  size_t width = utf8_length(text->start, span_length(*text));
  uint32_t code = width > 1 ? *byte & 0xFFu >> (width + 1) : *byte;
  for (size_t i = 1; i < width; i++) code = code << 6 | (byte[i] & 0x3Fu);
  text->start += width ? width : 1;
  return code;
}

enum { DROPPED = -1, KEPT = -2 };

/* What editors and word processors put in place of plain characters. */
static const struct {
  uint16_t first, last;
  int16_t plain;
} LOOK_ALIKES[] = {
    {0x00A0, 0x00A0, ' '},     {0x2000, 0x200A, ' '},     {0x202F, 0x202F, ' '},
    {0x3000, 0x3000, ' '},     {0x201C, 0x201D, ' '},     {0x2018, 0x2019, '\''},
    {0x2010, 0x2014, '-'},     {0x2212, 0x2212, '-'},     {0x2227, 0x2227, '^'},
    {0x02C4, 0x02C4, '^'},     {0x22C0, 0x22C0, '^'},     {0x2228, 0x2228, 'v'},
    {0x02C5, 0x02C5, 'v'},     {0x22C1, 0x22C1, 'v'},     {0xFF1C, 0xFF1C, '<'},
    {0xFF1E, 0xFF1E, '>'},     {0x200B, 0x200F, DROPPED}, {0x2060, 0x2060, DROPPED},
    {0xFEFF, 0xFEFF, DROPPED},
};

static int plain_form(uint32_t code) {
  for (size_t i = 0; i < sizeof LOOK_ALIKES / sizeof *LOOK_ALIKES; i++)
    if (code >= LOOK_ALIKES[i].first && code <= LOOK_ALIKES[i].last) return LOOK_ALIKES[i].plain;
  return KEPT;
}

static char plain_ascii(char byte) {
  if (byte >= 'A' && byte <= 'Z') return (char)(byte - 'A' + 'a');
  if (byte == '\t' || byte == '\f' || byte == '\v' || byte == '"') return ' ';
  return byte == ';' ? ',' : byte;
}

/* Text copied from a terminal may keep its colour codes, such as ESC [1m. */
static bool take_colour_code(span *text) {
  if (*text->start != '\033' || span_length(*text) < 3 || text->start[1] != '[') return false;
  const char *at = text->start + 2;
  while (at < text->end - 1 && (is_digit(*at) || *at == ';')) at++;
  if (*at == 'm') text->start = at + 1;
  return *at == 'm';
}

span tidy(span line, buffer *scratch) {
  while (line.start < line.end && line.end[-1] == 0x1A) line.end--; /* old editors' end of file */
  scratch->length = 0;
  char *start = buffer_reserve(scratch, span_length(line)), *out = start;
  while (line.start < line.end) {
    if (take_colour_code(&line)) continue;
    const char *character = line.start;
    if ((uint8_t)*character < 0x80) {
      *out++ = plain_ascii(*line.start++);
      continue;
    }
    int plain = plain_form(take_character(&line));
    if (plain == KEPT) out = put_bytes(out, character, (size_t)(line.start - character));
    if (plain > 0) *out++ = (char)plain;
  }
  while (out > start && is_separator(out[-1])) out--;
  *out = '\0';
  return (span){skip_separators(start), out};
}
