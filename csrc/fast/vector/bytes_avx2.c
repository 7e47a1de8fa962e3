#include "fast/vector/vector.h"

#if FUT_AVX2
#define WIDTH 32
#define ENGINE fut_vector_bytes_avx2
BEGIN_AVX2
#include "fast/vector/bytes.h"
END_AVX2
#endif
