"""Game IDs of Simon Tatham's Unequal: bare, in a URL or in a save file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from operator import itemgetter

from futoshiki.errors import FormatError
from futoshiki.formats import clues
from futoshiki.formats.batches import Found, each_line
from futoshiki.formats.limits import excerpt
from futoshiki.formats.lines import PADDING, Lines, is_number
from futoshiki.grid import DOWN, LEFT, MAX_SIZE, RIGHT, UP, Grid, cell_name

HINT = r"^\d+\w*:|\d[URDL],"

_SIDES = {"U": UP, "R": RIGHT, "D": DOWN, "L": LEFT}
_LETTERS = ["".join(c for c, side in _SIDES.items() if sides & side) for sides in range(16)]
_BLANKS = PADDING.replace(",", "").replace(";", "")
_DIGITS = "0123456789"
_SMALLEST, _LARGEST = 3, 32
# Before a number, `a` stands for one empty cell, `b` for two, and so on.
_SKIPS = r"(?<![^,])[ \t]*([a-zA-Z]{1,200})(?=[0-9])"
_ESCAPES = {"%3A": ":", "%2C": ",", "%23": "#", "%20": " "}


class _Cells(dict[str, bytes]):
    """For one size, maps the text of a cell to its value and its sides, a byte each."""

    def __init__(self, size: int) -> None:
        self.size = size
        edges = bytes(
            (row == 0) * UP | (row == size - 1) * DOWN | (at == 0) * LEFT | (at == size - 1) * RIGHT
            for row in range(size)
            for at in range(size)
        )
        self.edges = int.from_bytes(edges, "little")

    def __missing__(self, text: str) -> bytes:
        cell = text.strip(_BLANKS).upper()
        digits = cell.rstrip("URDL")
        if not is_number(digits):
            raise FormatError(f"the cell {excerpt(text, 12)} is not a value and any of U, R, D, L")
        if int(digits) > self.size:
            raise FormatError(f"a cell holds {int(digits)}, above the size {self.size}")
        packed = bytes([int(digits), sum(side for c, side in _SIDES.items() if c in cell)])
        if len(self) < 2000 and len(text) < 10:
            self[text] = packed
        return packed


# Keyed by the parameters as written, such as "7dx".
_TABLES: dict[str, _Cells] = {}


def looks_like_id(text: str) -> bool:
    """Whether a text is meant as a game ID, a seed or a URL with one, be it right or wrong."""
    head = _without_url(text[:500].replace('"', " ").strip(PADDING)).replace("#", ":")
    parameters, colon, rest = head.partition(":")
    letters = parameters.rstrip().lstrip(_DIGITS)
    sized = parameters[:1].isdigit() and len(letters) < 5 and (not letters or letters.isalpha())
    # "5#note" is a size with a comment.
    return sized and bool(colon) and (rest[:1].isdigit() or (":" in text and _has_cells(rest)))


def _has_cells(description: str) -> bool:
    return "," in description or description.lstrip(" \tabcdefghijklmnopqrstuvwxyz")[:1].isdigit()


def claims(lines: Lines) -> bool:
    return looks_like_id(lines.ahead(1)[0]) or starts_save_file(lines)


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_line(lines, parse, _save_file)


def parse(text: str) -> Grid:
    parameters, _, description = text.partition(":")
    table = _TABLES.get(parameters)
    if table is None or not description.endswith(",") or "#" in description or ";" in description:
        table, description = _tidied(text)
    size, cells = table.size, description.split(",")
    if len(cells) != size * size + 1:
        table, description = _tidied(text)
        cells = description.split(",")
        if len(cells) != size * size + 1:
            raise FormatError(f"the ID has {clues.counted(len(cells) - 1, 'cell')}, not {size**2}")
    # The spare last item makes itemgetter return a tuple even for one cell.
    cells[-1] = "0"
    packed = b"".join(itemgetter(*cells)(table))
    signs = packed[1:-2:2]
    if outside := int.from_bytes(signs, "little") & table.edges:
        cell = ((outside & -outside).bit_length() - 1) // 8
        raise FormatError(f"a sign of {cell_name(*divmod(cell, size))} is off the edge")
    return Grid._packed(size, packed[:-2:2], signs)


def write(grid: Grid) -> str:
    cells = zip(grid._cells, grid._signs, strict=True)
    return f"{grid.size}:{''.join(f'{value}{_LETTERS[sides]},' for value, sides in cells)}\n"


def refusal(grid: Grid) -> str | None:
    """Why Unequal itself would not open the grid's ID, which we read all the same."""
    if not _SMALLEST <= grid.size <= _LARGEST:
        return f"Unequal opens only sizes {_SMALLEST} to {_LARGEST}, so it will refuse this ID"
    if clues.has_opposite_signs(grid):
        return "Unequal will refuse this ID, which has two opposite signs in one gap"
    return None


def _without_url(text: str) -> str:
    address, hash_sign, game = text.partition("#")
    if hash_sign and game[:1].isdigit() and ("/" in address or ".htm" in address.lower()):
        text = game.rstrip(">)")
    if "%" in text:
        text = text.upper()
        for escape, character in _ESCAPES.items():
            text = text.replace(escape, character)
    return text


def _tidied(text: str) -> tuple[_Cells, str]:
    """The table for an ID's size, and its cells with a comma after each."""
    _, is_game, page = text.partition("#")[0].lower().partition("/js/")
    if is_game and not page.startswith("unequal"):
        raise FormatError("this is the address of another puzzle than Unequal")
    game = _without_url(text.replace('"', " ").strip(PADDING))
    parameters, colon, description = game.partition("#")[0].partition(":")
    options = parameters.strip().lstrip(_DIGITS).lower()
    digits = parameters.strip().removesuffix(parameters.strip().lstrip(_DIGITS))
    if not is_number(digits) or not (colon or "#" in game):
        raise FormatError("expected a game ID, such as 2:1,0DL,0,0,")
    if options.startswith("a"):
        raise FormatError("this ID is for Adjacent, which is another puzzle than Futoshiki")
    if not colon:
        raise FormatError("this is only a random seed; in Unequal, Game > Specific gives the ID")
    if options not in ("", "dt", "de", "dk", "dx", "dr"):
        raise FormatError(f"the ID has the unknown parameters {excerpt(options, 12)}")
    size = clues.checked_size(int(digits))
    table = _TABLES.get(str(size))
    if table is None:
        table = _TABLES[str(size)] = _Cells(size)
    _TABLES[f"{size}{options}"] = table
    description = description.rstrip(PADDING).replace(";", ",")
    if "," not in description:
        # A spreadsheet has made the commas tabs.
        description = ",".join(description.split())
    description = re.sub(_SKIPS, _as_empty_cells, description)
    return table, f"{description}," if description else ""


def _as_empty_cells(skips: re.Match[str]) -> str:
    count = sum(ord(letter) - ord("a") + 1 for letter in skips[1].lower())
    return "0," * min(count, MAX_SIZE**2)


def starts_save_file(lines: Lines) -> bool:
    return lines.ahead(1)[0].partition(":")[0].strip(PADDING).upper() == "SAVEFILE"


def _save_file(lines: Lines) -> Grid | FormatError | None:
    """The puzzle as it was dealt, if a save file starts at the cursor."""
    if not starts_save_file(lines):
        return None
    from futoshiki.formats import saved_games

    records = saved_games.take_records(lines)
    if any(record.key == "MOVE" for record in records):
        lines.note("the moves in the save file were left out")
    try:
        return parse_at(*saved_games.game_id(records))
    except FormatError as error:
        return lines.located(error)


def parse_at(text: str, line: int) -> Grid:
    try:
        return parse(text)
    except FormatError as error:
        raise FormatError(error.cause, line=line) from None
