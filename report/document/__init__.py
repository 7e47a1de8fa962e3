"""Step 4: from facts and figures to the PDF. The text is in the Typst files of this folder."""

from __future__ import annotations

import json
from pathlib import Path

import typst

from futoshiki.formats import dumps, parse
from futoshiki.pictures import svg
from futoshiki.solving import solve
from report.analysis import Facts
from report.background import in_background
from report.document.examples import EXAMPLES

# The puzzle of the manual, which is grids/example.fut.
MANUAL_GRID = """5
0 0>0 0 0
..^..
0<0 0 0 5
.....
1 0>0<0 0
.....
0 0 0 0 0
...^v
0 1 0 0 0
"""
_ONLY_PLOTTED = ("ratios", "finish_times")


def typeset(facts: Facts, figures: dict[str, str], lang: str, author: str = "") -> bytes:
    grid = parse(MANUAL_GRID)
    pictures = {"puzzle": svg(grid), "solution": svg(grid, solve(grid).solution)}
    # All of this arrives as data, so no text of a user's is ever read as Typst code.
    inputs = {
        "lang": lang,
        "author": author,
        "facts": json.dumps(facts, default=_fields, allow_nan=False),
        "figures": json.dumps({**figures, **pictures}),
        "examples": json.dumps({rule: each._asdict() for rule, each in EXAMPLES.items()}),
        "grid": dumps(grid, "fut").strip(),
    }
    main = Path(__file__).with_name("main.typ")
    [(_, pdf)] = in_background(lambda path: typst.compile(str(path), sys_inputs=inputs), [main])
    assert isinstance(pdf, bytes)
    return pdf


def _fields(record: object) -> dict[str, object]:
    return {name: value for name, value in vars(record).items() if name not in _ONLY_PLOTTED}
