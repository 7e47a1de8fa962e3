"""Time to make a 9x9 puzzle, and the order of grades, against Simon Tatham's Unequal; and
to make puzzles to order."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
from collections import Counter
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from futoshiki.formats import parse_all
from futoshiki.puzzles import DIFFICULTIES, grade
from report.bench import harness
from report.bench.harness import BenchmarkError, duration, three_digits

SIZE = 9
HEADER = ["Generator", "Puzzles", "Time each", "Times faster", "Clues", "Score", "Graded as"]
# Debian keeps games off the path of some users.
GAMES_FOLDER = "/usr/games"


class Contest(NamedTuple):
    unequal_level: str
    unequal_count: int
    ours: tuple[str, ...]


# Unequal's recursive puzzles have no spare clue, so ours are also timed with --minimal.
CONTESTS = (
    Contest("dx", 40, ("--difficulty expert",)),
    Contest("dr", 5, ("--difficulty fiendish", "--difficulty fiendish --minimal")),
)
OUR_COUNT = 100
UNEQUAL_LEVELS = "tekxr"
GRADED_COUNT = 60
ORDERS = (
    "--size 7 --symmetric --difficulty expert",
    "--size 7 --givens 2-4 --signs 20",
    "--size 7 --symmetric --givens 4 --signs 20 --difficulty hard",
    "--size 7 --givens 4 --signs 12",
    "--size 7 --needs x-wing",
    "--size 7 --needs swordfish",
    "--size 7 --needs nested-split",
    "--size 9 --needs jellyfish",
)
ORDER_COUNT = 15


def measure(
    name: str, command: list[str], count: int, against: float | None
) -> tuple[float, list[str]]:
    """The CPU time a puzzle, start-up included, and a row of the table."""
    run = harness.timed(command, timeout=3600)
    grids = list(parse_all(run.output.decode()))
    grades = [grade(grid) for grid in grids]
    if len(set(grids)) != count or any(each.status != "unique" for each in grades):
        raise BenchmarkError(f"{name} did not make {count} different puzzles with one solution")
    levels = Counter(each.difficulty for each in grades)
    seconds = run.cpu / count
    return seconds, [
        f"`{name}`",
        str(count),
        duration(seconds),
        "" if against is None else f"{three_digits(against / seconds)}×",
        f"{mean(len(grid.givens) + len(grid.less) for grid in grids):.1f}",
        f"{mean(each.score or 0 for each in grades):.2f}",
        ", ".join(f"{levels[level]} {level}" for level in DIFFICULTIES if levels[level]),
    ]


def our_command(options: str, count: int, seed: int) -> list[str]:
    words = f"generate {options} --count {count} --seed {seed}".split()
    return [sys.executable, "-m", "futoshiki", *words]


def orders_table(count: int, seed: int) -> str:
    rows = [measure(each, our_command(each, count, seed), count, None)[1][:3] for each in ORDERS]
    return harness.markdown_table(["Made to order", *HEADER[1:3]], rows)


def contest_rows(contest: Contest, unequal: str | None, share: int, seed: int) -> list[list[str]]:
    rows, against = [], None
    if unequal is not None:
        kind, count = f"{SIZE}{contest.unequal_level}", max(1, contest.unequal_count // share)
        command = [unequal, "--generate", str(count), f"{kind}#{seed}"]
        against, row = measure(f"sgt-unequal {kind}", command, count, None)
        rows.append(row)
    for options in contest.ours:
        count = OUR_COUNT // share
        command = our_command(f"--size {SIZE} {options}", count, seed)
        rows.append(measure(options, command, count, against)[1])
    return rows


def agreement(unequal: str, seed: int) -> str:
    """How often `score` orders two puzzles as Unequal's levels do. A tie counts against it."""
    levels = []
    for level in UNEQUAL_LEVELS:
        run = harness.timed([unequal, "--generate", str(GRADED_COUNT), f"6d{level}#{seed}"])
        levels.append([grade(grid).score or 0 for grid in parse_all(run.output.decode())])
    pairs = [a < b for low, high in combinations(levels, 2) for a in low for b in high]
    return (
        f"On {GRADED_COUNT} 6×6 puzzles from each of Unequal's five levels, `score` puts "
        f"{mean(pairs):.1%} of the pairs from different levels in Unequal's order."
    )


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m report.bench generation", description=__doc__)
    harness.add_shared_options(parser)
    parser.add_argument("--seed", type=int, default=1, help="of both generators (default: 1)")
    arguments = parser.parse_args(argv)

    path = os.pathsep.join([*os.get_exec_path(), GAMES_FOLDER])
    unequal = shutil.which("sgt-unequal", path=path)
    if unequal is None:
        print("Skipping Unequal: sgt-unequal is not installed (Debian's sgt-puzzles has it).\n")
    share = 5 if arguments.quick else 1
    rows = []
    for contest in CONTESTS:
        print(f"Timing {SIZE}{contest.unequal_level} and its rivals…", file=sys.stderr)
        rows += contest_rows(contest, unequal, share, arguments.seed)
    print("Timing orders…", file=sys.stderr)
    orders = orders_table(ORDER_COUNT // share, arguments.seed)
    table = f"{harness.markdown_table(HEADER, rows)}\n\n{orders}\n\n{harness.hardware()}."
    if unequal is not None:
        table += f"\n\n{agreement(unequal, arguments.seed)}"
    print(table)
    if arguments.docs:
        harness.refresh_section(arguments.docs, "generation", table)
    return 0
