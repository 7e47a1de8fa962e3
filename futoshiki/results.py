"""What a search returns."""

from __future__ import annotations

from typing import Literal

from futoshiki.grid import Grid, Solution

Status = Literal["solved", "unsolvable", "stopped", "unique", "multiple"]

__all__ = ["LimitReached", "Result", "Stats"]


class _Record:
    """Comparison and printing by field: `dataclasses` takes longer to import than a solve."""

    __slots__ = ()
    __match_args__: tuple[str, ...]

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__match_args__}

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if type(other) is type(self) else NotImplemented

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


class Stats(_Record):
    """The effort of one search. The algorithm `fast` counts no checks or comparisons.

    `deepest` tells how far a textbook search got: the most cells that it assigned with no dead end.
    `includes_python` tells that plug-ins took part of `seconds`.
    """

    __match_args__ = ("nodes", "checks", "comparisons", "backtracks", "seconds")
    __slots__ = (*__match_args__, "deepest", "includes_python")

    def __init__(
        self,
        nodes: int,
        checks: int,
        comparisons: int,
        backtracks: int,
        seconds: float,
        *,
        deepest: int = 0,
        includes_python: bool = False,
    ) -> None:
        self.nodes = nodes
        self.checks = checks
        self.comparisons = comparisons
        self.backtracks = backtracks
        self.seconds = seconds
        self.deepest = deepest
        self.includes_python = includes_python


class Result(_Record):
    """The end of one search.

    `status` is "solved", "unsolvable", or "stopped" by `timeout` or `max_nodes`; with
    `unique=True`, "solved" becomes "unique" or "multiple". `solution` is the first one found, as
    a tuple of rows, or None. `count` solutions were found, and `exhaustive` tells that there is
    no other. `solve` also sets `grid`, for the picture in a notebook.
    """

    __match_args__ = ("status", "solution", "count", "exhaustive", "stats")
    __slots__ = (*__match_args__, "grid")

    def __init__(
        self, status: Status, solution: Solution | None, count: int, exhaustive: bool, stats: Stats
    ) -> None:
        self.status = status
        self.solution = solution
        self.count = count
        self.exhaustive = exhaustive
        self.stats = stats
        self.grid: Grid | None = None

    def _repr_html_(self) -> str:
        from futoshiki.notebook import result_html

        return result_html(self)


class LimitReached(Exception):
    """`solutions` met its `timeout` or `max_nodes`, so there may be more. See `result`."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        count, nodes = self.result.count, self.result.stats.nodes
        return f"the search stopped at its limit (solutions so far: {count}, nodes: {nodes})"
