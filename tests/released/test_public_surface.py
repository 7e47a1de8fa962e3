"""What a release promised is still there. The JSON beside this file is never remade."""

import inspect
import json
import typing
from importlib import import_module
from pathlib import Path

import pytest
from helpers import ROOT, run_python
from released import surface

RELEASED = json.loads(Path(__file__).with_name("0.1.0.json").read_text())
POSITIONAL = ("positional_only", "positional_or_keyword")


def parsed(signature):
    """Each parameter's kind and default, by its name."""
    words = ([*text.split(" ", 2), None] for text in signature.split("; ") if text)
    return {name: (kind, default) for name, kind, default, *_ in words}


def accepts_the_same_calls(old, new):
    old, new = parsed(old), parsed(new)
    positional = [[name for name in each if each[name][0] in POSITIONAL] for each in (old, new)]
    if positional[1][: len(positional[0])] != positional[0]:
        return False
    kept = all(
        name in new and default in (None, new[name][1])
        for name, (kind, default) in old.items()
        if not kind.startswith("var_")
    )
    kinds = {kind for kind, _ in new.values()}
    open_ended = all(kind in kinds for kind, _ in old.values() if kind.startswith("var_"))
    required = {
        name for name, (kind, default) in new.items() if not default and not kind.startswith("var_")
    }
    return kept and open_ended and all(name in old and not old[name][1] for name in required)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a positional_or_keyword; b keyword_only 1; c keyword_only 2", True),
        ("a positional_or_keyword; b keyword_only 1; c keyword_only", False),
        ("a positional_or_keyword; b keyword_only 2", False),
        ("a positional_or_keyword; b keyword_only", False),
        ("a positional_or_keyword", False),
        ("a keyword_only; b keyword_only 1", False),
    ],
)
def test_the_comparison_of_signatures(new, fits):
    assert accepts_the_same_calls("a positional_or_keyword; b keyword_only 1", new) == fits


def test_released_names_take_the_released_calls():
    today = surface.signatures()
    assert [name for name in RELEASED["signatures"] if name not in today] == []
    broken = {
        name: (old, today[name])
        for name, old in RELEASED["signatures"].items()
        if old is not None and (today[name] is None or not accepts_the_same_calls(old, today[name]))
    }
    assert broken == {}


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_released_flags_remain(command):
    assert set(RELEASED["flags"][command]) - set(surface.flags(command)) == set()


@pytest.mark.parametrize("command", RELEASED["json"])
def test_released_json_keys_keep_their_types(command):
    assert set(RELEASED["json"][command]) - set(surface.json_keys(command)) == set()


def test_released_c_structs_functions_and_constants_are_unchanged(monkeypatch):
    monkeypatch.chdir(ROOT)
    today = surface.c_interface()
    assert {name: today.get(name) for name in RELEASED["c"]} == RELEASED["c"]


@pytest.mark.parametrize("package", ["futoshiki", "search", "search.games"])
def test_each_promised_name_is_listed(package):
    module = import_module(package)
    assert set(module.__all__) <= set(dir(module))
    assert not hasattr(module, "no_such_name")


def test_type_hints_can_be_read_on_every_public_name():
    unreadable = {}
    for name, value in surface.public_names():
        parts = {name: value}
        if inspect.isclass(value):
            parts |= {f"{name}.{key}": member for key, member in inspect.getmembers(value)}
        for key, part in parts.items():
            part = part.fget if isinstance(part, property) else part
            if inspect.isroutine(part) or (part is value and inspect.isclass(part)):
                try:
                    if (getattr(part, "__module__", None) or "").startswith(
                        ("futoshiki", "search")
                    ):
                        typing.get_type_hints(part)
                except (NameError, TypeError, AttributeError) as error:
                    unreadable[key] = str(error)
    assert unreadable == {}


@pytest.mark.parametrize("name", ["pictures.svg", "formats.read", "puzzles.explain"])
def test_documented_modules_need_no_import_of_their_own(name):
    assert run_python(f"import futoshiki; futoshiki.{name}").stderr == ""
