/* The calling thread's side: rounds, and the accounts between them. */
#define _POSIX_C_SOURCE 200809L

#include "threads/team.h"

#include <assert.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "fast/fast.h"
#include "slice.h"
#include "solver.h"
#include "threads/helper.h"

#define ALONE_SECONDS 0.0003
/* Long beside the start of a thread, and short beside what a person notices. */
#define ROUND_SECONDS 0.008

static void destroy(void *engine) {
  fut_team *self = engine;
  for (member *one = self->members; one < self->members + self->size; one++) {
    if (one->racer) fut_fast_engine.destroy(one->racer);
    if (one->counter) fut_fast_engine.destroy(one->counter);
    fut_learning_free(one->splitter);
  }
  pthread_mutex_destroy(&self->pile.lock);
  pthread_mutex_destroy(&self->exchange.lock);
  free(self->pile.parts);
  free(self);
}

static void dismiss(member *one) {
  one->busy = false;
  one->found = 0;
  one->progress = FUT_RUNNING;
}

static bool start(void *engine, const fut_puzzle *grid, fut_search *search) {
  fut_team *self = engine;
  copy_puzzle(&self->grid, grid);
  self->phase = ALONE;
  self->known_count = 0;
  fut_open_exchange(&self->exchange);
  for (member *one = self->members; one < self->members + self->size; one++) {
    dismiss(one);
    fut_take_seat(&one->seat, &self->exchange);
    one->past = one->search.stats = (fut_stats){0};
  }
  search->avx2 = self->tuning.vectors;
  return true;
}

static void *work(void *context) {
  member *one = context;
  (one->team->phase == SHARING ? fut_member_count : fut_member_race)(one);
  one->team->working--;
  return NULL;
}

static uint64_t share_of(uint64_t total, int index, int count) {
  return total / (uint64_t)count + ((uint64_t)index < total % (uint64_t)count);
}

/* Quotas never add up to more than is wanted, unless each is 1: a member can hold one solution
 * until it is asked for. */
static void run_round(fut_team *self, fut_search *search) {
  int count = self->phase == ALONE ? 1 : self->size;
  uint64_t quota = (search->wanted - search->stats.solutions) / (uint64_t)count;
  for (int i = 0; i < count; i++) {
    member *one = &self->members[i];
    one->quota = quota ? quota : 1;
    one->search.wanted = search->wanted;
    one->search.max_nodes =
        one->search.stats.nodes + share_of(search->max_nodes - search->stats.nodes, i, count);
  }
  self->round_end = fut_now() + (self->phase == ALONE ? ALONE_SECONDS : ROUND_SECONDS);
  atomic_store(&self->round_is_over, false);
  self->working = count;

  pthread_t threads[FUT_MAX_THREADS];
  int started = 1;
  while (started < count && fut_start_helper(&threads[started], work, &self->members[started]))
    started++;
  work(&self->members[0]);
  for (int i = started; i < count; i++) work(&self->members[i]); /* the system refused a thread */
  /* Racers stop within a step of each other, which is sooner than a sleeping thread wakes. */
  while (self->phase == RACING && self->working) sched_yield();
  for (int i = 1; i < started; i++) pthread_join(threads[i], NULL);

  search->stats.nodes = search->stats.backtracks = 0;
  for (member *one = self->members; one < self->members + self->size; one++) {
    search->stats.nodes += one->past.nodes + one->search.stats.nodes;
    search->stats.backtracks += one->past.backtracks + one->search.stats.backtracks;
  }
}

/* Passes on new solutions: one from the race, or as many from the parts as are wanted. */
static bool report_solutions(fut_team *self, fut_search *search) {
  size_t cells = (size_t)(self->grid.size * self->grid.size);
  bool sharing = self->phase == SHARING;
  uint64_t room = sharing ? search->wanted - search->stats.solutions : 1, total = 0;
  for (member *one = self->members; one < self->members + self->size && total < room; one++) {
    uint64_t found = one->found;
    one->found = 0;
    if (!found || (!sharing && fut_team_knows(self, one->held))) continue;
    if (!sharing) memcpy(self->known[self->known_count++], one->held, cells);
    memcpy(search->solution, one->held, cells);
    total += found;
  }
  assert(total <= room);
  if (total) search->stats.solutions += total - 1;
  return total > 0;
}

/* What the racers still hold is found again in the parts. */
static bool begin_sharing(fut_team *self) {
  self->phase = SHARING;
  for (member *one = self->members; one < self->members + self->size; one++) dismiss(one);
  return fut_pile_start(&self->pile, self->size);
}

static fut_progress outcome(const fut_team *self) {
  bool work_is_left = self->phase != SHARING || self->pile.count > 0;
  fut_progress halt = FUT_RUNNING;
  for (const member *one = self->members; one < self->members + self->size; one++) {
    if (one->progress == FUT_EXHAUSTED) return FUT_EXHAUSTED;
    if (one->progress == FUT_STOPPED || one->progress == FUT_OUT_OF_MEMORY) halt = one->progress;
    work_is_left |= one->busy;
  }
  return halt != FUT_RUNNING || work_is_left ? halt : FUT_EXHAUSTED;
}

static bool solutions_are_plentiful(const fut_team *self) {
  return self->phase != SHARING && self->known_count == RACE_SOLUTIONS;
}

static fut_progress run(void *engine, fut_search *search) {
  fut_team *self = engine;
  if (solutions_are_plentiful(self) && !begin_sharing(self)) return FUT_OUT_OF_MEMORY;
  if (report_solutions(self, search)) return FUT_FOUND;
  if (outcome(self) != FUT_RUNNING) return outcome(self);
  run_round(self, search);
  if (report_solutions(self, search)) return FUT_FOUND;
  if (self->phase == ALONE) self->phase = RACING;
  return outcome(self);
}

static const fut_engine team_engine = {NULL, start, run, destroy};

static fut_team *team_new(fut_tuning tuning, int size) {
  fut_team *self = calloc(1, sizeof *self + (size_t)size * sizeof(member));
  if (!self || pthread_mutex_init(&self->pile.lock, NULL)) return free(self), NULL;
  if (pthread_mutex_init(&self->exchange.lock, NULL))
    return pthread_mutex_destroy(&self->pile.lock), free(self), NULL;
  self->tuning = tuning;
  self->size = size;
  for (int i = 0; i < size; i++) self->members[i].team = self;
  return self;
}

bool fut_set_threads(fut_solver *solver, int threads, fut_error *error) {
  if (threads < 1 || threads > FUT_MAX_THREADS)
    return fut_fail(error, FUT_BAD_OPTION, "a puzzle takes 1 to %d threads, not %d",
                    FUT_MAX_THREADS, threads);
  bool is_team = solver->family == &team_engine;
  if (!is_team && threads == 1) return true;
  if (!is_team && solver->family != &fut_fast_engine)
    return fut_fail(error, FUT_BAD_OPTION, "only fast puts several threads on one puzzle");

  fut_tuning tuning =
      is_team ? ((fut_team *)solver->engine)->tuning : fut_fast_tuning(solver->engine);
  void *engine = threads == 1 ? fut_fast_new(tuning) : team_new(tuning, threads);
  if (!engine) return fut_fail(error, FUT_NO_MEMORY, "out of memory");
  solver->family->destroy(solver->engine);
  solver->family = threads == 1 ? &fut_fast_engine : &team_engine;
  solver->engine = engine;
  solver->outcome = FUT_STOPPED;
  return true;
}
