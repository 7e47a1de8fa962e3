"""The formats command. Each example comes from the format's own writer."""

from __future__ import annotations

import argparse
from contextlib import suppress
from textwrap import indent

from futoshiki.cli import common
from futoshiki.errors import FormatError
from futoshiki.formats import WRITABLE
from futoshiki.formats.registry import lookup
from futoshiki.grid import Grid

EXAMPLE = Grid(2, givens=[(0, 0, 1)], less=[(0, 0, 0, 1), (1, 1, 0, 1)])
# For the formats that cannot hold all of it.
_SIMPLER = {
    " (so without r1c2 > r2c2)": Grid(2, EXAMPLE.givens, less=[(0, 0, 0, 1)]),
    " (so with the given alone)": Grid(2, EXAMPLE.givens),
}
_LINES_SHOWN = 11


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="FORMAT", help="show only these formats")


def run(arguments: argparse.Namespace) -> int:
    sections = [_section(name) for name in arguments.names or WRITABLE]
    print("Each example is a 2x2 grid in which r1c1 = 1, r1c1 < r1c2 and r1c2 > r2c2.")
    print("Formats are detected; --format names one to read, and convert --to one to write.\n")
    print("\n\n".join(sections))
    return common.SUCCESS


def _section(name: str) -> str:
    format = lookup(name, WRITABLE)
    for remark, grid in {"" if format.readable else " (written only)": EXAMPLE, **_SIMPLER}.items():
        with suppress(FormatError):
            return f"{name}: {format.summary}{remark}\n{_example(format.write(grid))}"
    raise AssertionError(f"{name} holds no example")


def _example(text: str) -> str:
    lines = text.splitlines()
    example = "\n".join(lines if len(lines) <= _LINES_SHOWN else [*lines[:5], "..."])
    return indent(example, "    ")
