"""Searches on the calling thread, a slice at a time so that Python can notice Ctrl-C."""

from __future__ import annotations

from _futoshiki_core import ffi, lib

from futoshiki._binding.request import FOUND, RUNNING, Request, failure, require_grid
from futoshiki.grid import Grid, Solution, as_rows
from futoshiki.results import LimitReached, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from futoshiki._binding.request import Watcher


class Solver:
    """A `fut_solver`, whose memory serves one grid after another."""

    def __init__(self, request: Request, watch: Watcher | None = None) -> None:
        self._request = request
        self._watch = watch
        options = request.options()
        if request.trace is not None:
            self._lines = ffi.gc(ffi.new("fut_trace_buffer *"), lib.fut_trace_buffer_release)
            lib.fut_trace_buffer_attach(self._lines, options)
        error = ffi.new("fut_error *")
        solver = lib.fut_solver_new(options, error)
        if not solver:
            raise failure(error)
        self._solver = ffi.gc(solver, lib.fut_solver_free)
        self._outcome = ffi.new("fut_outcome *")

    def search(self, grid: Grid) -> Result:
        require_grid(grid)
        size, wanted = grid._size, self._request.wanted
        lib.fut_task_start(self._solver, size, grid._cells, grid._signs, wanted, self._outcome)
        self._finish(wanted)
        return self._request.result(size, self._outcome)

    def solutions(self, grid: Grid) -> Iterator[Solution]:
        size, wanted = grid._size, 1
        lib.fut_task_start(self._solver, size, grid._cells, grid._signs, wanted, self._outcome)
        while self._finish(wanted) == FOUND:
            yield as_rows(size, ffi.buffer(lib.fut_last_solution(self._solver), size * size)[:])
            wanted += 1
            lib.fut_task_resume(self._solver, wanted, self._outcome)
        result = self._request.result(size, self._outcome)
        if not result.exhaustive:
            raise LimitReached(result)

    def _finish(self, wanted: int) -> int:
        """Run the slices that remain, and return the final `fut_progress`."""
        outcome, trace = self._outcome, self._request.trace
        while True:
            if trace is not None:
                self._drain(trace)
            progress: int = outcome.progress
            if progress != RUNNING:
                return progress
            if self._watch is not None:
                self._watch(outcome.stats.nodes, outcome.stats.solutions)
            lib.fut_task_resume(self._solver, wanted, outcome)

    def _drain(self, trace: Callable[[str], object]) -> None:
        lines = self._lines
        if lines.out_of_memory:
            raise MemoryError("the trace ran out of memory")
        if lines.length:
            text = ffi.unpack(lines.text, lines.length - 1).decode()
            lines.length = 0
            for line in text.split("\n"):
                trace(line)
