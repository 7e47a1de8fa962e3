"""Step 2: from raw runs to the facts that the figures and the text state, in no language."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from futoshiki.grid import Grid
from report.analysis import comparing
from report.analysis.comparing import Comparison, compare
from report.analysis.summaries import Group, Growth, Peak, Summary, growth, peak, summarise
from report.campaign.records import STATUSES, Campaign, ReportError, Run
from report.campaign.settings import (
    ADDED,
    ALL_RULES,
    BASELINE,
    NEEDS,
    ORDERS,
    REMOVED,
    USER,
)

# For each suite, the settings that are compared with each base.
COMPARISONS = {
    "easy": {
        "bt-binary": ("fc-binary", "bt-nary"),
        "bt-nary": ("fc-nary",),
        "fc-binary": ("fc-nary",),
        "fc-nary": ("fc-nary-lazy", "fc-nary-gac"),
        BASELINE: ("nary-dom/deg",),
    },
    "graded": {
        BASELINE: (*ORDERS, *ADDED, ALL_RULES, "fc-improved"),
        "fc-binary": ("dom",),
        "dom": (BASELINE,),
        "dom/ddeg": ("dom/wdeg",),
        "dom/wdeg": ("dom/wsigns",),
        **dict.fromkeys(ADDED, (ALL_RULES,)),
        "fc-improved": ("fast",),
    },
    "hard": {ALL_RULES: (*REMOVED, "fc-improved"), "fc-improved": ("fast",)},
    "density": {},
}


@dataclass(frozen=True)
class Study:
    """One suite of grids. `comparisons` is by base, then by setting.

    `ranking` puts first the setting that finishes most grids, and of equals the quickest.
    `straight` counts the grids that a setting solves without a wrong guess, and `refuted` those
    that it proves unsolvable before its first node.
    """

    grids: int
    timeout: float
    givens: float
    signs: float
    sizes: list[int]
    settings: dict[str, Summary]
    ranking: list[str]
    solvable: int
    unsolvable: int
    straight: dict[str, int]
    refuted: dict[str, int]
    finish_times: dict[str, list[float]]
    groups: list[Group]
    comparisons: dict[str, dict[str, Comparison]]


@dataclass(frozen=True)
class UserGrid:
    name: str
    size: int
    givens: int
    signs: int
    status: str
    runs: dict[str, dict[str, object]]


@dataclass(frozen=True)
class Facts:
    method: dict[str, object]
    studies: dict[str, Study]
    growth: dict[str, Growth | None]
    peaks: dict[str, Peak]
    user_grids: list[UserGrid]


def analyse(campaign: Campaign) -> Facts:
    if missing := campaign.missing():
        raise ReportError(
            f"{len(missing):,} of {len(campaign.planned()):,} runs are missing; "
            "to resume, run again the command that began these results"
        )
    studies = {name: _study(campaign, name) for name in NEEDS}
    ladder = NEEDS["density"]
    return Facts(
        _method(campaign),
        studies,
        {setting: growth(studies["easy"].groups, setting) for setting in ladder},
        {setting: peak(studies["density"].groups, setting) for setting in ladder},
        _user_grids(campaign),
    )


def _density(grid: Grid) -> int:
    return round(100 * len(grid.less) / max(2 * grid.size * (grid.size - 1), 1))


def _study(campaign: Campaign, name: str) -> Study:
    plan = campaign.plan
    suite = USER if USER in plan.suites and name != "density" else name
    grids = {number: each.grid for number, each in enumerate(plan.puzzles) if each.suite == suite}
    if not grids or not set(NEEDS[name]) <= set(plan.suites[suite].settings):
        raise ReportError(f"the results lack grids or settings of the suite {suite!r}")
    runs = {each: [campaign.runs[number, each] for number in grids] for each in NEEDS[name]}
    settings = {each: summarise(runs[each]) for each in runs}

    place: Callable[[Grid], int] = _density if name == "density" else lambda grid: grid.size
    places = [place(grid) for grid in grids.values()]

    def group(at: int) -> Group:
        chosen = [index for index, each in enumerate(places) if each == at]
        summaries = {each: summarise([runs[each][index] for index in chosen]) for each in runs}
        return Group(at, len(chosen), summaries)

    def straight(run: Run, grid: Grid) -> bool:
        return run.status == "solved" and run.nodes == grid.size**2

    def refuted(run: Run) -> bool:
        return run.status == "unsolvable" and not run.nodes

    def known(status: str) -> int:
        by_grid = zip(*runs.values(), strict=True)
        return sum(any(run.status == status for run in row) for row in by_grid)

    return Study(
        grids=len(grids),
        timeout=plan.suites[suite].timeout,
        givens=median(len(grid.givens) for grid in grids.values()),
        signs=median(len(grid.less) for grid in grids.values()),
        sizes=sorted({grid.size for grid in grids.values()}),
        settings=settings,
        ranking=sorted(
            runs, key=lambda each: (settings[each].stopped, settings[each].total_seconds)
        ),
        solvable=known("solved"),
        unsolvable=known("unsolvable"),
        refuted={each: sum(map(refuted, runs[each])) for each in runs},
        straight={each: sum(map(straight, runs[each], grids.values())) for each in runs},
        finish_times={
            each: sorted(run.seconds for run in runs[each] if not run.stopped) for each in runs
        },
        groups=[group(at) for at in sorted(set(places))],
        comparisons={
            base: {each: compare(each, base, runs) for each in others if each != base}
            for base, others in COMPARISONS[name].items()
        },
    )


def _method(campaign: Campaign) -> dict[str, object]:
    plan, runs = campaign.plan, campaign.runs.values()
    repeated = [run for run in runs if run.repeats > 1]
    noise = [run.median_seconds / run.seconds - 1 for run in repeated if run.seconds]
    long = [run for run in runs if run.repeats == 1]
    elapsed = sum(run.seconds for run in long)
    return {
        "cpu_share": min(sum(run.cpu_seconds for run in long) / elapsed, 1) if elapsed else None,
        "date": campaign.date,
        **{name: getattr(plan, name) for name in ("machine", "program", "seed", "jobs", "quick")},
        "grids": len(plan.puzzles),
        "settings": len(plan.settings),
        "runs": len(runs),
        **{status: sum(run.status == status for run in runs) for status in STATUSES},
        "repeated": len(repeated),
        "least_repeats": min((run.repeats for run in repeated), default=0),
        "most_repeats": max((run.repeats for run in repeated), default=0),
        "noise": median(noise or [0]),
        "time_margin": comparing.TIME_MARGIN - 1,
        "count_margin": comparing.COUNT_MARGIN - 1,
        "significance": comparing.SIGNIFICANCE,
    }


def _user_grids(campaign: Campaign) -> list[UserGrid]:
    listed = []
    for number, (suite, name, grid) in enumerate(campaign.plan.puzzles):
        if suite == USER:
            runs = {
                each: campaign.runs[number, each] for each in campaign.plan.suites[USER].settings
            }
            status = next((run.status for run in runs.values() if not run.stopped), "stopped")
            fields: dict[str, dict[str, object]] = {
                each: run._asdict() for each, run in runs.items()
            }
            listed.append(
                UserGrid(name, grid.size, len(grid.givens), len(grid.less), status, fields)
            )
    return listed
