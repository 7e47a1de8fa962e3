"""A puzzle's result, for people and as JSON. The standalone program prints the same."""

from __future__ import annotations

from json import JSONEncoder

from futoshiki.catalogue import catalogue, topic
from futoshiki.cli.common import one_line
from futoshiki.formats.drawn import draw
from futoshiki.grid import Grid
from futoshiki.results import Result, Stats

# Printing takes longer than solving a small grid, so nothing is set up afresh for each puzzle.
_encode = JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


class TextAnswers:
    """All but the grid is a comment, so that the output can be read back."""

    def __init__(self, lang: str, *, counting: bool, stats: bool, bold: bool) -> None:
        self._say = catalogue(lang).say
        # Those with no plural have only plain blanks, which `str.format` fills.
        self._templates: dict[str, str] = topic(lang, "answers")
        self._decimal_mark: str = topic(lang, "grammar")["decimal-mark"]
        self._counting, self._stats, self._bold = counting, stats, bold

    def __call__(self, source: str, index: int, grid: Grid, result: Result) -> str:
        status = self._templates[result.status]
        if self._counting:
            key = "answers.count" if result.exhaustive else "answers.least-count"
            status += f", {self._say(key, count=result.count)}"
        heading = self._templates["heading"].format(
            source=one_line(source), number=index + 1, status=status
        )
        effort = f"# {self._effort(result.stats)}\n" if self._stats else ""
        if result.solution is None or self._counting:
            return f"# {heading}\n{effort}"
        return f"# {heading}\n{draw(grid, result.solution, mark_givens=self._bold)}\n{effort}\n"

    def _effort(self, effort: Stats) -> str:
        text = self._templates["effort"].format(
            nodes=effort.nodes,
            checks=effort.checks,
            comparisons=effort.comparisons,
            backtracks=effort.backtracks,
            seconds=f"{effort.seconds:.6f}".replace(".", self._decimal_mark),
        )
        return f"{text} ({self._templates['with-python']})" if effort.includes_python else text


def as_json(source: str, index: int, grid: Grid, result: Result, *, counting: bool) -> str:
    effort = result.stats
    fields: dict[str, object] = {
        "source": source,
        "index": index,
        "size": grid.size,
        "status": result.status,
        "solution": result.solution,
    }
    if counting:
        fields["count"] = result.count
        fields["exhaustive"] = result.exhaustive
    fields["nodes"] = effort.nodes
    fields["checks"] = effort.checks
    fields["comparisons"] = effort.comparisons
    fields["backtracks"] = effort.backtracks
    fields["seconds"] = int(effort.seconds * 1e9) / 1e9
    if effort.includes_python:
        fields["includes_python"] = True
    return f"{_encode(fields)}\n"
