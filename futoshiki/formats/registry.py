"""The table of formats. Each module is imported only when its format is used.

A module that reads has `puzzles(lines)`, which yields a `Found` for each puzzle. If its format
can be told for certain from its first lines, it also has `claims(lines)`. A module that writes
has `write(grid)`, which returns whole lines.
"""

from __future__ import annotations

import sys

from futoshiki.errors import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import ModuleType

    from futoshiki.formats.batches import Found
    from futoshiki.formats.lines import Lines
    from futoshiki.grid import Grid


class Format:
    """`between` goes between two puzzles of a file; it is None if a file holds only one."""

    def __init__(
        self,
        module: str,
        summary: str,
        *,
        between: str | None = "\n",
        reader: str | None = None,
        readable: bool = True,
    ) -> None:
        self.summary = summary
        self.between = between
        self.readable = readable
        self._writer = module
        self._reader = reader or module

    def claims(self, lines: Lines) -> bool:
        reader = _load(self._reader)
        return hasattr(reader, "claims") and bool(reader.claims(lines))

    def puzzles(self, lines: Lines) -> Iterator[Found]:
        read: Callable[[Lines], Iterator[Found]] = _load(self._reader).puzzles
        return read(lines)

    def write(self, grid: Grid) -> str:
        return str(_load(self._writer).write(grid))


# Detection asks in this order, so the common formats load nothing else.
FORMATS = {
    "unequal": Format("unequal", "Simon Tatham's game ID, URL or save file", between=""),
    "fut": Format("fut", "the native format: a size, rows, and packed rows of signs"),
    "json": Format("json_lines", "an object a line, counting from 0", between=""),
    "drawn": Format(
        "drawn", "a grid as people type it, and as solve prints it", reader="drawn.reading"
    ),
}
READABLE = tuple(name for name, format in FORMATS.items() if format.readable)
WRITABLE = tuple(FORMATS)


def lookup(name: str, among: tuple[str, ...]) -> Format:
    if name not in among:
        problem = "can only be written" if name in FORMATS else "is unknown"
        raise OptionError(f"the format {name!r} {problem}; choose from {', '.join(among)}")
    return FORMATS[name]


def _load(module: str) -> ModuleType:
    name = f"futoshiki.formats.{module}"
    __import__(name)
    return sys.modules[name]
