"""Sizes of paper and widths of pictures, as people write them."""

from __future__ import annotations

import re
from typing import NamedTuple

from futoshiki.errors import OptionError

INCH = 72
POINTS = {"in": INCH, "cm": INCH / 2.54, "mm": INCH / 25.4, "pt": 1}
_NAMED = {"a4": "210x297mm", "letter": "8.5x11in", "a5": "148x210mm", "b5": "176x250mm"}
PAPERS = tuple(_NAMED)
SHORTEST_SIDE_MM, LONGEST_SIDE_MM = 75, 1000

_NUMBER = r"([0-9]{1,5}(?:\.[0-9]{1,6})?)"
_UNIT = f"({'|'.join(POINTS)})"


class Length(NamedTuple):
    amount: float
    unit: str  # "px", or one of POINTS


def paper_size(paper: str) -> tuple[float, float]:
    """The width and the height, in points."""
    text = _plain(paper)
    match = re.fullmatch(rf"{_NUMBER}{_UNIT}?x{_NUMBER}{_UNIT}", _NAMED.get(text, text))
    if match is None:
        raise OptionError(
            f"{paper!r} is not a paper: use {', '.join(PAPERS)}, or a size as in 6x9in or 148x210mm"
        )
    size = float(match[1]) * POINTS[match[2] or match[4]], float(match[3]) * POINTS[match[4]]
    if not all(SHORTEST_SIDE_MM <= round(side / POINTS["mm"]) <= LONGEST_SIDE_MM for side in size):
        raise OptionError(
            f"the sides of the paper {paper!r} must be {SHORTEST_SIDE_MM} to {LONGEST_SIDE_MM} mm"
        )
    return size


def length(width: str | float) -> Length:
    """A bare number is pixels."""
    match = re.fullmatch(rf"{_NUMBER}(px|{_UNIT})?", _plain(width))
    if match is None or not float(match[1]):
        raise OptionError(f"{width!r} is not a width such as 600px, 8cm, 80mm or 3in")
    return Length(float(match[1]), match[2] or "px")


def _plain(text: object) -> str:
    return "".join(str(text).lower().split()).replace("×", "x").replace(",", ".").replace('"', "in")
