"""A Python or JSON list of rows, each with its cells and the signs between them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from futoshiki.errors import FormatError
from futoshiki.formats import clues, limits
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.limits import excerpt
from futoshiki.formats.lines import Lines
from futoshiki.grid import MAX_SIZE, Grid

HINT = r"\[\s*\["

_OPENING = re.compile(r"""[\s"]*(?:[\w.]+\s*(?::[^=]*)?=\s*)?(?=[\[(])""")
_TOKEN = re.compile(r"""[\[\]()]|'[^']*'|"[^"]*"|\#.*|[^\s,;\[\]()'"\#]+|['"]""")
_NOTHING = ("", ".", "-", "_", "*", "?", "x", "0", "none", "null")
_MOST_ITEMS = (2 * MAX_SIZE) ** 2


@dataclass
class _List:
    line: int
    items: list[str] = field(default_factory=list)
    rows: list[_List] = field(default_factory=list)


def claims(lines: Lines) -> bool:
    first = lines.ahead(1)[0][:1000]
    if opening := _OPENING.match(first):
        rest = first[opening.end() + 1 :].partition("#")[0].strip(" \t,;")
        return (rest or next(lines.following(lines.number + 1), "")).startswith(("[", "("))
    return False


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, claims)


def write(grid: Grid) -> str:
    across, down = clues.single_sign_rows(grid, "nested-list", ".")
    if grid.size == 1:
        raise clues.cannot_hold("nested-list", "a 1x1 grid")
    if "".join(down).strip("."):
        raise clues.cannot_hold("nested-list", "signs between rows")
    quoted = ([f'"{sign}"' for sign in signs] for signs in across)
    rows = (", ".join(clues.interleaved(*row)) for row in zip(grid.rows, quoted, strict=True))
    return "[[" + "],\n [".join(rows) + "]]\n"


def _read(lines: Lines) -> Grid:
    outer = _take_literal(lines)
    if outer.items or not outer.rows or any(row.rows for row in outer.rows):
        raise FormatError("expected one list of rows, each of cells and signs", line=outer.line)
    rows, width = outer.rows, len(outer.rows[0].items)
    # Some lists give the signs between two rows a row of their own.
    lattice = len(rows) == width > 1 and not any(map(_has_value, rows[1::2]))
    lattice = lattice and any(item in clues.DOWN_SIGNS for row in rows for item in row.items)
    cell_rows, sign_rows = (rows[::2], rows[1::2]) if lattice else (rows, [])
    size = len(cell_rows)
    if not 2 <= size <= MAX_SIZE:
        raise FormatError(f"the list has {clues.counted(size, 'row')}, not 2 to {MAX_SIZE}")
    values: list[int] = []
    across: list[str] = []
    down: list[str] = []
    for index, row in enumerate(rows):
        try:
            if len(row.items) != 2 * size - 1:
                items = clues.counted(len(row.items), "item")
                raise FormatError(
                    f"row {index + 1} has {items}, not {2 * size - 1} cells and signs"
                )
            if sign_rows and index % 2:
                down.append(_signs(row.items[::2], clues.DOWN_SIGNS))
                _signs(row.items[1::2], {})
            else:
                values += clues.read_values(row.items[::2], size, len(across), _NOTHING)
                across.append(_signs(row.items[1::2], {"<": "<", ">": ">"}))
        except FormatError as error:
            raise FormatError(error.cause, line=row.line) from None
    return clues.assemble(size, values, across, down)


def _has_value(row: _List) -> bool:
    return any(item.isdigit() and item != "0" for item in row.items)


def _signs(items: list[str], meanings: dict[str, str]) -> str:
    for item in items:
        if item not in meanings and item not in _NOTHING and item != "|":
            raise FormatError(f"{excerpt(item, 12)} is not a sign that can stand there")
    return "".join(meanings.get(item, " ") for item in items)


def _take_literal(lines: Lines) -> _List:
    """Take lines until the brackets close. Not `ast.literal_eval`: it needs gigabytes at worst."""
    open_lists: list[_List] = []
    count = 0
    while (text := lines.at(number := lines.number)) is not None:
        lines.number += 1
        text = text.strip(" \t,;")
        if re.match(r'"(\[|\w+ *=| +\[).*"$', text):
            # A spreadsheet saved the line as one quoted cell.
            text = text[1:-1].replace('""', '"')
        opening = None if open_lists else _OPENING.match(text[:1000])
        if not open_lists and opening is None:
            raise FormatError("expected a list of rows")
        for match in _TOKEN.finditer(text, opening.end() if opening else 0):
            token = match.group()
            count += 1
            if count > 2 * _MOST_ITEMS:
                raise lines.stop(f"the list is too long for a grid of size {MAX_SIZE}")
            if token in "[(":
                open_lists.append(_List(number))
                if len(open_lists) > limits.NESTING:
                    raise lines.stop(f"brackets nest deeper than the limit of {limits.NESTING}")
            elif token in "])":
                closed = open_lists.pop()
                if not open_lists:
                    if text[match.end() :].partition("#")[0].strip(" \t,;"):
                        raise FormatError("something follows the end of the list")
                    return closed
                open_lists[-1].rows.append(closed)
            elif token in ("'", '"'):
                raise FormatError("a quote is not closed")
            elif not token.startswith("#"):
                open_lists[-1].items.append(token.strip("'\"").strip().lower())
    raise FormatError("the text ends before the list does")
