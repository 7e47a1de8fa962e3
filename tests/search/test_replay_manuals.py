"""The examples of docs/constraints.md and docs/replays.md run, and print what they show."""

import doctest
import re
import shlex

import pytest
from helpers import ROOT

PAGES = [(ROOT / "docs" / name).read_text("utf-8") for name in ("constraints.md", "replays.md")]


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", "".join(PAGES), re.DOTALL)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "manual", "", 0)
    assert doctest.DocTestRunner().run(examples) == (0, len(examples.examples))


@pytest.mark.parametrize("line", "".join(blocks("sh")).splitlines())
def test_the_commands(line, command):
    assert command(*shlex.split(line)[1:]).code == 0


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split()[2])
def test_the_transcripts(block, command):
    line, _, shown = block.partition("\n")
    printed = command(*shlex.split(line)[2:]).out
    assert re.split(r" +\d+\.\d{3}", printed) == re.split(r" +\d+\.\d{3}", shown)
