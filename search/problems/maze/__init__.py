"""Cross a maze, drawn in ASCII or given as a Moving AI map.

A state is (x, y): the column and the row, from 0 at the top left.
"""

from __future__ import annotations

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from search.errors import SearchError
from search.files import read_text
from search.problem import Problem
from search.problems.instance import Instance, at_most, items, reading, whole_number
from search.problems.maze.files import Query, parse_maze, parse_scenario
from search.problems.maze.jumps import Jumps
from search.problems.maze.picture import to_svg
from search.problems.maze.world import Cell, Maze

__all__ = ["Cell", "Maze", "Query", "parse_maze", "parse_scenario", "problem", "to_svg"]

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


def problem(
    maze: Maze, start: Cell | None = None, goal: Cell | None = None, *, jump: bool = False
) -> Problem[Cell]:
    """The start and the goal are the maze's own unless given.

    With `jump`, an action such as `north-east*3,east*5` runs on to a corner of a wall, or to the
    goal. The cheapest cost is the same, and is found much sooner. It needs diagonal moves.
    """
    start = _free_cell(maze, start or maze.start, "start")
    goal = _free_cell(maze, goal or maze.goal, "goal")
    moves = Jumps(maze, start, goal) if jump else maze
    return Problem(
        start,
        moves.successors,
        goal.__eq__,
        maze.distance_to(goal),
        goals=[goal],
        predecessors=moves.predecessors,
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


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--start", metavar="X,Y", help="column and row, from 0")
    parser.add_argument("--goal", metavar="X,Y")
    parser.add_argument("--diagonal", action="store_true", help="allow diagonals in an ASCII maze")
    parser.add_argument(
        "--jump",
        action=BooleanOptionalAction,
        help="jump from corner to corner, not cell by cell (default: only for a scenario)",
    )


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    at_most(2, inputs, "a maze, a scenario, or a map and its scenario")
    texts = {source: read_text(source) for source in inputs} or {"example": DEFAULT}
    scenarios = [
        source for source, text in texts.items() if text.lower().split()[:1] == ["version"]
    ]
    maps = [source for source in texts if source not in scenarios]
    if len(maps) > 1:
        raise SearchError("expected one maze, or a map and its scenario")
    if scenarios and (options.start or options.goal):
        raise SearchError("a scenario has its own starts and goals: give the map alone")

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
                yield _instance(
                    maze,
                    query.start,
                    query.goal,
                    f"{source}:{query.line}",
                    options.jump is not False,
                )
    for source in [] if scenarios else maps:
        with reading(source):
            yield _instance(
                read(source), _cell(options.start), _cell(options.goal), source, bool(options.jump)
            )


def _instance(maze: Maze, start: Cell | None, goal: Cell | None, name: str, jump: bool) -> Instance:
    return Instance(
        problem(maze, start, goal, jump=jump),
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
