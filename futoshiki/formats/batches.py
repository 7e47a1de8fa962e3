"""Reads the puzzles of a source one after another, so that a bad one costs only itself."""

from __future__ import annotations

from futoshiki.errors import FormatError
from futoshiki.formats.lines import Lines, bare, is_prose
from futoshiki.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# The line that a puzzle starts on, and the puzzle or what is wrong with it.
Found = tuple[int, Grid | FormatError]


def each_line(lines: Lines, parse: Callable[[str], Grid]) -> Iterator[Found]:
    """Read a format that has a puzzle on each line."""
    # A puzzle is held back until the next, so that the notes below the last one go with it.
    held: Found | None = None
    while (text := lines.at(number := lines.number)) is not None:
        lines.number += 1
        found: Found | None
        try:
            found = number, parse(text)
        except FormatError as error:
            found = None if lines.passes_over(number, text) else (number, lines.located(error))
        if found:
            lines.release()
            if held:
                yield held
            held = found
        if held and lines.live and lines.would_wait():
            yield held
            held = None
    if held:
        yield held


def each_block(
    lines: Lines,
    read: Callable[[Lines], Grid],
    starts: Callable[[Lines], bool],
    may_start: Callable[[Lines], bool] | None = None,
) -> Iterator[Found]:
    """Read a format whose puzzles take several lines.

    After an error, reading resumes where `starts` is sure that a puzzle begins. After a puzzle,
    a line that fails even the weaker `may_start` is a stray part of it, and so spoils it.
    """
    more = lines.skip()
    while more:
        start = lines.number
        found: Grid | FormatError
        try:
            found = read(lines)
            end = lines.number
            more = lines.skip()
            if more and not (may_start or starts)(lines) and not _is_set_apart(lines, end):
                cause = "this line is neither part of the puzzle above nor the start of another"
                raise FormatError(cause, line=lines.number)
        except FormatError as error:
            found = lines.located(error)
            more = _resume(lines, start + 1, starts)
        if lines.failure and not more:
            # What could not be read may have been the rest of this puzzle.
            return
        yield start, found
        lines.release()


def _is_set_apart(lines: Lines, end: int) -> bool:
    """Whether prose stands between the end of a puzzle and the cursor."""
    return bool(lines.skipped) and lines.skipped[-1] >= end


def _resume(lines: Lines, number: int, starts: Callable[[Lines], bool]) -> bool:
    while (text := lines.at(number)) is not None:
        lines.number = number
        if bare(text) and starts(lines) and not is_prose(text):
            return True
        number += 1
    lines.number = number
    return False
