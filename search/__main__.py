"""The command line: `python -m search`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence

INTERRUPTED, CLOSED_PIPE, BAD_INPUT = 130, 141, 2


def build_parser() -> argparse.ArgumentParser:
    from search.games import cli as games

    parser = argparse.ArgumentParser(
        prog="python -m search", description="Classical state-space search and game search."
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    games.add_commands(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        code: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except (ValueError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    return code


if __name__ == "__main__":
    sys.exit(main())
