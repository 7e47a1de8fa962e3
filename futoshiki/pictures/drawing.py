"""The pieces of a picture, as SVG."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from futoshiki.grid import Grid

CELL, GAP = 40, 18
PITCH = CELL + GAP
# Half the length of a sign, and half its opening.
SIGN_LENGTH, SIGN_OPENING = 4, 6.5
INK, PENCIL, SHADE, GREY = "#1a1a1a", "#1f5fae", "#eeeeee", "#555555"
# Typst carries DejaVu Sans Mono, so text appears even on a machine with no fonts.
FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif, 'DejaVu Sans Mono'"
TITLE = f'fill="{INK}" font-weight="bold" text-anchor="middle"'
LABEL = f'fill="{GREY}"'
FOLIO = f'fill="{GREY}" text-anchor="middle"'
FIRST_WIDE_CHARACTER = "\u2e80"
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def extent(size: int) -> int:
    return size * PITCH - GAP


def document(width: float, height: float, parts: Iterable[str]) -> str:
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="{FONTS}">'
    )
    paper = f'<rect width="{width:g}" height="{height:g}" fill="#ffffff"/>'
    return "\n".join([head, paper, *parts, "</svg>", ""])


def caption(text: str, x: float, y: float, size: float, room: float, style: str) -> str:
    """A line of text, made smaller if it would be wider than `room`."""
    ems = sum(0.62 if character < FIRST_WIDE_CHARACTER else 1 for character in text)
    size = min(size, room / max(ems, 1))
    content = escape(_NOT_XML.sub(" ", text))
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:.3g}" {style}>{content}</text>'


def figure(
    grid: Grid, rows: Sequence[Sequence[int]] | None, x: float, y: float, width: float
) -> str:
    """The grid in a square at `(x, y)`. `rows` fills the cells that are not given."""
    size, givens = grid.size, grid.rows
    cells = [(row, column) for row in range(size) for column in range(size)]
    given = [(r, c) for r, c in cells if givens[r][c]]
    entered = [(r, c) for r, c in cells if rows and rows[r][c] and not givens[r][c]]
    font_size = 26 if size < 10 else 22
    parts = [
        f'<g transform="translate({x:g} {y:g}) scale({width / extent(size):g})" '
        f'font-size="{font_size}" text-anchor="middle">',
        _path(map(_box, given), f'fill="{SHADE}"'),
        _path(map(_box, cells), f'fill="none" stroke="{INK}" stroke-width="1.4"'),
        _path(
            _signs(grid),
            f'fill="none" stroke="{INK}" stroke-width="2" stroke-linecap="round" '
            'stroke-linejoin="round"',
        ),
        *_digits(given, givens, font_size, f'fill="{INK}" font-weight="bold"'),
        *_digits(entered, rows or (), font_size, f'fill="{PENCIL}"'),
        "</g>",
    ]
    return "\n".join(filter(None, parts))


def _path(strokes: Iterable[str], style: str) -> str:
    data = "".join(strokes)
    return f'<path {style} d="{data}"/>' if data else ""


def _box(cell: tuple[int, int]) -> str:
    return f"M{cell[1] * PITCH} {cell[0] * PITCH}h{CELL}v{CELL}h-{CELL}z"


def _signs(grid: Grid) -> Iterator[str]:
    """Each sign is a wedge whose tip points at the lesser cell."""
    for row, column, row2, column2 in grid.less:
        x, y = ((column + column2) * PITCH + CELL) / 2, ((row + row2) * PITCH + CELL) / 2
        right, down = column2 - column, row2 - row
        mouth_x, mouth_y = x + right * SIGN_LENGTH, y + down * SIGN_LENGTH
        spread_x, spread_y = down * SIGN_OPENING, right * SIGN_OPENING
        yield (
            f"M{mouth_x - spread_x:g} {mouth_y - spread_y:g}"
            f"L{x - right * SIGN_LENGTH:g} {y - down * SIGN_LENGTH:g}"
            f"L{mouth_x + spread_x:g} {mouth_y + spread_y:g}"
        )


def _digits(
    cells: list[tuple[int, int]], rows: Sequence[Sequence[int]], font_size: int, style: str
) -> Iterator[str]:
    # Viewers disagree on dominant-baseline, so digits are centred by their usual height.
    baseline = CELL / 2 + 0.36 * font_size
    for row, column in cells:
        x, y = column * PITCH + CELL / 2, row * PITCH + baseline
        yield f'<text x="{x:g}" y="{y:g}" {style}>{rows[row][column]:d}</text>'
