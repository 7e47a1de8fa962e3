"""Sets of clues that cannot all hold: the plain ones, and how to shrink any other."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from futoshiki.grid import Given, Grid, Less, cell_name
from futoshiki.puzzles.wording import listed

Clue = TypeVar("Clue")


@dataclass(frozen=True)
class Clash:
    """Filled `cells`, each `(row, column, value)`, that break a `rule`.

    The rule is "row", "column", "sign" (the cell that should be less comes first) or "given".
    """

    rule: str
    text: str
    cells: tuple[Given, ...]


def clashes(grid: Grid) -> Iterator[Clash]:
    """The rules that the grid's filled cells break as they stand."""
    for axis, rule in enumerate(("row", "column")):
        groups: dict[tuple[int, int], list[Given]] = {}
        for given in grid.givens:
            groups.setdefault((given[axis], given[2]), []).append(given)
        for (line, value), cells in sorted(groups.items()):
            if len(cells) > 1:
                names = listed(cell_name(row, column) for row, column, _ in cells)
                yield Clash(rule, f"{rule} {line + 1} repeats {value}, in {names}", tuple(cells))
    rows = grid.rows
    for sign in grid.less:
        row, column, row2, column2 = sign
        low, high = rows[row][column], rows[row2][column2]
        if high and low >= high:
            text = f"the sign says {sign_text(sign)}, but they are {low} and {high}"
            yield Clash("sign", text, ((row, column, low), (row2, column2, high)))


def sign_text(sign: Less) -> str:
    return f"{cell_name(*sign[:2])} < {cell_name(*sign[2:])}"


def given_text(given: Given) -> str:
    return f"{cell_name(*given[:2])} = {given[2]}"


def shrink(clues: list[Clue], conflict: Callable[[Sequence[Clue]], bool]) -> None:
    """Drop clues for as long as the rest are in `conflict`, until each one left is needed.

    Halves go first, then quarters, and so on, so a small conflict among thousands of clues takes
    few tests. The list is a conflict at every moment, in case a test is interrupted.
    """
    width = len(clues) + 1
    while clues and width > 1:
        width = (min(width, len(clues)) + 1) // 2
        start = 0
        while start < len(clues):
            if conflict(clues[:start] + clues[start + width :]):
                del clues[start : start + width]
            else:
                start += width
