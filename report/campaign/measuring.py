"""Runs the searches of a campaign, and checks every answer."""

from __future__ import annotations

import itertools
import random
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from typing import NamedTuple

from futoshiki.checker import is_solution
from futoshiki.plugins import Plugins
from futoshiki.results import Result
from futoshiki.solving import solve_all
from futoshiki.system.background import in_background
from report.campaign.planning import python_allowance
from report.campaign.records import Campaign, Key, Plan, ReportError, Run
from report.campaign.settings import USER

# A run is repeated if it took under this share of its time limit.
SHORT_SHARE = 0.2
# It is then repeated until this share is spent, within these bounds.
REPEAT_SHARE = 0.02
LEAST_REPEATS, MOST_REPEATS = 3, 25
# A plug-in first gets so many nodes, which shows within seconds one that never returns.
TRIAL_NODES = 200


def measure_missing(campaign: Campaign, plugins: Plugins) -> Iterator[tuple[Key, Run]]:
    """Add each missing run to the campaign, and yield it."""
    plan = campaign.plan
    # A grid's settings run together and the grids are shuffled, so that a machine whose speed
    # drifts favours no setting and no size.
    rank = random.Random(plan.seed).sample(range(len(plan.puzzles)), len(plan.puzzles))
    keys = sorted(campaign.missing(), key=lambda key: rank[key[0]])
    verdicts = {
        number: run.verdict
        for (number, _), run in campaign.runs.items()
        if run.verdict != "stopped"
    }

    # Plug-ins come first, so that a mistake shows at once, and run on this thread, where a limit
    # can end one that never returns.
    plugged = ((key, measure(plan, key, plugins)) for key in keys if plan.in_python(key[1]))
    others = [key for key in keys if not plan.in_python(key[1])]
    with closing(in_background(lambda key: measure(plan, key, plugins), others, plan.jobs)) as rest:
        for key, run in itertools.chain(plugged, rest):
            number, setting = key
            puzzle = plan.puzzles[number]
            if run.verdict != "stopped":
                # Generated grids are made from a solution.
                known = verdicts.setdefault(
                    number, run.verdict if puzzle.suite == USER else "solved"
                )
                if run.verdict != known:
                    raise ReportError(
                        f"{puzzle.name} is {run.verdict} for {setting}, but was {known} before"
                    )
            campaign.runs[key] = run
            yield key, run


class _Search(NamedTuple):
    first: Result
    cpu_seconds: float
    repeats: Iterator[Result]


def measure(plan: Plan, key: Key, plugins: Plugins) -> Run:
    """Count the search within the budget of nodes, and time it within the time limit."""
    number, name = key
    puzzle, (algorithm, heuristic, rules) = plan.puzzles[number], plan.settings[name]
    timeout, budget = plan.timeout(puzzle.suite, name), plan.max_nodes

    def search(max_nodes: int | None, seconds: float | None) -> _Search:
        results = solve_all(
            itertools.repeat(puzzle.grid),
            algorithm=algorithm,
            heuristic=plugins.heuristic(heuristic),
            rules=plugins.rule_set(rules),
            timeout=seconds,
            max_nodes=max_nodes,
        )
        began = time.thread_time()
        first = next(results)
        cpu_seconds = time.thread_time() - began
        if first.status == "solved" and not is_solution(puzzle.grid, first.solution or ()):
            raise ReportError(f"{name} gave a wrong solution of {puzzle.name}")
        return _Search(first, cpu_seconds, results)

    if plan.in_python(name):
        assert budget is not None
        for nodes in sorted({min(TRIAL_NODES, budget), budget}):
            began, allowed = time.perf_counter(), python_allowance(nodes)
            counted = search(nodes, allowed)
            if counted.first.status != "stopped":
                break
            if time.perf_counter() - began >= allowed:
                raise ReportError(
                    f"{name} visited only {counted.first.stats.nodes:,} nodes of {puzzle.name} in "
                    f"{allowed:,.0f} s: look in the plug-in for a loop that does not end"
                )
        # Its time is never compared, and it may draw at random: it is not repeated.
        return _run(counted, counted, [counted.first.stats.seconds], timeout)

    # The nodes of `fast` are not compared.
    counted = timed = search(None, timeout) if algorithm == "fast" else search(budget, None)
    if counted.first.status == "stopped" and counted.first.stats.seconds < timeout:
        timed = search(None, timeout)
    times = [timed.first.stats.seconds]
    if timed.first.status != "stopped" and times[0] < SHORT_SHARE * timeout:
        while len(times) < LEAST_REPEATS or (
            len(times) < MOST_REPEATS and sum(times) < REPEAT_SHARE * timeout
        ):
            again = next(timed.repeats)
            # The machine may pause a repeat for longer than the limit.
            if again.status != "stopped" and _outcome(again) != _outcome(timed.first):
                raise ReportError(f"{name} did not repeat its search of {puzzle.name} exactly")
            times.append(again.stats.seconds)
    return _run(counted, timed, times, timeout)


def _run(counted: _Search, timed: _Search, times: list[float], timeout: float) -> Run:
    spent = min(times), median(times), timed.cpu_seconds
    least, middle, cpu = (float(f"{each:.4g}") for each in spent)
    result = counted.first
    status = timed.first.status if least <= timeout else "stopped"
    return Run(
        result.status,
        *_counters(result),
        least,
        middle,
        cpu,
        len(times),
        result.stats.deepest,
        status,
    )


def _counters(result: Result) -> tuple[int, int, int, int]:
    stats = result.stats
    return stats.nodes, stats.checks, stats.comparisons, stats.backtracks


def _outcome(result: Result) -> object:
    return result.status, result.solution, _counters(result)
