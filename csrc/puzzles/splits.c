/* Trials in a plan. A survey prices the refutation of every false candidate. Those offers are then
 * taken cheapest first, until a single is in view that no further one could beat. */
#include <stdlib.h>

#include "finders.h"
#include "planner.h"

#define STEP_COST 30
#define TOO_LONG (NO_ARGUMENT - 1)
#define MOST_NESTED_TRIES 8

static bool only_forcing_chains(const fut_planner *planner) {
  return planner->last == FUT_FORCING_CHAIN;
}

static int most_rounds(const fut_planner *planner) {
  return FUT_TECHNIQUE_TABLE[only_forcing_chains(planner) ? FUT_FORCING_CHAIN : FUT_CASE_SPLIT]
      .reach;
}

static value_set false_candidates(const fut_planner *planner, int cell) {
  return planner->known.words[cell] & ~only(planner->solution[cell] - 1);
}

/* The quick trial spares most of the slow searches, and vouches for an argument too long to find.
 */
static int price(fut_planner *planner, fut_marks guess) {
  fut_prover *prover = &planner->prover;
  if (!fut_trial_fails(&planner->known, &prover->scratch, guess, most_rounds(planner)))
    return NO_ARGUMENT;
  int cost = fut_prove(prover, guess, most_rounds(planner), planner->goal_cost);
  return cost == NO_ARGUMENT && planner->goal_cost == NO_ARGUMENT ? TOO_LONG : cost;
}

/* The argument is the prover's last, unless it is too long. Such a trial may rest on anything,
 * whereas a search needs only the clues. */
static void refute(fut_planner *planner, fut_technique technique, fut_marks guess, int cost) {
  fut_proof *proof = &planner->proof;
  fut_board *known = &planner->known;
  fut_deduction trial = {
      .technique = technique,
      .link = {FUT_LINK_REFUTED, .cell = guess.cell, .values = guess.values},
      .cost = FUT_TECHNIQUE_TABLE[FUT_NESTED_SPLIT].effort,
      .rounds = most_rounds(planner),
  };
  if (cost != TOO_LONG) {
    trial.cost = STEP_COST + fut_prover_draft(&planner->prover);
    trial.rounds = planner->prover.end.rounds;
  } else if (technique != FUT_NESTED_SPLIT) {
    for (int cell = 0; cell < known->cells; cell++)
      fut_proof_cite(proof, cell, ~known->words[cell]);
  }
  if (only_forcing_chains(planner)) fut_proof_cite(proof, guess.cell, ~known->words[guess.cell]);
  fut_proof_strike(proof, known, guess.cell, guess.values);
  fut_board_remove(known, guess.cell, guess.values);
  fut_proof_conclude(proof, trial);
  fut_seek_goal(planner, known);
  go_to(planner, FUT_CHAIN);
}

static int cheaper_first(const void *left, const void *right) {
  const fut_offer *one = left, *other = right;
  if (one->cost != other->cost) return one->cost < other->cost ? -1 : 1;
  if (one->guess.cell != other->guess.cell) return one->guess.cell - other->guess.cell;
  return one->guess.values < other->guess.values ? -1 : 1;
}

static void survey(fut_planner *planner, int cell) {
  value_set values = false_candidates(planner, cell);
  if (only_forcing_chains(planner) && !at_most_one(values)) return;
  while (values) {
    fut_marks guess = {cell, only(take_lowest(&values))};
    int cost = price(planner, guess);
    if (cost < planner->goal_cost)
      planner->offers[planner->offer_count++] = (fut_offer){guess, cost};
  }
}

/* The trials taken since the survey may have shortened the argument, or done its work. */
static void take_offer(fut_planner *planner) {
  fut_offer offer = planner->offers[planner->next_offer++];
  if (offer.cost + STEP_COST >= planner->goal_cost) {
    go_to(planner, FUT_TECHNIQUES);
  } else if (planner->known.words[offer.guess.cell] & offer.guess.values) {
    int cost = price(planner, offer.guess);
    if (cost != NO_ARGUMENT) refute(planner, FUT_CASE_SPLIT, offer.guess, cost);
  }
}

void fut_plan_trials(fut_planner *planner) {
  if (!planner->place) fut_board_rest(&planner->known);
  if (!planner->place && planner->next_offer < planner->offer_count) {
    take_offer(planner);
    return;
  }
  if (!planner->place) planner->offer_count = planner->next_offer = 0;
  survey(planner, planner->place);
  if (++planner->place < planner->known.cells) return;
  qsort(planner->offers, (size_t)planner->offer_count, sizeof(fut_offer), cheaper_first);
  if (planner->offer_count)
    planner->place = 0;
  else
    go_to(planner, planner->goal_cost == NO_ARGUMENT ? FUT_NESTED_SPLIT : FUT_TECHNIQUES);
}

/* Offers false candidates of the cells that have the fewest. */
static void list_nested_offers(fut_planner *planner) {
  const fut_board *known = &planner->known;
  for (int width = 1; !planner->offer_count; width++) {
    for (int cell = 0; cell < known->cells && planner->offer_count < MOST_NESTED_TRIES; cell++) {
      value_set values = false_candidates(planner, cell);
      if (count_values(values) == width)
        planner->offers[planner->offer_count++] = (fut_offer){{cell, only(lowest(values))}, 0};
    }
  }
}

void fut_plan_nested_trials(fut_planner *planner) {
  if (!planner->place) list_nested_offers(planner);
  if (planner->place < planner->offer_count) {
    fut_offer *offer = &planner->offers[planner->place++];
    offer->cost = fut_prove_nested(&planner->prover, offer->guess);
    return;
  }
  qsort(planner->offers, (size_t)planner->offer_count, sizeof(fut_offer), cheaper_first);
  fut_offer best = planner->offers[0];
  planner->offer_count = 0;
  if (best.cost == NO_ARGUMENT) {
    best = (fut_offer){{best.guess.cell, false_candidates(planner, best.guess.cell)}, TOO_LONG};
  } else {
    fut_prove_nested(&planner->prover, best.guess);
  }
  refute(planner, FUT_NESTED_SPLIT, best.guess, best.cost);
}
