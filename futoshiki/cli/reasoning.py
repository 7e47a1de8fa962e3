"""What grade, explain, hint, check and why share: options, wording and the loop over puzzles."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from futoshiki.catalogue import LANGUAGES
from futoshiki.cli import common
from futoshiki.cli.progress import Progress
from futoshiki.errors import FormatError, GridError
from futoshiki.grid import Grid
from futoshiki.inputs import Entry, announced, entries
from futoshiki.puzzles import Step

DEFAULT_TIMEOUT = 60.0
VERDICTS = {
    "unsolvable": "no solution; `futoshiki why` shows the clues that conflict",
    "multiple": "several solutions; `futoshiki why` shows two, and a clue to tell them apart",
    "stopped": "stopped at the time limit; a larger --timeout allows more",
}
_EXIT_CODES = {**common.STATUS_CODES, "correct": common.SUCCESS, "mistaken": common.NEGATIVE}


class Answer(NamedTuple):
    status: str
    fields: dict[str, Any]  # for --json
    headline: str
    lines: Iterable[str] = ()


# Takes a grid, and a function to call now and then.
Question = Callable[[Grid, Callable[[], object]], Answer]


def add_timeout(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=common.seconds,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help=f"give up on a puzzle after S seconds (default: {DEFAULT_TIMEOUT:g}; inf for never)",
    )


def add_lang(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, default="en", help="the language of the text (default: en)"
    )


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_inputs(parser)
    common.add_json(parser)
    add_timeout(parser)
    add_lang(parser)


def answer_inputs(arguments: argparse.Namespace, question: Question) -> int:
    return answer_each(entries(arguments.inputs, arguments.format), arguments, question)


def answer_each(puzzles: Iterable[Entry], arguments: argparse.Namespace, question: Question) -> int:
    """Print the answer for each puzzle, and return the exit code."""
    code = common.SUCCESS
    with Progress() as progress:

        def note(message: object) -> None:
            progress.clear()
            common.warn(message)

        for entry in announced(puzzles, note):
            answer = _ask(question, entry, progress)
            progress.clear()
            if isinstance(answer, FormatError):
                if arguments.json:
                    print(common.error_json(entry.source, entry.index, answer))
                note(answer)
                code = common.BAD_INPUT
            else:
                print(_as_json(entry, answer) if arguments.json else _as_text(entry, answer))
                code = common.worst(code, _EXIT_CODES[answer.status])
            sys.stdout.flush()
            progress.advance()
    return code


def step_fields(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [vars(step) for step in steps]


def step_lines(steps: tuple[Step, ...]) -> Iterator[str]:
    """A line a step, except that a terminal gets long ones folded under their number."""
    width = len(str(len(steps)))
    columns = max(shutil.get_terminal_size().columns, 40) if sys.stdout.isatty() else None
    indent = " " * (width + 2)
    for number, step in enumerate(steps, 1):
        line = f"{number:>{width}}. {step.text}. [{step.rule}]"
        if columns is not None and len(line) > columns:
            line = textwrap.fill(line, columns, subsequent_indent=indent, break_on_hyphens=False)
        yield line


def _ask(question: Question, entry: Entry, progress: Progress) -> Answer | FormatError:
    if entry.grid is None:
        assert entry.error is not None
        return entry.error
    try:
        return question(entry.grid, progress.show)
    except GridError as error:
        return FormatError(str(error), entry.source, entry.line)


def _as_json(entry: Entry, answer: Answer) -> str:
    assert entry.grid is not None
    fields = {"index": entry.index, "size": entry.grid.size, "status": answer.status}
    rest = json.dumps(fields | answer.fields, separators=(",", ":"))
    return f'{{"source":{common.json_string(entry.source)},{rest[1:]}'


def _as_text(entry: Entry, answer: Answer) -> str:
    heading = f"{common.one_line(entry.source)}, puzzle {entry.index + 1}: {answer.headline}"
    lines = list(answer.lines)
    return "\n".join([heading, *lines, ""]) if lines else heading
