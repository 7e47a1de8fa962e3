"""What the names in a table's header mean."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from search.errors import InputError
from search.problems.graph_file.amounts import is_numeral

TAILS = "source|from|src|origin|tail|start|node1|u|v1|x1|var1"
HEADS = "target|to|dst|dest|destination|head|end|node2|v|v2|x2|var2"
# Names that nodes are unlikely to have.
SURE_TAILS = re.compile("source|from|src|origin")
# The first that some column matches says where the costs are.
COSTS = (
    "cost|weight|distance|length",
    r".*\b(cost|weight|distance|dist|length)s?\b.*",
    r".*\b(km|m|miles?|met(er|re)s|time|min|minutes|hours|seconds|duration|price|fare)\b.*|w|value",
)
NO_COST = re.compile(
    r"|unnamed.*|x|[fg]id|.*\b(id|index|idx|key|no|nr|number|row|label|name|type|kind|class|code"
    r"|year|date|timestamp|timeset|line|lanes|route|road|colou?r|notes?|comments?|[xy][12])\b.*"
)
DIRECTIONS = "type|directed|direction|one ?way"
ONE_WAY = {"directed": True, "one way": True, "oneway": True, "true": True, "yes": True, "1": True}
ONE_WAY |= dict.fromkeys(("undirected", "mutual", "two way", "both", "false", "no", "0"), False)


class Columns(NamedTuple):
    """Places in a row. pgRouting has `reverse` costs, and Gephi a `direction`."""

    tail: int = 0
    head: int = 1
    cost: int | None = 2
    reverse: int | None = None
    direction: int | None = None


def words(cell: str) -> str:
    """`Distance (km)` and `fromNode` as `distance km` and `from node`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell).lower()))


def ends(header: Sequence[str]) -> tuple[int, int] | None:
    """The places of the tail and the head, if this row could name the columns."""
    if any(re.fullmatch(r"[-+]?[\d.,]+(e[-+]?\d+)?( .*)?", cell) for cell in header):
        return None
    names = [words(cell).replace(" ", "") for cell in header]
    places = [
        next(
            (
                place
                for pattern in (*known.split("|"), f"({known})(node|vertex|city)?(id|name)?")
                for place, name in enumerate(names)
                if re.fullmatch(pattern, name)
            ),
            None,
        )
        for known in (TAILS, HEADS)
    ]
    tail, head = places
    if tail is not None and head is not None:
        return tail, head
    is_priced = len(header) == 3 and re.fullmatch("|".join(COSTS), words(header[2]))
    return (0, 1) if is_priced else None


def choose_columns(
    header: Sequence[str], rows: Sequence[Sequence[str]], wanted: str | None, remarks: list[str]
) -> Columns:
    found = ends(header)
    assert found
    others = {place: words(cell) for place, cell in enumerate(header) if place not in found}
    reverse = next((place for place, name in others.items() if name == "reverse cost"), None)
    directions = (place for place, name in others.items() if re.fullmatch(DIRECTIONS, name))
    direction = next((place for place in directions if _says_direction(others, place, rows)), None)
    for place in reverse, direction:
        others.pop(-1 if place is None else place, None)
    if wanted is None and reverse is not None:
        wanted = "cost"
    if wanted is not None:
        costs = [place for place, name in others.items() if name == words(wanted)]
        if not costs:
            raise InputError(f"no column is named {wanted}: there are {', '.join(header)}")
    else:
        costs = _cost_places(others, rows)
        if len(costs) == 1 and not re.fullmatch("|".join(COSTS), others[costs[0]]):
            remarks.append(f"the column {header[costs[0]]} is taken for the costs")
    if len(costs) > 1:
        named = " or ".join(header[place] for place in costs)
        raise InputError(f"the costs could be {named}: choose with --cost-column")
    cost = costs[0] if costs else None
    is_reversible = cost is not None and others[cost] == "cost"
    return Columns(*found, cost, reverse if is_reversible else None, direction)


def _says_direction(names: dict[int, str], place: int, rows: Sequence[Sequence[str]]) -> bool:
    """A column named `type` may just as well tell the kind of road."""
    values = {words(cell) for cell in _cells(place, rows)}
    if names[place] in ("type", "direction"):
        return any(value in ONE_WAY and len(value) > 5 for value in values)
    return True


def _cost_places(names: dict[int, str], rows: Sequence[Sequence[str]]) -> list[int]:
    numeric = [place for place in names if any(map(is_numeral, _cells(place, rows)))]
    for pattern, places in zip(COSTS, (names, names, numeric), strict=True):
        if found := [place for place in places if re.fullmatch(pattern, names[place])]:
            return found
    return [place for place in numeric if not NO_COST.fullmatch(names[place])]


def _cells(place: int, rows: Sequence[Sequence[str]]) -> set[str]:
    return {row[place] for row in rows if place < len(row)}
