"""One setting against another, grid by grid. Each "faster" or "fewer" comes from here."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple

from report.analysis.estimates import (
    LEAST,
    MEASURES,
    Interval,
    cost,
    median_ratio,
    quantile,
    ratio,
    sign_test,
)
from report.campaign.records import Run

# Times, and medians of counts, within these factors of each other are called the same.
TIME_MARGIN, COUNT_MARGIN = 1.1, 1.01
SIGNIFICANCE = 0.05
# The fewest grids on which a difference can be significant, and so on which its absence tells.
LEAST_GRIDS = next(grids for grids in count(1) if sign_test(grids, 0) < SIGNIFICANCE)

Verdict = Literal["less", "more", "same", "unknown"]
# What the text may conclude. Only the first three are results, which a sentence may explain.
Finding = Literal["less", "more", "same", "doubtful", "mixed", "unknown", "apart"]


@dataclass(frozen=True)
class Difference:
    """How a setting's cost stands to that of its base, on one measure.

    The median cost is `factor` times less or more, or at least that if it is not `exact`.
    `wins`, `ties` and `losses` count the grids where the order is certain. At the `contrary` sizes,
    the two settings' own medians, which the tables show, go against the verdict.

    The `finding` is the verdict, unless it is "doubtful", for want of significance; "mixed", since
    half of the sizes go against it; or "apart", for a time in Python against one in C.
    """

    verdict: Verdict
    factor: float
    exact: bool
    wins: int
    ties: int
    losses: int
    significant: bool
    contrary: list[int]
    finding: Finding
    ratios: list[Interval]


@dataclass(frozen=True)
class Comparison:
    """`open` counts the grids of which nothing can be said, since both runs were stopped."""

    setting: str
    base: str
    grids: int
    open: int
    measures: dict[str, Difference]


class Pair(NamedTuple):
    """The runs of a setting and of its base on one grid."""

    own: Run
    base: Run
    size: int


def compare(
    setting: str,
    base: str,
    runs: Mapping[str, Sequence[Run]],
    sizes: Sequence[int],
    in_python: Container[str] = (),
) -> Comparison:
    pairs = [Pair(*each) for each in zip(runs[setting], runs[base], sizes, strict=True)]

    def is_open(pair: Pair) -> bool:
        # Python visits far fewer nodes within its limit, so the C is held to as many.
        outpaced = (
            setting in in_python and pair.own.stopped and pair.own.nodes <= pair.base.nodes
        ) or (base in in_python and pair.base.stopped and pair.base.nodes <= pair.own.nodes)
        return outpaced or (pair.own.stopped and pair.base.stopped)

    decided = [pair for pair in pairs if not is_open(pair)]
    measures = {measure: _difference(decided, pairs, measure) for measure in MEASURES}
    if setting in in_python or base in in_python:
        measures["seconds"] = replace(_difference([], [], "seconds"), finding="apart")
    return Comparison(setting, base, len(pairs), len(pairs) - len(decided), measures)


def _difference(decided: Sequence[Pair], pairs: Sequence[Pair], measure: str) -> Difference:
    timed = measure == "seconds"
    costs = [(cost(pair.own, measure), cost(pair.base, measure)) for pair in decided]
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
    by_size = _directions_by_size(pairs, measure) if verdict in ("less", "more") else {}
    contrary = [size for size, direction in by_size.items() if direction != verdict]

    finding: Finding = verdict
    if verdict != "unknown" and not (
        len(costs) >= LEAST_GRIDS if verdict == "same" else significant
    ):
        finding = "doubtful"
    elif contrary and 2 * len(contrary) >= len(by_size):
        finding = "mixed"
    exact = median.low == median.high
    return Difference(
        verdict, factor, exact, wins, ties, losses, significant, contrary, finding, ratios
    )


def _directions_by_size(pairs: Sequence[Pair], measure: str) -> dict[int, Verdict]:
    """The sizes at which one setting's median is certainly under the other's."""
    directions: dict[int, Verdict] = {}
    for size in sorted({pair.size for pair in pairs}):
        chosen = [pair for pair in pairs if pair.size == size]
        own = quantile([cost(pair.own, measure) for pair in chosen], 0.5)
        base = quantile([cost(pair.base, measure) for pair in chosen], 0.5)
        if own.exact and own.value < base.value:
            directions[size] = "less"
        elif base.exact and base.value < own.value:
            directions[size] = "more"
    return directions


def _judge(median: Interval, margin: float) -> tuple[Verdict, float]:
    if median.high * margin < 1:
        return "less", 1 / median.high
    if median.low > margin:
        return "more", median.low
    return ("same" if median.low * margin >= 1 and median.high <= margin else "unknown"), 1
