"""Runs the searches of a campaign, and checks every answer."""

from __future__ import annotations

import itertools
import random
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from futoshiki.checker import is_solution
from futoshiki.plugins import Plugins
from futoshiki.results import Result
from futoshiki.solving import solve_all
from report.background import in_background
from report.campaign.records import Campaign, Key, Plan, ReportError, Run
from report.campaign.settings import USER

# A run is repeated if it took under this share of its time limit.
SHORT_SHARE = 0.1
# It is then repeated until this share is spent, within these bounds.
REPEAT_SHARE = 0.01
LEAST_REPEATS, MOST_REPEATS = 3, 25


def measure_missing(campaign: Campaign, plugins: Plugins) -> Iterator[tuple[Key, Run]]:
    """Add each missing run to the campaign, and yield it."""
    plan = campaign.plan
    # A grid's settings run together and the grids are shuffled, so that a machine whose speed
    # drifts favours no setting and no size.
    rank = random.Random(plan.seed).sample(range(len(plan.puzzles)), len(plan.puzzles))
    keys = sorted(campaign.missing(), key=lambda key: rank[key[0]])
    verdicts = {number: run.status for (number, _), run in campaign.runs.items() if not run.stopped}

    # Plug-ins come first, so that a mistake shows at once, and run on this thread, where a limit
    # can end one that never returns.
    plugged = ((key, measure(plan, key, plugins)) for key in keys if plan.in_python(key[1]))
    others = [key for key in keys if not plan.in_python(key[1])]
    with closing(in_background(lambda key: measure(plan, key, plugins), others, plan.jobs)) as rest:
        for key, run in itertools.chain(plugged, rest):
            number, setting = key
            puzzle = plan.puzzles[number]
            if not run.stopped:
                # Generated grids are made from a solution.
                known = verdicts.setdefault(
                    number, run.status if puzzle.suite == USER else "solved"
                )
                if run.status != known:
                    raise ReportError(
                        f"{puzzle.name} is {run.status} for {setting}, but was {known} before"
                    )
            campaign.runs[key] = run
            yield key, run


def measure(plan: Plan, key: Key, plugins: Plugins) -> Run:
    number, name = key
    puzzle, (algorithm, heuristic, rules) = plan.puzzles[number], plan.settings[name]
    timeout = plan.timeout(puzzle.suite, name)
    results = solve_all(
        itertools.repeat(puzzle.grid),
        algorithm=algorithm,
        heuristic=plugins.heuristic(heuristic),
        rules=plugins.rule_set(rules),
        timeout=timeout,
    )
    began = time.thread_time()
    first = next(results)
    cpu = time.thread_time() - began
    if first.status == "solved" and not is_solution(puzzle.grid, first.solution or ()):
        raise ReportError(f"{name} gave a wrong solution of {puzzle.name}")

    times = [first.stats.seconds]
    # A plug-in's time is never ranked, and it may draw at random.
    if first.status != "stopped" and times[0] < SHORT_SHARE * timeout and not plan.in_python(name):
        while len(times) < LEAST_REPEATS or (
            len(times) < MOST_REPEATS and sum(times) < REPEAT_SHARE * timeout
        ):
            again = next(results)
            # The machine may pause a repeat for longer than the limit.
            if again.status != "stopped" and _outcome(again) != _outcome(first):
                raise ReportError(f"{name} did not repeat its search of {puzzle.name} exactly")
            times.append(again.stats.seconds)
    least, middle, cpu = (float(f"{each:.4g}") for each in (min(times), median(times), cpu))
    return Run(first.status, *_counters(first), least, middle, cpu, len(times), first.stats.deepest)


def _counters(result: Result) -> tuple[int, int, int, int]:
    stats = result.stats
    return stats.nodes, stats.checks, stats.comparisons, stats.backtracks


def _outcome(result: Result) -> object:
    return result.status, result.solution, _counters(result)
