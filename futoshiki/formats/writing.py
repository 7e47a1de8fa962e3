"""Joins puzzles into the text of one file."""

from __future__ import annotations

import os
from collections.abc import Callable

from futoshiki.errors import FormatError
from futoshiki.formats import unequal
from futoshiki.formats.registry import WRITABLE, lookup
from futoshiki.grid import Grid


def format_for(path: str | os.PathLike[str]) -> str:
    """The format to write when none is named."""
    return "json" if os.fspath(path).lower().endswith((".json", ".jsonl")) else "fut"


class Writer:
    """`warn` hears, once each, why the program that a format is for would refuse a puzzle."""

    def __init__(self, format: str, warn: Callable[[str], object]) -> None:
        self._warn = warn
        self._warned: set[str] = set()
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
        if self._name == "unequal":
            refusal = unequal.refusal(grid)
            if refusal and refusal not in self._warned:
                self._warned.add(refusal)
                self._warn(refusal)
        return text
