"""Which row of a table, if any, names its columns."""

from __future__ import annotations

import re
from collections.abc import Sequence

from search.problems.graph_file.amounts import is_numeral
from search.problems.graph_file.cells import Line, separator_of, split
from search.problems.graph_file.columns import SURE_TAILS, named_ends, words

MOST_TITLE_LINES = 10


def header_place(lines: Sequence[Line]) -> int | None:
    place = _named_header_place(lines)
    return 0 if place is None and _starts_with_other_names(lines) else place


def header_names(line: str) -> list[str]:
    separator = separator_of(line)
    return split(re.sub(r" #.*" if separator == " " else r" # .*", "", line), separator)


def commented_header(comment: str, row: str) -> str | None:
    """NumPy puts a # before its header. It matters if the columns are not the usual ones."""
    header = comment.lstrip("# ")
    names, separator = header_names(header), separator_of(header)
    fits = separator == separator_of(row) and len(names) == len(split(row, separator))
    ends = named_ends(names)
    is_unusual = ends is not None and (ends != (0, 1) or len(names) > 3)
    return header if fits and is_unusual and not named_ends(header_names(row)) else None


def _named_header_place(lines: Sequence[Line]) -> int | None:
    for place, (_, line) in enumerate(lines[: MOST_TITLE_LINES + 1]):
        separator = separator_of(line)
        cells = header_names(line)
        following = [separator_of(row) for _, row in lines[place + 1 : place + 2]]
        if not (found := named_ends(cells)) or (separator == " " and following not in ([], [" "])):
            continue
        above = (split(title, separator) for _, title in lines[:place])
        if len(cells) > 2:
            # No edge has a word for its cost, so this row can only be a header.
            if not any(len(row) > 2 and is_numeral(row[-1]) for row in above):
                return place
        elif all(len([*filter(None, row)]) < 2 for row in above):
            below = (split(row, separator) for _, row in lines[place + 1 :] if row != line)
            is_sure = re.match(SURE_TAILS, words(cells[found[0]]))
            if is_sure or (
                following and separator != " " and all(set(cells).isdisjoint(row) for row in below)
            ):
                return place
    return None


def _starts_with_other_names(lines: Sequence[Line]) -> bool:
    """Whether the first row is a header by its shape, whatever its names or their language."""
    if len(lines) < 2:
        return False
    (_, first), (_, second) = lines[:2]
    separator = separator_of(first)
    names, cells = header_names(first), split(second, separator)
    if separator != separator_of(second) or (separator == " " and not first.startswith('"')):
        return False
    if len(names) > 2 and not names[0] and cells[0]:  # the corner above pandas' and R's row names
        return True
    is_over_numbers = len(cells) > 2 and any(map(is_numeral, cells))
    if not is_over_numbers or any(map(is_numeral, names)):
        return False
    if len(names) < 3 and not second.startswith('"'):
        return False
    nodes = {*names} - {""}
    return all(nodes.isdisjoint(split(row, separator)) for _, row in lines[1:] if row != first)
