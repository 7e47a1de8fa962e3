"""Reading ASCII mazes, and Moving AI maps and scenarios."""

from __future__ import annotations

from dataclasses import dataclass

from search.errors import InputError
from search.problems.instance import whole_number
from search.problems.maze.world import Cell, Maze


@dataclass(frozen=True)
class Query:
    """A line of a Moving AI scenario."""

    line: int
    map_name: str
    start: Cell
    goal: Cell
    length: float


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
