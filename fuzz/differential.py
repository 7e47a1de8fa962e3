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

from futoshiki import Grid, is_solution, solve
from futoshiki._binding.notation import write_fut
from report.bench.solvers.sat import Encoding
from report.bench.solvers.task import Puzzle
from report.planting import givens_of, latin_square, planted, signs_of

LIMIT = 24
BATCH = 25
MAX_NODES = 20_000
SAT_CONFLICTS = 20_000
VARIANT_SHARE = 0.4
# How often each size comes. Large ones are rare, since their clauses take seconds to write.
SIZES = {2: 1, 3: 5, 4: 20, 5: 40} | dict.fromkeys(range(6, 13), 100)
SIZES |= {15: 15, 16: 20, 17: 20, 20: 10, 24: 4, 25: 2, 32: 2, 33: 2, 64: 0.3}
VARIANT_SIZES = {2: 5, 4: 10, 5: 10, 6: 20, 7: 10, 8: 20, 9: 30, 10: 20, 12: 20}
VARIANT_SIZES |= {15: 4, 16: 8, 18: 4, 24: 2, 25: 1}
ENGINES = [
    {},
    {"FUTOSHIKI_TUNING": "engine=vector"},
    {"FUTOSHIKI_TUNING": "engine=learning"},
    {"FUTOSHIKI_TUNING": "engine=learning,stress=1"},
    {"FUTOSHIKI_TUNING": "hand-over=3,stress=1"},
    {"FUTOSHIKI_TUNING": "hand-over=40"},
    {"FUTOSHIKI_TUNING": "engine=probing"},
    {"FUTOSHIKI_PORTABLE": "1"},
    {"FUTOSHIKI_PORTABLE": "1", "FUTOSHIKI_TUNING": "engine=vector"},
    {"FUTOSHIKI_TUNING": "engine=dives"},
]
RUNS = [(engine, 1) for engine in ENGINES] + [(ENGINES[0], 2), (ENGINES[3], 3), (ENGINES[6], 3)]


def random_puzzle(rng: Random) -> Grid:
    """Near the number of clues that leaves one solution, where search is hardest."""
    if rng.random() < VARIANT_SHARE:
        return random_variant(rng)
    [size] = rng.choices(list(SIZES), list(SIZES.values()))
    signs = max(0, rng.uniform(-0.15, 0.7))  # One in six has none: a square with holes.
    open_per_line = rng.uniform(0.65, 1.15) * (1.5 + 2.2 * signs) * size**0.55
    grid = planted(size, max(0, 1 - open_per_line / size), signs, rng)
    less = list(grid.less)
    if less and rng.random() < 0.4:
        at = rng.randrange(len(less))
        less[at] = less[at][2:] + less[at][:2]
    return Grid(size, grid.givens, less)


def random_variant(rng: Random) -> Grid:
    """With boxes, bars or both, and perhaps signs. One in three has a given changed."""
    [size] = rng.choices(list(VARIANT_SIZES), list(VARIANT_SIZES.values()))
    shapes = [(rows, size // rows) for rows in range(1, size + 1) if size % rows == 0]
    boxes = rng.choice([None, *shapes, *shapes[1:-1] * 3])
    square = latin_square(size, rng)
    if boxes:
        start = [(0, column, value) for column, value in enumerate(square[0])]
        square = solve(Grid(size, start, boxes=boxes)).solution
    signs, bars = signs_of(square), None
    sign_share = max(0, rng.uniform(-0.5, 0.8))
    given_share = rng.uniform(0.6, 1.2) * min(0.06 + 0.035 * size, 0.55) * (1 - sign_share)
    if not boxes or rng.random() < 0.4:
        bars = [(r, c, r2, c2) for r, c, r2, c2 in signs if square[r2][c2] == square[r][c] + 1]
        given_share, sign_share = given_share * max(1 / 4, size / 40), sign_share / 8
    givens = [given for given in givens_of(square) if rng.random() < given_share]
    if givens and rng.random() < 0.3:
        givens[0] = (*givens[0][:2], rng.randint(1, size))
    return Grid(size, givens, [sign for sign in signs if rng.random() < sign_share], boxes, bars)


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
    text = "".join(write_fut(grid) for grid, _ in cases)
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
                sys.exit(
                    f"{engine}, {threads} threads: SAT counts {count}\n{write_fut(grid)}{line}"
                )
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
