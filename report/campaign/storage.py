"""The results file: JSON lines, described in docs/report.md. Also its export as CSV."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from futoshiki.files import atomic_output, csv_text
from futoshiki.formats import dumps, parse
from report.campaign.records import (
    STATUSES,
    Campaign,
    Key,
    Plan,
    Puzzle,
    ReportError,
    Run,
    Setting,
    Suite,
)

FORMAT = "futoshiki-report"
VERSION = 1
CSV_VERSION = 1
_LARGEST = 2**63 - 1

Value = TypeVar("Value")


@contextmanager
def recording(campaign: Campaign, path: Path) -> Iterator[Callable[[Key, Run], None]]:
    """Save the campaign as it is, and give a function that appends one run at once."""
    save(campaign, path)
    with path.open("ab", buffering=0) as stream:

        def append(key: Key, run: Run) -> None:
            stream.write(_line([*key, *run]))

        yield append


def save(campaign: Campaign, path: Path) -> None:
    plan = campaign.plan
    header = {
        "format": FORMAT,
        "version": VERSION,
        "date": campaign.date,
        **plan._asdict(),
        "settings": {name: setting._asdict() for name, setting in plan.settings.items()},
        "suites": {name: suite._asdict() for name, suite in plan.suites.items()},
        "puzzles": len(plan.puzzles),
        "columns": ["puzzle", "setting", *Run._fields],
    }
    with atomic_output(path) as stream:
        stream.write(_line(header))
        for puzzle in plan.puzzles:
            stream.write(_line({**puzzle._asdict(), "grid": dumps(puzzle.grid, "unequal").strip()}))
        for key, run in campaign.runs.items():
            stream.write(_line([*key, *run]))


def _line(record: object) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def load(path: Path) -> Campaign:
    """Read a campaign, finished or not. A last run that was cut short counts as not made."""
    lines = [
        (number, line)
        for number, line in enumerate(path.read_bytes().splitlines(keepends=True), 1)
        if line.strip()
    ]

    def read(index: int, kind: str, convert: Callable[[Any], Value]) -> Value:
        if index >= len(lines):
            raise ReportError(f"{path}: the file ends before {kind}")
        number, line = lines[index]
        try:
            return convert(json.loads(line))
        except (json.JSONDecodeError, UnicodeError, RecursionError):
            cause = "it is not JSON"
        except KeyError as error:
            cause = f"{error} is missing or unknown"
        except (AttributeError, TypeError):
            cause = "it has other fields"
        except ValueError as error:
            cause = str(error)
        raise ReportError(f"{path}:{number}: cannot read {kind}: {cause}")

    campaign, count = read(0, "the header of a results file", _header)
    suites = campaign.plan.suites
    puzzles = tuple(
        read(1 + index, "a grid", lambda record: _puzzle(record, suites)) for index in range(count)
    )
    campaign.plan = campaign.plan._replace(puzzles=puzzles)
    planned = set(campaign.planned())
    cut_short = len(lines) > 1 + count and not lines[-1][1].rstrip(b" ").endswith(
        (b"]", b"\n", b"\r")
    )
    for index in range(1 + count, len(lines) - cut_short):
        key, run = read(index, "a run", lambda record: _run(record, planned))
        campaign.runs[key] = run
    return campaign


def _header(record: Any) -> tuple[Campaign, int]:
    if record["format"] != FORMAT:
        raise ValueError(f"its format is not {FORMAT}")
    if record["version"] != VERSION:
        raise ValueError(f"its version is {record['version']!r}, and this program reads {VERSION}")
    settings = {name: Setting(**fields) for name, fields in record["settings"].items()}
    suites = {
        name: Suite(tuple(fields["settings"]), _positive(fields["timeout"]))
        for name, fields in record["suites"].items()
    }
    if unknown := {name for suite in suites.values() for name in suite.settings} - set(settings):
        raise KeyError(unknown.pop())
    machine, program = str(record["machine"]), str(record["program"])
    seed, jobs = _count(record["seed"]), _count(record["jobs"])
    plan = Plan(machine, program, seed, jobs, bool(record["quick"]), settings, suites, ())
    return Campaign(plan, date.fromisoformat(record["date"]).isoformat()), _count(record["puzzles"])


def _puzzle(record: Any, suites: dict[str, Suite]) -> Puzzle:
    if record["suite"] not in suites:
        raise KeyError(record["suite"])
    return Puzzle(record["suite"], str(record["name"]), parse(record["grid"], format="unequal"))


def _run(record: Any, planned: set[Key]) -> tuple[Key, Run]:
    number, setting, *fields = record
    run = Run(*fields)
    if (number, setting) not in planned:
        raise ValueError(f"the plan has no run of {setting!r} on grid {number!r}")
    if run.status not in STATUSES:
        raise KeyError(run.status)
    for counter in (run.nodes, run.checks, run.comparisons, run.backtracks, run.repeats):
        _count(counter)
    for seconds in (run.seconds, run.median_seconds, run.cpu_seconds):
        # A coarse clock may read no time at all.
        _positive(1 if seconds == 0 else seconds)
    return (number, setting), run


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST:
        raise ValueError(f"{value!r:.40} is not a count")
    return value


def _positive(value: object) -> float:
    if not isinstance(value, int | float) or not 0 < value < _LARGEST:
        raise ValueError(f"{value!r:.40} is not a number of seconds")
    return value


def as_csv(campaign: Campaign) -> bytes:
    plan, text = campaign.plan, io.StringIO()
    writer = csv.writer(text)
    about_grid = ("suite", "grid", "size", "givens", "signs")
    writer.writerow([*about_grid, *Setting._fields, "timeout", *Run._fields, "version"])
    for number, puzzle in enumerate(plan.puzzles):
        grid, suite = puzzle.grid, plan.suites[puzzle.suite]
        about = [puzzle.suite, csv_text(puzzle.name), grid.size, len(grid.givens), len(grid.less)]
        for name in suite.settings:
            run = campaign.runs[number, name]
            writer.writerow([*about, *plan.settings[name], suite.timeout, *run, CSV_VERSION])
    return text.getvalue().encode(errors="replace")
