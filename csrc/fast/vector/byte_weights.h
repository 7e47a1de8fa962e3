/* Failure weights for the engines that see a grid as BYTE_VECTORS registers of a byte a cell. */

typedef struct {
  union {
    vector of[2 * BYTE_VECTORS]; /* of[2 * i] and of[2 * i + 1]: the even and odd bytes of i */
    uint16_t cells[32 * BYTE_VECTORS];
  };
  int bump;
} failure_weights;

static inline int weight_index(int lane) {
  return (lane & ~31) | (lane & 1) << 4 | (lane & 31) >> 1;
}

ALWAYS_INLINE vector even_bytes(vector x) { return x & _mm256_set1_epi16(255); }
ALWAYS_INLINE vector odd_bytes(vector x) { return _mm256_srli_epi16(x, 8); }

ALWAYS_INLINE void start_weights(failure_weights *weights, const vector *sign_counts) {
  for (int i = 0; i < BYTE_VECTORS; i++) {
    vector count = _mm256_add_epi8(sign_counts[i], _mm256_set1_epi8(1));
    vector unit = _mm256_set1_epi16(FIRST_WEIGHT);
    weights->of[2 * i] = _mm256_mullo_epi16(even_bytes(count), unit);
    weights->of[2 * i + 1] = _mm256_mullo_epi16(odd_bytes(count), unit);
  }
  weights->bump = FIRST_BUMP;
}

/* The cells to blame are those whose byte is not zero. */
ALWAYS_INLINE void blame(failure_weights *weights, const vector *guilty) {
  vector bump = _mm256_set1_epi16((short)weights->bump);
  for (int i = 0; i < 2 * BYTE_VECTORS; i++) {
    vector lanes = i % 2 ? odd_bytes(guilty[i / 2]) : even_bytes(guilty[i / 2]);
    weights->of[i] = _mm256_adds_epu16(weights->of[i], bump & _mm256_cmpgt_epi16(lanes, zeros()));
  }
  grow_bump(&weights->bump, weights->of, 2 * BYTE_VECTORS);
}

/* `sizes` are those of the domains. Returns -1 if every cell is settled. */
ALWAYS_INLINE int most_urgent_byte(const failure_weights *weights, const vector *sizes) {
  vector scores[2 * BYTE_VECTORS], top = zeros();
  for (int i = 0; i < BYTE_VECTORS; i++) {
    vector urgency = urgency_by_size(sizes[i]);
    scores[2 * i] = _mm256_mulhi_epu16(weights->of[2 * i], _mm256_slli_epi16(urgency, 8));
    scores[2 * i + 1] =
        _mm256_mulhi_epu16(weights->of[2 * i + 1], urgency & _mm256_set1_epi16(-256));
    top = _mm256_max_epu16(top, _mm256_max_epu16(scores[2 * i], scores[2 * i + 1]));
  }
  int best = largest_word(top);
  if (best == 0) return -1;
  uint64_t lanes[2] = {0, 0};
  for (int i = 0; i < 2 * BYTE_VECTORS; i++) {
    vector found = _mm256_cmpeq_epi16(scores[i], _mm256_set1_epi16((short)best));
    uint64_t bytes = (uint32_t)_mm256_movemask_epi8(found) & 0x55555555u << i % 2;
    lanes[i / 4] |= bytes << i / 2 % 2 * 32;
  }
  return lanes[0] ? lowest(lanes[0]) : 64 + lowest(lanes[1]);
}
