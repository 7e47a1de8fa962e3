"""Picks the command, and turns failures into messages and exit codes."""

from __future__ import annotations

import argparse
import os
import sys

from futoshiki import __version__
from futoshiki.errors import FutoshikiError

# Each is a module of this package, with `configure(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "solve": "solve puzzles",
    "count": "count solutions",
    "compare": "tabulate the effort of several algorithms and heuristics",
    "convert": "write puzzles in another format",
    "formats": "list the formats, with an example of each",
    "generate": "make puzzles with one solution",
    "grade": "tell how hard puzzles are",
    "explain": "solve step by step, as a person would",
    "hint": "give the next placement and its reasons",
    "check": "find the mistakes in an attempt",
    "why": "tell why a grid has no solution, or several",
    "render": "draw puzzles as SVG, PNG or PDF",
}


def dispatch(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        parser = argparse.ArgumentParser(prog="futoshiki")
        parser.add_argument("--version", action="version", version=f"futoshiki {__version__}")
        commands = parser.add_subparsers(metavar="COMMAND", required=True)
        for name, summary in COMMANDS.items():
            commands.add_parser(name, help=summary)
        parser.parse_args(argv)
    name = argv[0]
    command = __import__(f"futoshiki.cli.{name}", fromlist=["run"])
    parser = argparse.ArgumentParser(prog=f"futoshiki {name}", description=COMMANDS[name])
    command.configure(parser)
    return int(command.run(parser.parse_intermixed_args(argv[1:])))


def main(argv: list[str] | None = None) -> int:
    try:
        code = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout again on exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except FutoshikiError as error:
        print(f"futoshiki: {error}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"futoshiki: {place}{error.strerror or error}", file=sys.stderr)
    return 2
