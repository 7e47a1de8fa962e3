"""The count command."""

from __future__ import annotations

import argparse

from futoshiki.cli.common import whole_number
from futoshiki.cli.searching import add_search_options, run_searches


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=whole_number(1), metavar="K", help="stop at K solutions")
    add_search_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return run_searches(arguments, limit=arguments.limit, counting=True)
