"""The grade command."""

from __future__ import annotations

import argparse

from futoshiki.cli.reasoning import VERDICTS, Answer, add_options, answer_inputs
from futoshiki.puzzles import Grade, grade


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_inputs(
        arguments,
        lambda grid, watch: _answer(grade(grid, timeout=arguments.timeout, watch=watch)),
    )


def _answer(result: Grade) -> Answer:
    fields = {"difficulty": result.difficulty, "score": result.score, "rules": result.rules}
    if result.status != "unique":
        return Answer(result.status, fields, VERDICTS[result.status])
    hardest = f"hardest rule: {list(result.rules)[-1]}" if result.rules else "already full"
    headline = f"{result.difficulty}, score {result.score:.3f} ({hardest})"
    return Answer(result.status, fields, headline)
