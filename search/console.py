"""What the commands write to the standard streams, whatever state those are in."""

from __future__ import annotations

import codecs
import io
import json
import math
import os
import sys
from typing import Any

# For a terminal whose encoding lacks our own symbols.
PLAIN = {
    "α": "alpha",
    "β": "beta",
    "∞": "inf",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "∫": "int",
    "…": "...",
}
PLAIN |= dict(zip("−×·─│├└┌┐┘", "-**-||++++", strict=True))


def print_json(record: dict[str, Any], *, compact: bool = False) -> None:
    """A line of JSON. It has no infinite numbers, so those are the strings "inf" and "-inf"."""
    separators = (",", ":") if compact else None
    try:
        line = json.dumps(record, separators=separators, allow_nan=False)
    except ValueError:
        line = json.dumps(_finite(record), separators=separators)
    print(line, flush=True)


def _finite(value: Any) -> Any:
    match value:
        case float() if not math.isfinite(value):
            return str(value)
        case dict():
            return {key: _finite(item) for key, item in value.items()}
        case list() | tuple():
            return [_finite(item) for item in value]
    return value


def print_error(error: object) -> None:
    print(f"error: {error}", file=sys.stderr)


def prepare_streams() -> None:
    """Let any text be printed, and keep a closed or full standard error from costing a result."""
    codecs.register_error("plain", _plainly)
    try:
        raw = _Lossy(2, "w", closefd=False)
    except OSError:
        raw = _Lossy(os.devnull, "w")
    encoding = sys.stderr.encoding if sys.stderr else None
    sys.stderr = io.TextIOWrapper(raw, encoding, "plain", write_through=True)
    if not isinstance(sys.stdout, io.TextIOWrapper):
        raise OSError("standard output is closed")
    sys.stdout.reconfigure(errors="plain")


def abandon_output() -> None:
    """Send on what standard output still holds, or drop it: Python would complain on exit."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Lossy(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(PLAIN.get(mark) or ascii(mark)[1:-1] for mark in lacking), error.end
