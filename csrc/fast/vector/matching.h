/* Hall sets and fish, on many graphs at once. The method is that of learning/matching.c, but a lane
 * is a graph: vector i holds, for each graph, the set of partners that its node i may take.
 *
 *     lanes:  | the columns    | the rows          | the values     |
 *     nodes:  | cells, by row  | cells, by column  | columns        |
 *     sets:   | values         | values            | rows           |
 *
 * The board is the first of these as it stands, and boxes are like rows. Included after words.h. */

enum { COLUMN_GRAPHS, ROW_GRAPHS, VALUE_GRAPHS, BOX_GRAPHS, GRAPH_KINDS };

typedef vector by_node[SIDE];

/* A perfect matching of each graph, as last found. It is only a head start. */
typedef struct {
  by_node partners[GRAPH_KINDS][PARTS];
} matchings;

/* Up to 16 nodes, `size` is a constant, and a graph stays in registers. */
#if WORD_BITS == 16
#define EACH_NODE(i) UNROLLED for (int i = 0; i < size; i++)
#else
#define EACH_NODE(i) for (int i = 0; i < size; i++)
#endif

ALWAYS_INLINE vector lowest_of(vector x) { return x & negated(x); }

static void forget_matchings(matchings *last) { memset(last, 0, sizeof *last); }

/* Searches back from the `spare` partners, until each graph that has any has reached a node with no
 * partner. Sets `next` to the partner that each node reached would move to. False if one cannot.
 * Here and below, all nodes take a step at once, so that none waits for the one before it. */
ALWAYS_INLINE bool find_paths(const vector *sets, const vector *partners, int size, vector spare,
                              vector *next) {
  vector front = spare, reached = spare, seeking = ~is_empty(spare);
  EACH_NODE(i) next[i] = zeros();
  do {
    vector beyond = zeros();
    EACH_NODE(i) {
      vector moves = sets[i] & front, stuck = is_empty(moves);
      next[i] |= lowest_of(moves) & is_empty(next[i]);
      beyond |= partners[i] & ~stuck;
      seeking &= stuck | ~is_empty(partners[i]);
    }
    if (is_zero(seeking)) return true;
    front = beyond & ~reached;
    reached |= beyond;
  } while (!is_zero(front));
  return false;
}

/* Gives one more node of each graph a partner. Returns the spare partners that this takes. */
ALWAYS_INLINE vector follow_paths(vector *partners, int size, vector spare, const vector *next) {
  by_node held;
  vector wanted = zeros();
  EACH_NODE(i) {
    vector move = next[i] & is_empty((held[i] = partners[i]) | wanted);
    partners[i] |= move;
    wanted |= move;
  }
  while (!is_zero(wanted & ~spare)) {
    vector changes = zeros();
    EACH_NODE(i) {
      vector change = (held[i] ^ next[i]) & ~is_empty(held[i] & wanted);
      partners[i] ^= change;
      changes ^= change;
    }
    wanted ^= changes;
  }
  return wanted;
}

/* `spare` is every partner of each graph. False if one has no perfect matching. */
ALWAYS_INLINE bool mend_matchings(const vector *sets, vector *partners, int size, vector spare) {
  EACH_NODE(i) spare &= ~(partners[i] &= sets[i]);
  EACH_NODE(i) {
    vector taken = lowest_of(sets[i] & is_empty(partners[i]) & spare);
    partners[i] |= taken;
    spare ^= taken;
  }
  while (!is_zero(spare)) {
    by_node next;
    if (!find_paths(sets, partners, size, spare, next)) return false;
    spare ^= follow_paths(partners, size, spare, next);
  }
  return true;
}

/* Keeps the edges that lie in a perfect matching: those within a component of the alternating
 * paths. Warshall's closure finds what each node reaches, and two that reach the same share a
 * component. */
ALWAYS_INLINE void keep_components(vector *sets, const vector *partners, int size) {
  by_node reach, kept;
  EACH_NODE(i) reach[i] = sets[i], kept[i] = partners[i];
  EACH_NODE(via) EACH_NODE(i) {
    if (i != via) reach[i] |= reach[via] & ~is_empty(reach[i] & partners[via]);
  }
  EACH_NODE(i) {
    EACH_NODE(j) {
      if (j != i) kept[i] |= partners[j] & equal(reach[i], reach[j]);
    }
    sets[i] &= kept[i];
  }
}

ALWAYS_INLINE finding match_sized(by_node *partners, domains *graphs, int nodes, int size) {
  vector lost = zeros();
  EACH_PART(p) {
    by_node sets;
    vector all = lanes_inside(p, nodes) & in_each_cell(first_values(nodes));
    for (int i = 0; i < size; i++) sets[i] = graphs->rows[i][p];
    if (!mend_matchings(sets, partners[p], size, all)) return CONTRADICTED;
    keep_components(sets, partners[p], size);
    for (int i = 0; i < size; i++)
      lost |= graphs->rows[i][p] ^ sets[i], graphs->rows[i][p] = sets[i];
  }
  return is_zero(lost) ? UNCHANGED : NARROWED;
}

/* Nodes beyond those of the grid have no edges, and change nothing. */
__attribute__((noinline)) static finding match_graphs(by_node *partners, domains *graphs,
                                                      int nodes) {
  if (SIDE > 16) return match_sized(partners, graphs, nodes, nodes);
  if (nodes <= 9) return match_sized(partners, graphs, nodes, 9);
  if (nodes <= 12) return match_sized(partners, graphs, nodes, 12);
  return match_sized(partners, graphs, nodes, SIDE);
}

static finding match_rows(matchings *last, domains *board, int size) {
  domains graphs;
  swap_rows_and_lanes(board, &graphs);
  finding found = match_graphs(last->partners[ROW_GRAPHS], &graphs, size);
  if (found == NARROWED) swap_rows_and_lanes(&graphs, board);
  return found;
}

static finding match_values(matchings *last, domains *board, int size) {
  domains by_value = *board, graphs;
  swap_rows_and_bits(&by_value);
  swap_rows_and_lanes(&by_value, &graphs);
  finding found = match_graphs(last->partners[VALUE_GRAPHS], &graphs, size);
  if (found != NARROWED) return found;
  swap_rows_and_lanes(&graphs, board);
  swap_rows_and_bits(board);
  return found;
}

static finding match_boxes(matchings *last, const box_lanes *boxes, domains *board, int size) {
  domains graphs;
  boxes_to_columns(boxes, size, board, &graphs);
  finding found = match_graphs(last->partners[BOX_GRAPHS], &graphs, size);
  if (found == NARROWED) columns_to_boxes(boxes, size, &graphs, board);
  return found;
}

/* Removes candidates that lie in no perfect matching of some graph. Fish are rare, so they are
 * sought only when the lines yield nothing, and only on a board that is a whole cube. */
__attribute__((noinline)) static finding match(matchings *last, const grid_rules *rules,
                                               domains *board) {
  int size = rules->size;
  finding in_boxes = rules->has.boxes ? match_boxes(last, &rules->boxes, board, size) : UNCHANGED;
  if (in_boxes != UNCHANGED) return in_boxes;
  finding in_columns = match_graphs(last->partners[COLUMN_GRAPHS], board, size);
  if (in_columns == CONTRADICTED) return CONTRADICTED;
  finding in_rows = match_rows(last, board, size);
  if (in_rows != UNCHANGED) return in_rows;
  return in_columns == NARROWED || SIDE != WORD_BITS ? in_columns : match_values(last, board, size);
}
