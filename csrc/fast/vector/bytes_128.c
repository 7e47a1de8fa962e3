#include "fast/vector/vector.h"

#if FUT_128
#define WIDTH 16
#define ENGINE fut_vector_bytes_128
BEGIN_128
#include "fast/vector/bytes.h"
END_128
#endif
