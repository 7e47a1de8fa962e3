"""Cross a maze, drawn in ASCII or given as a Moving AI map.

A state is (x, y): the column and the row, from 0 at the top left.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from math import sqrt
from pathlib import Path

from search.errors import InputError, SearchError
from search.files import read_text
from search.problem import Move, Problem
from search.problems.instance import Instance, at_most, items, reading, whole_number
from search.result import Result

INPUT = "a maze with S, G and # for walls; or a Moving AI MAP, SCENARIO or both"
DEFAULT = """\
#####################
#S....#.......#.....#
#.###.#.#####.#.###.#
#...#...#...#...#...#
###.#####.#.#####.###
#.........#.......#G#
#.#######.#######.#.#
#.......#...........#
#####################
"""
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
        (x, y), cells = cell, self._cells
        # Python adds and compares two floats faster than a float and an int.
        unit = 1.0 if self.diagonal else 1
        moves: list[Move[Cell]] = [
            (name, other, unit)
            for name, (right, down) in STRAIGHT.items()
            if (other := cells.get((x + right, y + down)))
        ]
        if self.diagonal:
            moves += [
                (name, other, DIAGONAL)
                for name, (right, down) in OBLIQUE.items()
                if (other := cells.get((x + right, y + down)))
                and (x + right, y) in cells
                and (x, y + down) in cells
            ]
        return moves


@dataclass(frozen=True)
class Query:
    """A line of a Moving AI scenario."""

    line: int
    map_name: str
    start: Cell
    goal: Cell
    length: float


def problem(maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> Problem[Cell]:
    """The start and the goal are the maze's own unless given."""
    start, goal = (
        _free_cell(maze, start or maze.start, "start"),
        _free_cell(maze, goal or maze.goal, "goal"),
    )
    return Problem(
        start,
        maze.successors,
        goal.__eq__,
        maze.distance_to(goal),
        goals=[goal],
        predecessors=maze.predecessors,
        distance=lambda cell, other: maze.distance_to(other)(cell),
    )


def _free_cell(maze: Maze, cell: Cell | None, role: str) -> Cell:
    if cell is None:
        raise SearchError(
            f"no {role}: mark it {role[0].upper()} in an ASCII maze, or give --{role}"
        )
    x, y = cell
    if (x, y) not in maze.free:
        raise SearchError(f"the {role}, {x},{y}, is a wall or off the map")
    return x, y


def parse_maze(text: str, *, diagonal: bool = False) -> Maze:
    """An ASCII maze, or a Moving AI map, which always allows diagonals."""
    lines = list(enumerate(text.rstrip().splitlines(), 1))
    while lines and not lines[0][1].strip():
        del lines[0]
    if lines and lines[0][1].lower().split()[0] == "type":
        rows = _map_rows([(number, line.strip()) for number, line in lines if line.strip()])
        return Maze(_free_cells(rows, floor=".GS", walls="@OTW"), diagonal=True)
    free = _free_cells(lines, floor=". SGAB", walls="#@%X+-|█")
    if not free:
        raise InputError("there is no free cell")
    ends = []
    for role, marks in (("start", "SA"), ("goal", "GB")):
        found = [(x, y) for x, y in free if lines[y][1][x] in marks]
        if len(found) > 1:
            raise InputError(f"a second {role}", line=lines[found[1][1]][0])
        ends.append(found[0] if found else None)
    return Maze(free, diagonal=diagonal, start=ends[0], goal=ends[1])


def _map_rows(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    header = {line.lower().split()[0]: line.lower().split()[-1] for _, line in lines[:4]}
    if header.keys() != {"type", "height", "width", "map"} or header["type"] != "octile":
        raise InputError("a map starts with: type octile, height, width, map", line=lines[0][0])
    height, width = (whole_number(header[side], f"the {side}", 1) for side in ("height", "width"))
    for number, row in (rows := lines[4:]):
        if len(row) != width:
            raise InputError(f"this row has {len(row)} cells, not {width}", line=number)
    if len(rows) != height:
        raise InputError(f"the map has {len(rows)} rows, not {height}", line=lines[-1][0])
    return rows


def _free_cells(rows: list[tuple[int, str]], *, floor: str, walls: str) -> list[Cell]:
    for number, row in rows:
        if strange := set(row.rstrip()) - set(floor + walls):
            cause = f"{min(strange)!r} is neither floor ({floor}) nor wall ({walls})"
            raise InputError(cause, line=number)
    # Spaces after the widest row's end are an editor's, not a corridor round the outside.
    width = max((len(row.rstrip()) for _, row in rows), default=0)
    cells = ((x, y, mark) for y, (_, row) in enumerate(rows) for x, mark in enumerate(row[:width]))
    return [(x, y) for x, y, mark in cells if mark in floor]


def parse_scenario(text: str) -> list[Query]:
    queries = []
    for number, line in enumerate(text.splitlines(), 1):
        if not (fields := line.split()) or fields[0].lower() == "version":
            continue
        try:
            int(fields[0])
            _, _, x, y, goal_x, goal_y = map(int, fields[-7:-1])
            name, length = " ".join(fields[1:-7]), float(fields[-1])
        except ValueError:
            cause = "expected bucket, map, width, height, start x and y, goal x and y, length"
            raise InputError(cause, line=number) from None
        queries.append(Query(number, name, (x, y), (goal_x, goal_y), length))
    if not queries:
        raise InputError("there are no queries")
    return queries


def to_svg(maze: Maze, result: Result[Cell], expanded: Collection[Cell]) -> str:
    """Walls dark, expanded cells blue, and the path from a green dot to a red one."""
    from search.drawing import svg_document

    width, height = (max(axis) + 2 for axis in zip(*maze.free, strict=True))
    scale = max(2, min(24, 1000 // max(width, height)))
    body = [
        f'<g transform="scale({scale})" shape-rendering="crispEdges">',
        f'<rect width="{width}" height="{height}" fill="#2b3440"/>',
    ]
    for cells, colour in ((maze.free, "#ffffff"), (expanded, "#a9cdee")):
        runs = []
        for _, run in groupby(enumerate(sorted(cells)), lambda p: (p[1][0], p[1][1] - p[0])):
            (_, (x, y)), *rest = run
            runs.append(f"M{x} {y}v{len(rest) + 1}h1V{y}z")
        body.append(f'<path d="{"".join(runs)}" fill="{colour}"/>')
    body.append(f'</g><g transform="scale({scale}) translate(0.5 0.5)">')
    if result.solved:
        points, size = " ".join(f"{x},{y}" for x, y in result.states), max(0.3, 2.5 / scale)
        body.append(
            f'<polyline points="{points}" fill="none" stroke="#d97706" stroke-width="{size}"/>'
        )
        for (x, y), colour in ((result.states[0], "#15803d"), (result.states[-1], "#b91c1c")):
            body.append(f'<circle cx="{x}" cy="{y}" r="{1.5 * size}" fill="{colour}"/>')
    title = f"{result.status}, {len(expanded):,} cells expanded"
    return svg_document(width * scale, height * scale, [*body, "</g>"], title)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--start", metavar="X,Y", help="column and row, from 0")
    parser.add_argument("--goal", metavar="X,Y")
    parser.add_argument("--diagonal", action="store_true", help="allow diagonals in an ASCII maze")


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    at_most(2, inputs, "a maze, a scenario, or a map and its scenario")
    texts = {source: read_text(source) for source in inputs} or {"example": DEFAULT}
    scenarios = [
        source for source, text in texts.items() if text.lower().split()[:1] == ["version"]
    ]
    maps = [source for source in texts if source not in scenarios]

    @cache
    def read(source: str) -> Maze:
        with reading(source):
            text = texts[source] if source in texts else read_text(source)
            return parse_maze(text, diagonal=options.diagonal)

    for source in scenarios:
        with reading(source):
            queries = parse_scenario(texts[source])
        for query in queries:
            maze = read(maps[0] if maps else str(Path(source).parent / Path(query.map_name).name))
            with reading(source, query.line):
                yield _instance(maze, query.start, query.goal, f"{source}:{query.line}")
    for source in [] if scenarios else maps:
        with reading(source):
            yield _instance(read(source), _cell(options.start), _cell(options.goal), source)


def _instance(maze: Maze, start: Cell | None, goal: Cell | None, name: str) -> Instance:
    return Instance(
        problem(maze, start, goal),
        name,
        repeats="all",
        show=lambda cell: f"{cell[0]},{cell[1]}",
        picture=partial(to_svg, maze),
    )


def _cell(text: str | None) -> Cell | None:
    if text is None:
        return None
    if len(words := items(text)) != 2:
        raise SearchError(f"a cell is written X,Y, not {text!r}")
    return whole_number(words[0], "x"), whole_number(words[1], "y")
