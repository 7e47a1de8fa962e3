/* Probes: many suppositions, each that one cell takes one value, all followed up at once.
 *
 * Each open candidate has two vectors, in which bit p tells what probe p has found of it. Every
 * rule is then a few plain operations, with no shuffle, and serves 128 or 256 probes. The
 * candidates of a cell, or of a value in a unit, are a group, of which exactly one is taken. A
 * probe fails when it leaves a group with none, or with two. */

enum { PROBES = 8 * WIDTH, PROBE_WORDS = PROBES / 64, MOST_CANDIDATES = SIDE > 16 ? 3000 : 1500 };
enum { GROUP_KINDS = 1 + FUT_UNIT_KINDS, GROUPS = GROUP_KINDS * SIDE * SIDE };
enum { CELL_GROUPS = 0, ROW_GROUPS = SIDE * SIDE, COLUMN_GROUPS = 2 * SIDE * SIDE };
enum { BOX_GROUPS = 3 * SIDE * SIDE, MOST_LINKS = 2 * SIDE * SIDE * SIDE };
enum { NAME_BATCH = 8, MOST_NAMES = SIDE + MOST_CANDIDATES + NAME_BATCH };

/* A candidate that is not `refusable` is taken. */
typedef struct {
  vector possible, refusable;
} marks;

/* Where a candidate's marks are, in steps of eight bytes, by which an address can scale. */
typedef uint16_t slot;
enum { SLOT_STEP = sizeof(marks) / 8, FIRST_SLOT = SIDE * SLOT_STEP };

/* A sign, in one direction, is a run of links. A cell keeps the candidate `to` only while its
 * neighbour has `from`, or that of an earlier link of the run. */
typedef struct {
  slot from[MOST_LINKS + SIDE], to[MOST_LINKS + SIDE];
  int16_t joined[MOST_LINKS + SIDE]; /* 0 where a run begins, or else all ones */
  int count;
} link_list;

typedef struct {
  uint16_t lesser, greater; /* lanes */
} sign_ends;

/* Across a bar a candidate needs one of two partners, and across none it clashes with both. */
typedef struct {
  slot own, partners[2];
} bar_link;

typedef struct {
  int sign_count;
  sign_ends signs[4 * SIDE * SIDE];

  domains known; /* what the marks have been told */
  int candidates, need_count, clash_count;
  int group_counts[SIDE + 1];                  /* by their length */
  u64s running;                                /* the probes that have not failed */
  uint16_t supposed[PROBES + 1];               /* in `all`; a stand-in if the probe is idle */
  slot members[GROUP_KINDS * MOST_CANDIDATES]; /* of each group, the shortest groups first */
  uint16_t names[MOST_NAMES];                  /* lane * SIDE + value, in the order of `all` */
  slot slots[SIDE * SIDE + 2][SIDE];           /* by lane and value, with room for `add_run` */
  marks all[SIDE + MOST_CANDIDATES]; /* the first few stand in for each value where it is gone */
  link_list upward, downward;
  bar_link needs[4 * MOST_CANDIDATES], clashes[4 * MOST_CANDIDATES]; /* one for each side */
} probes;

ALWAYS_INLINE marks *marks_at(probes *self, size_t at) {
  return (marks *)((char *)self->all + 8 * at);
}

enum { SHORT_GROUP = 5 };

/* What one member leaves to the others, with what some `more` do. */
ALWAYS_INLINE marks together(marks one, marks more) {
  return (marks){one.possible | more.possible, one.refusable & more.refusable};
}

/* A member is taken if no other is possible, and impossible if another is taken. Returns the probes
 * that leave some member. */
ALWAYS_INLINE vector sweep_short_group(probes *self, const slot *members, int length) {
  marks *member[SHORT_GROUP], old[SHORT_GROUP], earlier[SHORT_GROUP];
  marks none = {zeros(), ~zeros()}, later = none;
  vector any = zeros();
  for (int i = 0; i < length; i++) {
    old[i] = *(member[i] = marks_at(self, members[i]));
    earlier[i] = i ? together(old[i - 1], earlier[i - 1]) : none;
  }
  for (int i = length - 1; i >= 0; i--) {
    marks others = together(earlier[i], later);
    any |= member[i]->possible = old[i].possible & others.refusable;
    member[i]->refusable = old[i].refusable & others.possible;
    later = together(old[i], later);
  }
  return any;
}

/* The same by tallies, which need no register for each member. */
ALWAYS_INLINE vector sweep_long_group(probes *self, const slot *members, int length) {
  tally possible = {zeros(), zeros()};
  vector none_taken = ~zeros(), at_most_one_taken = ~zeros();
  for (int i = 0; i < length; i++) {
    const marks *member = marks_at(self, members[i]);
    possible = merge(possible, (tally){member->possible, zeros()});
    at_most_one_taken &= none_taken | member->refusable;
    none_taken &= member->refusable;
  }
  for (int i = 0; i < length; i++) {
    marks *member = marks_at(self, members[i]), old = *member;
    member->possible = old.possible & ~(old.refusable & ~none_taken);
    member->refusable = old.refusable & ~(old.possible & ~possible.twice);
  }
  return possible.once & at_most_one_taken;
}

/* Sweeps the groups of one length, and moves `members` past them. Returns the probes that last. */
ALWAYS_INLINE vector sweep_groups(probes *self, const slot **members, int length) {
  vector lasting = ~zeros();
  for (int count = self->group_counts[length]; count; count--, *members += length)
    lasting &= length <= SHORT_GROUP ? sweep_short_group(self, *members, length)
                                     : sweep_long_group(self, *members, length);
  return lasting;
}

ALWAYS_INLINE void follow_link(probes *self, const link_list *links, int i, vector *support) {
  *support = (*support & words(links->joined[i])) | marks_at(self, links->from[i])->possible;
  marks_at(self, links->to[i])->possible &= *support;
}

/* Each link waits for the one before it, so the two directions go side by side. */
__attribute__((noinline)) static void sweep_signs(probes *self) {
  vector from_lesser = zeros(), from_greater = zeros();
  int up = 0, down = self->downward.count - 1, count = self->upward.count;
  for (; up < count && down >= 0; up++, down--) {
    follow_link(self, &self->upward, up, &from_lesser);
    follow_link(self, &self->downward, down, &from_greater);
  }
  for (; up < count; up++) follow_link(self, &self->upward, up, &from_lesser);
  for (; down >= 0; down--) follow_link(self, &self->downward, down, &from_greater);
}

__attribute__((noinline)) static void sweep_bars(probes *self) {
  for (const bar_link *link = self->needs, *end = link + self->need_count; link < end; link++)
    marks_at(self, link->own)->possible &=
        marks_at(self, link->partners[0])->possible | marks_at(self, link->partners[1])->possible;
}

__attribute__((noinline)) static void sweep_missing_bars(probes *self) {
  for (const bar_link *link = self->clashes, *end = link + self->clash_count; link < end; link++)
    marks_at(self, link->own)->possible &=
        marks_at(self, link->partners[0])->refusable & marks_at(self, link->partners[1])->refusable;
}

/* And the signs and bars. These cost least and tell most, so a sweep takes them twice. Leaves `end`
 * on the first long group. */
ALWAYS_INLINE vector sweep_short_groups(probes *self, const slot **end) {
  _Static_assert(SHORT_GROUP == 5, "each length is compiled apart");
  const slot *members = self->members;
  vector lasting = sweep_groups(self, &members, 2);
  lasting &= sweep_groups(self, &members, 3);
  lasting &= sweep_groups(self, &members, 4);
  lasting &= sweep_groups(self, &members, 5);
  sweep_signs(self);
  if (self->need_count) sweep_bars(self);
  *end = members;
  return lasting;
}

/* Takes each probe a few steps further, and removes from the board what those that fail supposed.
 * Returns whether that narrowed it. */
__attribute__((noinline)) static bool sweep(probes *self, domains *board, int size) {
  const slot *members;
  if (self->clash_count) sweep_missing_bars(self);
  sweep_short_groups(self, &members); /* a probe that fails here does so again below */
  vector lasting = ~zeros();
  for (int length = SHORT_GROUP + 1; length <= size; length++)
    lasting &= sweep_groups(self, &members, length);
  lasting &= sweep_short_groups(self, &members);
  u64s fresh = ~(u64s)lasting & self->running;
  self->running ^= fresh;
  bool narrowed = false;
  for (int word = 0; word < PROBE_WORDS; word++)
    for (value_set rest = fresh[word]; rest;) {
      int name = self->names[self->supposed[64 * word + take_lowest(&rest)]];
      narrowed |= has_value(board->cells[name / SIDE], name % SIDE);
      board->cells[name / SIDE] &= (cell_word)~only(name % SIDE);
    }
  return narrowed;
}

/* Tells every probe what the board has lost. */
static void update_probes(probes *self, const domains *board, int size) {
  for (int row = 0; row < size; row++)
    EACH_PART(p) {
      cell_words lost = (cell_words)(self->known.rows[row][p] ^ board->rows[row][p]);
      self->known.rows[row][p] = board->rows[row][p];
      for (value_set lanes = byte_mask(~is_empty((vector)lost) & in_each_cell(255)); lanes;) {
        int i = take_lowest(&lanes) / (WORD_BITS / 8);
        for (value_set values = lost[i]; values;)
          marks_at(self, self->slots[lane_of(row, p * WORDS + i)][take_lowest(&values)])->possible =
              zeros();
      }
    }
}
