"""Joins puzzles into the text of one file."""

from __future__ import annotations

import os

from futoshiki.errors import FormatError
from futoshiki.formats.registry import WRITABLE, lookup
from futoshiki.grid import Grid


def format_for(path: str | os.PathLike[str]) -> str:
    """The format to write when none is named."""
    return "json" if os.fspath(path).lower().endswith((".json", ".jsonl")) else "fut"


class Writer:
    def __init__(self, format: str) -> None:
        self._name = format
        self._format = lookup(format, WRITABLE)
        self._started = False

    def text(self, grid: Grid) -> str:
        """The text that adds a puzzle to those before it."""
        before = self._format.between if self._started else ""
        if before is None:
            raise FormatError(f"a {self._name} file holds one puzzle, and this is a second")
        text = before + self._format.write(grid)
        self._started = True
        return text
