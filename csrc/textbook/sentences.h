/* Generated from futoshiki/catalogue/en:
 *     python csrc/textbook/sentences.py > csrc/textbook/sentences.h */
/* clang-format off */
#define CELL_SENTENCE "r{row}c{column}"
#define BY_RULE_SENTENCE "{rule}: {cause}"
static const char *const event_sentences[] = {
    [FUT_EVENT_START] = "the search has not started",
    [FUT_EVENT_CHOOSE] = "the heuristic chooses {cell}",
    [FUT_EVENT_TRY] = "node {nodes}: try {cell} = {value}",
    [FUT_EVENT_PRUNE] = "  {cell} loses {lost}, keeps {kept} ({cause})",
    [FUT_EVENT_WIPE_OUT] = "  {cell} loses {lost}, keeps nothing ({cause})",
    [FUT_EVENT_DEAD_END] = "  dead end ({cause})",
    [FUT_EVENT_UNDO] = "  {cell} gives its value back",
    [FUT_EVENT_BACKTRACK] = "backtrack: {cell} has no value left to try, back to {other:cell}",
    [FUT_EVENT_LAST_BACKTRACK] = "backtrack: {cell} has no value left to try, so the search is over",
    [FUT_EVENT_SOLUTION] = "solution: every cell has a value",
};
static const char *const cause_sentences[] = {
    [FUT_CAUSE_DIFFERENT] = "{cell} != {other:cell}",
    [FUT_CAUSE_LESS] = "{cell} < {other:cell}",
    [FUT_CAUSE_GREATER] = "{cell} > {other:cell}",
    [FUT_CAUSE_ROW_DIFFERENT] = "all different in row {number}",
    [FUT_CAUSE_COLUMN_DIFFERENT] = "all different in column {number}",
    [FUT_CAUSE_ROW] = "row {number}",
    [FUT_CAUSE_COLUMN] = "column {number}",
    [FUT_CAUSE_VALUE] = "value {number}",
    [FUT_CAUSE_GRID] = "the whole grid",
};
