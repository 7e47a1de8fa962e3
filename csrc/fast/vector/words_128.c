#include "fast/vector/vector.h"

#if FUT_128
#define WIDTH 16
#define WORD_BITS 16
#define ENGINE fut_vector_words_128
#define PROBING_ENGINE fut_vector_probing_128
BEGIN_128
#include "fast/vector/words.h"

#include "fast/vector/probing.h"
END_128
#endif
