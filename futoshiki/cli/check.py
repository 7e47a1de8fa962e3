"""The check command."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import islice

from futoshiki.catalogue import Catalogue, catalogue
from futoshiki.cli import common
from futoshiki.cli.attempts import attempts
from futoshiki.cli.reasoning import Answer, add_lang, add_timeout, answer_each
from futoshiki.errors import FormatError, OptionError
from futoshiki.grid import Grid
from futoshiki.inputs import announced, entries
from futoshiki.puzzles import Check, check
from futoshiki.puzzles.checking import clue_message


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("puzzle", metavar="PUZZLE", help="a file with one puzzle, -, or an Unequal game ID or URL")
    add("attempt", metavar="ATTEMPT", help="the grid with your entries, or just rows of values")
    add("--format", metavar="F", help="the format of both, if detection fails; see `formats`")
    common.add_json(parser)
    add_timeout(parser)
    add_lang(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.puzzle == arguments.attempt == "-":
        raise OptionError("only one of PUZZLE and ATTEMPT can be standard input")
    try:
        puzzle = _only_puzzle(arguments.puzzle, arguments.format)
    except FormatError as error:
        if arguments.json:
            print(common.error_json(arguments.puzzle, 0, error))
        raise
    return answer_each(
        attempts(arguments.attempt, puzzle.size, arguments.format),
        arguments,
        lambda attempt, watch: _answer(
            check(puzzle, attempt, timeout=arguments.timeout, watch=watch, lang=arguments.lang),
            catalogue(arguments.lang),
        ),
    )


def _only_puzzle(name: str, format: str | None) -> Grid:
    first, *more = islice(announced(entries([name], format), common.warn), 2)
    for entry in (first, *more):
        if entry.error is not None:
            raise entry.error
    if more:
        raise FormatError(
            "PUZZLE must be one puzzle; this is a second", more[0].source, more[0].line
        )
    assert first.grid is not None
    return first.grid


def _answer(result: Check, words: Catalogue) -> Answer:
    fields = {
        "empty": result.empty,
        "broken": result.broken,
        "clashes": [vars(clash) for clash in result.clashes],
        "doomed": result.doomed,
        "incompatible": result.incompatible,
    }
    headline = words.say(f"diagnosis.check.{result.status}", count=result.empty)
    return Answer(
        result.status, fields, headline, (f"  {line}" for line in _findings(result, words))
    )


def _findings(result: Check, words: Catalogue) -> Iterator[str]:
    for clash in result.clashes:
        yield words.say("diagnosis.check.broken", clash=clash.text)
    for entry in result.doomed:
        yield words.say("diagnosis.check.doomed", entry=clue_message(entry))
    if result.incompatible:
        yield words.say(
            "diagnosis.check.incompatible", parts=map(clue_message, result.incompatible)
        )
