"""Our native format: the size, then rows of cells with a packed row of signs between each two."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.errors import FormatError
from futoshiki.formats import clues
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.lines import Lines, bare, fields, is_number
from futoshiki.grid import Grid

HINT = r"\A\d+\n(.*\n[.^v]+$|[\d <>]*\Z)"

_SIGN_MARKS = ".^vV<>"
_DOWN_SIGNS = str.maketrans(clues.DOWN_SIGNS)


def claims(lines: Lines) -> bool:
    """Whether a whole grid comes next. One of size 1 could be the start of other formats."""
    start = lines.number
    try:
        return _read(lines).size > 1 or lines.format == "unequal"
    except FormatError:
        return False
    finally:
        lines.number = start


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, _starts, _is_size_line)


def write(grid: Grid) -> str:
    across, down = clues.single_sign_rows(grid, "fut")
    rows = ("".join(clues.interleaved(*row)) for row in zip(grid.rows, across, strict=True))
    body = clues.interleaved(rows, (signs.replace(" ", ".") for signs in down))
    return clues.as_text([grid.size, *body])


def _is_size_line(lines: Lines) -> bool:
    return is_number(bare(lines.at(lines.number) or ""))


def _starts(lines: Lines) -> bool:
    """A number starts a grid, unless it is a row cut short, with its row of signs below."""
    below = next(lines.following(lines.number + 1), "") if _is_size_line(lines) else ""
    return below[:1].isdigit() and (not is_number(below) or bare(lines.ahead(1)[0]) == "1")


def _read(lines: Lines) -> Grid:
    size = clues.read_size(lines.take("the size"))
    grid = _read_tidy(lines, size) or _read_untidy(lines, size)
    # Some files close the last row with a row of no signs.
    closing = "".join(fields(next(lines.following(), "")))
    if len(closing) == size and not closing.strip(_SIGN_MARKS):
        lines.take("the closing row")
        if closing.strip("."):
            raise FormatError("a sign below the last row is off the edge")
    return grid


def _read_tidy(lines: Lines, size: int) -> Grid | None:
    """Read at one go a grid of one-digit values that is laid out as we write it."""
    body = [text.rstrip() for text in lines.ahead(2 * size - 1)]
    if size > 9 or list(map(len, body)) != [2 * size - 1, size] * (size - 1) + [2 * size - 1]:
        return None
    rows, down = " ".join(body[::2]), "".join(body[1::2])
    digits, across = rows[::2], rows[1::2]
    if digits.strip("0123456789"[: size + 1]) or across.strip(" <>") or down.strip(".^v"):
        return None
    lines.number += len(body)
    return clues.assemble(size, digits.encode().translate(clues.DIGIT_VALUES), [across], [down])


def _read_untidy(lines: Lines, size: int) -> Grid:
    values, across, down = [], [], []
    for row in range(size):
        if row:
            down.append(_signs_below(lines.take(f"the signs below row {row}"), size, row))
        cells, signs = _split_row(lines.take(f"row {row + 1} of {size}"), row)
        values += clues.read_values(cells, size, row)
        across.append(signs)
    return clues.assemble(size, values, across, down)


def _split_row(text: str, row: int) -> tuple[list[str], str]:
    cells: list[str] = []
    after_each: list[str] = []
    for item in fields(text.replace("<", " < ").replace(">", " > ")):
        if item not in ("<", ">"):
            cells.append(item)
            after_each.append(" ")
        elif not cells:
            raise FormatError(f"a sign at the start of row {row + 1} is off the edge")
        elif after_each[-1] not in (" ", item):
            raise FormatError(f"row {row + 1} has two opposite signs in one gap")
        else:
            after_each[-1] = item
    if after_each and after_each.pop() != " ":
        raise FormatError(f"a sign at the end of row {row + 1} is off the edge")
    return cells, "".join(after_each)


def _signs_below(text: str, size: int, row: int) -> str:
    marks = "".join(fields(text))
    if marks.strip(_SIGN_MARKS):
        raise FormatError(f"expected the signs below row {row}, each one of . ^ v")
    if len(marks) != size:
        have = clues.counted(len(marks), "mark")
        raise FormatError(f"the signs below row {row} have {have}, not {size}")
    return marks.translate(_DOWN_SIGNS)
