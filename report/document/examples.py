"""The small picture of each rule, for grids of size 5. A test runs the rules on them."""

from __future__ import annotations

from typing import NamedTuple


class Example(NamedTuple):
    """The top rows of a grid. A cell is its candidates, and `-` comes before those it loses.

    `*` marks the cells that the rule reasons from. `signs` lie between the cells of the first row.
    """

    rows: tuple[str, ...]
    signs: str = ""


EXAMPLES = {
    "givens": Example(("*3 45-123 1245-3 1245-3 1245-3",), "<"),
    "naked-singles": Example(("13-2 *2 14-2 345 35-2",)),
    "chains": Example(("*123-45 *234-15 *345-12 12345 12345",), "<<"),
    "hidden-singles": Example(("123 234 *5-13 124 134",)),
    "peaks": Example(("*123 *234 45-3 *1234 12345",), "<<>"),
    "hall-sets": Example(("*12 34-1 *12 35-12 45-2",)),
    "fish": Example(("*125 234 345 *134 245", "*134 245 235 *125 345", "24-1 135 124 35-1 1345")),
}
