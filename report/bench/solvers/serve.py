"""The process of a peer that is driven from Python. See `task` for the protocol."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial

from report.bench.solvers import sat
from report.bench.solvers.task import Answer, Meter, Puzzle, read_puzzle, write_answer


def serve(name: str) -> None:
    solve: Callable[[Puzzle, int, Meter], list[list[int]]] = partial(sat.solve, name)
    if name == "cp-sat":
        from report.bench.solvers import cp_sat

        solve = cp_sat.solve
    wanted, allowed = sys.stdin.readline().split()
    meter = Meter(float(allowed))
    for line in sys.stdin:
        before = meter.spent
        solutions = solve(read_puzzle(line), int(wanted), meter)
        if meter.spent > meter.limit:
            return
        print(write_answer(Answer(meter.spent - before, solutions)), flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
