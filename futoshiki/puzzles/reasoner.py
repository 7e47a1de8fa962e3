"""The binding of the rule-based solver in csrc/puzzles."""

from __future__ import annotations

from typing import Any, NamedTuple

from _futoshiki_core import ffi, lib

from futoshiki.grid import Grid
from futoshiki.puzzles.clock import Clock


class Event(NamedTuple):
    """A `fut_event`: see puzzles.h for what the fields mean to each kind."""

    kind: int
    cell: int
    source: int
    values: int
    members: int
    cover: int


class Reasoner:
    """Holds the clues in `grid`, a `fut_grid *` that callers may edit between loads."""

    def __init__(self, size: int, clock: Clock) -> None:
        reasoner = lib.fut_reasoner_new(size)
        if not reasoner:
            raise MemoryError
        self._reasoner = ffi.gc(reasoner, lib.fut_reasoner_free)
        self._clock = clock
        self.size = size
        self.grid: Any = ffi.new("fut_grid *", {"size": size})
        self.solution: Any = ffi.NULL

    def set_clues(self, grid: Grid) -> None:
        ffi.memmove(self.grid.givens, grid._cells, self.size**2)
        ffi.memmove(self.grid.signs, grid._signs, self.size**2)

    def clues(self) -> Grid:
        cells = self.size**2
        givens, signs = ffi.buffer(self.grid.givens, cells), ffi.buffer(self.grid.signs, cells)
        return Grid._packed(self.size, givens[:], signs[:])

    def load(self) -> None:
        lib.fut_reasoner_load(self._reasoner, self.grid, self.solution)

    def step(self) -> list[Event]:
        """The events of the easiest deduction, or none if no rule applies."""
        if self._finish(lib.fut_reasoner_step) != lib.FUT_DEDUCED:
            return []
        events = lib.fut_reasoner_events(self._reasoner)
        count = lib.fut_reasoner_event_count(self._reasoner)
        return [
            Event(e.kind, e.cell, e.source, e.values, e.members, e.cover) for e in events[0:count]
        ]

    def remove(self, cell: int, values: int) -> None:
        lib.fut_reasoner_remove(self._reasoner, cell, values)

    def solves(self, level: int) -> bool:
        """Whether the rules up to `level` fill the grid."""
        return bool(self._run(level) == lib.FUT_SOLVED)

    def _run(self, level: int) -> int:
        self.load()
        return self._finish(lib.fut_reasoner_run, level)

    def _finish(self, advance: Any, *arguments: int) -> int:
        while True:
            self._clock.tick()
            verdict: int = advance(self._reasoner, *arguments)
            if verdict != lib.FUT_THINKING:
                return verdict
