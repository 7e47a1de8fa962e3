/* The engine behind fut_set_proving: clause learning alone, with a proof, and then the formula.
 *
 * One search serves both. Its lemmas follow from the puzzle, all but the one against the first
 * solution, which follows from the clause that forbids it. So the formula can be written last. */
#include <stdlib.h>

#include "fast/fast.h"
#include "fast/learning/learning.h"
#include "proofs/formula.h"
#include "proofs/writer.h"
#include "solver.h"

enum { FORMULA_SLICE_BYTES = 65536 };

typedef struct {
  fut_tuning tuning;
  fut_learning *learning;
  fut_puzzle puzzle;
  fut_drat proof;
  fut_cnf formula;
  bool is_refuted;
  int next_part; /* of the formula */
} prover;

static void destroy(void *engine) {
  prover *self = engine;
  fut_learning_free(self->learning);
  fut_drat_release(&self->proof);
  fut_cnf_release(&self->formula);
  free(self);
}

static bool start(void *engine, const fut_puzzle *puzzle, fut_search *search) {
  prover *self = engine;
  search->avx2 = self->tuning.vectors;
  copy_puzzle(&self->puzzle, puzzle);
  fut_cnf_release(&self->formula);
  self->is_refuted = false;
  self->next_part = 0;
  if (!fut_learning_start(self->learning, puzzle)) return false;
  const value_set *domains = fut_learning_prove_to(self->learning, &self->proof);
  fut_drat_start(&self->proof, puzzle, domains, self->tuning.stress);
  return true;
}

static fut_progress write_formula(prover *self, const fut_search *search) {
  const uint8_t *forbidden = search->stats.solutions ? search->solution : NULL;
  for (size_t end = self->formula.length + FORMULA_SLICE_BYTES; self->formula.length < end;)
    if (!fut_formula_part(&self->puzzle, forbidden, self->next_part++, &self->formula))
      return FUT_EXHAUSTED;
  return FUT_RUNNING;
}

static fut_progress refute(prover *self, fut_search *search) {
  fut_progress progress = fut_learning_run(self->learning, search, UINT64_MAX);
  if (progress != FUT_EXHAUSTED) return progress;
  fut_cnf_clause(&self->proof.out, NULL, 0);
  self->is_refuted = true;
  return FUT_RUNNING;
}

static fut_progress run(void *engine, fut_search *search) {
  prover *self = engine;
  if (search->stats.solutions > 1) {
    fut_learning_prove_to(self->learning, NULL);
    return fut_learning_run(self->learning, search, UINT64_MAX);
  }
  fut_progress progress = self->is_refuted ? write_formula(self, search) : refute(self, search);
  bool is_whole = !self->proof.out.out_of_memory && !self->formula.out_of_memory;
  return is_whole ? progress : FUT_OUT_OF_MEMORY;
}

static const fut_engine proving_engine = {NULL, start, run, destroy};

bool fut_set_proving(fut_solver *solver, fut_error *error) {
  if (solver->family == &proving_engine) return true;
  if (solver->family != &fut_fast_engine)
    return fut_fail(error, FUT_BAD_OPTION, "only fast writes proofs, and only on one thread");
  prover *self = calloc(1, sizeof *self);
  if (self) self->tuning = fut_fast_tuning(solver->engine);
  if (self) self->learning = fut_learning_new(self->tuning);
  if (!self || !self->learning) return free(self), fut_fail(error, FUT_NO_MEMORY, "out of memory");
  solver->family->destroy(solver->engine);
  solver->family = &proving_engine;
  solver->engine = self;
  solver->outcome = FUT_STOPPED;
  return true;
}

size_t fut_take_text(fut_solver *solver, fut_proof_file file, const char **text) {
  *text = "";
  if (solver->family != &proving_engine) return 0;
  prover *self = solver->engine;
  fut_cnf *taken = file == FUT_FORMULA ? &self->formula : &self->proof.out;
  size_t length = taken->length;
  if (length) *text = taken->text;
  taken->length = 0;
  return length;
}
