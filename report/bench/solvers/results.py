"""The measurements of a run: their file, and their table."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from report.bench.harness import BenchmarkError, duration, markdown_table, write_text

OURS = "futoshiki"
FORMAT = "futoshiki-solver-benchmark"
# Version 1 has no hard rows, and so no `cap`.
VERSION = 2


@dataclass(frozen=True)
class Timing:
    """`seconds` is for a whole set of puzzles. After a time-out it is a lower bound."""

    seconds: float
    finished: int
    timed_out: bool = False
    setting: str = "default"


@dataclass
class Row:
    """A hard kind has a `cap`, in seconds for each puzzle, in place of the run's limit."""

    family: str
    size: int
    count: int
    timings: dict[str, Timing] = field(default_factory=dict)
    cap: float | None = None

    def best_peer(self) -> Timing | None:
        peers = (timing for name, timing in self.timings.items() if name != OURS)
        return min(peers, key=lambda timing: timing.seconds, default=None)


@dataclass
class Results:
    hardware: str
    seed: int
    limit: float
    versions: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)


def save(results: Results, path: Path) -> None:
    record = {"format": FORMAT, "version": VERSION, **asdict(results)}
    write_text(path, json.dumps(record, indent=1) + "\n")


def load(path: Path) -> Results:
    try:
        record = json.loads(path.read_bytes())
        if record.pop("format") != FORMAT or record.pop("version") not in range(1, VERSION + 1):
            raise ValueError
        rows = [_row(**row) for row in record.pop("rows")]
        results = Results(**record, rows=rows)
        # Drawing up the table uses every field, and so tests its type.
        table(results)
    except (ValueError, TypeError, KeyError, AttributeError, ZeroDivisionError):
        raise BenchmarkError(f"{path} is not a results file of version 1 to {VERSION}") from None
    return results


def _row(timings: dict[str, dict[str, Any]], **fields: Any) -> Row:
    return Row(timings={name: Timing(**each) for name, each in timings.items()}, **fields)


def _time_cell(row: Row, name: str) -> str:
    timing = row.timings[name]
    mean = duration(timing.seconds / row.count)
    if timing.timed_out:
        return f"> {mean} ({timing.finished})"
    return f"**{mean}**" if timing.seconds == min(t.seconds for t in row.timings.values()) else mean


def _speed_up(rows: list[Row]) -> str:
    """Over the best peer of each row. A time-out makes it a bound, and one on each side neither."""
    pairs = [(peer, row.timings[OURS]) for row in rows if (peer := row.best_peer())]
    at_least = any(peer.timed_out for peer, _ in pairs)
    at_most = any(ours.timed_out for _, ours in pairs)
    if not pairs or (at_least and at_most and not all(row.cap for row in rows)):
        return "unknown"
    mark = "≈ " if at_least and at_most else "> " if at_least else "< " if at_most else ""
    ratio = geometric_mean(peer.seconds / ours.seconds for peer, ours in pairs)
    return f"{mark}{ratio:.{1 if ratio >= 1 else 2}f}×"


def _rows_table(rows: list[Row]) -> str:
    names = list(rows[0].timings)
    lines = [
        [
            f"{row.family}-{row.size}",
            str(row.count),
            *(_time_cell(row, name) for name in names),
            _speed_up([row]),
        ]
        for row in rows
    ]
    lines.append(["Geometric mean", *[""] * (len(names) + 1), _speed_up(rows)])
    return markdown_table(["Kind", "Puzzles", *names, "Speed-up"], lines)


def table(results: Results) -> str:
    paragraphs = []
    if everyday := [row for row in results.rows if row.cap is None]:
        paragraphs += [
            _rows_table(everyday),
            "Mean CPU time a puzzle, the least in bold. The speed-up is over the best peer of the "
            "row. `> t (k)` is a time-out: the solver had finished k puzzles after "
            f"{results.limit:g} s.",
        ]
    if hard := [row for row in results.rows if row.cap is not None]:
        paragraphs += [
            _rows_table(hard),
            f"Hard kinds, against the SAT solvers, with {hard[0].cap:g} s for each puzzle. In "
            "`> t (k)`, k puzzles were finished and the others count as that cap, so the mean is a "
            "lower bound. `≈` marks a ratio of two such bounds, which may err either way.",
        ]
    versions = "; ".join(f"{name}: {version}" for name, version in results.versions.items())
    paragraphs += [
        f"{results.hardware}. Seed {results.seed}. {versions}.",
        *(f"Skipped {name}, which {reason}." for name, reason in results.skipped.items()),
    ]
    return "\n\n".join(paragraphs)
