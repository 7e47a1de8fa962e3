/* A whole chain a < b < c as one step, with all the bounds that it gives. */
#include <string.h>

#include "steps.h"

static void pass_bounds(fut_step *step) {
  fut_marks *chain = step->chain;
  for (int i = 1; i < step->chain_length; i++) chain[i].values &= ~not_above(chain[i - 1].values);
  for (int i = step->chain_length - 1; i > 0; i--)
    chain[i - 1].values &= ~not_below(chain[i].values);
}

static void join(fut_step *step, const fut_board *told, int cell, bool on_top) {
  fut_marks *chain = step->chain;
  if (!on_top) memmove(chain + 1, chain, (size_t)step->chain_length * sizeof *chain);
  chain[on_top ? step->chain_length : 0] = (fut_marks){cell, told->words[cell]};
  step->chain_length++;
  pass_bounds(step);
}

static int removed_by_sign(value_set lesser, value_set greater) {
  return count_values(lesser & not_below(greater)) + count_values(greater & not_above(lesser));
}

/* Adds the sign at one end that removes the most, if any removes something. */
static bool lengthen(fut_step *step, const fut_board *told, bool on_top) {
  fut_marks end = step->chain[on_top ? step->chain_length - 1 : 0];
  if (step->chain_length == LONGEST_CHAIN || is_filled(told, end.cell)) return false;
  fut_site site = told->sites[end.cell];
  int best = NO_CELL, most = 0;
  for (int sides = on_top ? site.greater : site.lesser; sides; sides &= sides - 1) {
    int cell = neighbour(told->size, end.cell, sides & -sides);
    int removed = on_top ? removed_by_sign(end.values, told->words[cell])
                         : removed_by_sign(told->words[cell], end.values);
    if (removed > most) best = cell, most = removed;
  }
  if (most) join(step, told, best, on_top);
  return most;
}

/* Whether the chain is one sign, and each bound that tells follows from the values placed. */
static bool needs_no_marks(const fut_step *step, const fut_board *told) {
  if (step->chain_length > 2) return false;
  fut_marks lesser = step->chain[0], greater = step->chain[1];
  bool lowers = lesser.values != told->words[lesser.cell];
  bool raises = greater.values != told->words[greater.cell];
  return (!lowers || highest(greater.values) == highest(unmarked(told, greater.cell))) &&
         (!raises || lowest(lesser.values) == lowest(unmarked(told, lesser.cell)));
}

/* A bound rests on at most one other, that of its neighbour. The chain starts with those. */
void fut_chain_step(const fut_proof *proof, const fut_deduction *bound, fut_step *step) {
  const fut_board *told = proof->told;
  bool raises = bound_raises(bound->link);
  int cells[FUT_MAX_SIZE] = {bound->link.cell}, count = 1;
  for (; bound; bound = fut_first_untold_bound(proof, bound->needs))
    cells[count++] = bound->link.source;

  step->form = FUT_STEP_CHAIN;
  step->chain_length = 0;
  while (count && step->chain_length < LONGEST_CHAIN) join(step, told, cells[--count], raises);
  while (lengthen(step, told, true) || lengthen(step, told, false)) continue;
  step->technique = needs_no_marks(step, told) ? FUT_SIGN : FUT_CHAIN;
  for (int i = 0; i < step->chain_length; i++) {
    fut_marks kept = step->chain[i];
    value_set lost = told->words[kept.cell] & ~kept.values;
    if (lost) step->removals[step->removal_count++] = (fut_marks){kept.cell, lost};
  }
}
