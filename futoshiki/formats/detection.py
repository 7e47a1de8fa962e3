"""Finds the format of a text that no format claims at sight, by trying every reader on it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import accumulate, islice

from futoshiki.errors import FormatError
from futoshiki.formats.clues import DoubtError
from futoshiki.formats.lines import Lines, bare
from futoshiki.formats.registry import DETECTED, FORMATS, claimant
from futoshiki.grid import Grid

_PUZZLES_TRIED = 2
_LINES_SEARCHED = 1000
_LENGTH_SEARCHED = 200_000
# Without a size line, a part of another format's puzzle can pass for a whole one of these.
_EASILY_MISTAKEN = ("drawn", "blocks", "square")


@dataclass
class _Trial:
    format: str
    grids: list[Grid]
    error: FormatError | None

    @property
    def reach(self) -> float:
        """The line at which the text stops fitting."""
        return float("inf") if self.error is None else self.error.line or 0


def best_fit(lines: Lines) -> str:
    """The one format that fits, or else a FormatError that says why there is none."""
    trials = [_try(name, lines) for name in DETECTED]
    fits = [trial for trial in trials if trial.grids]
    doubts = [t.error for t in trials if isinstance(t.error, DoubtError) and not t.grids]
    if doubts and not any(trial.error is None for trial in fits):
        raise doubts[0]
    reach = max(trial.reach for trial in trials)
    furthest = [trial for trial in trials if trial.reach == reach]
    if leaders := [trial for trial in furthest if trial.grids]:
        if any(trial.grids[0] != leaders[0].grids[0] for trial in leaders):
            choices = " or ".join(f"--format {trial.format}" for trial in leaders)
            cause = f"this reads as different puzzles in different formats; choose {choices}"
            raise FormatError(cause, line=lines.number)
        return leaders[0].format
    nearest = _nearest(furthest, [trial for trial in trials if trial.reach == reach - 1], lines)
    if name := _format_of_later_puzzles(lines, nearest.format):
        return name
    assert nearest.error is not None
    cause = f"{nearest.error.cause} (no format fits; the nearest is {nearest.format})"
    raise FormatError(cause, line=nearest.error.line)


def _try(name: str, lines: Lines) -> _Trial:
    trial = _Trial(name, [], None)
    with lines.trial(name):
        for _, found in islice(FORMATS[name].puzzles(lines), _PUZZLES_TRIED):
            if isinstance(found, FormatError):
                trial.error = found
                break
            trial.grids.append(found)
        if not trial.grids and trial.error is None:
            trial.error = FormatError("there is no puzzle", line=lines.earliest)
    return trial


def _nearest(trials: list[_Trial], one_short: list[_Trial], lines: Lines) -> _Trial:
    """Of the readers that got equally far, the one whose telltale lines the text has.

    A bad first row of a fut grid can pass for another format's header, which then gets one line
    further.
    """
    head = "\n".join(filter(None, (bare(text[:300]) for text in lines.ahead(40))))
    for trial in [*trials, *(trial for trial in one_short if trial.format == "fut")]:
        if re.search(FORMATS[trial.format].hint, head, re.MULTILINE):
            return trial
    return next((trial for trial in trials if trial.format == "drawn"), trials[0])


def _format_of_later_puzzles(lines: Lines, nearest: str) -> str | None:
    """The first puzzle is bad, which should not cost the others."""
    texts = lines.ahead(_LINES_SEARCHED)
    ends = accumulate(map(len, texts))
    sample = [text for text, end in zip(texts, ends, strict=True) if end < _LENGTH_SEARCHED]
    names = [name for name in DETECTED if name not in _EASILY_MISTAKEN]
    # The last block of many a damaged puzzle is a square.
    for name in names if nearest == "square" else [nearest, *names]:
        copy = Lines(iter([sample]), claimant, first=lines.number)
        if any(isinstance(grid, Grid) and grid.size > 1 for _, grid in FORMATS[name].puzzles(copy)):
            return name
    return None
