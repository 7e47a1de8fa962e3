#include "results.h"

/* A byte that is not UTF-8 becomes U+FFFD. */
static void add_string(buffer *out, span text) {
  buffer_add_string(out, "\"");
  while (text.start < text.end) {
    uint8_t byte = (uint8_t)*text.start;
    size_t width = fut_utf8_length(text.start, span_length(text));
    if (byte == '"' || byte == '\\') buffer_add_string(out, "\\");
    if (width && byte >= ' ')
      buffer_add(out, text.start, width);
    else
      buffer_printf(out, "\\u%04x", width ? byte : 0xFFFDu);
    text.start += width ? width : 1;
  }
  buffer_add_string(out, "\"");
}

void json_add_opening(buffer *out, const char *source) {
  buffer_add_string(out, "{\"source\":");
  add_string(out, (span){source, source + strlen(source)});
  buffer_add_string(out, ",\"index\":");
}

static char *put_status(char *out, status outcome) {
  switch (outcome) {
  case SOLVED: return PUT_LITERAL(out, ",\"status\":\"solved\"");
  case UNIQUE: return PUT_LITERAL(out, ",\"status\":\"unique\"");
  case MULTIPLE: return PUT_LITERAL(out, ",\"status\":\"multiple\"");
  case UNSOLVABLE: return PUT_LITERAL(out, ",\"status\":\"unsolvable\"");
  case STOPPED: return PUT_LITERAL(out, ",\"status\":\"stopped\"");
  default: return PUT_LITERAL(out, ",\"status\":\"error\"");
  }
}

/* Each value is followed by a comma. */
static char *put_row(char *out, const uint8_t *values, int size) {
  for (int column = 0; column < size; column++) {
    unsigned value = values[column];
    if (size > 9) {
      *out = (char)('0' + value / 10);
      out += value > 9;
      value %= 10;
    }
    *out++ = (char)('0' + value);
    *out++ = ',';
  }
  return out;
}

static char *put_solution(char *out, const uint8_t *values, int size) {
  if (!values) return PUT_LITERAL(out, "null");
  out = PUT_LITERAL(out, "[[");
  for (int row = 0; row < size; row++)
    out = PUT_LITERAL(put_row(out, values + row * size, size) - 1, "],[");
  return PUT_LITERAL(out - 2, "]");
}

void json_add_result(buffer *out, const result *answer, const settings *chosen) {
  const fut_stats *stats = answer->stats;
  int size = answer->grid->size;
  size_t opening = span_length(answer->opening);
  char *at = buffer_reserve(out, opening + 400 + (size_t)(3 * size * (size + 1)));
  at = put_number(put_bytes(at, answer->opening.start, opening), answer->index);
  at = put_number(PUT_LITERAL(at, ",\"size\":"), (uint64_t)size);
  at = put_status(at, answer->outcome);
  at = put_solution(PUT_LITERAL(at, ",\"solution\":"), answer->solution, size);
  if (chosen->counting) {
    at = put_number(PUT_LITERAL(at, ",\"count\":"), stats->solutions);
    at = PUT_LITERAL(at, ",\"exhaustive\":");
    at = answer->exhaustive ? PUT_LITERAL(at, "true") : PUT_LITERAL(at, "false");
  }
  at = put_number(PUT_LITERAL(at, ",\"nodes\":"), stats->nodes);
  at = put_number(PUT_LITERAL(at, ",\"checks\":"), stats->checks);
  at = put_number(PUT_LITERAL(at, ",\"comparisons\":"), stats->comparisons);
  at = put_number(PUT_LITERAL(at, ",\"backtracks\":"), stats->backtracks);
  at = put_number(PUT_LITERAL(at, ",\"seconds\":"), (uint64_t)(int64_t)(stats->seconds * 1e9));
  buffer_commit(out, PUT_LITERAL(at, "e-9}\n"));
}

void json_add_error(buffer *out, span opening, uint64_t index, span message) {
  buffer_add(out, opening.start, span_length(opening));
  char *at = put_status(put_number(buffer_reserve(out, 60), index), UNREADABLE);
  buffer_commit(out, PUT_LITERAL(at, ",\"error\":"));
  add_string(out, message);
  buffer_add_string(out, "}\n");
}
