#include "fast/vector/vector.h"

#if FUT_128
#define WIDTH 16
#define ENGINE fut_vector_words_128
BEGIN_128
#include "fast/vector/words.h"
END_128
#endif
