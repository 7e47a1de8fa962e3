"""Lists of `r1 c1 r2 c2`, where only the layout around them tells which cell is the lesser.

Two layouts mean `>` (counted givens; or cells with -1 and no count of pairs), and one means `<`
(a header `n m`). Any other is read only if the user names the direction.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from futoshiki.errors import FormatError
from futoshiki.formats import clues, pairs
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.clues import DoubtError
from futoshiki.formats.lines import Lines, is_number
from futoshiki.grid import Grid, Less

# The values, the pairs as written, and the direction that the layout implies.
_Listing = tuple[list[int], list[Less], str | None]


def puzzles(lines: Lines, direction: str, *, pairs_first: bool = False) -> Iterator[Found]:
    """`direction` is `<` or `>`. `pairs_first` settles a 4x4 grid whose rows look like pairs."""
    lines.skip()
    count, header = lines.next_fields(2)
    promised = None
    if len(count) == 1 and is_number(count[0]) and len(header) == 2 and _is_counted_list(lines):
        promised = pairs.take_count(lines, "puzzles")
    found, read = 0, partial(_read, direction=direction, pairs_first=pairs_first)
    for puzzle in each_block(lines, read, _starts, _may_start):
        found += 1
        if promised is not None and found > promised:
            lines.note(f"there are more puzzles than the {promised} announced")
        yield puzzle
    if promised is not None and found < promised and not lines.failure:
        cause = f"{promised} puzzles are announced, and the text ends after {found}"
        yield lines.number - 1, FormatError(cause, line=lines.number - 1)


def _is_counted_list(lines: Lines) -> bool:
    """Tell `2 / 2 1 / ...`, two puzzles, from a 2x2 grid's size and first row."""
    count, header, *rest = lines.next_fields(4)
    if not is_number(header[0]) or not int(header[0]):
        return False
    return count != ["2"] or len(rest[0]) != 2 or len(rest[1]) == 2


def _starts(lines: Lines) -> bool:
    first, second, third = lines.next_fields(3)
    if len(first) == 2:
        return is_number(first[0]) and int(first[0]) > 2 and len(second) in (4, int(first[0]))
    counted_givens = len(first) == len(second) == 1 and (len(third) == 3 or second == ["0"])
    return (counted_givens and first != ["0"]) or pairs.starts_with_size(lines)


def _may_start(lines: Lines) -> bool:
    first, second = lines.next_fields(2)
    return len(first) <= 2 and bool(second) and all(map(is_number, first))


def _read(lines: Lines, direction: str, pairs_first: bool) -> Grid:
    start = lines.number
    header = lines.next_fields(1)[0]
    wanted = "the size, alone or with the number of pairs"
    size, *count = pairs.numbers(lines.take("the size"), min(len(header), 2), wanted)
    clues.checked_size(size)
    if count and direction == ">" and not lines.chosen:
        raise FormatError("expected the size alone")
    if not count and direction == "<" and not lines.chosen:
        raise FormatError("expected the size and the number of pairs")
    if count:
        values, listed, implied = _either_order(lines, size, count[0], pairs_first)
    elif _has_counted_givens(lines, size):
        values = _take_givens(lines, size)
        listed = pairs.take_counted(lines, pairs.take_count(lines, "pairs"), partial(_pair, size))
        implied = ">"
    else:
        values, listed, implied = _cells_then_pairs(lines, size)
    if implied != direction and listed and not lines.chosen:
        cause = (
            "nothing tells whether the first cell of each pair is the lesser or the greater; "
            "choose --format pairs-less or --format pairs-greater"
        )
        raise DoubtError(cause, line=start)
    relation = "less" if direction == "<" else "greater"
    lines.note(f"the first cell of each pair is {relation} than the second")
    return pairs.build(size, values, listed if direction == "<" else [*map(pairs.flipped, listed)])


def _pair(size: int, text: str) -> Less:
    return pairs.checked_pair(size, *pairs.numbers(text, 4, "a pair of cells, as r1 c1 r2 c2"))


def _either_order(lines: Lines, size: int, count: int, pairs_first: bool) -> _Listing:
    """The cells and the pairs, whichever come first."""
    start = lines.number
    readings, errors = [], []
    for cells_first in (not pairs_first, pairs_first):
        lines.number = start
        try:
            listed = [] if cells_first else pairs.take_counted(lines, count, partial(_pair, size))
            values, marks = pairs.take_cells(lines, size)
            listed += pairs.take_counted(lines, count, partial(_pair, size)) if cells_first else []
            readings.append((values, listed, None if "-1" in marks else "<", lines.number))
        except FormatError as error:
            errors.append(FormatError(error.cause, line=lines.number - 1))
    if not readings:
        raise max(errors, key=lambda error: error.line or 0)
    values, listed, implied, lines.number = readings[0]
    other_values, other_listed, _, _ = readings[-1]
    if (values, set(listed)) != (other_values, set(other_listed)) and not lines.chosen:
        cause = (
            "the cells could come before the pairs or after them; "
            "choose --format pairs-less or --format pairs-less-first"
        )
        raise DoubtError(cause, line=start - 1)
    return values, listed, implied


def _has_counted_givens(lines: Lines, size: int) -> bool:
    count, after = lines.next_fields(2)
    # The only cell of a 1x1 grid looks like a count.
    return len(count) == 1 and (size > 1 or len(after) == 3 or count == after == ["0"])


def _take_givens(lines: Lines, size: int) -> list[int]:
    values = [0] * (size * size)
    count = pairs.checked_count(pairs.take_count(lines, "givens"), "givens")
    for index in range(count):
        text = lines.take(f"given {index + 1} of {count}")
        *place, value = pairs.numbers(text, 3, f"given {index + 1} of {count}, as row column value")
        pairs.give(values, size, *pairs.checked_cell(size, *place), value)
    return values


def _cells_then_pairs(lines: Lines, size: int) -> _Listing:
    values, marks = pairs.take_cells(lines, size)
    count, after = lines.next_fields(2)
    if size == 4 and "-1" in marks and len(count) != 1 and not lines.chosen:
        _refuse_pair_as_row(values[-4:])
    if len(count) == 1 and (len(after) == 4 or count == ["0"]) and not _has_empty_mark(after):
        listed = pairs.take_counted(lines, pairs.take_count(lines, "pairs"), partial(_pair, size))
        return values, listed, None
    listed = pairs.take_uncounted(lines, size, partial(_pair, size), _starts_after_pairs)
    if not listed and marks - {"-1"} and not lines.chosen:
        raise FormatError("the text ends after the cells, with no signs")
    if not listed:
        lines.note("no signs follow the cells")
    return values, listed, ">" if marks <= {"-1"} else None


def _refuse_pair_as_row(row: list[int]) -> None:
    """With no count of pairs, a 4x4 grid that lost a row would take its first pair for one."""
    if pairs.could_be_pair(row):
        raise DoubtError("row 4 looks like a pair; if it is a row, choose --format pairs-greater")


def _has_empty_mark(items: list[str]) -> bool:
    return any(item == "0" or item in pairs.EMPTY for item in items)


def _starts_after_pairs(lines: Lines) -> bool:
    return len(lines.next_fields(1)[0]) == 1 and _starts(lines)
