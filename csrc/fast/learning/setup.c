/* Memory, and the state at the start of a search. */
#include <stdlib.h>
#include <string.h>

#include "fast/learning/anneal.h"
#include "fast/learning/state.h"

fut_learning *fut_learning_new(fut_tuning tuning) {
  fut_learning *self = calloc(1, sizeof *self);
  if (self) self->tuning = tuning;
  return self;
}

static void release(fut_learning *self) {
  for (int i = 0; i < self->array_count; i++) free(self->arrays[i]);
  free(self->arena);
  fut_beliefs_free(self->beliefs);
  fut_anneal_free(self->anneal);
  *self = (fut_learning){.tuning = self->tuning};
}

void fut_learning_free(fut_learning *self) {
  if (self) release(self);
  free(self);
}

/* Zeroed, and kept until `release`. A failure sets `out_of_memory`. */
static void *new_array(fut_learning *self, size_t count, size_t bytes) {
  assert(self->array_count < MOST_ARRAYS);
  void *array = self->arrays[self->array_count++] = calloc(count, bytes);
  self->out_of_memory |= !array;
  return array;
}

#define NEW(array, count) (self->array = new_array(self, count, sizeof *self->array))

static bool reserve(fut_learning *self, int size) {
  if (size <= self->capacity) return true;
  release(self);
  /* Every event, and so every level, removes a value. */
  size_t cells = (size_t)(size * size), events = cells * (size_t)size + 2;
  NEW(domains, cells + 2), NEW(root, cells), NEW(states, cells), NEW(edges, cells);
  NEW(signs, cells);
  NEW(box_sites, cells + FUT_MAX_SIZE); /* a value with no place reads past the last position */
  for (int kind = 0; kind < FUT_UNIT_KINDS; kind++)
    NEW(places[kind], cells), NEW(root_places[kind], cells);
  /* Each cell, and each value of each unit, is noted with one choice left and with none. */
  NEW(singles, 2 * (1 + FUT_UNIT_KINDS) * cells + 1);
  NEW(trail, events), NEW(levels, events), NEW(event_levels, events);
  NEW(first_watch, events), NEW(alarms, events), NEW(removed_at, events);
  NEW(awaited, events / 64 + 2), NEW(needed, cells), NEW(needed_since, cells);
  NEW(involved, cells + 1), NEW(learnt, cells + 1), NEW(level_marks, events);
  NEW(activity, events), NEW(peak_activity, cells), NEW(open, cells), NEW(plan, cells);
  NEW(partners, GRAPH_KINDS * cells);
  if (self->out_of_memory)
    release(self);
  else
    self->capacity = size;
  return self->capacity;
}

static void list_open_cells(fut_learning *self) {
  for (uint16_t cell = 0; cell < self->cells; cell++) self->open[cell] = cell;
  self->open_count = self->cells;
  fut_learning_list_open(self);
}

ALWAYS_INLINE void find_places(fut_learning *self, int kinds) {
  size_t size = (size_t)self->size, bytes = size * size * sizeof(value_set);
  EACH_KIND(kind, kinds) memset(self->places[kind], 0, bytes);
  for (size_t cell = 0; cell < size * size; cell++) {
    site at = site_of(self, cell);
    for (value_set values = self->domains[cell]; values; values &= values - 1)
      EACH_KIND(kind, kinds) {
        places_around(self, size, at, kind)[lowest(values)] |= only(position_of(self, at, kind));
      }
  }
  EACH_KIND(kind, kinds) memcpy(self->root_places[kind], self->places[kind], bytes);
}

static bool reset(fut_learning *self, const fut_puzzle *grid) {
  if (!reserve(self, grid->size)) return false;
  fut_learning_start_store(self); /* while the size is that of the last grid's watches */
  self->size = grid->size;
  self->cells = grid->size * grid->size;
  self->all = first_values(grid->size);
  self->unsolvable = self->out_of_memory = self->at_solution = false;
  self->trail_size = self->trail_head = self->single_count = self->alarm_count = self->level =
      self->floor = 0;
  self->levels[0] = (level_state){0};
  self->work = self->conflicts = self->solutions = 0;
  self->learnt_size = 0;
  self->random = first_random(self->tuning.variant);
  for (int cell = 0; cell < self->cells; cell++) self->needed_since[cell] = NO_EVENT;
  fut_learning_link(self, grid);
  for (int kind = 0; kind < GRAPH_KINDS; kind++)
    self->changed[kind] = kind < self->kinds || kind == VALUES ? self->all : 0;
  self->round = 0;
  self->round_kind = VALUES;
  return true;
}

static void build_on_domains(fut_learning *self) {
  memcpy(self->root, self->domains, (size_t)self->cells * sizeof *self->root);
  WITH_KINDS(self, find_places, self);
  list_open_cells(self);
  fut_learning_start_deciding(self);
  fut_learning_first_turn(self, NO_EARLIER_SEARCH);
  self->unsolvable |= !fut_learning_find_singles(self);
}

bool fut_learning_start(fut_learning *self, const fut_puzzle *grid) {
  if (!reset(self, grid)) return false;
  self->unsolvable |= !fut_learning_first_domains(self, grid);
  if (!self->unsolvable) build_on_domains(self);
  return true;
}

bool fut_learning_start_from(fut_learning *self, const fut_puzzle *grid, const value_set *domains) {
  if (!reset(self, grid)) return false;
  memcpy(self->domains, domains, (size_t)self->cells * sizeof *domains);
  build_on_domains(self);
  return true;
}
