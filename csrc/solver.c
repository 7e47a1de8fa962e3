/* The public solver: validation, limits, timing and counting, around an engine. */
#define _POSIX_C_SOURCE 200809L

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "slice.h"
#include "solver.h"

#define SLICE_SECONDS 0.002

bool fut_fail(fut_error *error, fut_error_code code, const char *format, ...) {
  if (!error) return false;
  va_list arguments;
  va_start(arguments, format);
  error->code = code;
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  return false;
}

double fut_now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

fut_options fut_default_options(void) {
  const char *portable = getenv("FUTOSHIKI_PORTABLE");
  return (fut_options){
      .max_nodes = UINT64_MAX,
      .timeout = INFINITY,
      .portable = portable && *portable && strcmp(portable, "0") != 0,
      .tuning = getenv("FUTOSHIKI_TUNING"),
  };
}

fut_solver *fut_solver_new(const fut_options *options, fut_error *error) {
  if (!(options->timeout >= 0)) {
    fut_fail(error, FUT_BAD_OPTION, "the timeout must be zero or more seconds");
    return NULL;
  }
  fut_solver *solver = calloc(1, sizeof *solver);
  if (!solver) {
    fut_fail(error, FUT_NO_MEMORY, "out of memory");
    return NULL;
  }
  bool fast = !options->algorithm || strcmp(options->algorithm, "fast") == 0;
  solver->family = fast ? &fut_fast_engine : &fut_textbook_engine;
  solver->engine = solver->family->create(options, error);
  solver->timeout = options->timeout;
  solver->search.max_nodes = options->max_nodes;
  solver->outcome = FUT_STOPPED;
  if (solver->engine) return solver;
  free(solver);
  return NULL;
}

void fut_solver_free(fut_solver *solver) {
  if (!solver) return;
  solver->family->destroy(solver->engine);
  free(solver);
}

static bool cell_is_valid(const fut_grid *grid, int row, int column, fut_error *error) {
  int size = grid->size, cell = row * size + column;
  int inward = (row > 0 ? FUT_UP : 0) | (row < size - 1 ? FUT_DOWN : 0) |
               (column > 0 ? FUT_LEFT : 0) | (column < size - 1 ? FUT_RIGHT : 0);
  if (grid->givens[cell] > size)
    return fut_fail(error, FUT_BAD_GRID, "r%dc%d holds %d, above the size %d", row + 1, column + 1,
                    grid->givens[cell], size);
  if (grid->signs[cell] & ~inward)
    return fut_fail(error, FUT_BAD_GRID, "a sign of r%dc%d points off the edge", row + 1,
                    column + 1);
  return true;
}

bool fut_grid_is_valid(const fut_grid *grid, fut_error *error) {
  int size = grid->size;
  if (size < 1 || size > FUT_MAX_SIZE)
    return fut_fail(error, FUT_BAD_GRID, "the size is %d, not 1 to %d", size, FUT_MAX_SIZE);
  /* One pass without branches clears a good grid; only a bad one is searched for the culprit. */
  int faults = 0;
  for (int cell = 0; cell < size * size; cell++)
    faults |= (grid->givens[cell] > size) | grid->signs[cell] >> 4;
  for (int i = 0; i < size; i++)
    faults |= (grid->signs[i] & FUT_UP) | (grid->signs[(size - 1) * size + i] & FUT_DOWN) |
              (grid->signs[i * size] & FUT_LEFT) | (grid->signs[i * size + size - 1] & FUT_RIGHT);
  for (int cell = 0; faults && cell < size * size; cell++)
    if (!cell_is_valid(grid, cell / size, cell % size, error)) return false;
  return true;
}

bool fut_start(fut_solver *solver, const fut_grid *grid, fut_error *error) {
  solver->outcome = FUT_STOPPED;
  solver->search.stats = (fut_stats){0};
  solver->search.avx2 = false;
  if (!fut_grid_is_valid(grid, error)) return false;
  double began = fut_now();
  solver->cells = (size_t)(grid->size * grid->size);
  if (!solver->family->start(solver->engine, grid, &solver->search))
    return fut_fail(error, FUT_NO_MEMORY, "out of memory");
  solver->outcome = FUT_RUNNING;
  solver->search.stats.seconds = fut_now() - began;
  return true;
}

fut_progress fut_advance(fut_solver *solver, uint64_t wanted) {
  fut_stats *stats = &solver->search.stats;
  if (stats->solutions >= wanted) return FUT_FOUND;
  if (solver->outcome != FUT_RUNNING) return solver->outcome;
  if (stats->seconds >= solver->timeout) return solver->outcome = FUT_STOPPED;

  double began = fut_now();
  time_slice slice = {.end = began + SLICE_SECONDS};
  solver->search.wanted = wanted;
  fut_progress progress;
  while ((progress = solver->family->run(solver->engine, &solver->search)) == FUT_FOUND) {
    if (stats->solutions++ == 0) memcpy(solver->first, solver->search.solution, solver->cells);
    if (stats->solutions == wanted) break;
    if (stats->solutions > 1 && slice_is_over(&slice, stats)) {
      progress = FUT_RUNNING;
      break;
    }
  }
  stats->seconds += fut_now() - began;
  if (progress != FUT_FOUND) solver->outcome = progress;
  return progress;
}

const uint8_t *fut_first_solution(const fut_solver *solver) {
  return solver->search.stats.solutions ? solver->first : NULL;
}

const uint8_t *fut_last_solution(const fut_solver *solver) {
  return solver->search.stats.solutions ? solver->search.solution : NULL;
}

const fut_stats *fut_solver_stats(const fut_solver *solver) { return &solver->search.stats; }

const char *fut_code_path(const fut_solver *solver) {
  return solver->search.avx2 ? "avx2" : "portable";
}
