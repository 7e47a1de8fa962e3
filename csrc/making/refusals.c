/* The recipes that no puzzle can meet, and the option at fault in each. */
#include <stddef.h>

#include "making.h"
#include "puzzles/puzzles.h"

#define LARGEST_WITHOUT_GIVENS 16

static fut_refusal refuse(const char *option, const char *reason, int limit) {
  return (fut_refusal){option, reason, limit};
}

fut_refusal fut_recipe_refusal(const fut_recipe *recipe) {
  if (!recipe->givens.most && recipe->size > LARGEST_WITHOUT_GIVENS)
    return refuse("givens", "large-without-givens", LARGEST_WITHOUT_GIVENS);
  bool rare = recipe->level == FUT_EXPERT && recipe->givens.most;
  if (recipe->size == 3 && recipe->level > FUT_EASY && !rare) return refuse("difficulty", "3x3", 0);
  return refuse(NULL, NULL, 0);
}
