"""The explain command."""

from __future__ import annotations

import argparse

from futoshiki.cli.common import wants_colour
from futoshiki.cli.reasoning import (
    VERDICTS,
    Answer,
    add_options,
    answer_inputs,
    step_fields,
    step_lines,
)
from futoshiki.formats.drawn import draw
from futoshiki.grid import Grid
from futoshiki.puzzles import Explanation, explain


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_inputs(
        arguments,
        lambda grid, watch: _answer(grid, explain(grid, timeout=arguments.timeout, watch=watch)),
    )


def _answer(grid: Grid, result: Explanation) -> Answer:
    fields = {
        "difficulty": result.difficulty,
        "score": result.score,
        "steps": step_fields(result.steps),
        "solution": result.solution,
    }
    if result.status != "unique":
        return Answer(result.status, fields, VERDICTS[result.status])
    if not result.steps:
        return Answer(result.status, fields, "the grid is already solved")
    solved = draw(grid, result.solution, mark_givens=wants_colour())
    lines = ["", draw(grid), "", *step_lines(result.steps), "", solved]
    return Answer(result.status, fields, f"{result.difficulty}, score {result.score:.3f}", lines)
