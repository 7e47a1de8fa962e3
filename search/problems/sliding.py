"""Slide tiles into place on a board of any size.

A state lists the tiles row by row, with 0 for the blank. An action is the way the blank goes.
"""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import permutations
from math import isqrt

from search.errors import InputError, SearchError
from search.problem import Move, Problem
from search.problems.instance import (
    Instance,
    content_lines,
    items,
    reading,
    table,
    text_or_file,
    whole_number,
)
from search.validation import check_at_least

INPUT = 'tiles row by row with 0 for the blank, as in "1 2 0 3 4 5 6 7 8", or a file of them'
DEFAULT = "3 2 5 7 0 8 6 4 1"
DIRECTIONS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
MOST_WILD_LISTED = 6  # beyond this, there are too many goals to search back from

Tiles = tuple[int, ...]


class Board:
    """A shape, a goal with None where any tile will do, and a cost for each direction."""

    def __init__(
        self, width: int, goal: Sequence[int | None], costs: Mapping[str, float] | None = None
    ) -> None:
        self.width, self.height, self.goal = width, len(goal) // width, tuple(goal)
        self.costs = dict.fromkeys(DIRECTIONS, 1) | dict(costs or {})
        for direction, cost in self.costs.items():
            if direction not in DIRECTIONS:
                raise SearchError(f"{direction!r} is not one of {', '.join(DIRECTIONS)}")
            check_at_least(f"the cost of {direction}", cost, 0, whole=False)
        self._homes = {tile: divmod(cell, width) for cell, tile in enumerate(goal) if tile}
        self._moves = [list(self._moves_from(cell)) for cell in range(len(goal))]
        # Each line's share of the estimate depends only on its own tiles, so it is remembered.
        lines = [(0, r, slice(r * width, (r + 1) * width)) for r in range(self.height)]
        lines += [(1, c, slice(c, None, width)) for c in range(width)]
        self._lines = [
            (cells, cache(partial(self._line_cost, axis, index))) for axis, index, cells in lines
        ]

    def successors(self, tiles: Tiles) -> list[Move[Tiles]]:
        blank, cells, moves = tiles.index(0), list(tiles), []
        for direction, cell, cost in self._moves[blank]:
            cells[blank], cells[cell] = cells[cell], 0
            moves.append((direction, tuple(cells), cost))
            cells[cell] = cells[blank]
        return moves

    def predecessors(self, tiles: Tiles) -> Iterator[Move[Tiles]]:
        for direction, previous, _ in self.successors(tiles):
            yield OPPOSITE[direction], previous, self.costs[OPPOSITE[direction]]

    def matches(self, tiles: Tiles) -> bool:
        return all(wanted in (None, tile) for tile, wanted in zip(tiles, self.goal, strict=True))

    def misplaced(self, tiles: Tiles) -> float:
        wrong = sum(
            bool(home) and home != tile for tile, home in zip(tiles, self.goal, strict=True)
        )
        return wrong * min(self.costs.values())

    def manhattan(self, tiles: Tiles) -> float:
        return self._travel_to(self._homes, tiles)

    def distance(self, tiles: Tiles, other: Tiles) -> float:
        homes = {tile: divmod(cell, self.width) for cell, tile in enumerate(other) if tile}
        return self._travel_to(homes, tiles)

    def linear_conflict(self, tiles: Tiles) -> float:
        """Manhattan distance, plus a detour for each tile that must leave its line for another."""
        total: float = 0
        for cells, line_cost in self._lines:
            total += line_cost(tiles[cells])
        return total

    def goals(self, start: Tiles) -> list[Tiles] | None:
        """The goal states that `start` can reach, or None if they are too many to list."""
        wild = [tile for tile in sorted(start) if tile not in self.goal]
        if len(wild) > MOST_WILD_LISTED:
            return None
        fillings = (iter(order) for order in permutations(wild))
        full = (tuple(next(rest) if t is None else t for t in self.goal) for rest in fillings)
        return [goal for goal in full if self._invariant(goal) == self._invariant(start)]

    def _invariant(self, tiles: Tiles) -> object:
        """Equal for two positions exactly when one can reach the other."""
        if 1 in (self.width, self.height):
            return [tile for tile in tiles if tile]
        # A move is one swap, and changes the colour of the blank's square.
        cells, swaps = list(tiles), 0
        for cell in range(len(cells)):
            while (tile := cells[cell]) != cell:
                cells[cell], cells[tile] = cells[tile], tile
                swaps += 1
        return (swaps + sum(divmod(tiles.index(0), self.width))) % 2

    def _moves_from(self, cell: int) -> Iterator[tuple[str, int, float]]:
        row, column = divmod(cell, self.width)
        for direction, (down, right) in DIRECTIONS.items():
            if 0 <= row + down < self.height and 0 <= column + right < self.width:
                yield direction, cell + down * self.width + right, self.costs[direction]

    def _travel(self, axis: int, steps: int) -> float:
        """The cost of moving a tile down or right by `steps`; the blank goes the other way."""
        onward, back = (("north", "south"), ("west", "east"))[axis]
        return steps * self.costs[onward] if steps > 0 else -steps * self.costs[back]

    def _travel_to(self, homes: Mapping[int, tuple[int, int]], tiles: Tiles) -> float:
        total: float = 0
        for cell, tile in enumerate(tiles):
            if home := homes.get(tile):
                row, column = divmod(cell, self.width)
                total += self._travel(0, home[0] - row) + self._travel(1, home[1] - column)
        return total

    def _line_cost(self, axis: int, index: int, tiles: Tiles) -> float:
        """What the moves across one row (axis 0) or column must cost, for the tiles in it."""
        homes = [self._homes[tile] for tile in tiles if tile in self._homes]
        residents = [home[1 - axis] for home in homes if home[axis] == index]
        # All but a longest increasing run of the residents must step out and back.
        run: list[int] = []
        for place in residents:
            length = bisect_left(run, place)
            run[length : length + 1] = [place]
        detours = (len(residents) - len(run)) * (self._travel(axis, 1) + self._travel(axis, -1))
        return detours + sum(self._travel(axis, home[axis] - index) for home in homes)


def problem(
    tiles: Sequence[int],
    goal: Sequence[int | None] | None = None,
    *,
    width: int | None = None,
    costs: Mapping[str, float] | None = None,
    heuristic: str = "linear-conflict",
) -> Problem[Tiles]:
    """The goal is 0, 1, 2… unless given, and the board square unless `width` is."""
    start = tuple(tiles)
    board = _board(start, goal, width, costs)
    if heuristic not in (known := _heuristics(board)):
        raise SearchError(f"unknown heuristic {heuristic!r}; choose from {', '.join(known)}")
    goals = board.goals(start)
    return Problem(
        start,
        board.successors,
        board.matches if None in board.goal else board.goal.__eq__,
        known[heuristic],
        goals=goals,
        predecessors=board.predecessors,
        distance=board.distance,
        impossible="no sliding changes the tiles' parity to the goal's" if goals == [] else None,
    )


def _heuristics(board: Board) -> dict[str, Callable[[Tiles], float]]:
    return {
        "linear-conflict": board.linear_conflict,
        "manhattan": board.manhattan,
        "misplaced": board.misplaced,
    }


def _board(
    tiles: Tiles,
    goal: Sequence[int | None] | None,
    width: int | None,
    costs: Mapping[str, float] | None,
) -> Board:
    size = len(tiles)
    if missing := set(range(size or 1)) - set(tiles):
        raise SearchError(
            f"{size} tiles go from 0 (the blank) to {size - 1}: {min(missing)} is missing"
        )
    if width is None and isqrt(size) ** 2 != size:
        raise SearchError(f"{size} tiles make no square: give the width")
    if width is not None and (width < 1 or size % width):
        raise SearchError(f"{size} tiles do not fill rows of {width}")
    goal = range(size) if goal is None else goal
    fixed = [tile for tile in goal if tile is not None]
    if len(goal) != size or len(set(fixed) & set(tiles)) != len(fixed):
        raise SearchError(f"the goal needs {size} places, with tiles 0 to {size - 1} at most once")
    return Board(width or isqrt(size), goal, costs)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--goal", help="tiles, with ? where any will do (default: 0 1 2 …)")
    parser.add_argument("--width", type=int, help="of a board that is not square")
    parser.add_argument("--costs", help="of the blank's moves, as in north=1,south=4 (default: 1)")


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    goal = None
    if options.goal is not None:
        goal = [None if word in ("?", "*") else _tile(word) for word in _words(options.goal)]
    costs = _costs(options.costs or "")
    if len(inputs) > 1 and all(re.fullmatch(r"\d\d?|[_/]", word) for word in inputs):
        inputs = [" ".join(inputs)]
    for word in inputs or [DEFAULT]:
        text, source = text_or_file(word)
        for line, rows in _puzzles(text, source):
            with reading(source, line):
                tiles = tuple(_tile(word) for row in rows for word in row)
                if len({len(row) for row in rows}) > 1:
                    raise SearchError("the rows differ in length")
                width = len(rows[0]) if len(rows) > 1 and options.width is None else options.width
                board = _board(tiles, goal, width, costs)
                yield Instance(
                    problem(tiles, goal, width=width, costs=costs),
                    f"{source}:{line}" if source else text,
                    algorithm="astar" if len(tiles) <= 12 else "ida-star",
                    heuristics=_heuristics(board),
                    show=partial(_show, board.width),
                )


def _puzzles(text: str, source: str | None) -> Iterator[tuple[int, list[list[str]]]]:
    """Each puzzle's line and rows: one a line, one over several lines, or a column of a table."""
    lines = list(content_lines(text))
    if not lines:
        raise InputError("there are no tiles", source)
    if "tiles" in (header := re.split("[\t,;]", lines[0][1].lower())):
        column = header.index("tiles")
        lines = [(n, "".join(re.split("[\t,;]", line)[column:][:1])) for n, line in lines[1:]]
    elif (
        len(lines) > 1 and sum(word in ("0", "_", ".") for _, t in lines for word in items(t)) == 1
    ):
        lines = [(lines[0][0], "/".join(line for _, line in lines))]
    for number, line in lines:
        rows = line.split("/")
        yield number, [_words(row) for row in rows]


def _words(text: str) -> list[str]:
    """Tiles under 10 may be run together."""
    words = items(text)
    return list(words[0]) if len(words) == 1 and 2 < len(words[0]) <= 10 else words


def _tile(word: str) -> int:
    return 0 if word in ("_", ".") else whole_number(word, "a tile", 0)


def _costs(text: str) -> dict[str, float]:
    costs: dict[str, float] = {}
    for item in items(text):
        if not (match := re.fullmatch(r"(\w+)[=:](\d+(\.\d+)?)", item)):
            raise SearchError(f"a cost is a number, 0 or more, as in south=4, not {item!r}")
        costs[match[1].lower()] = float(match[2]) if match[3] else int(match[2])
    return costs


def _show(width: int, tiles: Tiles) -> str:
    return table((tile or "_" for tile in tiles), width)
