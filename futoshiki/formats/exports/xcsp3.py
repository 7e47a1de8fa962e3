"""An XCSP3-core instance."""

from __future__ import annotations

from futoshiki.formats.clues import as_text
from futoshiki.grid import Grid


def write(grid: Grid) -> str:
    size = grid.size
    rules = [f"eq(x[{row}][{column}],{value})" for row, column, value in grid.givens]
    rules += ["lt(x[{}][{}],x[{}][{}])".format(*pair) for pair in grid.less]
    # Solvers refuse an all-different of one variable, and an instance with no constraint.
    latin = "<allDifferent> <matrix> x[][] </matrix> </allDifferent>"
    return as_text(
        [
            '<instance format="XCSP3" type="CSP">',
            "  <variables>",
            f'    <array id="x" size="[{size}][{size}]"> 1..{size} </array>',
            "  </variables>",
            "  <constraints>",
            f"    {latin if size > 1 else '<intension> eq(x[0][0],1) </intension>'}",
            *(f"    <intension> {rule} </intension>" for rule in rules),
            "  </constraints>",
            "</instance>",
        ]
    )
