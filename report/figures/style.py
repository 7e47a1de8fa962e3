"""The look and the words of the figures. Marks and dashes tell series apart in greyscale."""

from __future__ import annotations

from math import ceil, floor, log10
from typing import Any

from matplotlib.axis import Axis

# The width of the page's text, in inches: figures are placed at their own size.
WIDTH = 6.5
MONO = {"family": "DejaVu Sans Mono", "size": 7}
PARAMETERS: dict[Any, Any] = {
    "font.size": 7.5,
    "axes.titlesize": 8,
    "axes.titley": 1.0,
    "axes.titleweight": "bold",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e0e0e0",
    "grid.linewidth": 0.5,
    "lines.linewidth": 1.1,
    "lines.markersize": 4.2,
    "lines.markeredgewidth": 0.8,
    "legend.frameon": False,
    "legend.handlelength": 3.2,
    "legend.columnspacing": 1.4,
    "svg.fonttype": "path",
    "svg.hashsalt": "futoshiki",
}
SERIES: tuple[dict[str, Any], ...] = (
    {"color": "#000000", "marker": "o", "linestyle": "-"},
    {"color": "#3b8fd0", "marker": "s", "linestyle": (0, (4, 1.5))},
    {"color": "#eb9a2e", "marker": "^", "linestyle": (0, (1, 1))},
    {"color": "#00603f", "marker": "D", "linestyle": (0, (5, 1.2, 1, 1.2))},
    {"color": "#b8508f", "marker": "v", "linestyle": (0, (2, 1))},
    {"color": "#7a7a7a", "marker": "P", "markersize": 5.6, "linestyle": (0, (8, 1.5))},
)

WORDS = {
    "en": {
        "seconds": "Time",
        "nodes": "Nodes",
        "checks": "Constraint checks",
        "comparisons": "Comparisons",
        "size": "size n",
        "density": "density of signs (%)",
        "allowed": "time allowed for each grid",
        "finished": "grids finished (%)",
        "limit": "limit",
        "graded": "Graded grids",
        "hard": "Hard grids",
        "all-rules": "all rules",
        "without": "without",
        "better": "← less   more →",
    },
    "fr": {
        "seconds": "Temps",
        "nodes": "Nœuds",
        "checks": "Tests de contraintes",
        "comparisons": "Comparaisons",
        "size": "taille n",
        "density": "densité de signes (%)",
        "allowed": "temps accordé à chaque grille",
        "finished": "grilles terminées (%)",
        "limit": "limite",
        "graded": "Grilles graduées",
        "hard": "Grilles difficiles",
        "all-rules": "toutes règles",
        "without": "sans",
        "better": "← moins   plus →",
    },
}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_label(exponent: int, kind: str) -> str:
    """Ten to the `exponent`, as a count, as "seconds" or as a "ratio"."""
    if kind == "seconds":
        thousands = min(max(exponent // 3, -3), 0)
        return f"{10 ** (exponent - 3 * thousands):g} {('s', 'ms', 'µs', 'ns')[-thousands]}"
    size = abs(exponent)
    power = str(10**size) if size < 3 else "10" + str(size).translate(_RAISED)
    return power if kind != "ratio" or not exponent else "×÷"[exponent < 0] + power


def set_decades(axis: Axis, values: list[float], kind: str, most_ticks: int) -> tuple[float, float]:
    """Put ticks on a log axis, and return limits that hold the values and two ticks at least."""
    low, high = floor(log10(min(values))), ceil(log10(max(values)))
    high = max(high, low + 1)
    step = ceil((high - low + 1) / most_ticks)
    exponents = [each for each in range(low, high + 1) if each % step == 0]
    axis.set_ticks([10.0**each for each in exponents], [power_label(e, kind) for e in exponents])
    margin = 0.04 * (high - low)
    return 10 ** (low - margin), 10 ** (high + margin)
