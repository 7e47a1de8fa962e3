"""The settings that the report compares, under the names that saved results use."""

from __future__ import annotations

from report.campaign.records import Setting

BASICS = ("bt-binary", "bt-nary", "fc-binary", "fc-nary", "fc-nary-lazy", "fc-nary-gac")
# The report defines each of these, so they are listed here and not taken from the library.
HEURISTICS = (
    *("lex", "dom", "deg", "dom/deg", "dom/ddeg", "dom/wdeg"),
    *("chain", "dom/chain", "dom/signs", "dom/wsigns"),
)
RULES = ("givens", "naked-singles", "chains", "hidden-singles", "peaks", "hall-sets", "fish")

BASELINE = "dom/deg"
ALL_RULES = "all-rules"
ADDED = tuple(f"+{rule}" for rule in RULES)
REMOVED = tuple(f"-{rule}" for rule in RULES)


def _improved(rules: tuple[str, ...], heuristic: str = BASELINE) -> Setting:
    return Setting("fc-improved", heuristic, ",".join(rules))


SETTINGS = {
    **{algorithm: Setting(algorithm, "lex") for algorithm in BASICS},
    **{heuristic: Setting("fc-binary", heuristic) for heuristic in HEURISTICS[1:]},
    "nary-dom/deg": Setting("fc-nary", BASELINE),
    **{f"+{rule}": _improved((rule,)) for rule in RULES},
    ALL_RULES: _improved(RULES),
    **{f"-{rule}": _improved(tuple(kept for kept in RULES if kept != rule)) for rule in RULES},
    "fc-improved": _improved(RULES, "dom/wdeg"),
    "fast": Setting("fast"),
}

# `fc-binary` is the setting of the heuristic `lex`.
ORDERS = ("fc-binary", *HEURISTICS[1:])
LADDER = ("bt-binary", "fc-binary", BASELINE, "dom/wdeg", "fc-improved", "fast")
FINALISTS = (BASELINE, "dom/wdeg", ALL_RULES, "fc-improved", "fast")

# The settings that each suite must have. A user's grids stand in for all but the last.
NEEDS = {
    "easy": (*BASICS, "nary-dom/deg", *LADDER),
    "graded": (*ORDERS, *ADDED, *FINALISTS),
    "hard": (*REMOVED, *FINALISTS),
    "density": LADDER,
}
USER = "user"
