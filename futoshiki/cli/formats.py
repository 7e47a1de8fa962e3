"""The formats command. Each example comes from the format's own writer."""

from __future__ import annotations

import argparse
from textwrap import indent

from futoshiki.cli import common
from futoshiki.errors import FormatError
from futoshiki.formats import WRITABLE, dumps
from futoshiki.formats.registry import lookup
from futoshiki.grid import Grid

EXAMPLE = Grid(2, givens=[(0, 0, 1)], less=[(0, 0, 0, 1), (1, 1, 0, 1)])
_ACROSS_ONLY = Grid(2, givens=[(0, 0, 1)], less=[(0, 0, 0, 1)])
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
    remark = "" if format.readable else " (written only)"
    try:
        lines = dumps(EXAMPLE, name).splitlines()
    except FormatError:
        lines, remark = dumps(_ACROSS_ONLY, name).splitlines(), " (so without r1c2 > r2c2)"
    example = "\n".join(lines if len(lines) <= _LINES_SHOWN else [*lines[:5], "..."])
    return f"{name}: {format.summary}{remark}\n{indent(example, '    ')}"
