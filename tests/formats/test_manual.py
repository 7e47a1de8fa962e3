"""docs/formats.md shows every format and every limit, and its examples are true."""

import re
import shlex
import shutil

import pytest
from formats.styles import held_by
from helpers import ROOT

from futoshiki import dumps
from futoshiki.cli.formats import EXAMPLE
from futoshiki.cli.main import main
from futoshiki.formats import READABLE, WRITABLE, limits
from futoshiki.formats.reading import entries_of_text

MANUAL = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")


def section(heading):
    return MANUAL.split(f"## {heading}\n")[1].split("\n##")[0]


def examples(text, language):
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("format", READABLE)
def test_the_examples_of_each_format(format):
    grid = held_by(format, EXAMPLE)
    texts = examples(section(format), "text")
    assert texts[0] == dumps(grid, format)
    for text in texts:
        (entry,) = entries_of_text(text, "", None)
        assert (entry.grid, entry.format) == (grid, format.removesuffix("-first"))


def test_every_export_is_listed():
    listed = re.findall(r"^\| `(\w+)`", section("Exports for other solvers"), re.MULTILINE)
    assert listed == [name for name in WRITABLE if name not in READABLE]


def test_the_limits():
    stated = re.findall(r"\| ([\d,]+) \|", section("Limits"))
    values = (value for name, value in vars(limits).items() if name.isupper())
    assert [*stated, "200"] == [f"{value:,}" for value in values]


def test_the_commands_and_the_python_example(tmp_path, monkeypatch):
    (tmp_path / "grids").mkdir()
    shutil.copy(ROOT / "grids" / "example.fut", tmp_path / "grids")
    monkeypatch.chdir(tmp_path)
    assert {main(shlex.split(line)[1:]) for line in examples(MANUAL, "sh")[0].splitlines()} == {0}
    exec(examples(MANUAL, "python")[0], {})
