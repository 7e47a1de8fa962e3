"""The render command."""

from __future__ import annotations

import argparse

from futoshiki.cli import common
from futoshiki.cli.reasoning import VERDICTS, add_timeout
from futoshiki.inputs import announced, entries
from futoshiki.pictures.layout import PAPERS
from futoshiki.pictures.rendering import MOST_ON_A_PAGE, picture_kind, render
from futoshiki.terminal.progress import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    add, switch = parser.add_argument, argparse.BooleanOptionalAction
    common.add_inputs(parser)
    add("-o", "--output", required=True, metavar="FILE", help="a .pdf booklet, a .svg or a .png")
    add("--title", help="a heading above the puzzles")
    add("--labels", action=switch, help="show difficulties (default: in a PDF, or if several)")
    add("--answers", action=switch, help="add the solutions at the end (default: in a PDF)")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="of a PDF (default: a4)")
    add(
        "--per-page",
        type=common.whole_number(1, MOST_ON_A_PAGE),
        metavar="K",
        help="puzzles on a page of a PDF (default: by their size)",
    )
    add_timeout(parser)


def run(arguments: argparse.Namespace) -> int:
    picture_kind(arguments.output)  # refuses a bad name before any input is read
    puzzles = list(announced(entries(arguments.inputs, arguments.format), common.warn))
    if errors := [entry.error for entry in puzzles if entry.error is not None]:
        for message in (*errors, f"{arguments.output} was not written"):
            common.warn(message)
        return common.BAD_INPUT

    with Progress(unit="pictures") as progress:
        statuses = render(
            [entry.grid for entry in puzzles if entry.grid is not None],
            arguments.output,
            title=arguments.title,
            labels=arguments.labels,
            answers=arguments.answers,
            paper=arguments.paper,
            per_page=arguments.per_page,
            timeout=arguments.timeout,
            watch=progress.show,
        )
    for entry, status in zip(puzzles, statuses, strict=False):
        if status != "unique":
            common.warn(f"{entry.source}, puzzle {entry.index + 1}: {VERDICTS[status]}")
    return common.STOPPED if "stopped" in statuses else common.SUCCESS
