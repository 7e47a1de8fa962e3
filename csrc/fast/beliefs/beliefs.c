/* The memory of belief propagation, and the decisions that follow from it. */
#include "fast/beliefs/beliefs.h"

#include <assert.h>
#include <string.h>

#include "fast/aligned.h"
#include "fast/cpu.h"
#include "fast/random.h"
#include "model/cells.h"

enum { WIDEST_VECTOR = 8 };
static const float FIRST_ODDS = 0.3f;
static const float JITTER = 0.1f; /* of confidence */

beliefs *fut_beliefs_new(bool uses_avx2) {
  beliefs *self = malloc(sizeof *self);
  if (self) self->uses_avx2 = uses_avx2, self->memory = NULL, self->capacity = 0;
  return self;
}

void fut_beliefs_free(beliefs *self) {
  if (self) aligned_free(self->memory);
  free(self);
}

/* Along the diagonals: cells that follow each other share no line, so the processor can overlap
 * their work. Sets the `numbers` of the open cells among the believers. */
static void list_believers(beliefs *self, const value_set *root, uint16_t *numbers) {
  int size = self->size, count = 0;
  for (int diagonal = 0; diagonal < size; diagonal++)
    for (uint8_t row = 0, column = (uint8_t)diagonal; row < size; row++) {
      uint16_t cell = (uint16_t)(row * size + column);
      self->believers[count] = (believer){
          .cell = cell, .row = row, .column = column, .neighbours = {cell, cell, cell, cell}};
      numbers[cell] = (uint16_t)count;
      count += !at_most_one(root[cell]);
      if (++column == size) column = 0;
    }
  self->count = count;
}

/* Leaves in `told` only the rank of each sign at its other end. */
static void link_believers(beliefs *self, const uint8_t *signs, const value_set *root,
                           const uint16_t *numbers) {
  for (believer *high = self->believers; high < self->believers + self->count; high++)
    for (int sides = signs[high->cell]; sides; sides &= sides - 1) {
      int other = neighbour(self->size, high->cell, sides & -sides);
      if (at_most_one(root[other])) continue;
      believer *low = &self->believers[numbers[other]];
      uint8_t in_high = high->sign_count++, in_low = low->sign_count++;
      assert(in_high < SIDES && in_low < SIDES);
      high->neighbours[in_high] = low->cell, high->told[in_high] = in_low;
      low->neighbours[in_low] = high->cell, low->told[in_low] = in_high;
      high->lesser |= (uint8_t)only(in_high);
    }
}

/* In the order of a sweep, which then reads straight through them. Returns their number. */
static size_t number_records(beliefs *self, const uint16_t *numbers) {
  believer *end = self->believers + self->count;
  uint16_t count = 0;
  for (believer *each = self->believers; each < end; count += FROM_SIGNS + each++->sign_count)
    each->first_record = count;
  for (believer *each = self->believers; each < end; each++)
    for (int i = 0; i < SIDES; i++)
      each->told[i] += self->believers[numbers[each->neighbours[i]]].first_record + FROM_SIGNS;
  return count;
}

bool fut_beliefs_start(beliefs *self, int size, const uint8_t *signs, const value_set *root) {
  uint16_t numbers[FUT_MAX_CELLS];
  self->size = size;
  self->stride = (size + WIDEST_VECTOR - 1) / WIDEST_VECTOR * WIDEST_VECTOR;
  list_believers(self, root, numbers);
  link_believers(self, signs, root, numbers);
  size_t sums = (size_t)(size * self->stride);
  size_t floats = 2 * sums + number_records(self, numbers) * (size_t)self->stride;
  if (floats > self->capacity) {
    aligned_free(self->memory);
    self->memory = aligned_new(2 * floats * sizeof(float));
    self->capacity = self->memory ? 2 * floats : 0;
    if (!self->memory) return false;
  }
  self->row_sums = self->memory;
  self->column_sums = self->memory + sums;
  self->records = self->memory + 2 * sums;
  for (size_t i = 0; i < floats; i++) self->memory[i] = FIRST_ODDS;
  return true;
}

static void list_open(beliefs *self, const value_set *domains) {
  int count = 0;
  for (int i = 0; i < self->count; i++) {
    self->open[count] = (uint16_t)i;
    count += !at_most_one(domains[self->believers[i].cell]);
  }
  self->open_count = count;
}

void fut_beliefs_sweep(beliefs *self, const value_set *domains, bool tells_signs) {
  list_open(self, domains);
#if FUT_AVX2
  if (self->uses_avx2) {
    fut_beliefs_sweep_avx2(self, domains, tells_signs);
    return;
  }
#endif
  fut_beliefs_sweep_portable(self, domains, tells_signs);
}

void fut_beliefs_shake(beliefs *self, uint64_t *random) {
  for (int i = 0; i < self->open_count; i++)
    self->confidence[i] *= 1 + JITTER * random_share(random);
}

/* Confidence lies between 1/64 and 2, where a float's leading bits tell 32 grades to an octave. */
enum { GRADE_SHIFT = 18, GRADES = 7 * 32 };

/* The surest first. */
static uint32_t grade_of(float confidence) {
  static const float beyond = 2;
  uint32_t bits, top;
  memcpy(&bits, &confidence, sizeof bits);
  memcpy(&top, &beyond, sizeof top);
  uint32_t grade = (top - bits) >> GRADE_SHIFT;
  return grade < GRADES ? grade : GRADES - 1;
}

static uint16_t open_cell(const beliefs *self, int place) {
  return self->believers[self->open[place]].cell;
}

/* Sorts by counting, which has no branch to guess. */
void fut_beliefs_plan(const beliefs *self, int length, literal *plan) {
  uint16_t places[GRADES] = {0};
  for (int i = 0; i < self->open_count; i++) places[grade_of(self->confidence[i])]++;
  uint32_t grades = 0;
  for (int planned = 0; planned < length; grades++) {
    planned += places[grades];
    places[grades] = (uint16_t)(planned - places[grades]);
  }
  for (int i = 0; i < self->open_count; i++) {
    uint32_t grade = grade_of(self->confidence[i]);
    if (grade < grades)
      plan[places[grade]++] = (literal){only(self->likeliest[i]), open_cell(self, i)};
  }
}

/* Haste is safe while the cells have values to spare, and at the end of a dive. */
enum { FEW_VALUES = 7, LEAST_FINENESS = 2, HASTY_EXTRA = 3 };

int fut_beliefs_hasty_length(const beliefs *self, const value_set *domains, int fineness) {
  int open = self->open_count, length = open / fineness, candidates = 0;
  for (int i = 0; i < open; i++) candidates += count_values(domains[open_cell(self, i)]);
  if (candidates > FEW_VALUES * open) length = candidates / (FEW_VALUES * fineness);
  if (length > open / LEAST_FINENESS) length = open / LEAST_FINENESS;
  return length + HASTY_EXTRA < open ? length + HASTY_EXTRA : open;
}
