/* The failure weights of planes.h, which sees a grid as BYTE_LANES bytes to choose a cell. */
#include "fast/vector/weights.h"

enum { BYTE_VECTORS = BYTE_LANES / WIDTH };

typedef struct {
  union {
    vector of[2 * BYTE_VECTORS]; /* of[2 * i] and of[2 * i + 1]: the even and odd bytes of i */
    uint16_t cells[BYTE_LANES];
  };
  int bump;
} failure_weights;

/* The bytes that go with weights->of[i]. */
ALWAYS_INLINE vector beside_weights(const vector *x, int i) {
  return i % 2 ? odd_bytes(x[i / 2]) : even_bytes(x[i / 2]);
}

ALWAYS_INLINE void start_weights(failure_weights *weights, const vector *sign_counts) {
  for (int i = 0; i < 2 * BYTE_VECTORS; i++)
    weights->of[i] = first_weights(beside_weights(sign_counts, i));
  weights->bump = FIRST_BUMP;
}

/* The cells to blame are those whose byte is not zero. */
ALWAYS_INLINE void blame(failure_weights *weights, const vector *guilty) {
  for (int i = 0; i < 2 * BYTE_VECTORS; i++)
    weights->of[i] = blamed(weights->of[i], beside_weights(guilty, i), weights->bump);
  grow_bump(&weights->bump, weights->of, 2 * BYTE_VECTORS);
}

ALWAYS_INLINE void blame_decision(failure_weights *weights, int lane) {
  int index = (lane & -WIDTH) | (lane & 1) * (WIDTH / 2) | (lane & (WIDTH - 1)) >> 1;
  blame_more(&weights->cells[index], weights->bump);
}

/* `sizes` are those of the domains. Returns -1 if every cell is settled. */
ALWAYS_INLINE int most_urgent_byte(const failure_weights *weights, const vector *sizes) {
  vector urgency[BYTE_VECTORS], scores[2 * BYTE_VECTORS], top = zeros();
  for (int i = 0; i < BYTE_VECTORS; i++) urgency[i] = urgency_by_size(sizes[i]);
  for (int i = 0; i < 2 * BYTE_VECTORS; i++) {
    scores[i] = scaled_words(weights->of[i], beside_weights(urgency, i));
    top = larger_words(top, scores[i]);
  }
  int best = largest_word(top);
  if (best == 0) return -1;
  uint64_t lanes[2] = {0, 0};
  for (int i = 0; i < BYTE_VECTORS; i++) {
    vector found = (equal_words(scores[2 * i], words(best)) & words(0x00FF)) |
                   (equal_words(scores[2 * i + 1], words(best)) & words(0xFF00));
    lanes[i * WIDTH / 64] |= (uint64_t)byte_mask(found) << i * WIDTH % 64;
  }
  return lanes[0] ? lowest(lanes[0]) : 64 + lowest(lanes[1]);
}
