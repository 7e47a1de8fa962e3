"""The length and the time of explanations, beside those of another version of futoshiki."""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from futoshiki.errors import FutoshikiError
from futoshiki.formats import dumps, read_all
from report.bench import harness
from report.bench.harness import BenchmarkError

MOST_WORDS = 60
HEADER = ["Puzzles", "Count", "Steps that place nothing", "Words", "Longest sentence", "Time, ms"]
DEFAULT_FILES = [
    Path(f"grids/graded/{size}x{size}-{level}.fut")
    for size in (5, 7, 9)
    for level in ("expert", "fiendish")
]
COUNT, QUICK_COUNT = 300, 20
REPEATS = 3


class Size(NamedTuple):
    idle_steps: int
    words: int
    longest: int  # the words of one text or line


def measure(steps: Iterable[Mapping[str, Any]]) -> Size:
    """A word is whatever stands between spaces, a sign included."""
    idle_steps, lengths = 0, [0]
    for step in steps:
        idle_steps += not step["placed"]
        lengths += (len(text.split()) for text in (step["text"], *step.get("lines", ())))
    return Size(idle_steps, sum(lengths), max(lengths))


def figures(runs: list[harness.Timed], count: int) -> list[str]:
    answers = [json.loads(line) for line in runs[0].output.splitlines()]
    if [answer["status"] for answer in answers] != ["unique"] * count:
        raise BenchmarkError("not every puzzle was explained")
    size = measure(step for answer in answers for step in answer["steps"])
    return [
        f"{size.idle_steps / count:.1f}",
        f"{size.words / count:,.0f}",
        str(size.longest),
        harness.three_digits(1000 * min(run.cpu for run in runs) / count),
    ]


def row(path: Path, most: int, commands: list[list[str]]) -> list[str]:
    try:
        ids = [dumps(grid, "unequal") for grid in islice(read_all(path), most)]
    except FutoshikiError as error:
        raise BenchmarkError(error) from None
    with tempfile.TemporaryDirectory() as folder:
        puzzles = Path(folder, "puzzles.txt")
        puzzles.write_text("".join(ids), encoding="utf-8")
        rounds = [
            [harness.timed([*command, "explain", "--json", str(puzzles)]) for command in commands]
            for _ in range(REPEATS)
        ]
    versions = [figures(list(runs), len(ids)) for runs in zip(*rounds, strict=True)]
    return [f"`{path.stem}`", str(len(ids)), *map(" / ".join, zip(*versions, strict=True))]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m report.bench explanations", description=__doc__
    )
    harness.add_shared_options(parser)
    add = parser.add_argument
    add("--puzzles", type=Path, nargs="+", default=DEFAULT_FILES, metavar="FILE", help="a row each")
    add("--against", metavar="COMMAND", help="the `futoshiki` command of the other version")
    arguments = parser.parse_args(argv)

    commands = [[sys.executable, "-m", "futoshiki"]]
    if arguments.against:
        commands.append([arguments.against])
    most = QUICK_COUNT if arguments.quick else COUNT
    rows = [row(path, most, commands) for path in arguments.puzzles]
    table = f"{harness.markdown_table(HEADER, rows)}\n\n{harness.hardware()}."
    print(table)
    if arguments.docs:
        harness.refresh_section(arguments.docs, "explanations", table)
    return 0
