#include "prover.h"

/* An untold deduction tends to serve several links, so each pays a share. These figures give the
 * fewest words on Unequal's recursive puzzles. */
#define SHARERS 3
#define LEAST_SHARE 3
/* Keeps the sum of an argument within an int. */
#define DEAREST_LINK (INT_MAX / 2 / MOST_LINKS)
/* Among the causes of removals, links count from here, as they are later than any deduction. */
#define FIRST_LINK (FUT_MAX_CELLS * FUT_MAX_SIZE)

static int words_in_use(const fut_prover *prover) { return (prover->made_count + 63) / 64; }

static void rest_on(const fut_prover *prover, fut_node *node, int index) {
  const fut_node *parent = &prover->made[index];
  for (int word = 0; word <= index / 64; word++) node->rests_on[word] |= parent->rests_on[word];
  node->rests_on[index / 64] |= only(index % 64);
  if (parent->rounds > node->rounds) node->rounds = parent->rounds;
}

static void add_up(const fut_prover *prover, fut_node *node) {
  node->total = node->cost;
  for (int word = 0; word < words_in_use(prover); word++)
    for (uint64_t links = node->rests_on[word]; links;)
      node->total += prover->made[64 * word + take_lowest(&links)].cost;
}

static void propose(fut_prover *prover, fut_link_kind kind, int cell, int source,
                    value_set values) {
  fut_node node = {{kind, prover->depth, cell, source, values}, .cost = LINK_COST};
  fut_marks premises[FUT_MAX_SIZE];
  int count = link_premises(prover->proof->told, node.link, premises);
  for (int i = 0; i < count; i++) {
    while (premises[i].values) {
      int cause = take_cause(prover->proof, &premises[i]);
      if (cause >= FIRST_LINK)
        rest_on(prover, &node, cause - FIRST_LINK);
      else
        node.cost += LEAST_SHARE + prover->proof->deductions.items[cause].total / SHARERS;
    }
  }
  if (node.cost > DEAREST_LINK) node.cost = DEAREST_LINK;
  node.rounds += link_places(node.link);
  add_up(prover, &node);
  prover->trial.work += (uint64_t)prover->trial.size;
  if (link_contradicts(node.link)) {
    if (node.total < prover->end.total) prover->end = node;
  } else if (node.rounds <= prover->most_rounds && prover->pending_count < MOST_LINKS) {
    prover->pending[prover->pending_count++] = node;
  }
}

static void notice_bounds(fut_prover *prover, int source, int sides, value_set values) {
  for (; sides; sides &= sides - 1) {
    int cell = neighbour(prover->trial.size, source, sides & -sides);
    if (prover->trial.words[cell] & values) propose(prover, FUT_LINK_BOUND, cell, source, values);
  }
}

static void notice_places(fut_prover *prover, int line, value_set lost) {
  const fut_board *trial = &prover->trial;
  int size = trial->size, first = cell_in_line(size, line, 0), stride = line < size ? 1 : size;
  lost &= ~placed_in(trial, line);
  if (!lost) return;
  value_set once = 0, twice = 0;
  for (int i = 0, cell = first; i < size; i++, cell += stride) {
    twice |= once & trial->words[cell];
    once |= trial->words[cell];
  }
  for (value_set scarce = lost & ~twice; scarce;) {
    value_set value = only(take_lowest(&scarce));
    int home = once & value ? first : NO_CELL;
    while (home != NO_CELL && !(trial->words[home] & value)) home += stride;
    propose(prover, home == NO_CELL ? FUT_LINK_NO_PLACE : FUT_LINK_LAST_PLACE, home, line, value);
  }
}

/* Proposes the links that a cell's loss brings into view. */
static void notice(fut_prover *prover, fut_marks lost) {
  const fut_board *trial = &prover->trial;
  int cell = lost.cell;
  value_set left = trial->words[cell];
  if (!left) {
    propose(prover, FUT_LINK_NO_VALUE, cell, 0, 0);
    return;
  }
  if (at_most_one(left) && !is_filled(trial, cell))
    propose(prover, FUT_LINK_LAST_VALUE, cell, 0, left);
  if (lost.values & not_below(left))
    notice_bounds(prover, cell, trial->sites[cell].lesser, not_below(left));
  if (lost.values & not_above(left))
    notice_bounds(prover, cell, trial->sites[cell].greater, not_above(left));
  notice_places(prover, row_of(trial, cell), lost.values);
  notice_places(prover, column_of(trial, cell), lost.values);
}

static int note_loss(fut_prover *prover, fut_marks struck, fut_marks *loss) {
  value_set candidates = prover->trial.words[struck.cell];
  blame(prover->proof, struck, candidates, FIRST_LINK + prover->made_count);
  *loss = (fut_marks){struck.cell, struck.values & candidates};
  return loss->values != 0;
}

static void make(fut_prover *prover, const fut_node *node) {
  fut_board *trial = &prover->trial;
  fut_link link = node->link;
  fut_marks losses[2 * FUT_MAX_SIZE];
  int count =
      note_loss(prover, (fut_marks){link.cell, link_excludes(trial, link, link.cell)}, losses);
  if (link_places(link)) {
    int lines[] = {row_of(trial, link.cell), column_of(trial, link.cell)};
    for (int axis = 0; axis < 2; axis++) {
      for (int i = 0; i < trial->size; i++) {
        int peer = cell_in_line(trial->size, lines[axis], i);
        if (peer != link.cell && (trial->words[peer] & link.values))
          count += note_loss(prover, (fut_marks){peer, link.values}, losses + count);
      }
    }
    fut_board_place(trial, link.cell, link.values);
  } else {
    fut_board_remove(trial, link.cell, link.values);
  }
  prover->made[prover->made_count++] = *node;
  for (int i = 0; i < count; i++) notice(prover, losses[i]);
}

static bool comes_first(const fut_prover *prover, const fut_node *one, const fut_node *other) {
  if (prover->by_rounds && one->rounds != other->rounds) return one->rounds < other->rounds;
  return one->total < other->total;
}

static bool is_news(const fut_board *trial, fut_link link) {
  if (link_places(link) && is_filled(trial, link.cell)) return false;
  return trial->words[link.cell] & link.values;
}

static bool take_next(fut_prover *prover, fut_node *next) {
  fut_node *pending = prover->pending;
  while (prover->pending_count) {
    int best = 0;
    for (int i = 1; i < prover->pending_count; i++)
      if (comes_first(prover, &pending[i], &pending[best])) best = i;
    *next = pending[best];
    pending[best] = pending[--prover->pending_count];
    if (is_news(&prover->trial, next->link)) return true;
  }
  return false;
}

/* Makes a link and those that follow, for as long as they could lead to a cheaper contradiction
 * than the one in view. That is then the last link made. */
static int follow(fut_prover *prover, fut_node next, int most_cost) {
  prover->pending_count = 0;
  prover->end.total = NO_ARGUMENT;
  while (next.total < most_cost && next.total + LINK_COST < prover->end.total &&
         prover->made_count < MOST_LINKS - 1) {
    make(prover, &next);
    if (!take_next(prover, &next)) break;
  }
  if (prover->end.total != NO_ARGUMENT) prover->made[prover->made_count++] = prover->end;
  return prover->end.total;
}

int fut_prover_suppose(fut_prover *prover, fut_marks guess, int most_cost) {
  fut_link link = {FUT_LINK_SUPPOSE, ++prover->depth, guess.cell, .values = guess.values};
  return follow(prover, (fut_node){link, .cost = LINK_COST, .total = LINK_COST}, most_cost);
}

int fut_prover_deny(fut_prover *prover, fut_marks guess) {
  fut_link link = {FUT_LINK_REFUTED, --prover->depth, guess.cell, .values = guess.values};
  fut_node node = {link, .cost = LINK_COST};
  rest_on(prover, &node, prover->made_count - 1);
  add_up(prover, &node);
  return follow(prover, node, NO_ARGUMENT);
}

static int attempt(fut_prover *prover, fut_marks guess, bool by_rounds, int most_cost) {
  fut_board_copy(&prover->trial, prover->known);
  prover->by_rounds = by_rounds;
  prover->depth = prover->made_count = 0;
  int cost = fut_prover_suppose(prover, guess, most_cost);
  prover->known->work = prover->trial.work + (uint64_t)prover->known->cells;
  return cost;
}

/* A removal keeps its cheapest cause, which may lie rounds further on than another. So only the
 * search by rounds is sure to find an argument within a limit on them. */
int fut_prove(fut_prover *prover, fut_marks guess, int most_rounds, int most_cost) {
  prover->most_rounds = most_rounds;
  int cost = attempt(prover, guess, false, most_cost);
  if (cost != NO_ARGUMENT || most_rounds == ANY_ROUNDS) return cost;
  return attempt(prover, guess, true, most_cost);
}
