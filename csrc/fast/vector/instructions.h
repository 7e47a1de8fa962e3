/* The `vector` of WIDTH bytes, and the few operations that the compiler's own vectors cannot say,
 * or that x86 does in one instruction. All else is in lanes.h, the same for every processor. */
#ifndef FUT_VECTOR_INSTRUCTIONS_H
#define FUT_VECTOR_INSTRUCTIONS_H

typedef long long vector __attribute__((vector_size(WIDTH), may_alias));
typedef uint8_t u8s __attribute__((vector_size(WIDTH)));
typedef uint16_t u16s __attribute__((vector_size(WIDTH)));
typedef uint32_t u32s __attribute__((vector_size(WIDTH)));
typedef uint64_t u64s __attribute__((vector_size(WIDTH)));

/* Shuffles work within halves of 16 bytes. A narrow vector is one half, and has no other. */
enum { HALVES = WIDTH / 16 };
#if WIDTH == 32
#define IN_EACH_HALF(...) __VA_ARGS__, __VA_ARGS__
#define QUAD_ORDER(a, b, c, d) a, b, c, d, a + 4, b + 4, c + 4, d + 4
#else
#define IN_EACH_HALF(...) __VA_ARGS__
#define QUAD_ORDER(a, b, c, d) a, b, c, d
#endif
#define TABLE(...) ((vector)(u8s){IN_EACH_HALF(__VA_ARGS__)})

#ifdef __clang__
#define SHUFFLE(type, a, b, ...)                                                                   \
  ((vector)__builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__))
#else
#define SHUFFLE(type, a, b, ...)                                                                   \
  ((vector)__builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__}))
#endif
#define SHUFFLE_QUADS(x, a, b, c, d) SHUFFLE(u32s, x, x, QUAD_ORDER(a, b, c, d))

/* other_half: zero where there is none, so that sums and unions over it cost nothing.
 * from_last_eight, from_next_eight: the vector turned by eight bytes.
 * same_halves: the lower halves of two vectors, or the upper ones. */
#if WIDTH == 32
ALWAYS_INLINE vector same_halves(vector a, vector b, bool upper) {
  return upper ? SHUFFLE(u64s, a, b, 2, 3, 6, 7) : SHUFFLE(u64s, a, b, 0, 1, 4, 5);
}
ALWAYS_INLINE vector other_half(vector x) { return SHUFFLE(u64s, x, x, 2, 3, 0, 1); }
ALWAYS_INLINE vector from_last_eight(vector x) { return SHUFFLE(u64s, x, x, 3, 0, 1, 2); }
ALWAYS_INLINE vector from_next_eight(vector x) { return SHUFFLE(u64s, x, x, 1, 2, 3, 0); }
ALWAYS_INLINE vector upper_half(void) { return (vector){0, 0, -1, -1}; }
#else
ALWAYS_INLINE vector same_halves(vector a, vector b, bool upper) { return upper ? b : a; }
ALWAYS_INLINE vector other_half(vector x) { return x ^ x; }
ALWAYS_INLINE vector from_last_eight(vector x) { return SHUFFLE(u64s, x, x, 1, 0); }
ALWAYS_INLINE vector from_next_eight(vector x) { return from_last_eight(x); }
ALWAYS_INLINE vector upper_half(void) { return (vector){0}; }
#endif

/* The order of a shuffle that takes so many lanes from `i` on, of two vectors of `n` by turns. */
#define BY_TURNS_2(i, n) i, i + n, i + 1, i + 1 + n
#define BY_TURNS_4(i, n) BY_TURNS_2(i, n), BY_TURNS_2(i + 2, n)
#define BY_TURNS_8(i, n) BY_TURNS_4(i, n), BY_TURNS_4(i + 4, n)
#if WIDTH == 32
#define BY_TURNS(count, i)                                                                         \
  BY_TURNS_##count(i, 4 * count), BY_TURNS_##count(i + 2 * count, 4 * count)
#else
#define BY_TURNS(count, i) BY_TURNS_##count(i, 2 * count)
#endif

/* In each half, the first lanes of `a` and of `b` by turns, or the last. */
ALWAYS_INLINE vector in_turn(vector a, vector b, int lane_bits, bool last) {
  if (lane_bits == 8)
    return last ? SHUFFLE(u8s, a, b, BY_TURNS(8, 8)) : SHUFFLE(u8s, a, b, BY_TURNS(8, 0));
  if (lane_bits == 16)
    return last ? SHUFFLE(u16s, a, b, BY_TURNS(4, 4)) : SHUFFLE(u16s, a, b, BY_TURNS(4, 0));
  return last ? SHUFFLE(u32s, a, b, BY_TURNS(2, 2)) : SHUFFLE(u32s, a, b, BY_TURNS(2, 0));
}

#ifdef __x86_64__
#if WIDTH == 32
#define X86(name) _mm256_##name
#define X86_IS_ZERO _mm256_testz_si256
#else
#define X86(name) _mm_##name
#define X86_IS_ZERO _mm_testz_si128
#endif
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* An index is below 16, or else 128 or more, which gives zero. */
ALWAYS_INLINE vector look_up(vector table, vector at) {
#ifdef X86
  return X86(shuffle_epi8)(table, at);
#elif defined(__aarch64__)
  return (vector)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)at);
#elif defined(__wasm_simd128__)
  return (vector)wasm_i8x16_swizzle((v128_t)table, (v128_t)at);
#else
  u8s found = {0}, from = (u8s)at;
  for (int i = 0; i < WIDTH; i++) found[i] = from[i] < 16 ? ((u8s)table)[from[i]] : 0;
  return (vector)found;
#endif
}

/* byte_mask: a bit for each byte, which must be all ones or zero.
 * sums_of_eights: in each byte, the sum of its eight, modulo 256.
 * scaled_words: each word times a factor below 256, over 256.
 * saturated_sums, larger_words: of each pair of words; larger_bytes likewise.
 * word_from_left, word_from_right: in each half, the words moved along by one; the one that enters
 *   is the nearest of the same half of `beside`. */
#ifdef X86
ALWAYS_INLINE bool is_zero(vector x) { return X86_IS_ZERO(x, x); }
ALWAYS_INLINE uint32_t byte_mask(vector x) { return (uint32_t)X86(movemask_epi8)(x); }
ALWAYS_INLINE vector sums_of_eights(vector x) {
  return look_up(X86(sad_epu8)(x, x ^ x), TABLE(0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8));
}
ALWAYS_INLINE vector scaled_words(vector x, vector factors) {
  return X86(mulhi_epu16)(x, (vector)((u16s)factors << 8));
}
ALWAYS_INLINE vector saturated_sums(vector a, vector b) { return X86(adds_epu16)(a, b); }
ALWAYS_INLINE vector larger_words(vector a, vector b) { return X86(max_epu16)(a, b); }
ALWAYS_INLINE vector larger_bytes(vector a, vector b) { return X86(max_epu8)(a, b); }
ALWAYS_INLINE vector word_from_left(vector x, vector beside) {
  return X86(alignr_epi8)(x, beside, 14);
}
ALWAYS_INLINE vector word_from_right(vector x, vector beside) {
  return X86(alignr_epi8)(beside, x, 2);
}
ALWAYS_INLINE int largest_word(vector x) {
  x = ~larger_words(x, other_half(x));
  __m128i half;
  __builtin_memcpy(&half, &x, sizeof half);
  return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(half));
}
#else
ALWAYS_INLINE bool is_zero(vector x) { return !(x[0] | x[1]); }
ALWAYS_INLINE uint32_t byte_mask(vector x) {
  u64s bits = (u64s)x & 0x8040201008040201u;
  uint64_t each = 0x0101010101010101u;
  return (uint32_t)(bits[0] * each >> 56 | bits[1] * each >> 56 << 8);
}
ALWAYS_INLINE vector sums_of_eights(vector x) {
  u8s sums = (u8s)x;
  for (int bits = 8; bits < 64; bits *= 2) sums += (u8s)((u64s)sums >> bits);
  return look_up((vector)sums, TABLE(0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8));
}
ALWAYS_INLINE vector scaled_words(vector x, vector factors) {
  return (vector)(((u16s)x >> 8) * (u16s)factors + (((u16s)x & 255) * (u16s)factors >> 8));
}
ALWAYS_INLINE vector saturated_sums(vector a, vector b) {
  u16s sums = (u16s)a + (u16s)b;
  return (vector)sums | (vector)(sums < (u16s)a);
}
ALWAYS_INLINE vector one_of(vector a, vector b, vector first) { return (a & first) | (b & ~first); }
ALWAYS_INLINE vector larger_words(vector a, vector b) {
  return one_of(a, b, (vector)((u16s)a > (u16s)b));
}
ALWAYS_INLINE vector larger_bytes(vector a, vector b) {
  return one_of(a, b, (vector)((u8s)a > (u8s)b));
}
ALWAYS_INLINE vector word_from_left(vector x, vector beside) {
  return SHUFFLE(u16s, beside, x, 7, 8, 9, 10, 11, 12, 13, 14);
}
ALWAYS_INLINE vector word_from_right(vector x, vector beside) {
  return SHUFFLE(u16s, x, beside, 1, 2, 3, 4, 5, 6, 7, 8);
}
ALWAYS_INLINE int largest_word(vector x) {
  x = larger_words(x, from_next_eight(x));
  for (int bits = 16; bits < 64; bits *= 2) x = larger_words(x, (vector)((u64s)x >> bits));
  return ((u16s)x)[0];
}
#endif

#endif
