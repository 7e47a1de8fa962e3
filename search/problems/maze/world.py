"""The cells of a maze, and the steps between them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from math import sqrt
from typing import Any

from search.problem import Move

# √2 to eleven places. Sums of it are exact, so paths of equal length tie and the lower h wins.
DIAGONAL = round(sqrt(2) * 2**38) / 2**38
STRAIGHT = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OBLIQUE = {
    "north-east": (1, -1),
    "south-east": (1, 1),
    "south-west": (-1, 1),
    "north-west": (-1, -1),
}
NAMES = {step: name for name, step in (STRAIGHT | OBLIQUE).items()}

Cell = tuple[int, int]


class Maze:
    """Free cells. A diagonal move, where allowed, costs √2 and needs both side cells free."""

    def __init__(
        self,
        free: Iterable[Cell],
        *,
        diagonal: bool = False,
        start: Cell | None = None,
        goal: Cell | None = None,
    ) -> None:
        # One tuple a cell, so that a look-up finds the same object and need not compare.
        self._cells = {cell: cell for cell in free}
        self.diagonal, self.start, self.goal = diagonal, start, goal
        self.successors = cache(self._successors)

    @property
    def free(self) -> Collection[Cell]:
        return self._cells.keys()

    def predecessors(self, cell: Cell) -> Iterator[Move[Cell]]:
        for _, other, cost in self.successors(cell):
            yield NAMES[cell[0] - other[0], cell[1] - other[1]], other, cost

    def distance_to(self, goal: Cell) -> Callable[[Cell], float]:
        """The cost if there were no walls: the octile or the Manhattan distance."""
        goal_x, goal_y = goal
        extra = DIAGONAL - 1 if self.diagonal else 1

        def distance(cell: Cell) -> float:
            across, down = abs(cell[0] - goal_x), abs(cell[1] - goal_y)
            return across + extra * down if across > down else down + extra * across

        return distance

    def _successors(self, cell: Cell) -> list[Move[Cell]]:
        (x, y), at = cell, self._cells.get
        # Python adds and compares two floats faster than a float and an int.
        unit = 1.0 if self.diagonal else 1
        north, east, south, west = at((x, y - 1)), at((x + 1, y)), at((x, y + 1)), at((x - 1, y))
        moves: list[Any] = [
            ("north", north, unit),
            ("east", east, unit),
            ("south", south, unit),
            ("west", west, unit),
        ]
        if self.diagonal:
            moves += [
                ("north-east", north and east and at((x + 1, y - 1)), DIAGONAL),
                ("south-east", south and east and at((x + 1, y + 1)), DIAGONAL),
                ("south-west", south and west and at((x - 1, y + 1)), DIAGONAL),
                ("north-west", north and west and at((x - 1, y - 1)), DIAGONAL),
            ]
        return [move for move in moves if move[1]]
