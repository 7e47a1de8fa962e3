"""What the commands share: arguments, messages and exit codes."""

from __future__ import annotations

import argparse
import os
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# NEGATIVE is an answer of "no": unsolvable, not unique, a mistake found.
SUCCESS, NEGATIVE, BAD_INPUT, STOPPED, INTERRUPTED, CLOSED_PIPE = 0, 1, 2, 3, 130, 141
_PRECEDENCE = (SUCCESS, NEGATIVE, STOPPED, BAD_INPUT, INTERRUPTED)
STATUS_CODES = {
    "solved": SUCCESS,
    "unique": SUCCESS,
    "unsolvable": NEGATIVE,
    "multiple": NEGATIVE,
    "stopped": STOPPED,
    "error": BAD_INPUT,
}
# Control characters, and the surrogates that stand for the undecodable bytes of a file name.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"


def worst(*codes: int) -> int:
    """The exit code of a run whose puzzles ended with `codes`."""
    return max(codes, key=_PRECEDENCE.index, default=SUCCESS)


def add_inputs(parser: argparse.ArgumentParser) -> None:
    """Add `inputs` and `format`, the arguments of `futoshiki.inputs.entries`."""
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="a file, a folder, - for standard input, or an Unequal game ID or URL",
    )
    parser.add_argument(
        "--format",
        metavar="F",
        help="the inputs' format (default: detect); see `futoshiki formats`",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON a puzzle")


def whole_number(least: int = 0, most: int | None = None) -> Callable[[str], int]:
    """An argument type, as in `type=whole_number(1, 64)`."""

    def convert(text: str) -> int:
        # No count needs more digits, and int() refuses very long texts.
        if text.isascii() and text.isdigit() and len(text) < 100:
            number = int(text)
            if number >= least and (most is None or number <= most):
                return number
        bounds = f"from {least} up" if most is None else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"expected a whole number {bounds}, not {text!r}")

    return convert


def seconds(text: str) -> float:
    """An argument type for a time limit."""
    try:
        if (number := float(text)) >= 0:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds from 0 up, not {text!r}")


def wants_colour() -> bool:
    """Whether standard output may hold terminal escapes."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.stdout.isatty()


def one_line(text: str) -> str:
    """A user's text, such as a file name, with nothing that could break a line or a terminal."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, "?", text.replace("\t", " "))


def warn(message: object) -> None:
    """Write one line to standard error, after the results so far."""
    sys.stdout.flush()
    print(f"futoshiki: {one_line(str(message))}", file=sys.stderr)


def json_string(text: str) -> str:
    """`text` as JSON, in ASCII whatever the locale."""
    if text.isascii() and text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    import json

    return json.dumps(text)


def error_json(source: str, index: int, error: object) -> str:
    """The `--json` line of a puzzle that could not be read, with no newline."""
    place = f'"source":{json_string(source)},"index":{index}'
    return f'{{{place},"status":"error","error":{json_string(str(error))}}}'
