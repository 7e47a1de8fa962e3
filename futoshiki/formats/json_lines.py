"""Our JSON: an object for each puzzle, on a line of its own, spread over lines or in an array."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from futoshiki.errors import FormatError, GridError
from futoshiki.formats import limits
from futoshiki.formats.batches import Found
from futoshiki.formats.lines import Lines
from futoshiki.grid import Grid

HINT = r"^[\[\s]*\{"

_KEYS = ("size", "givens", "less")
# An unclosed string runs to the end of its line, which keeps the search linear.
_STRING = re.compile(r'"(?:[^"\\]|\\.?)*"?')
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


def claims(lines: Lines) -> bool:
    following = lines.following()
    head = next(following, "")
    if head == "[":
        head += next(following, "")
    return head.removeprefix("[").lstrip().startswith("{")


def puzzles(lines: Lines) -> Iterator[Found]:
    more = lines.skip()
    while more and (lines.ahead(1)[0].startswith("{") or not lines.changes_format()):
        start = lines.number
        found: list[Grid | FormatError]
        try:
            value = _read_value(lines)
            items = value if isinstance(value, list) and value else [value]
            found = [_grid_or_error(item, lines, start) for item in items]
        except FormatError as error:
            found = [lines.located(error)]
        if lines.failure and lines.at(lines.number) is None and not isinstance(found[0], Grid):
            return
        lines.release(lines.number)
        if not lines.would_wait():
            lines.skip()
        yield from ((start, item) for item in found)
        more = lines.skip()


def write(grid: Grid) -> str:
    record = {"size": grid.size, "givens": grid.givens, "less": grid.less}
    return json.dumps(record, separators=(",", ":")) + "\n"


def _read_value(lines: Lines) -> object:
    start = lines.number
    text = "\n".join(_take_balanced(lines))
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        cause = f"bad JSON at column {error.colno} ({error.msg.removesuffix(' at')})"
        raise FormatError(cause, line=start + error.lineno - 1) from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError("a number is too long", line=start) from None


def _take_balanced(lines: Lines) -> list[str]:
    """Take lines until their brackets close, or until the next record shows that they never do."""
    taken: list[str] = []
    depth = 0
    while (text := lines.at(lines.number)) is not None:
        if taken and text.startswith("{") and not taken[0].lstrip().startswith("["):
            break
        lines.number += 1
        text = text.rstrip(" \t;")
        if text.startswith('"{') and text.endswith('}"'):
            # A spreadsheet saved the record as one quoted cell.
            text = text[1:-1].replace('""', '"')
        taken.append(text if "," in text else text.replace(";", ","))
        for bracket in _NOT_BRACKETS.sub("", _STRING.sub("", text)):
            depth += 1 if bracket in "[{" else -1
            if depth > limits.NESTING:
                raise FormatError(f"brackets nest deeper than the limit of {limits.NESTING}")
        if depth <= 0:
            taken[-1] = taken[-1].rstrip(",")
            break
    return taken


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record = {key.lower(): value for key, value in pairs}
    if len(record) < len(pairs):
        raise FormatError("an object has the same key twice")
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _grid_or_error(record: object, lines: Lines, line: int) -> Grid | FormatError:
    try:
        return _grid(record, lines)
    except GridError as error:
        return lines.located(FormatError(str(error)[:120], line=line))


def _grid(record: object, lines: Lines) -> Grid:
    if not isinstance(record, dict) or "size" not in record:
        raise GridError('expected an object with "size", "givens" and "less"')
    for key in record:
        if key not in _KEYS:
            # Another program's keys may hold clues, unless ours are all there.
            if not all(known in record for known in _KEYS) or "greater" in key:
                name = limits.excerpt(key, 30)
                raise GridError(f'the key {name} is not one of "size", "givens" and "less"')
            lines.note(f"ignored the key {limits.excerpt(key, 30)}")
    givens, less = record.get("givens", []), record.get("less", [])
    for clues in (givens, less):
        if not isinstance(clues, list) or not all(isinstance(clue, list) for clue in clues):
            raise GridError('"givens" and "less" must be lists of lists')
    return Grid(record["size"], givens, less)
