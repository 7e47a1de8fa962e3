"""A puzzle's result, for people and as JSON. The standalone program prints the same."""

from __future__ import annotations

from functools import cache

from futoshiki.catalogue import Catalogue, topic
from futoshiki.cli.common import json_line, one_line
from futoshiki.formats.drawn import draw
from futoshiki.grid import Grid
from futoshiki.results import Result, Stats


def as_text(
    source: str,
    index: int,
    grid: Grid,
    result: Result,
    *,
    words: Catalogue,
    counting: bool,
    stats: bool,
    bold: bool,
) -> str:
    """All but the grid is a comment, so that the output can be read back."""
    status = topic(words.lang, "answers")[result.status]
    if counting:
        key = "answers.count" if result.exhaustive else "answers.least-count"
        status += f", {words.say(key, count=result.count)}"
    heading = words.say("answers.heading", source=one_line(source), number=index + 1, status=status)
    lines = [f"# {heading}"]
    drawn = result.solution is not None and not counting
    if drawn:
        lines.append(draw(grid, result.solution, mark_givens=bold))
    if stats:
        lines.append(f"# {_effort(result.stats, words)}")
    return "\n".join(lines) + ("\n\n" if drawn else "\n")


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
        fields.update(count=result.count, exhaustive=result.exhaustive)
    fields |= _counters(effort)
    fields["seconds"] = round(effort.seconds * 1e9) / 1e9
    if effort.includes_python:
        fields["includes_python"] = True
    return f"{json_line(fields)}\n"


def localised(number: str, lang: str) -> str:
    """A number that Python has formatted, with the language's own marks."""
    return number.translate(_marks(lang))


@cache
def _marks(lang: str) -> dict[int, str]:
    thousands, decimal = topic(lang, "answers")["thousands"], topic(lang, "grammar")["decimal-mark"]
    return {ord(","): thousands, ord("."): decimal}


def _counters(effort: Stats) -> dict[str, int]:
    return {
        "nodes": effort.nodes,
        "checks": effort.checks,
        "comparisons": effort.comparisons,
        "backtracks": effort.backtracks,
    }


def _effort(effort: Stats, words: Catalogue) -> str:
    seconds = localised(f"{effort.seconds:.6f}", words.lang)
    text = words.say("answers.effort", **_counters(effort), seconds=seconds)
    return f"{text} ({words.say('answers.with-python')})" if effort.includes_python else text
