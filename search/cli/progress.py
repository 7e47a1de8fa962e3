"""On a terminal, a line that counts expansions once a search has taken half a second."""

from __future__ import annotations

import sys

from search.result import Stats


class ProgressLine:
    """Pass it as `progress=`, inside a `with`; `clear` it before printing anything else."""

    def __init__(self, title: str) -> None:
        self._title, self._shown = title, False
        self._due = 0.5 if sys.stderr.isatty() else float("inf")

    def __call__(self, stats: Stats) -> None:
        if stats.seconds >= self._due:
            self._due, self._shown = stats.seconds + 0.2, True
            line = f"{self._title}: {stats.expanded:,} expanded in {stats.seconds:.1f} s"
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            self._shown = False
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> ProgressLine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()
