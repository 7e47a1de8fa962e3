"""The strings of futoshiki.org: a square lattice of cells and gaps, and then its solution."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from futoshiki.errors import FormatError
from futoshiki.formats import clues, lattice
from futoshiki.formats.batches import Found, each_block, each_line, next_line_parses
from futoshiki.formats.lines import Lines, bare
from futoshiki.grid import Grid

HINT = r"^\s*[.\d][_()][.\d][._()^v\d]*___[._()^v\d]*\s*$"

_LARGEST = 9
_WITH_SOLUTION = {2 * (2 * size - 1) ** 2: size for size in range(2, _LARGEST + 1)}
_SIZES = _WITH_SOLUTION | {length // 2: size for length, size in _WITH_SOLUTION.items()}
_ACROSS = {"_": " ", "(": "<", ")": ">", "<": "<", ">": ">"}
_DOWN = {"_": " ", "^": "^", "v": "v", "V": "v"}
_XML_START = re.compile(r'[\s"]*<(\?xml|game|!--)', re.IGNORECASE)
_GAME_TAG = re.compile(r"<game(\s[^<>]*)?>", re.IGNORECASE)


def claims(lines: Lines) -> bool:
    return _starts_xml(lines) or next_line_parses(lines, _parse)


def puzzles(lines: Lines) -> Iterator[Found]:
    if lines.skip() and _starts_xml(lines):
        return _elements(lines)
    return each_line(lines, _parse)


def write(grid: Grid) -> str:
    if not 2 <= grid.size <= _LARGEST:
        raise clues.cannot_hold("futoshiki-org", f"a {grid.size}x{grid.size} grid")
    from futoshiki.solving import solve

    across, down = clues.single_sign_rows(grid, "futoshiki-org", "_")

    def flattened(rows: Sequence[Sequence[int]]) -> str:
        cells = ([value or "." for value in row] for row in rows)
        texts = ("".join(clues.interleaved(*row)) for row in zip(cells, across, strict=True))
        whole = "".join(clues.interleaved(texts, map("_".join, down)))
        return whole.replace("<", "(").replace(">", ")")

    # A grid with no solution is written twice.
    return flattened(grid.rows) + flattened(solve(grid).solution or grid.rows) + "\n"


def _parse(text: str) -> Grid:
    text = bare(text)
    size = _SIZES.get(len(text))
    if size is None:
        raise lattice.wrong_length(len(text), _WITH_SOLUTION)
    width = 2 * size - 1
    rows = [text[start : start + width] for start in range(0, len(text), width)]
    grid = _read_lattice(size, rows[:width])
    if len(rows) > width:
        # Real files have solutions that disagree with their puzzle, so only the shape is checked.
        try:
            _read_lattice(size, rows[width:])
        except FormatError as error:
            raise FormatError(f"in the solution, {error.cause}") from None
    return grid


def _read_lattice(size: int, rows: list[str]) -> Grid:
    for number, row in enumerate(rows[1::2], 1):
        if row[1::2].strip("_"):
            raise FormatError(f"a sign below row {number} is between two columns")
    return lattice.read_rows(size, rows[::2], [row[::2] for row in rows[1::2]], _ACROSS, _DOWN)


def _starts_xml(lines: Lines) -> bool:
    return _XML_START.match(lines.ahead(1)[0]) is not None


def _elements(lines: Lines) -> Iterator[Found]:
    reached = 0

    def read(lines: Lines) -> Grid:
        nonlocal reached
        try:
            return _read_element(lines)
        finally:
            reached = lines.number

    def starts(lines: Lines) -> bool:
        """A tag that a failed element has passed was inside a comment."""
        return lines.number >= reached and _GAME_TAG.search(lines.ahead(1)[0]) is not None

    return each_block(lines, read, starts, _starts_xml)


def _read_element(lines: Lines) -> Grid:
    """Read the next `<game>`. An XML parser would refuse the titles and notes that people add."""
    text, in_comment = "", False
    while not (tag := _GAME_TAG.search(text)):
        text, in_comment = _take_markup(lines, in_comment, "a <game> element")
    parts = [text[tag.end() :]]
    while "</game>" not in parts[-1].lower():
        text, in_comment = _take_markup(lines, in_comment, "</game>")
        if _GAME_TAG.search(text):
            lines.number -= 1
            raise FormatError("this <game> is not closed before the next")
        parts.append(text)
    content, _, rest = "".join(map(bare, parts)).lower().partition("</game>")
    if "<game" in rest:
        raise FormatError("each <game> element needs a line of its own")
    grid = _parse("".join(content.replace("&lt;", "<").replace("&gt;", ">").split()))
    while in_comment or bare(lines.at(lines.number) or "").startswith(("<!--", "</")):
        _, in_comment = _take_markup(lines, in_comment, "the end of the comment")
    # Comments further down may hold anything, even another lattice.
    while next(lines.following(), "").startswith("<!--"):
        text, in_comment = _take_markup(lines, False, "the comment")
        while in_comment:
            text, in_comment = _take_markup(lines, True, "the end of the comment")
        if "<game" in text.lower():
            lines.number -= 1
            break
    return grid


def _take_markup(lines: Lines, in_comment: bool, wanted: str) -> tuple[str, bool]:
    """The next line without XML comments, and whether it ends inside one."""
    text = lines.at(lines.number)
    if text is None:
        raise FormatError(f"the text ends before {wanted}")
    lines.number += 1
    kept = []
    for part in re.split("(<!--|-->)", text):
        if part in ("<!--", "-->"):
            in_comment = part == "<!--"
        elif not in_comment:
            kept.append(part)
    return "".join(kept), in_comment
