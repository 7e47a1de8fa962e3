#include "exact_id.h"

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Eight bytes, the first in the lowest place. */
static inline uint64_t load_word(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  return word;
}

/* Bit i tells whether byte i is a comma, for 1 to 64 bytes. */
static inline uint64_t find_commas(const char *bytes, size_t length) {
  uint64_t commas = 0;
  for (size_t i = 0; i < length; i += 8) {
    uint64_t differences = load_word(bytes + i) ^ EACH_BYTE(',');
    uint64_t nonzero = ((differences & EACH_BYTE(0x7F)) + EACH_BYTE(0x7F)) | differences;
    /* The product gathers the top bit of each byte into the top byte. */
    commas |= (~nonzero & EACH_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56 << i;
  }
  return commas & UINT64_MAX >> (64 - length);
}

static bool learn_cell(const char *at, cell_memo *memo, size_t slot) {
  static const char side_letters[] = "URDL"; /* in the order of their bits */
  if (!is_digit(*at)) return false;
  int value = take_number(&at), sides = 0;
  for (int side = 0; side < 4; side++) {
    bool present = *at == side_letters[side];
    sides |= present << side;
    at += present;
  }
  if (*at != ',' || value > FUT_MAX_SIZE) return false;
  memo->givens[slot] = (uint8_t)value;
  memo->signs[slot] = (uint8_t)sides;
  return true;
}

/* The lengths of cells are unpredictable, so commas are found in bulk, with no branch a byte. */
bool fut_parse_exact_id(span line, cell_memo *memo, fut_puzzle *grid) {
  if (!begins_as_exact_id(line)) return false;
  const char *start = line.start;
  int size = grid->size = take_number(&start);
  if (size < 1 || size > FUT_MAX_SIZE) return false;
  grid->box_rows = grid->box_columns = 0;
  grid->adjacent = *start == 'a';
  start += grid->adjacent;
  if (*start == 'b') {
    grid->box_rows = start[1] - '0';
    grid->box_columns = start[3] - '0';
    if (grid->box_rows * grid->box_columns != size) return false;
    start += 4;
  }
  start += *start == ':' ? 1 : 3;

  size_t cell = 0, cells = (size_t)(size * size);
  uint8_t *sides = grid->adjacent ? grid->bars : grid->signs;
  if (grid->adjacent) memset(grid->signs, 0, cells);
  for (const char *block = start; block < line.end;) {
    size_t bytes = line.end - block < 64 ? (size_t)(line.end - block) : 64;
    for (uint64_t commas = find_commas(block, bytes); commas; commas &= commas - 1) {
      const char *end = block + __builtin_ctzll(commas) + 1;
      if (end - start > 8 || cell == cells) return false;
      uint64_t text = load_word(start) << (64 - 8 * (end - start));
      size_t slot = (text ^ text >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS);
      if (memo->texts[slot] != text) {
        if (!learn_cell(start, memo, slot)) return false;
        memo->texts[slot] = text;
      }
      if (memo->givens[slot] > size) return false;
      grid->givens[cell] = memo->givens[slot];
      sides[cell++] = memo->signs[slot];
      start = end;
    }
    block += bytes;
  }
  return cell == cells;
}
