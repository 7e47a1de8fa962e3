"""The hint command."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence

from futoshiki.catalogue import catalogue
from futoshiki.cli.reasoning import (
    Answer,
    add_options,
    answer_attempts,
    answer_inputs,
    folder,
    step_fields,
    step_lines,
)
from futoshiki.errors import OptionError
from futoshiki.formats.clues import interleaved, sign_rows
from futoshiki.grid import Given, Grid, Solution
from futoshiki.puzzles import Hint, hint
from futoshiki.puzzles.clock import Watch

STAGES = ("where", "rule", "all")
# The sentence for each status that comes without a hint.
_VERDICTS = {"unique": "solved", "unsolvable": "no-hint"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    add = parser.add_argument
    add(
        "--attempt",
        metavar="FILE",
        help="start from your entries: the grid, just rows of values, or an Unequal save file,"
        " which can be the INPUT too",
    )
    add("--marks", action="store_true", help="also start from the pencil marks of a save file")
    add(
        "--stage",
        choices=STAGES,
        default="all",
        help="give away only where to look, or also the rule, or all (default)",
    )
    add("--candidates", action="store_true", help="also show the values that each cell has left")


def run(arguments: argparse.Namespace) -> int:
    if arguments.candidates and arguments.stage != "all":
        raise OptionError(f"--candidates would give away more than --stage {arguments.stage}")
    if arguments.attempt is None:
        if arguments.marks:
            raise OptionError("--marks needs --attempt")
        return answer_inputs(arguments, lambda grid, watch: _ask(arguments, watch, grid))
    if len(arguments.inputs) > 1:
        raise OptionError(f"--attempt goes with one puzzle, not {len(arguments.inputs)} inputs")
    return answer_attempts(
        arguments.inputs[0],
        arguments,
        lambda puzzle, attempt, entry, watch: _ask(
            arguments, watch, puzzle, attempt, entry.marks if arguments.marks else ()
        ),
    )


def _ask(
    arguments: argparse.Namespace,
    watch: Watch,
    puzzle: Grid,
    attempt: Grid | None = None,
    marks: Sequence[Given] = (),
) -> Answer:
    words, fold = catalogue(arguments.lang), folder()
    result = hint(
        puzzle,
        attempt=attempt,
        marks=marks,
        timeout=arguments.timeout,
        watch=watch,
        lang=words.lang,
    )
    lines: list[str] = []
    if result.faults:
        headline = words.say("verdicts.mistakes", count=len(result.faults))
        lines += [fold("  ", f"{fault}.") for fault in result.faults]
    elif result.placement is None:
        headline = words.say(f"verdicts.{_VERDICTS.get(result.status, result.status)}")
    elif arguments.stage == "all":
        headline = words.say("steps.is", cell=result.placement, value=result.placement[2])
        lines += step_lines(result.steps, words)
        if arguments.candidates and result.candidates:
            entered = puzzle.rows if attempt is None else attempt.rows
            lines += ["", *_pencil_marks(puzzle, entered, result.candidates)]
    else:
        headline = str(result.where)
        if arguments.stage == "rule":
            lines.append(fold("  ", str(result.rule_text)))
    fields = _fields(result, arguments)
    return Answer(result.status, fields, headline, lines, finds_fault=bool(result.faults))


def _fields(result: Hint, arguments: argparse.Namespace) -> dict[str, object]:
    """What a stage holds back is null, or empty."""
    tells_all, tells_rule = arguments.stage == "all", arguments.stage != "where"
    fields: dict[str, object] = {
        "placement": result.placement if tells_all else None,
        "steps": step_fields(result.steps) if tells_all else [],
        "where": result.where,
        "cells": result.cells,
        "rule": result.rule if tells_rule else None,
        "rule_text": result.rule_text if tells_rule else None,
    }
    if arguments.attempt is not None:
        fields |= {"mistakes": result.mistakes, "lost": result.lost, "faults": result.faults}
    if arguments.candidates:
        fields["candidates"] = result.candidates
    return fields


def _pencil_marks(
    grid: Grid, entered: Solution, candidates: Sequence[Sequence[Sequence[int]]]
) -> Iterator[str]:
    """The grid with its signs, each empty cell showing its candidates in brackets."""
    comma = "," if grid.size > 9 else ""
    cells = [
        [
            str(given or entry or f"[{comma.join(map(str, values))}]")
            for given, entry, values in zip(*row, strict=True)
        ]
        for row in zip(grid.rows, entered, candidates, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    across, down = sign_rows(grid)
    for row, texts in enumerate(cells):
        yield " ".join(interleaved(map(str.center, texts, widths), across[row])).rstrip()
        if row < len(down):
            yield "   ".join(map(str.center, down[row], widths)).rstrip()
