"""Jump points: on an open grid, skip the cells where no shortest path needs to turn.

Among the shortest paths there is one that takes its diagonal steps as early as it can. That path
turns only just past the corner of a wall, or where it leaves a diagonal for such a corner or for
the goal. So those cells can be the only states.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cache
from weakref import WeakKeyDictionary

from search.errors import SearchError
from search.problem import Move
from search.problems.maze.world import DIAGONAL, NAMES, Cell, Maze

Step = tuple[int, int]
Ray = tuple[int, bool]  # how many steps it runs, and whether a jump point or a wall ends it


class _Rays:
    """The rays of one maze, which are the same for every goal. Each cell is scanned once."""

    def __init__(self, free: Collection[Cell]) -> None:
        self._free = free
        self._rays: dict[Step, dict[Cell, Ray]] = {step: {} for step in NAMES}
        self.jumps = cache(self._jumps)

    def ray(self, cell: Cell, step: Step) -> Ray:
        rays, free, (right, down) = self._rays[step], self._free, step
        behind = []
        while cell not in rays:
            x, y = cell
            ahead = (x + right, y + down)
            if right and down:
                is_open = ahead in free and (x + right, y) in free and (x, y + down) in free
                turns = is_open and (
                    self.ray(ahead, (right, 0))[1] or self.ray(ahead, (0, down))[1]
                )
            else:
                is_open = ahead in free
                turns = is_open and (
                    (
                        (x + down, y + right) not in free
                        and (x + right + down, y + right + down) in free
                    )
                    or (
                        (x - down, y - right) not in free
                        and (x + right - down, y + down - right) in free
                    )
                )
            if is_open and not turns:
                behind.append(cell)
                cell = ahead
            else:
                rays[cell] = (int(turns), turns)
        length, turns = rays[cell]
        for earlier in reversed(behind):
            length += 1
            rays[earlier] = (length, turns)
        return length, turns

    def _jumps(self, cell: Cell) -> list[Move[Cell]]:
        rays = [(step, *self.ray(cell, step)) for step in NAMES]
        return [_move(cell, step, length) for step, length, turns in rays if turns]


_RAYS: WeakKeyDictionary[Maze, _Rays] = WeakKeyDictionary()


def jump_successors(maze: Maze, goal: Cell) -> Callable[[Cell], list[Move[Cell]]]:
    if not maze.diagonal:
        raise SearchError("jumps need a maze with diagonal moves")
    rays = _RAYS.get(maze) or _RAYS.setdefault(maze, _Rays(maze.free))

    def successors(cell: Cell) -> list[Move[Cell]]:
        across, down = goal[0] - cell[0], goal[1] - cell[1]
        # The one ray that may reach the goal, or come level with it.
        step = ((across > 0) - (across < 0), (down > 0) - (down < 0))
        length = min(abs(across), abs(down)) or abs(across + down)
        if length and length <= rays.ray(cell, step)[0]:
            return [_move(cell, step, length), *rays.jumps(cell)]
        return rays.jumps(cell)

    return successors


def _move(cell: Cell, step: Step, length: int) -> Move[Cell]:
    target = (cell[0] + length * step[0], cell[1] + length * step[1])
    return f"{NAMES[step]}*{length}", target, length * (DIAGONAL if all(step) else 1.0)
