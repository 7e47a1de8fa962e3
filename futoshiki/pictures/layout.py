"""Arranges grids on a sheet that fits them, or on pages of paper. Lengths on paper are points."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from futoshiki.grid import Grid, Solution
from futoshiki.pictures.drawing import (
    FOLIO,
    LABEL,
    TITLE,
    caption,
    document,
    extent,
    figure,
)

_PAPER_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
PAPERS = tuple(_PAPER_SIZES)

PAGE_MARGIN, HEADER, GUTTER, LABEL_HEIGHT = 44, 36, 38, 16
# A cell on paper is at most about 2 cm wide.
LARGEST_SCALE = 1.4
SHEET_MARGIN, SHEET_HEADER, SHEET_GUTTER, SHEET_LABEL_HEIGHT = 12, 44, 44, 28
# Up to a size: how many puzzles fit on a page with room to write, and how many answers to read.
_CROWDING = ((6, 6, 12), (9, 4, 12), (12, 2, 6), (20, 1, 2))


class Panel(NamedTuple):
    grid: Grid
    rows: Solution | None
    label: str


class Picture(NamedTuple):
    svg: str
    width: float
    height: float


def sheet(panels: Sequence[Panel], title: str | None) -> Picture:
    """One picture, as large as its grids need."""
    side = max(extent(panel.grid.size) for panel in panels)
    columns = math.ceil(math.sqrt(len(panels)))
    label_height = SHEET_LABEL_HEIGHT if any(panel.label for panel in panels) else 0
    top = SHEET_MARGIN + (SHEET_HEADER if title else 0)
    across, down = side + SHEET_GUTTER, side + label_height + SHEET_GUTTER
    width = 2 * SHEET_MARGIN + columns * across - SHEET_GUTTER
    height = top + math.ceil(len(panels) / columns) * down - SHEET_GUTTER + SHEET_MARGIN
    room = width - 2 * SHEET_MARGIN
    parts = [caption(title, width / 2, SHEET_MARGIN + 22, 24, room, TITLE)] if title else []
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        x, y = SHEET_MARGIN + column * across, top + row * down
        parts += _panel(panel, x, y, extent(panel.grid.size), label_height)
    return Picture(document(width, height, parts), width, height)


def booklet(
    puzzles: Sequence[Panel],
    answers: Sequence[Panel],
    title: str | None,
    paper: str,
    per_page: int | None,
) -> Iterator[Picture]:
    def puzzle_slots(size: int) -> int:
        return per_page or min(_crowding(size)[0], len(puzzles))

    def answer_slots(size: int) -> int:
        return max(puzzle_slots(size), _crowding(size)[1])

    pages = [(*page, title) for page in _paginate(puzzles, puzzle_slots)]
    pages += [(*page, "Answers") for page in _paginate(answers, answer_slots)]
    for number, (panels, slots, heading) in enumerate(pages, 1):
        yield _page(panels, slots, heading, number, paper)


def _crowding(size: int) -> list[int]:
    return next((counts for largest, *counts in _CROWDING if size <= largest), [1, 1])


def _paginate(
    panels: Sequence[Panel], slots_for: Callable[[int], int]
) -> Iterator[tuple[list[Panel], int]]:
    """Each page's panels, in order, and its slots: as many as its largest grid allows."""
    page: list[Panel] = []
    slots = 0
    for panel in panels:
        allowed = slots_for(panel.grid.size)
        if page and len(page) >= min(slots, allowed):
            yield page, slots
            page = []
        slots = min(slots, allowed) if page else allowed
        page.append(panel)
    if page:
        yield page, slots


def _page(
    panels: Sequence[Panel], slots: int, heading: str | None, number: int, paper: str
) -> Picture:
    width, height = _PAPER_SIZES[paper]
    top = PAGE_MARGIN + (HEADER if heading else 0)
    room, depth = width - 2 * PAGE_MARGIN, height - top - PAGE_MARGIN

    def pitches(columns: int) -> tuple[float, float]:
        return (room + GUTTER) / columns, (depth + GUTTER) / math.ceil(slots / columns)

    def side(columns: int) -> float:
        across, down = pitches(columns)
        return min(across, down - LABEL_HEIGHT) - GUTTER

    columns = max(range(1, slots + 1), key=side)
    across, down = pitches(columns)
    parts = [caption(str(number), width / 2, height - PAGE_MARGIN / 2, 9, room, FOLIO)]
    if heading:
        parts.append(caption(heading, width / 2, PAGE_MARGIN + 14, 18, room, TITLE))
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        drawn = min(side(columns), LARGEST_SCALE * extent(panel.grid.size))
        x = PAGE_MARGIN + column * across + (across - GUTTER - drawn) / 2
        parts += _panel(panel, x, top + row * down, drawn, LABEL_HEIGHT)
    return Picture(document(width, height, parts), width, height)


def _panel(panel: Panel, x: float, y: float, side: float, label_height: float) -> Iterator[str]:
    if panel.label:
        yield caption(panel.label, x, y + 0.62 * label_height, 0.62 * label_height, side, LABEL)
    yield figure(panel.grid, panel.rows, x, y + label_height, side)
