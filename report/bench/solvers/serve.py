"""The process of a peer that is driven from Python. See `task` for the protocol."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial

from report.bench.solvers import sat
from report.bench.solvers.task import Answer, Puzzle, read_puzzle, write_answer


def serve(name: str) -> None:
    solve: Callable[[Puzzle, int, float], Answer | None] = partial(sat.solve, name)
    if name == "cp-sat":
        from report.bench.solvers import cp_sat

        solve = cp_sat.solve
    wanted, allowed = sys.stdin.readline().split()
    seconds = float(allowed)
    for line in sys.stdin:
        answer = solve(read_puzzle(line), int(wanted), seconds)
        if answer is None or answer.seconds > seconds:
            return
        seconds -= answer.seconds
        print(write_answer(answer), flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
