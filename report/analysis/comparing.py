"""One setting against another, grid by grid. Each "faster" or "fewer" comes from here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from report.analysis.estimates import (
    LEAST,
    MEASURES,
    Interval,
    cost,
    median_ratio,
    ratio,
    sign_test,
)
from report.campaign.records import Run

# Times, and medians of counts, within these factors of each other are called the same.
TIME_MARGIN, COUNT_MARGIN = 1.05, 1.01
SIGNIFICANCE = 0.05

Verdict = Literal["less", "more", "same", "unknown"]


@dataclass(frozen=True)
class Difference:
    """How a setting's cost stands to that of its base, on one measure.

    The median cost is `factor` times less or more, or at least that if it is not `exact`.
    `wins`, `ties` and `losses` count the grids where the order is certain.
    """

    verdict: Verdict
    factor: float
    exact: bool
    wins: int
    ties: int
    losses: int
    significant: bool
    ratios: list[Interval]


@dataclass(frozen=True)
class Comparison:
    """`open` counts the grids where both runs were stopped, of which nothing can be said."""

    setting: str
    base: str
    grids: int
    open: int
    measures: dict[str, Difference]


def compare(setting: str, base: str, runs: dict[str, list[Run]]) -> Comparison:
    pairs = list(zip(runs[setting], runs[base], strict=True))
    decided = [(run, other) for run, other in pairs if not (run.stopped and other.stopped)]
    measures = {measure: difference(decided, measure) for measure in MEASURES}
    return Comparison(setting, base, len(pairs), len(pairs) - len(decided), measures)


def difference(pairs: Sequence[tuple[Run, Run]], measure: str) -> Difference:
    timed = measure == "seconds"
    costs = [(cost(run, measure), cost(other, measure)) for run, other in pairs]
    margin = TIME_MARGIN if timed else 1
    wins = sum(own.high * margin < base.low for own, base in costs)
    losses = sum(base.high * margin < own.low for own, base in costs)
    ties = sum(
        own.high <= base.low * margin and base.high <= own.low * margin for own, base in costs
    )

    ratios = [ratio(own, base, LEAST[measure]) for own, base in costs]
    median = median_ratio(ratios)
    verdict, factor = _judge(median, TIME_MARGIN if timed else COUNT_MARGIN)
    significant = sign_test(wins, losses) < SIGNIFICANCE
    exact = median.low == median.high
    return Difference(verdict, factor, exact, wins, ties, losses, significant, ratios)


def _judge(median: Interval, margin: float) -> tuple[Verdict, float]:
    if median.high * margin < 1:
        return "less", 1 / median.high
    if median.low > margin:
        return "more", median.low
    return ("same" if median.low * margin >= 1 and median.high <= margin else "unknown"), 1
