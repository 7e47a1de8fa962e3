#include "fast/layouts.h"

#define LAYOUT(vector, prober, width)                                                              \
  {&fut_vector_##vector##_##width, &fut_vector_##prober##_##width}
#define LAYOUTS(width)                                                                             \
  LAYOUT(bytes, probing, width), LAYOUT(planes, probing, width), LAYOUT(words, probing, width),    \
      LAYOUT(long_words, long_probing, width)

/* The smallest first; NULL if this processor runs none. */
static const fut_layout *layouts_for(fut_tuning tuning) {
#if FUT_AVX2
  static const fut_layout wide[] = {LAYOUTS(avx2)};
  if (tuning.vectors) return wide;
#endif
#if FUT_128
  static const fut_layout narrow[] = {LAYOUTS(128)};
  if (has_128()) return narrow;
#endif
  (void)tuning;
  return NULL;
}

const fut_layout *fut_layout_for(fut_tuning tuning, const fut_puzzle *grid) {
  const fut_layout *each = layouts_for(tuning);
  if (!each || grid->size > VECTOR_MAX_SIZE) return NULL;
  while (grid->size > each->vector->max_size) each++;
  return each;
}
