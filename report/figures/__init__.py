"""Step 3: from facts to figures."""

from __future__ import annotations

import io
from collections.abc import Iterator

import matplotlib.style
from matplotlib.figure import Figure

from report.analysis import Facts
from report.analysis.estimates import MEASURES
from report.campaign.settings import (
    ADDED,
    ALL_RULES,
    BASELINE,
    BASICS,
    FINALISTS,
    LADDER,
    ORDERS,
    REMOVED,
)
from report.figures.plots import curves, ratios, solved_within
from report.figures.style import PARAMETERS, WORDS


def draw(facts: Facts, lang: str) -> dict[str, str]:
    """Each figure as SVG with its text as paths, by name."""
    drawn = {}
    # The user's own matplotlib settings must not change the report.
    with matplotlib.style.context(["default", PARAMETERS]):
        for name, figure in figures(facts, lang):
            text = io.StringIO()
            figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
            drawn[name] = text.getvalue()
    return drawn


def figures(facts: Facts, lang: str) -> Iterator[tuple[str, Figure]]:
    words = WORDS[lang]
    easy, graded, hard = (facts.studies[name] for name in ("easy", "graded", "hard"))

    def named(*settings: str) -> dict[str, str]:
        return {setting: setting for setting in settings}

    def order(setting: str) -> str:
        return "lex" if setting == "fc-binary" else setting

    def in_full(*settings: str) -> dict[str, str]:
        labels = {each: f"fc-binary, {order(each)}" for each in ORDERS}
        labels["bt-binary"] = "bt-binary, lex"
        labels[ALL_RULES], labels["fc-improved"] = "fc-improved, dom/deg", "fc-improved, dom/wdeg"
        return {setting: labels.get(setting, setting) for setting in settings}

    yield "overview", solved_within({"": easy}, in_full(*LADDER), words)
    yield "binary", curves(easy, named("bt-binary", "fc-binary"), words)
    yield "nary", curves(easy, named("bt-nary", "fc-nary"), words)
    yield "basics-solved", solved_within({"": easy}, named(*BASICS[:4]), words)
    yield "models", curves(easy, named(*BASICS[:4]), words, MEASURES)
    yield "variants", curves(easy, named(*BASICS[3:]), words, MEASURES)

    against = graded.comparisons[BASELINE]
    yield "heuristics", ratios({order(e): against[e] for e in ORDERS if e != BASELINE}, words)
    orders = ("fc-binary", BASELINE, "dom/wdeg", "dom/wsigns")
    yield "heuristics-sizes", curves(graded, {each: order(each) for each in orders}, words)
    added = {f"+ {each[1:]}": against[each] for each in ADDED}
    yield "added", ratios({**added, words[ALL_RULES]: against[ALL_RULES]}, words)
    without = hard.comparisons[ALL_RULES]
    yield "removed", ratios({f"{words['without']} {e[1:]}": without[e] for e in REMOVED}, words)

    yield "finalists", curves(graded, in_full(*FINALISTS), words)
    studies = {"": graded} if facts.user_grids else {words["graded"]: graded, words["hard"]: hard}
    yield "solved", solved_within(studies, in_full(*FINALISTS), words)
    yield "sizes", curves(easy, in_full(*LADDER), words)
    yield "density", curves(facts.studies["density"], in_full(*LADDER), words, along="density")
