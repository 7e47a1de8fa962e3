"""Finds the format of a text that no format claims at sight, by trying every reader on it."""

from __future__ import annotations

from itertools import islice

from futoshiki.errors import FormatError
from futoshiki.formats.batches import Found
from futoshiki.formats.lines import Lines
from futoshiki.formats.registry import FORMATS, READABLE
from futoshiki.grid import Grid


def best_fit(lines: Lines) -> str:
    sample = lines.ahead(30_000)
    errors = []
    for name in READABLE:
        if name == "drawn":
            continue
        found: list[Found] = list(
            islice(FORMATS[name].puzzles(Lines(iter([sample]), first=lines.number)), 20)
        )
        if any(isinstance(item, Grid) for _, item in found):
            return name
        errors += [item for _, item in found[:1] if isinstance(item, FormatError)]
    raise max(errors, key=lambda error: error.line or 0)
