/* The state of the clause-learning engine, shared by the files of this folder.
 *
 * There are no Boolean variables. A literal says "this cell takes one of these values", which
 * covers =, ≠, ≤ and ≥ at once, and is false once the cell's domain has none of them. The trail
 * records each narrowing of a domain as one event, however many values it removes. The puzzle's
 * own constraints are never stored as clauses: an event names its cause, and the clause behind it
 * is rebuilt only if a conflict leads there. */
#ifndef FUT_LEARNING_STATE_H
#define FUT_LEARNING_STATE_H

#include <assert.h>
#include <stddef.h>

#include "fast/beliefs/beliefs.h"
#include "fast/learning/learning.h"
#include "fast/random.h"

typedef enum {
  BY_CHOICE, /* a decision */
  BY_FACT,   /* true in every solution still wanted */
  BY_PEER,   /* `source` is a cell of the same unit that took the value */
  BY_CLAUSE, /* `source` is the clause's place in the arena */
  BY_UNIT,   /* plus the kind of the unit in which the value `source` had no other place */
  BY_EDGE = BY_UNIT + FUT_UNIT_KINDS /* plus the relation in which the cell `source` stands to it */
} cause;

typedef struct {
  value_set removed;
  uint32_t source;
  uint16_t cell, cause;
} event;

enum { NO_EVENT = -1, MAX_NEIGHBOURS = SIDES, CLAUSE_STEP = 4, MOST_ARRAYS = 32 };

/* A clause starts at a multiple of CLAUSE_STEP words. Each of its first two literals has one
 * value watched. A watch is the number of the word that holds its `next_watch`, and never 0. */
typedef struct {
  uint32_t moved_to; /* scratch, for compaction */
  uint16_t size;
  uint8_t glue;           /* decision levels among its literals when learnt; 0 if it must be kept */
  uint8_t recent;         /* took part in a conflict since the last clean-up */
  uint32_t next_watch[2]; /* on the same candidate */
  literal literals[];     /* on distinct cells */
} clause;

typedef struct {
  uint8_t index[FUT_UNIT_KINDS], position[FUT_UNIT_KINDS]; /* of its units, and in them */
  uint8_t lesser_count, sign_count;
  uint16_t neighbours[MAX_NEIGHBOURS]; /* across signs: the lesser ones, then the greater */
  /* For a quick look at the signs. Two stand-ins follow the cells in `domains`: an empty one pads
   * these lists, and a full one stands for more neighbours than fit. */
  uint16_t lesser[2], greater[2];
} cell_state;

/* A cell's edges but its signs, which have the quicker lists above. */
typedef struct {
  int count;
  fut_edge to[FUT_MAX_EDGES_OF_CELL];
} edge_list;

typedef struct {
  uint8_t row, column;
} packed_site;

typedef struct {
  int32_t first_event;
  uint16_t open_count; /* before the decision */
  bool refuted;        /* as in `branch` */
} level_state;

/* What is matched at the root: the units of each kind, and the values. */
enum { VALUES = FUT_UNIT_KINDS, GRAPH_KINDS };

typedef enum {
  SEARCH, /* decide by activity */
  DIVE,   /* decide by beliefs, and then by activity where they led */
  ANNEAL, /* look for a solution by annealing, and decide on its values if there is one */
  METHODS
} method;

typedef struct {
  method method;
  uint64_t end, guided_until; /* in conflicts; beliefs decide until the latter */
  int fineness;               /* one open cell in so many is decided after a sweep of beliefs */
  int sweeps_due;             /* before fresh beliefs are of use */
  bool has_beliefs;
  bool annealing; /* its rounds have yet to be taken */
  uint64_t first_work, first_conflict;
  uint64_t depths; /* the sum of the levels of its conflicts */
} turn;

typedef struct {
  uint64_t taken[METHODS], spent[METHODS]; /* in turns, and in work */
  float depth;                             /* the level at which search tends to fail */
  uint64_t grids_annealed;
  bool may_anneal, is_annealing;
} schedule;

typedef struct anneal anneal;

struct fut_learning {
  fut_tuning tuning;
  int size, cells, capacity;  /* `capacity` is the largest size that the arrays hold */
  int kinds;                  /* of units */
  int sign_count, edge_count; /* the latter in `edges` */
  value_set all;
  bool unsolvable, out_of_memory;

  value_set *domains;
  value_set *root; /* the domains before any decision */
  cell_state *states;
  uint8_t *signs;         /* as in the puzzle */
  edge_list *edges;       /* by cell; stale if `edge_count` is 0 */
  packed_site *box_sites; /* [box * size + position] */
  /* [kind][index * size + value]: the positions in that unit that may take the value. */
  value_set *places[FUT_UNIT_KINDS];
  value_set *root_places[FUT_UNIT_KINDS]; /* before any decision */

  event *trail;
  int trail_size, trail_head; /* events from `trail_head` on wait to be propagated */
  uint32_t *singles; /* candidates that have lost their last rival, and wait to be placed */
  uint32_t *alarms;  /* candidates that were removed while watched */
  int single_count, alarm_count;
  int32_t *event_levels; /* of the events that have been propagated */
  int32_t *removed_at;   /* by candidate, which is `cell * size + value`: the event */
  level_state *levels;
  int level;
  int floor;     /* levels up to here record which solutions were reported, and survive restarts */
  uint64_t work; /* a deterministic clock, of about ten nanoseconds a tick */

  value_set changed[GRAPH_KINDS]; /* at the root, since their last matching */
  value_set round;                /* those of `round_kind` that are next */
  int round_kind;
  uint8_t *partners; /* the last matching of each graph; only a head start */

  uint32_t *arena;
  size_t arena_size, arena_capacity, arena_limit;
  uint32_t *first_watch; /* by candidate */
  int learnt_count, learnt_limit;

  /* Conflict analysis: the nogood is "no cell takes any of its `needed` values". */
  value_set *needed;
  int32_t *needed_since; /* the event that removed the last of them */
  uint64_t *awaited;     /* a bit for each event in `needed_since` */
  uint16_t *involved;
  int involved_count;
  literal *learnt;
  int learnt_size;
  uint64_t *level_marks, mark;

  float *activity;      /* [cell * size + value]: how much recent conflicts owe to that candidate */
  float *peak_activity; /* of each cell's values */
  float bump;
  uint16_t *open; /* cells, those that may still be open first */
  int open_count;
  literal *plan; /* the next decisions, until a conflict */
  int plan_size, plan_next;

  turn turn;
  schedule turns;
  beliefs *beliefs;
  anneal *anneal;
  uint64_t random;

  uint64_t conflicts;
  uint64_t solutions;
  bool at_solution;
  fut_drat *proof; /* NULL unless one is being written */

  void *arrays[MOST_ARRAYS]; /* all of the above that have a fixed size */
  int array_count;
};

/* Hot functions take `kinds` as a constant, and are compiled with and without boxes. Rows and
 * columns then cost arithmetic alone, and only boxes read a table. */
#define WITH_KINDS(self, function, ...)                                                            \
  ((self)->kinds == FUT_BOX ? function(__VA_ARGS__, FUT_BOX)                                       \
                            : function(__VA_ARGS__, FUT_UNIT_KINDS))

/* A cell, with its coordinates at hand. */
typedef struct {
  size_t cell, row, column;
} site;

ALWAYS_INLINE site site_at(size_t size, size_t row, size_t column) {
  return (site){row * size + column, row, column};
}

ALWAYS_INLINE site site_of(const fut_learning *self, size_t cell) {
  return (site){cell, self->states[cell].index[FUT_ROW], self->states[cell].index[FUT_COLUMN]};
}

ALWAYS_INLINE site site_in(const fut_learning *self, size_t size, int kind, size_t index,
                           size_t position) {
  if (kind == FUT_ROW) return site_at(size, index, position);
  if (kind == FUT_COLUMN) return site_at(size, position, index);
  packed_site found = self->box_sites[index * size + position];
  return site_at(size, found.row, found.column);
}

ALWAYS_INLINE size_t index_of(const fut_learning *self, site at, int kind) {
  return kind == FUT_ROW      ? at.row
         : kind == FUT_COLUMN ? at.column
                              : self->states[at.cell].index[kind];
}

ALWAYS_INLINE size_t position_of(const fut_learning *self, site at, int kind) {
  return kind == FUT_ROW      ? at.column
         : kind == FUT_COLUMN ? at.row
                              : self->states[at.cell].position[kind];
}

/* By value: the places in the site's unit of that kind. */
ALWAYS_INLINE value_set *places_around(const fut_learning *self, size_t size, site at, int kind) {
  return self->places[kind] + index_of(self, at, kind) * size;
}

/* Beliefs and annealing know rows, columns and signs alone. */
static inline bool beliefs_fit(const fut_learning *self) {
  return self->kinds == FUT_BOX && !self->edge_count;
}

static inline clause *clause_at(const fut_learning *self, uint32_t place) {
  return (clause *)(self->arena + place);
}

/* The last event to remove one of the cell's `values`, which were all possible at the root. */
static inline int32_t last_removal(const fut_learning *self, int cell, value_set values) {
  const int32_t *removed_at = self->removed_at + cell * self->size;
  int32_t last = NO_EVENT;
  do {
    int32_t index = removed_at[take_lowest(&values)];
    last = index > last ? index : last;
  } while (values);
  return last;
}

/* network.c. Lays out the units and the edges of a grid of the present size. */
void fut_learning_link(fut_learning *self, const fut_puzzle *grid);
/* Sets the domains to what the givens and the edges leave. False if one is empty. */
bool fut_learning_first_domains(fut_learning *self, const fut_puzzle *grid);

/* propagate.c. Keeps only `values` in the cell. Returns false, with the event on the trail, if none
 * is left. */
bool fut_learning_narrow(fut_learning *self, int cell, value_set values, cause why,
                         uint32_t source);
/* Lines up the singles that the domains hold from the start. False if a value has no place in some
 * unit. */
bool fut_learning_find_singles(fut_learning *self);
/* After a conflict, the last event of the trail has emptied a domain. */
bool fut_learning_propagate(fut_learning *self);
void fut_learning_backtrack(fut_learning *self, int level);

/* matching.c. At the root, with an empty trail. Returns once it has learnt something. */
void fut_learning_match(fut_learning *self);

static inline bool is_matched(const fut_learning *self) {
  value_set changed = 0;
  for (int kind = 0; kind < GRAPH_KINDS; kind++) changed |= self->changed[kind];
  return !changed;
}

/* analyse.c. Fills `learnt`: first the literal to assert, then the one that was falsified last.
 * `level` is where the conflict arose, and nothing is learnt if that is not above the floor. */
typedef struct {
  int level, jump_level, glue;
} analysis;
analysis fut_learning_analyse(fut_learning *self);

/* clauses.c. Sets `out_of_memory` on failure. */
uint32_t fut_learning_store(fut_learning *self, const literal *literals, int size, int glue);
void fut_learning_start_store(fut_learning *self);
void fut_learning_forget(fut_learning *self);

static inline bool store_is_full(const fut_learning *self) {
  return self->learnt_count >= self->learnt_limit || self->arena_size >= self->arena_limit;
}

/* sharing.c. Tells any peers of `learnt`, if it is good enough. */
void fut_learning_tell(fut_learning *self, int glue);
/* Takes in the peers' clauses, until one changes the search. Returns whether one did. */
bool fut_learning_listen(fut_learning *self);

/* decide.c. Choosing returns false if every cell has its value. */
void fut_learning_start_deciding(fut_learning *self);
void fut_learning_fade_activities(fut_learning *self);
void fut_learning_list_open(fut_learning *self);
/* Takes one of the sweeps that are due at the start of a dive. Sets `out_of_memory` on failure. */
void fut_learning_warm_up(fut_learning *self);
bool fut_learning_choose(fut_learning *self, literal *choice);

/* schedule.c. A turn starts from the floor. `failed_at` is the depth at which an earlier search
 * gave up, or NO_EARLIER_SEARCH. */
enum { NO_EARLIER_SEARCH = INT32_MAX };
void fut_learning_first_turn(fut_learning *self, int failed_at);
void fut_learning_next_turn(fut_learning *self);

#endif
