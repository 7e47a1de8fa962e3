"""Best-first search: one loop, and the named algorithms as choices of f."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from math import inf
from typing import TYPE_CHECKING

from search.errors import SearchError
from search.node import Entry
from search.problem import Problem, State, zero
from search.result import Result
from search.run import Options, Run
from search.validation import NEARLY_ALL, bad_cost, check_at_least, checked_estimate, improves

if TYPE_CHECKING:
    from typing_extensions import Unpack


def uniform_cost(problem: Problem[State], **options: Unpack[Options]) -> Result[State]:
    """f = g. Finds a cheapest solution without a heuristic."""
    run = Run(problem, options, "all")
    return run.first(cheapest_first(run))


def greedy(problem: Problem[State], **options: Unpack[Options]) -> Result[State]:
    """f = h. Often quick, but not optimal."""
    run = Run(problem, options, "all")
    return run.first(nearest_first(run))


def astar(
    problem: Problem[State],
    reopen: bool = True,
    *,
    pathmax: bool = False,
    **options: Unpack[Options],
) -> Result[State]:
    """f = g + h. Optimal if h is admissible; with `reopen=False`, only if it is consistent.

    `pathmax` raises a child's h to its parent's less the step's cost, so that f never falls along
    a path. That does not make reopening needless.
    """
    run = Run(problem, options, "all")
    return run.first(best_first(run, reopen=reopen, pathmax=pathmax))


def weighted_astar(
    problem: Problem[State], weight: float = 2, *, reopen: bool = True, **options: Unpack[Options]
) -> Result[State]:
    """f = g + weight × h. If h is admissible, the cost is at most `weight` times the optimum."""
    run = Run(problem, options, "all")
    return run.first(best_first(run, h_weight=_checked_weight(weight), reopen=reopen))


def anytime_astar(
    problem: Problem[State],
    weight: float = 2,
    *,
    on_solution: Callable[[Result[State]], object] | None = None,
    **options: Unpack[Options],
) -> Result[State]:
    """Weighted A* that goes on to ever cheaper solutions, passing each to `on_solution`.

    Returns the last. If h is admissible it is optimal, unless its `reason` names a limit.
    """
    run = Run(problem, options, "all")
    goals = ever_cheaper(run, weight)
    best = None
    while (result := run.first(goals)).solved:
        best = result
        if on_solution:
            on_solution(best)
    if best is None:
        return result
    stats = replace(result.stats, depth=best.stats.depth)
    return replace(best, stats=stats, reason=result.reason)


def cheapest_first(run: Run[State]) -> Iterator[Entry]:
    run.heuristic = zero
    return best_first(run)


def nearest_first(run: Run[State]) -> Iterator[Entry]:
    return best_first(run, g_weight=0, reopen=False)


def ever_cheaper(run: Run[State], weight: float = 2) -> Iterator[Entry]:
    return best_first(run, h_weight=_checked_weight(weight), improving=True)


def best_first(
    run: Run[State],
    *,
    g_weight: float = 1,
    h_weight: float = 1,
    reopen: bool = True,
    pathmax: bool = False,
    improving: bool = False,
) -> Iterator[Entry]:
    """Expand the open node of lowest f, then lowest h, then greatest age.

    A node beaten by a cheaper path to its state stays in the heap, and is skipped when it comes up.
    """
    successors, is_goal, heuristic = run.problem.successors, run.problem.is_goal, run.heuristic
    stats, remember, start = run.stats, run.repeats == "all", run.problem.initial
    weighted = (g_weight, h_weight) != (1, 1)
    key = run.key if remember else None
    stats.generated += 1
    if (h := run.estimate(start)) == inf:
        return
    root: Entry = (h_weight * h, h, 0, 0, start, None, None)
    frontier = [root]
    # Both tables go by state. Where repeats are allowed, a node's order is its name instead.
    name: Hashable = run.identify(start) if remember else 0
    waiting: dict[Hashable, Entry] = {name: root}
    cheapest: dict[Hashable, float] = {name: 0} if remember else {}
    known = cheapest.get
    order, incumbent = 0, None
    run.count_frontier(1)
    while frontier:
        node = heappop(frontier)
        _, parent_h, name, paid, state, _, _ = node
        if remember:
            name = key(state) if key else state
        if (latest := waiting.pop(name, None)) is not node:
            if latest:
                waiting[name] = latest
            continue
        if incumbent is not None and not improves(paid + parent_h, incumbent):
            continue
        if is_goal(state):
            if run.trace:
                run.report("goal", node, sorted(waiting.values()))
            yield node
            if improving:
                incumbent = paid
                continue
        if remember:
            run.count_expansion(state)
            moves = [*successors(state)]
            stats.generated += len(moves)
        else:
            moves = run.expand_without_repeats(node)
        for action, child, cost in moves:
            g = paid + cost
            name = key(child) if key else child
            if not g >= paid:
                raise bad_cost(cost, action, state)
            if g >= (before := known(name, inf)):
                continue
            if before is inf:
                h = heuristic(child)
                if not 0 <= h < inf and checked_estimate(h, child) == inf:
                    continue
            elif isinstance(g - before, float) and g > before * NEARLY_ALL:
                continue
            elif rival := waiting.get(name):
                h = rival[1]
            elif reopen:
                stats.reopened += 1
                h = heuristic(child)
            else:
                continue
            if pathmax:
                h = max(h, parent_h - cost)
            order += 1
            f = g_weight * g + h_weight * h if weighted else g + h
            entry = (f, h, order, g, child, action, node)
            heappush(frontier, entry)
            if remember:
                cheapest[name], waiting[name] = g, entry
            else:
                waiting[order] = entry
        if len(waiting) > stats.max_frontier:
            stats.max_frontier = len(waiting)
        if run.trace:
            run.report("expand", node, sorted(waiting.values()))


def _checked_weight(weight: float) -> float:
    check_at_least("weight", weight, 0, whole=False)
    if weight == inf:
        raise SearchError("the weight must be finite: greedy search is the limit")
    return weight
