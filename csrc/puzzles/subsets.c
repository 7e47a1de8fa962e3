/* Naked subsets, hidden subsets and fish are one argument on three slices of the board: when k
 * members share only k options, they use them all up, and no other member can have one.
 *
 *                     members               options
 *     naked subset    the cells of a line   their values
 *     hidden subset   the values of a line  their cells
 *     fish            rows (or columns)     where one value can go in them */
#include "board.h"

typedef struct {
  uint64_t options[FUT_MAX_SIZE];
  int size, reach;
  uint64_t members, cover; /* the subset found */
} slice;

static bool removes_something(const slice *s, uint64_t members, uint64_t cover) {
  for (int i = 0; i < s->size; i++)
    if (!(members & only(i)) && (s->options[i] & cover)) return true;
  return false;
}

/* Adds one member of `rest` to the `count` chosen so far. */
static bool extend(slice *s, uint64_t rest, uint64_t members, uint64_t cover, int count) {
  while (rest) {
    int member = lowest(rest);
    rest &= rest - 1;
    uint64_t wider = cover | s->options[member], more = members | only(member);
    int width = count_values(wider);
    if (width > s->reach) continue;
    if (width > count + 1) {
      if (extend(s, rest, more, wider, count + 1)) return true;
    } else if (removes_something(s, more, wider)) {
      s->members = more;
      s->cover = wider;
      return true;
    }
  }
  return false;
}

static bool find_subset(slice *s, const fut_view *view) {
  int open = 0;
  s->size = view->board->size;
  view->board->work += (uint64_t)view->board->cells;
  for (int i = 0; i < s->size; i++) open += !at_most_one(s->options[i]);
  /* The rest of a larger subset is a smaller one in the transposed slice. */
  s->reach = view->reach < open / 2 ? view->reach : open / 2;
  if (s->reach < 2) return false;
  uint64_t narrow = 0;
  for (int i = 0; i < s->size; i++)
    if (!at_most_one(s->options[i]) && count_values(s->options[i]) <= s->reach) narrow |= only(i);
  return extend(s, narrow, 0, 0, 0);
}

static void strike(fut_board *board, const slice *s, fut_event_kind kind, int source, int cell,
                   uint64_t values) {
  fut_board_remove(board, (fut_event){kind, cell, source, values, s->members, s->cover});
}

bool fut_naked_subset(const fut_view *view, int line) {
  fut_board *board = view->board;
  int size = board->size;
  slice s;
  for (int i = 0; i < size; i++) s.options[i] = board->words[cell_in_line(size, line, i)];
  if (!find_subset(&s, view)) return false;
  for (uint64_t others = board->all & ~s.members; others; others &= others - 1)
    strike(board, &s, FUT_NAKED_SUBSET, line, cell_in_line(size, line, lowest(others)), s.cover);
  return true;
}

bool fut_hidden_subset(const fut_view *view, int line) {
  fut_board *board = view->board;
  int size = board->size;
  slice s;
  for (int i = 0; i < size; i++) s.options[i] = 0;
  for (int i = 0; i < size; i++)
    for (uint64_t values = board->words[cell_in_line(size, line, i)]; values; values &= values - 1)
      s.options[lowest(values)] |= only(i);
  if (!find_subset(&s, view)) return false;
  for (uint64_t homes = s.cover; homes; homes &= homes - 1)
    strike(board, &s, FUT_HIDDEN_SUBSET, line, cell_in_line(size, line, lowest(homes)), ~s.members);
  return true;
}

bool fut_fish(const fut_view *view, int plane) {
  fut_board *board = view->board;
  int size = board->size, value = plane % size, first_line = plane - value;
  slice s;
  for (int i = 0; i < size; i++) {
    s.options[i] = 0;
    if (placed_in(board, first_line + i) & only(value)) continue;
    for (int j = 0; j < size; j++)
      s.options[i] |= (board->words[cell_in_line(size, first_line + i, j)] >> value & 1) << j;
  }
  if (!find_subset(&s, view)) return false;
  for (uint64_t others = board->all & ~s.members; others; others &= others - 1) {
    int line = first_line + lowest(others);
    for (uint64_t homes = s.cover; homes; homes &= homes - 1)
      strike(board, &s, FUT_FISH, plane, cell_in_line(size, line, lowest(homes)), only(value));
  }
  return true;
}
