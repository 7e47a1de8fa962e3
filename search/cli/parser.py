"""The command line's grammar, and `list`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from types import ModuleType

from search import problems
from search.cli import audit, compare, solve
from search.cli.algorithms import ALGORITHMS
from search.errors import SearchError
from search.games import cli as games

COMMANDS = {"solve": solve, "compare": compare, "audit": audit}


def parse(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="futoshiki-search", description="Classical state-space search and game search."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    commands.add_parser("list", help="name the problems, algorithms and games").set_defaults(
        run=_list
    )
    for name, command in COMMANDS.items():
        subparser = commands.add_parser(name, help=command.SUMMARY, description=command.SUMMARY)
        if name in argv[:1]:
            _add_problems(subparser, command, argv[1:2])
    games.add_commands(commands)
    arguments, extra = parser.parse_known_args(argv or ["--help"])
    # argparse leaves out the inputs that come after an option.
    if extra and (not hasattr(arguments, "inputs") or any(word.startswith("--") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if extra:
        arguments.inputs += extra
    return arguments


def _add_problems(parser: ArgumentParser, command: ModuleType, chosen: Sequence[str]) -> None:
    """Only the chosen problem is imported; without one, all are, for the help."""
    choices = parser.add_subparsers(title="problems", metavar="PROBLEM", required=True)
    for name in [name for name in chosen if name in problems.NAMES] or problems.NAMES:
        module = getattr(problems, name)
        subparser = choices.add_parser(name, help=_summary(module), description=_summary(module))
        subparser.add_argument("inputs", nargs="*", metavar="INPUT", help=module.INPUT)
        if hasattr(module, "add_arguments"):
            module.add_arguments(subparser)
        subparser.add_argument("--heuristic", metavar="H", help="none, or another of the problem's")
        subparser.add_argument("--json", action="store_true", help="print a line of JSON a result")
        command.add_arguments(subparser)
        subparser.set_defaults(run=partial(_run, command, module))


def _run(command: ModuleType, problem: ModuleType, arguments: Namespace) -> int:
    if not all(word.strip() for word in arguments.inputs):
        raise SearchError(f"an input is empty: expected {problem.INPUT}")
    # Read everything first, so that a bad file is reported before any long search.
    instances = list(problem.load(arguments.inputs, arguments))
    if not instances:
        raise SearchError(f"there is nothing to solve in {', '.join(arguments.inputs)}")
    code: int = command.run(instances, arguments)
    return code


def _list(arguments: Namespace) -> int:
    sections = {
        "Problems": {name: _summary(getattr(problems, name)) for name in problems.NAMES},
        "Algorithms": {name: algorithm.summary for name, algorithm in ALGORITHMS.items()},
        "Games": games.catalogue(),
    }
    for heading, entries in sections.items():
        print(f"{heading}:", *(f"  {name:<21}{text}" for name, text in entries.items()), sep="\n")
    return 0


def _summary(module: ModuleType) -> str:
    heading = (module.__doc__ or "").partition("\n")[0].rstrip(".")
    return heading[:1].lower() + heading[1:]
