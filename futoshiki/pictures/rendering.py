"""From grids to a file: grades and solves them as needed, lays them out and converts."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from futoshiki._binding.request import require_grid, whole_number
from futoshiki.errors import OptionError
from futoshiki.files import atomic_output
from futoshiki.grid import Grid
from futoshiki.pictures.converting import convert, require_typst
from futoshiki.pictures.layout import PAPERS, Panel, booklet, sheet
from futoshiki.puzzles.clock import Watch
from futoshiki.puzzles.explaining import Explanation, explain

KINDS = (".pdf", ".png", ".svg")
MOST_ON_A_PAGE = 24
MOST_ON_A_SHEET = 100
_FLAWS = {"unsolvable": "no solution", "multiple": "several solutions", "stopped": "not graded"}


def svg(grid: Grid, rows: Sequence[Sequence[int]] | None = None) -> str:
    """One grid as SVG. `rows`, such as a solution, fills its empty cells; 0 leaves one empty."""
    require_grid(grid)
    if rows is not None and (len(rows) != grid.size or any(len(row) != grid.size for row in rows)):
        raise OptionError(f"rows is not {grid.size} rows of {grid.size} values")
    return sheet([Panel(grid, None if rows is None else tuple(map(tuple, rows)), "")], None).svg


def render(
    grids: Grid | Iterable[Grid],
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    labels: bool | None = None,
    answers: bool | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    timeout: float | None = None,
    watch: Watch | None = None,
) -> tuple[str, ...]:
    """Write a PDF booklet, or one SVG or PNG picture, as the suffix of `path` says.

    `labels` shows each puzzle's number and difficulty; it is on but for a picture of one puzzle.
    `answers` adds the solutions at the end; it is on for a PDF. `paper` is one of PAPERS.
    `timeout` bounds the grading of each puzzle. Returns the status that `grade` gives to each
    puzzle, or nothing if there were neither labels nor answers to work out.
    """
    kind = picture_kind(path)
    if paper not in PAPERS:
        raise OptionError(f"{paper!r} is not a paper: use {' or '.join(PAPERS)}")
    if per_page is not None and whole_number("per_page", per_page, least=1) > MOST_ON_A_PAGE:
        raise OptionError(f"a page holds at most {MOST_ON_A_PAGE} puzzles, not {per_page}")
    puzzles = _listed(grids, kind)
    labels = kind == ".pdf" or len(puzzles) > 1 if labels is None else labels
    answers = kind == ".pdf" if answers is None else answers

    front, back, statuses = [], [], []
    for number, grid in enumerate(puzzles, 1):
        label = ""
        if labels or answers:
            solved = explain(grid, timeout=timeout, watch=watch)
            statuses.append(solved.status)
            label = _label(number, solved, labels)
            if answers:
                back.append(Panel(grid, solved.solution, label))
        front.append(Panel(grid, None, label))

    if kind == ".pdf":
        pages = list(booklet(front, back, title, paper, per_page))
        content = convert(pages, "pdf", title or "Futoshiki", watch)
    else:
        picture = sheet(front + back, title)
        content = picture.svg.encode() if kind == ".svg" else convert([picture], "png", "", watch)
    with atomic_output(path) as stream:
        stream.write(content)
    return tuple(statuses)


def picture_kind(path: str | os.PathLike[str]) -> str:
    """The suffix of `path`, if that kind of file can be written here."""
    kind = os.path.splitext(path)[1].lower()
    if kind not in KINDS:
        raise OptionError(f"{os.fspath(path)}: the name must end in .pdf, .png or .svg")
    if kind != ".svg":
        require_typst()
    return kind


def _listed(grids: Grid | Iterable[Grid], kind: str) -> list[Grid]:
    puzzles = [grids] if isinstance(grids, Grid) else list(grids)
    for grid in puzzles:
        require_grid(grid)
    if not puzzles:
        raise OptionError("there is no puzzle to draw")
    if kind != ".pdf" and len(puzzles) > MOST_ON_A_SHEET:
        raise OptionError(
            f"one picture holds at most {MOST_ON_A_SHEET} puzzles, not {len(puzzles)}: write a PDF"
        )
    return puzzles


def _label(number: int, solved: Explanation, with_grade: bool) -> str:
    """Even without grades, the numbers stay: they pair the puzzles with their answers."""
    note = _FLAWS.get(solved.status) or (solved.difficulty if with_grade else None)
    return f"No. {number} · {note}" if note else f"No. {number}"
