#include "unequal.h"

static bool is_url(const char *text) {
  return starts_with(text, "http://") || starts_with(text, "https://") ||
         starts_with(text, "file://") || starts_with(text, "www.");
}

/* The text after the parameters, such as `5dx`, or NULL if there are none. */
static const char *after_parameters(const char *text) {
  if (!is_digit(*text)) return NULL;
  while (is_digit(*text)) text++;
  while (is_letter(*text)) text++;
  return text;
}

bool unequal_is_meant(span line) {
  if (is_url(line.start)) {
    const char *fragment = strchr(line.start, '#');
    return fragment && is_digit(fragment[1]);
  }
  const char *rest = after_parameters(line.start);
  if (!rest) return false;
  return (*rest == '#' && is_digit(rest[1])) || (*rest == ':' && !is_prose(line));
}

static int hex_digit(char byte) {
  return is_digit(byte) ? byte - '0' : byte >= 'a' && byte <= 'f' ? byte - 'a' + 10 : -1;
}

/* Browsers may escape the colon, the commas and the # of a seed. */
static void unescape(char *text) {
  char *out = text;
  for (; *text; text++) {
    bool escaped = *text == '%' && hex_digit(text[1]) > 0 && hex_digit(text[2]) >= 0;
    *out++ = escaped ? (char)(16 * hex_digit(text[1]) + hex_digit(text[2])) : *text;
    if (escaped) text += 2;
  }
  *out = '\0';
}

static bool parse_parameters(const char **text, int *size, cause *why) {
  const char *at = *text, *rest = after_parameters(at);
  if (rest && *rest == '#')
    return blame(why, "this is a random seed, not a puzzle: in Unequal, copy the game ID instead");
  if (!rest || *rest != ':') return blame(why, "a game ID starts with its size and a colon");
  *size = take_number(&at);
  for (; at < rest; at++) {
    if (*at == 'a') return blame(why, "this is an Adjacent puzzle, not a Futoshiki");
    if (*at != 'd' || ++at == rest) return blame(why, "the parameters are not those of Unequal");
  }
  if (*size < 1 || *size > FUT_MAX_SIZE)
    return blame(why, "the size is %d, not 1 to %d", *size, FUT_MAX_SIZE);
  *text = rest + 1;
  return true;
}

static const char *skip_spaces(const char *text) {
  while (*text == ' ') text++;
  return text;
}

static bool parse_cells(const char *at, fut_grid *grid, cause *why) {
  static const char side_letters[] = "urdl"; /* in the order of their bits */
  int size = grid->size, cell = 0;
  for (at = skip_spaces(at); *at && *at != '#'; at = skip_spaces(at + (*at == ',')), cell++) {
    int row = cell / size + 1, column = cell % size + 1, sides = 0;
    if (cell == size * size)
      return blame(why, "there are more than the %d cells of a %dx%d grid", cell, size, size);
    if (!is_digit(*at)) return blame(why, "r%dc%d does not start with a number", row, column);
    int value = take_number(&at);
    if (value > size)
      return blame(why, "r%dc%d holds %d, above the size %d", row, column, value, size);
    for (const char *side; *at && (side = strchr(side_letters, *at)); at++)
      sides |= 1 << (side - side_letters);
    if (*at && !is_separator(*at))
      return blame(why, "only U, R, D and L may follow the number of r%dc%d", row, column);
    at = skip_spaces(at);
    grid->givens[cell] = (uint8_t)value;
    grid->signs[cell] = (uint8_t)sides;
  }
  if (cell < size * size)
    return blame(why, "there are %d cells, and a %dx%d grid has %d", cell, size, size, size * size);
  return true;
}

bool unequal_parse(span line, buffer *scratch, fut_grid *grid, cause *why) {
  const char *id = tidy(line, scratch).start;
  if (is_url(id)) {
    char *fragment = strchr(scratch->bytes, '#');
    if (!fragment) return blame(why, "the URL holds no game ID, which would follow a #");
    unescape(fragment);
    id = fragment + 1;
  }
  return parse_parameters(&id, &grid->size, why) && parse_cells(id, grid, why);
}
