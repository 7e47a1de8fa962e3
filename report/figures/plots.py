"""The three kinds of plot. `series` maps each setting to its label."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, inf

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from report.analysis import Study
from report.analysis.comparing import Comparison, Difference
from report.analysis.estimates import LEAST
from report.figures.style import MONO, SERIES, WIDTH, set_decades

Words = dict[str, str]
THREE_MEASURES = ("seconds", "nodes", "checks")
GOLDEN = 0.618034


def _panels(
    count: int, height: float, *, left: float, gap: float, right: float = 0.12, legend: int = 0
) -> tuple[Figure, list[Axes]]:
    """Lengths are in inches, and `legend` is in rows. Automatic layout would double the time."""
    top, bottom = 0.22, 0.4 + (0.08 + 0.15 * legend if legend else 0)
    total, width = top + height + bottom, (WIDTH - left - right - gap * (count - 1)) / count
    figure = Figure((WIDTH, total))
    panels = []
    for index in range(count):
        x = left + index * (width + gap)
        axes = figure.add_axes((x / WIDTH, bottom / total, width / WIDTH, height / total))
        axes.xaxis.set_label_coords(0.5, -0.25 / height)
        panels.append(axes)
    return figure, panels


def _legend_rows(series: dict[str, str]) -> int:
    return 1 if len(series) < 5 else 2


def _legend(figure: Figure, series: dict[str, str], *, beside: bool = False) -> None:
    figure.legend(
        [Line2D([], [], **style) for style in SERIES[: len(series)]],
        list(series.values()),
        loc="center right" if beside else "lower center",
        ncols=1 if beside else ceil(len(series) / _legend_rows(series)),
        prop=MONO,
        borderaxespad=0,
    )


def curves(
    study: Study,
    series: dict[str, str],
    words: Words,
    measures: Sequence[str] = THREE_MEASURES,
    along: str = "size",
) -> Figure:
    """Medians and quartiles of each group. A hollow mark is a lower bound."""
    height = 1.55 if len(series) < 4 else 1.85
    figure, panels = _panels(len(measures), height, left=0.5, gap=0.4, legend=_legend_rows(series))
    places = [group.at for group in study.groups]
    gap = max((places[-1] - places[0]) / max(len(places) - 1, 1), 1)
    for axes, measure in zip(panels, measures, strict=True):
        axes.set_yscale("log")
        axes.minorticks_off()
        shown: list[float] = []
        for index, setting in enumerate(series):
            # `fast` counts no checks.
            if setting != "fast" or measure == "seconds":
                shift = (index - (len(series) - 1) / 2) * gap * min(0.16, 0.5 / len(series))
                shown += _curve(axes, study, setting, measure, index, shift)
        axes.set_ylim(set_decades(axes.yaxis, shown, measure, 9))
        axes.set_xlim(places[0] - gap / 2, places[-1] + gap / 2)
        axes.set_xticks(_spaced(places))
        axes.grid(axis="x", visible=False)
        axes.set(title=words[measure], xlabel=words[along])
    _legend(figure, series)
    return figure


def _spaced(places: list[int]) -> list[int]:
    """As many of the places as can be labelled without touching."""
    ticks = places[:1]
    for place in places:
        if place - ticks[-1] > (places[-1] - places[0]) / 6:
            ticks.append(place)
    return ticks


def _curve(
    axes: Axes, study: Study, setting: str, measure: str, index: int, shift: float
) -> list[float]:
    style, least = SERIES[index], LEAST[measure]
    spreads = [group.settings[setting].measures[measure] for group in study.groups]
    xs = [group.at + shift for group in study.groups]
    lower = [max(each.lower.value, least) for each in spreads]
    middle = [max(each.median.value, least) for each in spreads]
    upper = [max(each.upper.value, least) for each in spreads]
    axes.vlines(xs, lower, upper, color=style["color"], linewidth=0.6)
    axes.plot(xs, middle, **{**style, "marker": ""}, gid=f"{measure}:{setting}")
    for exact, face in ((True, style["color"]), (False, "white")):
        chosen = [at for at, each in enumerate(spreads) if each.median.exact == exact]
        axes.plot(
            [xs[at] for at in chosen],
            [middle[at] for at in chosen],
            **{**style, "linestyle": ""},
            markerfacecolor=face,
            gid=f"{measure}:{setting}:{'exact' if exact else 'bound'}",
            zorder=3,
        )
    return lower + upper


def solved_within(studies: dict[str, Study], series: dict[str, str], words: Words) -> Figure:
    """For each time, the share of grids that a setting finishes within it. Keys are titles."""
    beside = len(studies) == 1
    right, rows = (1.85, 0) if beside else (0.12, _legend_rows(series))
    figure, panels = _panels(len(studies), 1.8, left=0.5, gap=0.45, right=right, legend=rows)
    for axes, (title, study) in zip(panels, studies.items(), strict=True):
        times = {
            setting: [max(each, LEAST["seconds"]) for each in study.finish_times[setting]]
            for setting in series
        }
        every = [study.timeout, *(each for setting in series for each in times[setting])]
        axes.set_xscale("log")
        axes.minorticks_off()
        start, _ = set_decades(axes.xaxis, every, "seconds", 10 // len(studies))
        for index, setting in enumerate(series):
            shares = [100 * done / study.grids for done in range(len(times[setting]) + 1)]
            xs, ys = [start, *times[setting], max(every)], [*shares, shares[-1]]
            style = SERIES[index]
            axes.step(xs, ys, where="post", **{**style, "marker": ""}, gid=setting)
            marks = sorted({1 + (len(xs) - 2) * (6 * k + index + 1) // 36 for k in range(6)})
            axes.plot(
                [xs[at] for at in marks], [ys[at] for at in marks], **{**style, "linestyle": ""}
            )
        axes.axvline(study.timeout, color="#888888", linewidth=0.7)
        axes.annotate(
            words["limit"],
            (study.timeout, 3),
            (2, 0),
            textcoords="offset points",
            rotation=90,
            color="#555555",
        )
        axes.set(
            xlim=(start, 2.5 * max(every)), ylim=(-3, 104), title=title, xlabel=words["allowed"]
        )
    panels[0].set_ylabel(words["finished"])
    _legend(figure, series, beside=beside)
    return figure


def ratios(
    comparisons: dict[str, Comparison], words: Words, measures: Sequence[str] = THREE_MEASURES
) -> Figure:
    """A row for each comparison, under its label: a mark for each grid, a bar for the median."""
    left = 0.12 + 0.06 * max(map(len, comparisons))
    figure, panels = _panels(len(measures), 0.25 * len(comparisons), left=left, gap=0.3, right=0.15)
    for axes, measure in zip(panels, measures, strict=True):
        axes.set_xscale("log")
        axes.minorticks_off()
        shown = [0.5, 2.0]
        for row, comparison in enumerate(comparisons.values()):
            if row % 2 == 0:
                axes.axhspan(row - 0.5, row + 0.5, color="#f3f3f3", linewidth=0, zorder=0)
            shown += _strip(axes, row, comparison.measures[measure])
        axes.axvline(1, color="black", linewidth=0.6)
        axes.set_xlim(set_decades(axes.xaxis, shown, "ratio", 5))
        axes.set(title=words[measure], xlabel=words["better"])
        axes.set(ylim=(len(comparisons) - 0.5, -0.5), yticks=[])
    panels[0].set_yticks(range(len(comparisons)), list(comparisons), fontdict=MONO)
    panels[0].tick_params(axis="y", length=0, gridOn=False)
    return figure


def _strip(axes: Axes, row: int, difference: Difference) -> list[float]:
    """A triangle stands for a stopped run, and points to where the true ratio lies."""
    points: dict[str, list[tuple[float, float]]] = {"o": [], "<": [], ">": []}
    for index, (low, high) in enumerate(difference.ratios):
        marker = "o" if low == high else ">" if high == inf else "<"
        scatter = 0.64 * ((0.5 + index * GOLDEN) % 1 - 0.5)
        points[marker].append((high if marker == "<" else low, row + scatter))
    crowded = len(difference.ratios) > 30
    for marker, chosen in points.items():
        axes.plot(
            [x for x, _ in chosen],
            [y for _, y in chosen],
            linestyle="",
            marker=marker,
            markersize=(1.7 if marker == "o" else 3) * (1 if crowded else 1.4),
            markeredgewidth=0.45,
            color="#6b2400" if marker != "o" else "#7db0d8" if crowded else "#3f86ba",
            markerfacecolor=None if marker == "o" else "none",
        )
    if difference.verdict != "unknown":
        median = 1 / difference.factor if difference.verdict == "less" else difference.factor
        axes.plot([median] * 2, [row - 0.4, row + 0.4], color="black", linewidth=1.8, gid="median")
    return [x for chosen in points.values() for x, _ in chosen]
