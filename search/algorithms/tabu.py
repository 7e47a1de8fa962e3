"""Tabu search: hill climbing that may go downhill, but not back to where it has just been."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from math import inf
from random import Random

from search.node import Entry, Node
from search.problem import Problem, State
from search.result import Result
from search.run import Options, Run, Unpack
from search.validation import check_at_least


def tabu(
    problem: Problem[State],
    tenure: int = 100,
    *,
    max_steps: int = 100_000,
    seed: int = 0,
    **options: Unpack[Options],
) -> Result[State]:
    """Step to the neighbour of lowest h that is not among the last `tenure` states visited.

    If all are tabu, take the one visited longest ago. Ties are drawn by `seed`. From a dead end
    the walk starts again, keeping its tabu list, which takes the place of `repeats`. The solution
    is the walk without its loops. A walk that fails proves nothing, so it is always `stopped`.
    """
    check_at_least("tenure", tenure, 0)
    check_at_least("max_steps", max_steps, 0)
    run = Run(problem, options, "all")
    return run.first(_walk(run, tenure, max_steps, Random(seed)))


def _walk(run: Run[State], tenure: int, max_steps: int, random: Random) -> Iterator[Entry]:
    h = run.estimate(run.problem.initial)
    root = Node(h, h, 0, 0, run.problem.initial, None, None)
    node = root
    path = {run.identify(node.state): node}
    visited_at: dict[Hashable, int] = {}  # the tabu list, oldest first
    run.stats.generated = run.stats.max_frontier = 1
    step = 0
    while not run.problem.is_goal(node.state):
        if step == max_steps:
            run.cut_off = f"the limit of {max_steps:,} steps was reached"
            return
        step += 1
        visited_at.pop(run.identify(node.state), None)
        visited_at[run.identify(node.state)] = step
        if len(visited_at) > tenure:
            del visited_at[next(iter(visited_at))]
        neighbours = [
            Node(h, h, step, node.g + cost, state, action, node)
            for action, state, cost in run.expand(node.state)
            if (h := run.estimate(state)) < inf
        ]
        random.shuffle(neighbours)
        neighbours.sort(key=lambda entry: (visited_at.get(run.identify(entry.state), 0), entry.h))
        run.count_frontier(len(neighbours))
        if run.trace:
            run.report("expand", node, neighbours)
        if not neighbours and node is root:
            run.cut_off = "the start is a dead end"
            return
        node = (
            path.setdefault(run.identify(neighbours[0].state), neighbours[0])
            if neighbours
            else root
        )
        while next(reversed(path.values())) is not node:
            path.popitem()
    if run.trace:
        run.report("goal", node, ())
    yield node
