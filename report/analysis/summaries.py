"""What one setting did on a set of grids, and how that varies along a series of sets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import exp, log
from statistics import linear_regression, median
from typing import Literal

from report.analysis.comparing import compare
from report.analysis.estimates import LEAST, MEASURES, Estimate, cost, quantile
from report.campaign.records import Run

# A curve whose medians all lie within this factor is called flat.
FLAT = 1.5
# Any two points lie on a line.
LEAST_SIZES = 3


@dataclass(frozen=True)
class Spread:
    lower: Estimate
    median: Estimate
    upper: Estimate


@dataclass(frozen=True)
class Summary:
    """`per_node` holds medians of rates, which a stopped run measures as well as any.

    `reach` is how far the stopped runs got: the median share of the cells that they assigned.
    """

    finished: int
    stopped: int
    total_seconds: float
    measures: dict[str, Spread]
    per_node: dict[str, float] | None
    reach: float | None


@dataclass(frozen=True)
class Group:
    """The grids of one size, or of one density."""

    at: int
    grids: int
    settings: dict[str, Summary]


@dataclass(frozen=True)
class Growth:
    """The factor by which each median is multiplied from one size to the next."""

    first: int
    last: int
    factors: dict[str, float]


@dataclass(frozen=True)
class Peak:
    """Where the median of nodes is highest along the series."""

    shape: Literal["inside", "first", "last", "flat", "doubtful", "unknown"]
    at: int
    nodes: Estimate


def summarise(runs: Sequence[Run], sizes: Sequence[int]) -> Summary:
    measures = {}
    for measure in MEASURES:
        costs = [cost(run, measure) for run in runs]
        measures[measure] = Spread(*(quantile(costs, share) for share in (0.25, 0.5, 0.75)))
    per_node = None
    if searches := [run for run in runs if run.nodes]:
        per_node = {
            measure: median(getattr(run, measure) / run.nodes for run in searches)
            for measure in MEASURES
        }
    stopped = sum(run.stopped for run in runs)
    total = sum(run.seconds for run in runs)
    shares = [
        run.deepest / size**2
        for run, size in zip(runs, sizes, strict=True)
        if run.stopped and run.deepest is not None
    ]
    reach = median(shares) if shares else None
    return Summary(len(runs) - stopped, stopped, total, measures, per_node, reach)


def growth(groups: Sequence[Group], setting: str) -> Growth | None:
    """Fit an exponential to the sizes before the first whose medians are mere bounds."""

    def medians(group: Group) -> dict[str, Estimate]:
        return {name: spread.median for name, spread in group.settings[setting].measures.items()}

    known = list(takewhile(lambda group: medians(group)["nodes"].exact, groups))
    if len(known) < LEAST_SIZES:
        return None
    sizes, factors = [group.at for group in known], {}
    for measure in ("seconds", "nodes"):
        logs = [log(max(medians(group)[measure].value, LEAST[measure])) for group in known]
        factors[measure] = exp(linear_regression(sizes, logs).slope)
    return Growth(sizes[0], sizes[-1], factors)


def peak(groups: Sequence[Group], setting: str, runs: Sequence[Sequence[Run]]) -> Peak:
    """`runs` holds the setting's runs in each group, which are on the same squares in turn."""
    medians = [group.settings[setting].measures["nodes"].median for group in groups]
    values = [max(each.value, 1) for each in medians]
    top = values.index(max(values))
    at, nodes = groups[top].at, medians[top]
    # Any median that is only a bound may be the highest.
    candidates = {top, *(index for index, each in enumerate(medians) if not each.exact)}
    ends = candidates & {0, len(groups) - 1}
    if values[top] < FLAT * min(values):
        return Peak("flat" if all(each.exact for each in medians) else "unknown", at, nodes)
    if ends and len(candidates) > 1:
        return Peak("unknown", at, nodes)
    if not all(_exceeds(runs[top], runs[end]) for end in {0, len(groups) - 1} - {top}):
        return Peak("doubtful", at, nodes)
    if not ends:
        return Peak("inside", at, nodes)
    return Peak("last" if top else "first", at, nodes)


def _exceeds(runs: Sequence[Run], others: Sequence[Run]) -> bool:
    if len(runs) != len(others):
        return False
    comparison = compare("top", "end", {"top": runs, "end": others}, [0] * len(runs))
    return comparison.measures["nodes"].finding == "more"
