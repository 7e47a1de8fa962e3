"""Compares `fast` with a SAT solver on random puzzles, for as long as asked.

    make sanitized
    .venv/bin/python fuzz/differential.py build/sanitized/futoshiki --seconds 600

Each puzzle is counted up to a limit by CaDiCaL, then by each engine of the program.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from random import Random

from pysat.solvers import Solver
from tqdm import tqdm

from futoshiki import Grid, dumps, is_solution
from report.bench.solvers.sat import Encoding
from report.bench.solvers.task import Puzzle
from report.planting import planted

LIMIT = 24
BATCH = 25
MAX_NODES = 20_000
SAT_CONFLICTS = 20_000
# How often each size comes. Large ones are rare, since their clauses take seconds to write.
SIZES = {2: 1, 3: 5, 4: 20, 5: 40} | dict.fromkeys(range(6, 13), 100)
SIZES |= {15: 15, 16: 20, 17: 20, 24: 4, 32: 2, 33: 2, 64: 0.3}
ENGINES = [
    {},
    {"FUTOSHIKI_TUNING": "engine=vector"},
    {"FUTOSHIKI_TUNING": "engine=learning"},
    {"FUTOSHIKI_TUNING": "engine=learning,stress=1"},
    {"FUTOSHIKI_TUNING": "hand-over=3,stress=1"},
    {"FUTOSHIKI_TUNING": "hand-over=40"},
    {"FUTOSHIKI_PORTABLE": "1"},
    {"FUTOSHIKI_PORTABLE": "1", "FUTOSHIKI_TUNING": "engine=vector"},
]
RUNS = [(engine, 1) for engine in ENGINES] + [(ENGINES[0], 2), (ENGINES[3], 3)]


def random_puzzle(rng: Random) -> Grid:
    """Near the number of clues that leaves one solution, where search is hardest."""
    [size] = rng.choices(list(SIZES), list(SIZES.values()))
    signs = max(0, rng.uniform(-0.15, 0.7))  # One in six has none: a square with holes.
    open_per_line = rng.uniform(0.65, 1.15) * (1.5 + 2.2 * signs) * size**0.55
    grid = planted(size, max(0, 1 - open_per_line / size), signs, rng)
    less = list(grid.less)
    if less and rng.random() < 0.4:
        at = rng.randrange(len(less))
        less[at] = less[at][2:] + less[at][:2]
    return Grid(size, grid.givens, less)


def count_by_sat(grid: Grid) -> int | None:
    """None if one solution, or the proof that there is no other, takes too many conflicts."""
    encoding = Encoding(Puzzle.of(grid))
    with Solver(name="cadical195", bootstrap_with=encoding.clauses()) as solver:
        for count in range(LIMIT):
            solver.conf_budget(SAT_CONFLICTS)
            if not (satisfiable := solver.solve_limited()):
                return None if satisfiable is None else count
            solver.add_clause(encoding.clause_against(encoding.values(solver.get_model())))
    return LIMIT


def compare(program: str, cases: list[tuple[Grid, int]], tally: Counter[str]) -> None:
    text = "".join(dumps(grid, "fut") for grid, _ in cases)
    command = [program, "count", "-", "--json", f"--limit={LIMIT}", f"--max-nodes={MAX_NODES}"]
    for engine, threads in RUNS:
        words = [*command, f"--threads={threads}"]
        run = subprocess.run(
            words, input=text, capture_output=True, text=True, env=os.environ | engine
        )
        if run.stderr or run.returncode not in (0, 1, 3):
            sys.exit(f"{engine}, {threads} threads, failed on\n{text}{run.stderr}")
        for (grid, count), line in zip(cases, run.stdout.splitlines(), strict=True):
            result = json.loads(line)
            stopped = result["status"] == "stopped"
            agrees = result["count"] <= count if stopped else result["count"] == count
            if not agrees or (result["count"] and not is_solution(grid, result["solution"])):
                sys.exit(f"{engine}, {threads} threads: SAT counts {count}\n{dumps(grid)}{line}")
            tally["runs stopped" if stopped else "runs agreed"] += 1
            tally["failures met"] += result["backtracks"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--seconds", type=float, default=60)
    length.add_argument("--puzzles", type=int, help="a fixed number, in place of a time")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    rng, end = Random(arguments.seed), time.monotonic() + arguments.seconds
    tally: Counter[str] = Counter()
    drawn = 0
    with tqdm(unit=" puzzles", disable=None) as progress:
        while drawn < arguments.puzzles if arguments.puzzles else time.monotonic() < end:
            drawn += BATCH
            grids = [random_puzzle(rng) for _ in range(BATCH)]
            cases = [(grid, count) for grid in grids if (count := count_by_sat(grid)) is not None]
            compare(arguments.program, cases, tally)
            tally["too hard for SAT"] += BATCH - len(cases)
            tally.update(("unsolvable", "unique", "multiple")[min(count, 2)] for _, count in cases)
            progress.update(len(cases))
    print(", ".join(f"{count:,} {name}" for name, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
