"""Drawn grids whose empty cells are spaces, so that only its place tells which cell a clue is in.

The edges of such a grid cannot be seen. Its size comes from a size line, from lines of one
length or else from how far the clues reach; if that leaves a doubt, the grid is refused.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from futoshiki.errors import FormatError
from futoshiki.formats import clues
from futoshiki.formats.drawn.marked import Reading, is_border
from futoshiki.formats.drawn.views import View
from futoshiki.grid import MAX_SIZE, Grid

_LINE = re.compile(r"(?:[ <>^vV|+-]|[1-9][0-9]?(?![0-9]))*")
_CLUE = re.compile(r"[0-9]+|[<>^vV-]")
_VALUES = re.compile(r" *[0-9]+( +[0-9]+)+ *")
_TALLEST = 2 * MAX_SIZE - 1
UNCLEAR = "the clues do not make one square grid, with spaces as its empty cells; mark those with ."


@dataclass(frozen=True)
class _Columns:
    """Cell k of a row is in text column `origin + k * pitch`."""

    origin: int
    pitch: int

    def width(self, size: int) -> int:
        return self.origin + (size - 1) * self.pitch + 1


class _Block:
    """The run of lines around `start` that could belong to such a grid."""

    def __init__(self, view: View, start: int, most: int) -> None:
        self.view = view
        self.texts: dict[int, str] = {}
        for number in range(start, start + most):
            text = view.at(number)
            if text is None or not _LINE.fullmatch(text) or _starts_answer(view, number):
                break
            self.texts[number] = text
        self.filled = [number for number, text in self.texts.items() if text.strip()]
        if self.filled and is_border(self.texts[self.filled[-1]]):
            border = self.filled.pop()
            self.texts = {number: text for number, text in self.texts.items() if number < border}
        frames = {_frame(self.texts[number]) for number in self.filled}
        self.frame = frames.pop() if len(frames) == 1 else None
        for number in range(start - 1, start - _TALLEST, -1):
            text = view.at(number)
            if text is None or text.strip():
                break
            self.texts[number] = text

    def columns(self) -> Iterator[_Columns]:
        if self.view.is_table:
            return iter([_Columns(1, 6)])
        if self.frame:
            inside = self.frame[0] + 1
            return (_Columns(inside + gap, pitch) for pitch in range(2, 6) for gap in range(3))
        return (_Columns(origin, pitch) for pitch in range(2, 6) for origin in range(pitch))

    def tops(self, size: int) -> list[int]:
        """Where a grid of this size could start, to hold every clue."""
        tops = range(self.filled[-1] - 2 * size + 2, self.filled[0] + 1)
        return [top for top in tops if top in self.texts and top + 2 * size - 2 in self.texts]

    def even_run(self) -> tuple[int, int, int] | None:
        """The top, size and width of a grid whose lines, even the blank ones, have one length."""
        top, bottom = self.filled[0], self.filled[-1]
        width = len(self.texts[top])
        if any(len(self.texts[number]) != width for number in range(top, bottom + 1)):
            return None
        while len(self.texts.get(top - 1, "")) == width:
            top -= 1
        while len(self.texts.get(bottom + 1, "")) == width:
            bottom += 1
        return None if (bottom - top) % 2 else (top, (bottom - top) // 2 + 1, width)

    def reach(self, columns: _Columns) -> tuple[int, int]:
        """The first and last columns of the grid that a clue touches."""
        places = [
            (match.end() - 1 - columns.origin) / columns.pitch
            for number in self.filled
            for match in _CLUE.finditer(self.texts[number].replace("-", " "))
        ]
        return int(min(places, default=0)), int(max(places, default=0) + 0.7)

    def grid(self, top: int, size: int, columns: _Columns) -> Grid | None:
        """The grid at this place, or None if a clue falls where it cannot be."""
        if not 2 <= size <= MAX_SIZE:
            return None
        if self.frame:
            left, right = columns.origin - self.frame[0] - 1, self.frame[1] - columns.width(size)
            if abs(left - right) > 1:
                return None
        values = [0] * (size * size)
        across = [[" "] * (size - 1) for _ in range(size)]
        down = [[" "] * size for _ in range(size - 1)]
        for line in range(2 * size - 1):
            row, between_rows = divmod(line, 2)
            for match in _CLUE.finditer(self.texts[top + line]):
                clue = match.group()
                column, offset = divmod(match.end() - 1 - columns.origin, columns.pitch)
                on_cell = offset < len(clue) and 0 <= column < size
                in_gap = abs(2 * offset - columns.pitch) <= 1 and 0 <= column < size - 1
                if clue == "-" and between_rows:
                    continue
                if between_rows and on_cell and clue in clues.DOWN_SIGNS:
                    down[row][column] = clues.DOWN_SIGNS[clue]
                elif not between_rows and on_cell and clue.isdigit() and int(clue) <= size:
                    values[row * size + column] = int(clue)
                elif not between_rows and in_gap and clue in "<>":
                    across[row][column] = clue
                else:
                    return None
        return clues.assemble(size, values, map("".join, across), map("".join, down))


def read(view: View, start: int, size: int | None) -> Reading | None:
    """The grid at `start`, or None if the text is not of this kind."""
    if is_border(view.at(start)):
        start += 1
    block = _Block(view, start, _TALLEST + 2)
    if size and block.filled:
        # Whatever lies further down, such as the next size line, is no part of this grid.
        block = _Block(view, start, block.filled[0] - start + 2 * size - 1)
    if not block.filled:
        return None
    found = _by_line_length(block, size, exact=True) or _first_of_several(block, start, size)
    found = found or {
        **_by_line_length(block, size, exact=False),
        **(_by_size(block, size) if size else _by_reach(block)),
    }
    if len(found) > 1:
        raise FormatError(UNCLEAR, line=block.filled[-1])
    for grid, top in found.items():
        end = top + 2 * grid.size - 1
        note = f"took spaces as the empty cells of a {grid.size}x{grid.size} grid"
        return Reading(grid, end + is_border(view.at(end)), note)
    return None


def _starts_answer(view: View, number: int) -> bool:
    """In a drawn grid, two rows of values never touch."""
    return all(_VALUES.fullmatch(view.at(line) or "") for line in (number, number + 1))


def _frame(text: str) -> tuple[int, int] | None:
    """The text columns of the bars at both ends, if there are such."""
    body = text.strip()
    framed = len(body) > 1 and body[0] == body[-1] == "|"
    return (text.index("|"), text.rindex("|")) if framed else None


def _first_of_several(block: _Block, start: int, size: int | None) -> dict[Grid, int]:
    """In a frame or a table even an empty line has its width, so a blank one ends the grid."""
    end = block.filled[0]
    first = block.texts[end]
    while len(block.texts.get(end, "")) == len(first):
        end += 1
    if (block.view.is_table or _frame(first)) and not block.texts.get(end, "").strip():
        return _by_line_length(_Block(block.view, start, end - start), size, exact=True)
    return {}


def _by_line_length(block: _Block, known: int | None, *, exact: bool) -> dict[Grid, int]:
    top, size, width = block.even_run() or (0, 0, 0)
    found = {}
    for columns in block.columns() if size and known in (None, size) else ():
        spare = width - columns.width(size)
        # A frame or a margin on the left has its like on the right.
        fits = 0 <= spare <= columns.origin if exact else spare >= 0
        if fits and (grid := block.grid(top, size, columns)):
            found[grid] = top
    return found


def _by_size(block: _Block, size: int) -> dict[Grid, int]:
    return {
        grid: top
        for columns in block.columns()
        for top in block.tops(size)
        if (grid := block.grid(top, size, columns)) and _is_sparse(grid)
    }


def _by_reach(block: _Block) -> dict[Grid, int]:
    found = {}
    height = (block.filled[-1] - block.filled[0] + 1) // 2 + 1
    for columns in block.columns():
        first, last = block.reach(columns)
        size = max(height, last + 1)
        # Much narrower, it may be two grids; wider with nothing on the left, it may be indented.
        if last + 1 < size - 1 or (size > height and first > 0):
            continue
        for top in block.tops(size):
            if (grid := block.grid(top, size, columns)) and grid.less and _is_sparse(grid):
                found[grid] = top
    return found


def _is_sparse(grid: Grid) -> bool:
    """A grid with only a few gaps is more likely a full one with a short row."""
    return len(grid.givens) <= grid.size * (grid.size - 1)
