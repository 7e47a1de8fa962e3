"""What `futoshiki` and `futoshiki-report` share as commands: arguments, messages and exit codes."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable, Sequence

# NEGATIVE is an answer of "no": unsolvable, not unique, a mistake found.
SUCCESS, NEGATIVE, BAD_INPUT, STOPPED, INTERRUPTED, CLOSED_PIPE = 0, 1, 2, 3, 130, 141
_PRECEDENCE = (SUCCESS, NEGATIVE, STOPPED, BAD_INPUT, INTERRUPTED)
# Control characters, and the surrogates that stand for the undecodable bytes of a file name.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"
# No argument of a program can hold this, so it can mark those that follow `--`.
_LITERAL = "\0"


def worst(*codes: int) -> int:
    """The exit code of a run whose puzzles ended with `codes`."""
    return max(codes, key=_PRECEDENCE.index, default=SUCCESS)


def parse_arguments(parser: argparse.ArgumentParser, argv: Sequence[str]) -> argparse.Namespace:
    """Allow both options among the inputs and names after `--`, which argparse cannot combine."""
    if "--" not in argv:
        return parser.parse_intermixed_args(argv)
    split = argv.index("--")
    names = [_LITERAL + word if word.startswith("-") else word for word in argv[split + 1 :]]
    arguments = parser.parse_intermixed_args([*argv[:split], *names])
    return argparse.Namespace(**{key: _unmarked(value) for key, value in vars(arguments).items()})


def _unmarked(value: object) -> object:
    if isinstance(value, list):
        return list(map(_unmarked, value))
    return value.removeprefix(_LITERAL) if isinstance(value, str) else value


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


def one_line(text: str) -> str:
    """A user's text, such as a file name, with nothing that could break a line or a terminal."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, "?", text.replace("\t", " "))


def warn(message: object, program: str = "futoshiki") -> None:
    """Write one line to standard error, after the results so far."""
    sys.stdout.flush()
    print(f"{program}: {one_line(str(message))}", file=sys.stderr)
