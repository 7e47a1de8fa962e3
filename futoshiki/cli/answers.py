"""A puzzle's result, for people and as JSON. The standalone program prints the same."""

from __future__ import annotations

from futoshiki.cli.common import json_string, one_line
from futoshiki.formats.drawn import draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from futoshiki.grid import Grid
    from futoshiki.results import Result

# Size: the JSON of a solution, with a %d for each cell.
_SOLUTION_TEMPLATES: dict[int, str] = {}


def as_text(
    source: str, index: int, grid: Grid, result: Result, *, counting: bool, stats: bool, bold: bool
) -> str:
    """All but the grid is a comment, so that the output can be read back."""
    text = f"# {one_line(source)}, puzzle {index + 1}: {result.status}"
    if counting:
        bound = "" if result.exhaustive else "at least "
        text += f", {bound}{result.count} solution{'' if result.count == 1 else 's'}"
    lines = [text]
    drawn = result.solution is not None and not counting
    if drawn:
        lines.append(draw(grid, result.solution, mark_givens=bold).removesuffix("\n"))
    if stats:
        effort = result.stats
        lines.append(
            f"# {effort.nodes} nodes, {effort.checks} checks, {effort.comparisons} comparisons, "
            f"{effort.backtracks} backtracks, {effort.seconds:.6f} s"
        )
    return "\n".join(lines) + ("\n\n" if drawn else "\n")


def as_json(source: str, index: int, grid: Grid, result: Result, *, counting: bool) -> str:
    """Built by hand: `json.dumps` would take longer than solving a small grid."""
    size, effort = grid.size, result.stats
    solution = "null" if result.solution is None else _template(size) % sum(result.solution, ())
    count = ""
    if counting:
        count = f'"count":{result.count},"exhaustive":{"true" if result.exhaustive else "false"},'
    return (
        f'{{"source":{json_string(source)},"index":{index},"size":{size},'
        f'"status":"{result.status}","solution":{solution},{count}"nodes":{effort.nodes},'
        f'"checks":{effort.checks},"comparisons":{effort.comparisons},'
        f'"backtracks":{effort.backtracks},"seconds":{int(effort.seconds * 1e9)}e-9}}\n'
    )


def _template(size: int) -> str:
    if size not in _SOLUTION_TEMPLATES:
        row = f"[{','.join(['%d'] * size)}]"
        _SOLUTION_TEMPLATES[size] = f"[{','.join([row] * size)}]"
    return _SOLUTION_TEMPLATES[size]
