"""A puzzle on each line: a row with its signs, then its signs down, and so on."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.formats import clues, lattice
from futoshiki.formats.batches import Found, each_line, next_line_parses
from futoshiki.formats.lines import Lines, fields
from futoshiki.grid import MAX_SIZE, Grid

HINT = r"^\s*\d[-<>]\d[-<>\d]*[-<>]{3}[-<>\d]*\s*$"

_SIZES = {3 * size * size - 2 * size: size for size in range(2, MAX_SIZE + 1)}
_ACROSS = {"-": " ", "<": "<", ">": ">"}
_DOWN = {"-": " ", **clues.DOWN_SIGNS}


def claims(lines: Lines) -> bool:
    return next_line_parses(lines, _parse)


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_line(lines, _parse)


def write(grid: Grid) -> str:
    if grid.size == 1:
        raise clues.cannot_hold("one-line", "a 1x1 grid")
    if any(value > 9 for _, _, value in grid.givens):
        raise clues.cannot_hold("one-line", "a given above 9")
    across, down = clues.single_sign_rows(grid, "one-line", "-")
    rows = ("".join(clues.interleaved(*row)) for row in zip(grid.rows, across, strict=True))
    below = (signs.replace("^", "<").replace("v", ">") for signs in down)
    return "".join(clues.interleaved(rows, below)) + "\n"


def _parse(text: str) -> Grid:
    text = "".join(fields(text))
    size = _SIZES.get(len(text))
    if size is None:
        raise lattice.wrong_length(len(text), _SIZES)
    width, step = 2 * size - 1, 3 * size - 1
    rows = [text[start : start + width] for start in range(0, len(text), step)]
    below = [text[start : start + size] for start in range(width, len(text), step)]
    return lattice.read_rows(size, rows, below, _ACROSS, _DOWN)
