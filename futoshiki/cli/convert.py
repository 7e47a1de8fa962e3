"""The convert command."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress

from futoshiki.errors import FormatError
from futoshiki.files import atomic_output
from futoshiki.formats import READABLE, WRITABLE
from futoshiki.formats.writing import Writer
from futoshiki.inputs import announced, entries


class _IncompleteError(Exception):
    """Leaves the output file as it was."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="a file, a folder, -, or an Unequal ID or URL"
    )
    parser.add_argument(
        "--to", required=True, choices=WRITABLE, metavar="FORMAT", help=", ".join(WRITABLE)
    )
    parser.add_argument(
        "--format", choices=READABLE, metavar="FORMAT", help="the inputs' format (default: detect)"
    )
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="write here, and only if every puzzle converts"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.output in (None, "-"):
        return 0 if _convert(arguments, sys.stdout.write) else 2
    with suppress(_IncompleteError), atomic_output(arguments.output) as stream:
        if not _convert(arguments, lambda text: stream.write(text.encode())):
            raise _IncompleteError
        return 0
    print(f"futoshiki: {arguments.output} was not written", file=sys.stderr)
    return 2


def _convert(arguments: argparse.Namespace, emit: Callable[[str], object]) -> bool:
    """Emit every puzzle that converts, and tell whether all did."""
    writer = Writer(arguments.to)
    complete = True
    for entry in announced(entries(arguments.inputs, arguments.format)):
        error = entry.error
        if entry.grid is not None:
            try:
                emit(writer.text(entry.grid))
            except FormatError as refusal:
                error = FormatError(refusal.cause, entry.source, entry.line)
        if error is not None:
            print(f"futoshiki: {error}", file=sys.stderr)
            complete = False
    return complete
