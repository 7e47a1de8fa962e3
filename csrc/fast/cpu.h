/* Run-time choice of vector code, so that one binary runs on any processor. */
#ifndef FUT_FAST_CPU_H
#define FUT_FAST_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && !defined(FUT_NO_VECTORS)
#define FUT_AVX2 1
#include <immintrin.h>

/* Functions between these two may use AVX2, and the bit instructions that came with it. */
#ifdef __clang__
#define PRAGMA(words) _Pragma(#words)
#define BEGIN_AVX2                                                                                 \
  PRAGMA(clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function))
#define END_AVX2 _Pragma("clang attribute pop")
#else
#define BEGIN_AVX2 _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,popcnt\")")
#define END_AVX2 _Pragma("GCC pop_options")
#endif

static inline bool has_avx2(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#else
#define FUT_AVX2 0
static inline bool has_avx2(void) { return false; }
#endif

#endif
