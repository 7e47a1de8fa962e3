"""The grade command."""

from __future__ import annotations

import argparse

from futoshiki.catalogue import Catalogue, catalogue
from futoshiki.cli.reasoning import Answer, add_options, answer_inputs, rule_label, scored
from futoshiki.puzzles import Grade, grade


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    words = catalogue(arguments.lang)
    return answer_inputs(
        arguments,
        lambda grid, watch: _answer(grade(grid, timeout=arguments.timeout, watch=watch), words),
    )


def _answer(result: Grade, words: Catalogue) -> Answer:
    fields = {"difficulty": result.difficulty, "score": result.score, "rules": result.rules}
    if result.status != "unique":
        headline = words.say(f"verdicts.{result.status}")
    elif result.rules:
        hardest = rule_label(list(result.rules)[-1], words)
        headline = words.say("verdicts.graded", scored=scored(result, words), rule=hardest)
    else:
        headline = words.say("verdicts.graded-full", scored=scored(result, words))
    return Answer(result.status, fields, headline)
