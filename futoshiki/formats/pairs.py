"""What the formats that list signs as pairs of cells have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from futoshiki.errors import FormatError, GridError
from futoshiki.formats import answers, clues, limits
from futoshiki.formats.lines import Lines, bare, fields, is_number
from futoshiki.grid import Grid, Less, cell_name

EMPTY = ("-1", ".", "_", "-")


def take_count(lines: Lines, what: str) -> int:
    text = lines.take(f"the number of {what}")
    if not is_number(text):
        raise FormatError(f"expected the number of {what}")
    return int(text)


def take_cells(lines: Lines, size: int) -> tuple[list[int], set[str]]:
    """The values row by row, and the marks used for empty cells."""
    values: list[int] = []
    marks: set[str] = set()
    for row in range(size):
        items = fields(lines.take(f"row {row + 1} of {size}"))
        values += clues.read_values(items, size, row, EMPTY)
        marks.update(item for item in items if item == "0" or item in EMPTY)
    return values, marks


def take_counted(lines: Lines, count: int, parse: Callable[[str], Less]) -> list[Less]:
    indexes = range(checked_count(count, "pairs"))
    return [parse(lines.take(f"pair {index + 1} of {count}")) for index in indexes]


def checked_count(count: int, what: str) -> int:
    if count > limits.LISTED_CLUES:
        raise FormatError(f"{count:,} {what} are more than the limit of {limits.LISTED_CLUES:,}")
    return count


def take_uncounted(
    lines: Lines, size: int, parse: Callable[[str], Less], starts: Callable[[Lines], bool]
) -> list[Less]:
    """Pairs up to the next puzzle. With no count to go by, every other line is a mistake."""
    pairs = []
    while lines.skip():
        try:
            pairs.append(parse(lines.take("a pair")))
        except FormatError as error:
            lines.number -= 1
            if starts(lines) or lines.changes_format() or answers.full_rows(lines, size):
                break
            raise FormatError(error.cause, line=lines.number) from None
        if len(pairs) > limits.LISTED_CLUES:
            raise lines.stop(f"there are more pairs than the limit of {limits.LISTED_CLUES:,}")
    return pairs


def numbers(text: str, count: int, what: str) -> list[int]:
    items = fields(text.replace("(", " ").replace(")", " "))
    if len(items) != count or not all(map(is_number, items)):
        raise FormatError(f"expected {what}")
    return list(map(int, items))


def checked_pair(size: int, row: int, column: int, row2: int, column2: int) -> Less:
    """Two neighbours, given from 1 and returned from 0."""
    first, second = checked_cell(size, row, column), checked_cell(size, row2, column2)
    if abs(row - row2) + abs(column - column2) != 1:
        raise FormatError(f"{cell_name(*first)} and {cell_name(*second)} are not neighbours")
    return (*first, *second)


def checked_cell(size: int, row: int, column: int) -> tuple[int, int]:
    if not (1 <= row <= size and 1 <= column <= size):
        name = cell_name(row - 1, column - 1)
        raise FormatError(f"{name} is off the edge, as rows and columns run from 1 to {size}")
    return row - 1, column - 1


def could_be_pair(row: Sequence[int]) -> bool:
    """Whether four values would also name two neighbours."""
    return all(row) and abs(row[0] - row[2]) + abs(row[1] - row[3]) == 1


def give(values: list[int], size: int, row: int, column: int, value: int) -> None:
    name, earlier = cell_name(row, column), values[row * size + column]
    if not 1 <= value <= size:
        raise FormatError(f"{name} holds {value}, not 1 to {size}")
    if earlier not in (0, value):
        raise FormatError(f"{name} is given as {earlier} and as {value}")
    values[row * size + column] = value


def flipped(pair: Less) -> Less:
    return (*pair[2:], *pair[:2])


def build(size: int, values: list[int], less: list[Less]) -> Grid:
    givens = [(*divmod(cell, size), value) for cell, value in enumerate(values) if value]
    try:
        return Grid(size, givens, set(less))
    except GridError as error:
        raise FormatError(str(error)) from None


def starts_with_size(lines: Lines) -> bool:
    """Whether a size line comes next, with a row of that many cells below it."""
    if not is_number(bare(lines.ahead(1)[0])):
        return False
    size, row = lines.next_fields(2)
    return size == [str(len(row))] and all(is_number(item) or item in EMPTY for item in row)


def row_lines(grid: Grid, separator: str = " ") -> list[str]:
    return [separator.join(map(str, row)) for row in grid.rows]


def from_one(*places: int) -> str:
    return " ".join(str(place + 1) for place in places)
