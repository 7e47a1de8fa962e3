"""The why command."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from futoshiki.cli.reasoning import VERDICTS, Answer, add_options, answer_inputs
from futoshiki.formats.drawn import draw
from futoshiki.grid import Grid, cell_name
from futoshiki.puzzles import Diagnosis, why
from futoshiki.puzzles.conflicts import given_text, sign_text
from futoshiki.puzzles.wording import listed

MOST_CELLS_NAMED = 12


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_inputs(
        arguments,
        lambda grid, watch: _answer(grid, why(grid, timeout=arguments.timeout, watch=watch)),
    )


def _answer(grid: Grid, result: Diagnosis) -> Answer:
    clue = result.clue
    fields = {
        "givens": result.givens,
        "less": result.less,
        "solutions": result.solutions,
        "clue": None if clue is None else {"givens": clue.givens, "less": clue.less},
        "settles": result.settles,
    }
    if result.status == "unique":
        return Answer(result.status, fields, "nothing is wrong: it has exactly one solution")
    if clue is not None:
        return Answer(result.status, fields, "several solutions", _ambiguity(grid, result, clue))
    conflict = Grid(grid.size, result.givens, result.less)
    clues = _clue_texts(conflict)
    if not clues:
        return Answer(result.status, fields, VERDICTS["stopped"])
    headline = f"no solution: these {len(clues)} clues conflict, and "
    if result.status == "stopped":
        headline += "some may be needless, as the time limit was reached"
    else:
        headline += "each is needed for that"
    lines = [*(f"  {text}" for text in clues), "", draw(conflict)]
    return Answer(result.status, fields, headline, lines)


def _clue_texts(grid: Grid) -> list[str]:
    return [*map(given_text, grid.givens), *map(sign_text, grid.less)]


def _ambiguity(grid: Grid, result: Diagnosis, clue: Grid) -> Iterator[str]:
    first, second = result.solutions
    for solution in result.solutions:
        yield f"\n{draw(grid, solution)}"
    span = range(grid.size)
    cells = [cell_name(r, c) for r in span for c in span if first[r][c] != second[r][c]]
    where = listed(cells) if len(cells) <= MOST_CELLS_NAMED else f"{len(cells)} cells"
    effect = "leaves only the first" if result.settles else "tells them apart; others may remain"
    yield f"\nThese two differ in {where}.\nAdding {_clue_texts(clue)[0]} {effect}."
