"""What the formats that flatten a grid into one string have in common."""

from __future__ import annotations

from collections.abc import Mapping

from futoshiki.errors import FormatError
from futoshiki.formats import clues
from futoshiki.formats.limits import excerpt
from futoshiki.grid import Grid, cell_name


def read_rows(
    size: int, rows: list[str], below: list[str], across: Mapping[str, str], down: Mapping[str, str]
) -> Grid:
    """Read rows of one-character cells and gaps. The mappings give each gap's meaning."""
    cells = "".join(row[::2] for row in rows)
    if wrong := cells.lstrip(".0123456789"[: size + 2]):
        name = cell_name(*divmod(len(cells) - len(wrong), size))
        raise FormatError(f"{name} holds {excerpt(wrong[0])}, not a value up to the size {size}")
    try:
        signs_across = ["".join(map(across.__getitem__, row[1::2])) for row in rows]
        signs_down = ["".join(map(down.__getitem__, row)) for row in below]
    except KeyError as error:
        raise FormatError(f"{excerpt(error.args[0])} stands where a sign belongs") from None
    values = cells.encode().translate(clues.DIGIT_VALUES)
    return clues.assemble(size, values, signs_across, signs_down)


def wrong_length(length: int, sizes: Mapping[int, int]) -> FormatError:
    nearest = min(sizes, key=lambda known: abs(known - length))
    size = sizes[nearest]
    have = clues.counted(length, "character")
    return FormatError(f"the puzzle has {have}, and a {size}x{size} grid has {nearest}")
