#include "planner.h"

#include <stdlib.h>

#include "finders.h"

fut_planner *fut_planner_new(int size) {
  /* Most of it is never touched, so it is not cleared. */
  fut_planner *planner = malloc(sizeof *planner);
  if (!planner) return NULL;
  size_t cells = (size_t)(size * size);
  planner->proof = (fut_proof){0};
  planner->prover.proof = &planner->proof;
  planner->prover.known = &planner->known;
  planner->told.work = 0;
  planner->told.singles = malloc(2 * cells * sizeof(fut_marks));
  planner->offers = malloc(cells * (size_t)size * sizeof(fut_offer));
  if (fut_proof_init(&planner->proof, &planner->told, size) && planner->told.singles &&
      planner->offers)
    return planner;
  fut_planner_free(planner);
  return NULL;
}

void fut_planner_free(fut_planner *planner) {
  if (!planner) return;
  fut_proof_release(&planner->proof);
  free(planner->told.singles);
  free(planner->offers);
  free(planner);
}

void fut_planner_begin(fut_planner *planner, const uint8_t *solution, fut_technique last) {
  planner->solution = solution;
  planner->last = last;
  planner->goal_cost = NO_ARGUMENT;
  planner->offer_count = planner->next_offer = 0;
  go_to(planner, FUT_SIGN);
  fut_proof_clear(&planner->proof);
  fut_seek_goal(planner, &planner->told);
  if (planner->goal_cost) fut_board_copy(&planner->known, &planner->told);
}

/* Bounds are passed on after every other deduction. Between the trials of one survey, that is all
 * that is done. */
static void scan(fut_planner *planner) {
  fut_technique technique = planner->technique;
  const fut_technique_row *row = &FUT_TECHNIQUE_TABLE[technique];
  fut_view view = {&planner->known, technique, row->reach, .proof = &planner->proof};
  planner->has_deduced |= row->find(&view, planner->place);
  planner->known.work++;
  if (++planner->place < places_of(technique, view.board)) return;
  if (planner->has_deduced) {
    fut_seek_goal(planner, view.board);
    go_to(planner, FUT_CHAIN);
  } else {
    go_to(planner, planner->next_offer < planner->offer_count ? FUT_FORCING_CHAIN : technique + 1);
  }
}

bool fut_planner_advance(fut_planner *planner) {
  while (planner->technique <= planner->last && !planner->proof.out_of_memory &&
         FUT_TECHNIQUE_TABLE[planner->technique].effort < planner->goal_cost) {
    if (fut_board_should_pause(&planner->known)) return false;
    if (planner->technique < FUT_FORCING_CHAIN)
      scan(planner);
    else if (planner->technique < FUT_NESTED_SPLIT)
      fut_plan_trials(planner);
    else
      fut_plan_nested_trials(planner);
  }
  if (planner->goal_cost) planner->told.work = planner->known.work;
  return true;
}
