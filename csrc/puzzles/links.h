/* A link is the smallest piece of an argument: one sentence, about one cell or one line. */
#ifndef FUT_PUZZLES_LINKS_H
#define FUT_PUZZLES_LINKS_H

#include "board.h"

typedef enum {
  /* These place `values`. */
  FUT_LINK_SUPPOSE,
  FUT_LINK_LAST_VALUE,
  FUT_LINK_LAST_PLACE, /* source: the line */
  /* These remove `values`. */
  FUT_LINK_BOUND, /* source: the neighbour; values: all from some value up, or down */
  FUT_LINK_REFUTED,
  /* These are contradictions. */
  FUT_LINK_NO_VALUE,
  FUT_LINK_NO_PLACE /* source: the line with no place for `values`; there is no cell */
} fut_link_kind;

typedef struct {
  fut_link_kind kind;
  int depth; /* the suppositions in force */
  int cell, source;
  value_set values;
} fut_link;

static inline bool link_places(fut_link link) { return link.kind <= FUT_LINK_LAST_PLACE; }
static inline bool link_contradicts(fut_link link) { return link.kind >= FUT_LINK_NO_VALUE; }

static inline bool link_reads_line(fut_link link) {
  return link.kind == FUT_LINK_LAST_PLACE || link.kind == FUT_LINK_NO_PLACE;
}

/* Whether a bound's cell is the greater of its sign. A lesser cell is never denied every value,
 * since its neighbour loses 1 before anything is supposed. */
static inline bool bound_raises(fut_link bound) { return has_value(bound.values, 0); }

/* The value that a bound's neighbour has at least, if the bound raises, or else at most. */
static inline int bound_limit(fut_link bound) {
  return bound_raises(bound) ? highest(bound.values) : lowest(bound.values);
}

/* The values that a link rules out of any one cell. */
static inline value_set link_excludes(const fut_board *board, fut_link link, int cell) {
  if (link_contradicts(link)) return 0;
  if (cell == link.cell) return link_places(link) ? ~link.values : link.values;
  bool is_peer = row_of(board, cell) == row_of(board, link.cell) ||
                 column_of(board, cell) == column_of(board, link.cell);
  return link_places(link) && is_peer ? link.values : 0;
}

/* Steps back to the previous link of an argument that is in force at `depth`; -1 at the start.
 * The links of an inner supposition hold only until it is refuted. */
static inline int link_before(const fut_link *links, int index, int *depth) {
  if (links[index].kind == FUT_LINK_SUPPOSE) --*depth;
  while (--index >= 0 && links[index].depth > *depth) continue;
  return index;
}

/* The values that the links in force before `index` rule out of a cell. */
static inline value_set links_exclude(const fut_board *board, const fut_link *links, int index,
                                      int cell) {
  value_set excluded = 0;
  for (int depth = links[index].depth; (index = link_before(links, index, &depth)) >= 0;)
    excluded |= link_excludes(board, links[index], cell);
  return excluded;
}

/* Lists those candidates of `board` that must be gone for a link to hold, for up to `size` cells.
 */
static inline int link_premises(const fut_board *board, fut_link link, fut_marks *premises) {
  int count = 0;
  if (link_reads_line(link)) {
    for (int i = 0; i < board->size; i++) {
      int cell = cell_in_line(board->size, link.source, i);
      if (cell != link.cell && (board->words[cell] & link.values))
        premises[count++] = (fut_marks){cell, link.values};
    }
  } else if (link.kind == FUT_LINK_BOUND) {
    value_set beyond = link.values ^ only(bound_limit(link));
    premises[count++] = (fut_marks){link.source, board->words[link.source] & beyond};
  } else if (link.kind == FUT_LINK_LAST_VALUE || link.kind == FUT_LINK_NO_VALUE) {
    premises[count++] = (fut_marks){link.cell, board->words[link.cell] & ~link.values};
  }
  return count;
}

#endif
