"""The solve command."""

from __future__ import annotations

import argparse

from futoshiki.cli.searching import add_search_options, run_searches


def configure(parser: argparse.ArgumentParser) -> None:
    add_search_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return run_searches(arguments, limit=2 if arguments.unique else 1, counting=False)
