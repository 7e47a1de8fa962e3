/* Applies the rules: one at a time and easiest first for people, or in bulk for the generator. */
#include <stdlib.h>

#include "board.h"

#define SLICE_WORK 500000
#define LARGEST_SUBSET 4
#define CHAIN_ROUNDS 2
#define NO_CLUE (-1)

typedef enum { CELLS, LINES } places;

typedef struct {
  fut_level level;
  bool (*apply)(const fut_view *view, int place);
  places over; /* fish have as many planes as there are lines */
  int reach;
} stage;

static const stage STEPS[] = {
    {FUT_EASY, fut_naked_single, CELLS, 0},
    {FUT_EASY, fut_hidden_single, LINES, 0},
    {FUT_EASY, fut_sign, CELLS, 0},
    {FUT_MEDIUM, fut_chain, CELLS, 0},
    {FUT_HARD, fut_fork, CELLS, 0},
    {FUT_HARD, fut_naked_subset, LINES, 2},
    {FUT_HARD, fut_hidden_subset, LINES, 2},
    {FUT_HARD, fut_naked_subset, LINES, 3},
    {FUT_HARD, fut_hidden_subset, LINES, 3},
    {FUT_HARD, fut_naked_subset, LINES, LARGEST_SUBSET},
    {FUT_HARD, fut_hidden_subset, LINES, LARGEST_SUBSET},
    {FUT_EXPERT, fut_fish, LINES, 2},
    {FUT_EXPERT, fut_fish, LINES, 3},
    {FUT_EXPERT, fut_fish, LINES, LARGEST_SUBSET},
    {FUT_EXPERT, fut_forcing_chain, CELLS, 0},
    {FUT_EXPERT, fut_forcing_chain, CELLS, 1},
    {FUT_EXPERT, fut_forcing_chain, CELLS, CHAIN_ROUNDS},
    {FUT_FIENDISH, fut_two_way_split, CELLS, CHAIN_ROUNDS + 1},
    {FUT_FIENDISH, fut_two_way_split, CELLS, CHAIN_ROUNDS + 3},
    {FUT_FIENDISH, fut_wide_split, CELLS, 1},
    {FUT_FIENDISH, fut_wide_split, CELLS, CHAIN_ROUNDS + 1},
    {FUT_FIENDISH, fut_two_way_split, CELLS, ANY_ROUNDS},
    {FUT_FIENDISH, fut_wide_split, CELLS, ANY_ROUNDS},
};

/* What fut_settle leaves to do, each rule at its full reach. */
static const stage BULK[] = {
    {FUT_HARD, fut_fork, CELLS, 0},
    {FUT_EXPERT, fut_forcing_chain, CELLS, CHAIN_ROUNDS},
    {FUT_HARD, fut_naked_subset, LINES, LARGEST_SUBSET},
    {FUT_HARD, fut_hidden_subset, LINES, LARGEST_SUBSET},
    {FUT_FIENDISH, fut_two_way_split, CELLS, ANY_ROUNDS},
    {FUT_EXPERT, fut_fish, LINES, LARGEST_SUBSET},
};

enum { STEP_STAGES = sizeof STEPS / sizeof *STEPS, BULK_STAGES = sizeof BULK / sizeof *BULK };

struct fut_reasoner {
  const uint8_t *solution;
  int stage, place; /* where the search for a deduction goes on */
  int idle_stages;  /* in bulk, those finished since the last deduction */
  fut_log log;
  fut_board board, scratch;
  fut_site sites[FUT_MAX_CELLS];
};

fut_reasoner *fut_reasoner_new(int size) {
  fut_reasoner *reasoner = calloc(1, sizeof *reasoner);
  if (!reasoner) return NULL;
  size_t cells = (size_t)(size * size);
  /* An event fills a cell or removes a candidate, but for a trial's contradiction and conclusion.
   */
  reasoner->log.events = malloc((cells * (size_t)(size + 1) + 2) * sizeof(fut_event));
  reasoner->board.singles = malloc(2 * cells * sizeof(fut_single));
  if (reasoner->log.events && reasoner->board.singles) return reasoner;
  fut_reasoner_free(reasoner);
  return NULL;
}

void fut_reasoner_free(fut_reasoner *reasoner) {
  if (!reasoner) return;
  free(reasoner->log.events);
  free(reasoner->board.singles);
  free(reasoner);
}

static void rewind_stages(fut_reasoner *reasoner) {
  reasoner->stage = reasoner->place = reasoner->idle_stages = 0;
}

void fut_reasoner_load(fut_reasoner *reasoner, const fut_grid *grid, const uint8_t *solution) {
  fut_board_load(&reasoner->board, grid, reasoner->sites);
  reasoner->board.log = NULL;
  reasoner->solution = solution;
  rewind_stages(reasoner);
}

bool fut_reasoner_should_pause(fut_reasoner *reasoner) {
  if (reasoner->board.work < SLICE_WORK) return false;
  reasoner->board.work = 0;
  return true;
}

/* Tries a stage at its remaining places, and stays at the one that gives a deduction. */
static fut_verdict scan(fut_reasoner *reasoner, const stage *current) {
  fut_board *board = &reasoner->board;
  fut_view view = {board, &reasoner->scratch, reasoner->solution, current->reach};
  int count = current->over == CELLS ? board->cells : 2 * board->size;
  for (; reasoner->place < count; reasoner->place++) {
    if (fut_reasoner_should_pause(reasoner)) return FUT_THINKING;
    if (current->apply(&view, reasoner->place)) return FUT_DEDUCED;
  }
  reasoner->place = 0;
  return FUT_STUCK;
}

fut_verdict fut_reasoner_step(fut_reasoner *reasoner) {
  fut_board *board = &reasoner->board;
  if (board->broken) return FUT_BROKEN;
  if (!board->open) return FUT_SOLVED;
  board->log = &reasoner->log;
  reasoner->log.count = 0;
  for (; reasoner->stage < STEP_STAGES; reasoner->stage++) {
    fut_verdict verdict = scan(reasoner, &STEPS[reasoner->stage]);
    if (verdict == FUT_DEDUCED) rewind_stages(reasoner);
    if (verdict != FUT_STUCK) return verdict;
  }
  return FUT_STUCK;
}

int fut_reasoner_event_count(const fut_reasoner *reasoner) { return reasoner->log.count; }

const fut_event *fut_reasoner_events(const fut_reasoner *reasoner) { return reasoner->log.events; }

void fut_reasoner_remove(fut_reasoner *reasoner, int cell, uint64_t values) {
  reasoner->board.log = NULL;
  fut_board_remove(&reasoner->board, (fut_event){FUT_CASE_SPLIT, cell, .values = values});
  rewind_stages(reasoner);
}

static bool is_derived(const fut_board *board, int clue) {
  if (clue == NO_CLUE) return false;
  int cell = clue / 16, side = clue % 16;
  if (!side) return is_filled(board, cell);
  return highest(board->words[neighbour(board->size, cell, side)]) < lowest(board->words[cell]);
}

fut_verdict fut_reasoner_derive(fut_reasoner *reasoner, fut_level level, int clue) {
  fut_board *board = &reasoner->board;
  for (;;) {
    fut_settle(board, level >= FUT_MEDIUM, ANY_ROUNDS);
    if (board->broken) return FUT_BROKEN;
    if (!board->open || is_derived(board, clue)) return FUT_SOLVED;
    if (level < FUT_HARD || reasoner->idle_stages >= BULK_STAGES) return FUT_STUCK;

    const stage *current = &BULK[reasoner->stage];
    fut_verdict verdict = current->level <= level ? scan(reasoner, current) : FUT_STUCK;
    if (verdict == FUT_THINKING) return verdict;
    if (verdict == FUT_DEDUCED) {
      /* The rest of this scan does not count, as its earlier places must be seen again. */
      reasoner->idle_stages = -1;
    } else {
      reasoner->idle_stages++;
      reasoner->stage = (reasoner->stage + 1) % BULK_STAGES;
    }
  }
}

fut_verdict fut_reasoner_run(fut_reasoner *reasoner, fut_level level) {
  return fut_reasoner_derive(reasoner, level, NO_CLUE);
}

int fut_reasoner_surplus(const fut_reasoner *reasoner) {
  const fut_board *board = &reasoner->board;
  int candidates = 0;
  for (int cell = 0; cell < board->cells; cell++) candidates += count_values(board->words[cell]);
  return candidates - board->cells;
}
