"""The hint command."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence

from futoshiki.cli.reasoning import (
    VERDICTS,
    Answer,
    add_options,
    answer_inputs,
    step_fields,
    step_lines,
)
from futoshiki.formats.clues import interleaved, sign_rows
from futoshiki.grid import Grid, cell_name
from futoshiki.puzzles import Hint, hint

NO_SOLUTION = (
    "no solution; `futoshiki check` finds the mistakes in an attempt, "
    "and `futoshiki why` the clues that conflict"
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.add_argument(
        "--candidates", action="store_true", help="also show the values that each cell has left"
    )


def run(arguments: argparse.Namespace) -> int:
    return answer_inputs(
        arguments,
        lambda grid, watch: _answer(
            grid, hint(grid, timeout=arguments.timeout, watch=watch), arguments.candidates
        ),
    )


def _answer(grid: Grid, result: Hint, with_candidates: bool) -> Answer:
    fields: dict[str, object] = {"placement": result.placement, "steps": step_fields(result.steps)}
    if with_candidates:
        fields["candidates"] = result.candidates
    if result.placement is None:
        verdicts = {**VERDICTS, "unsolvable": NO_SOLUTION, "unique": "the grid is already solved"}
        return Answer(result.status, fields, verdicts[result.status])
    lines = list(step_lines(result.steps))
    if with_candidates and result.candidates:
        lines += ["", *_pencil_marks(grid, result.candidates)]
    row, column, value = result.placement
    return Answer(result.status, fields, f"{cell_name(row, column)} is {value}", lines)


def _pencil_marks(grid: Grid, candidates: Sequence[Sequence[Sequence[int]]]) -> Iterator[str]:
    """The grid with its signs, each empty cell showing its candidates in brackets."""
    comma = "," if grid.size > 9 else ""
    cells = [
        [
            str(given or f"[{comma.join(map(str, values))}]")
            for given, values in zip(givens, row, strict=True)
        ]
        for givens, row in zip(grid.rows, candidates, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    across, down = sign_rows(grid)
    for row, texts in enumerate(cells):
        yield " ".join(interleaved(map(str.center, texts, widths), across[row])).rstrip()
        if row < len(down):
            yield "   ".join(map(str.center, down[row], widths)).rstrip()
