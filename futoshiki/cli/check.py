"""The check command."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from futoshiki.catalogue import Catalogue, catalogue
from futoshiki.cli import common
from futoshiki.cli.reasoning import Answer, add_timeout, answer_attempts
from futoshiki.puzzles import Check, check
from futoshiki.puzzles.checking import clue_message


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("puzzle", metavar="PUZZLE", help="a file with one puzzle, -, or an Unequal game ID or URL")
    add("attempt", metavar="ATTEMPT", help="the grid with your entries, or just rows of values")
    add("--format", metavar="F", help="the format of both, if detection fails; see `formats`")
    common.add_json(parser)
    add_timeout(parser)
    common.add_lang(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_attempts(
        arguments.puzzle,
        arguments,
        lambda puzzle, attempt, _entry, watch: _answer(
            check(puzzle, attempt, timeout=arguments.timeout, watch=watch, lang=arguments.lang),
            catalogue(arguments.lang),
        ),
    )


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
