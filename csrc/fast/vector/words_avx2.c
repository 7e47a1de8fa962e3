#include "fast/vector/vector.h"

#if FUT_AVX2
#define WIDTH 32
#define WORD_BITS 16
#define ENGINE fut_vector_words_avx2
#define PROBING_ENGINE fut_vector_probing_avx2
BEGIN_AVX2
#include "fast/vector/words.h"

#include "fast/vector/probing.h"
END_AVX2
#endif
