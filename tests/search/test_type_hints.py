"""The annotations of every public name can be evaluated."""

import inspect
import typing
from importlib import import_module

import pytest

from search import problems

MODULES = [
    *("search", "search.games", "search.planning", "search.drawing", "search.csp", "search.replay"),
    *(f"search.problems.{name}" for name in problems.NAMES),
]


def annotated(module):
    names = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    for value in (getattr(module, name) for name in names):
        if not getattr(value, "__module__", "").startswith("search"):
            continue
        if inspect.isclass(value):
            public = (m for n, m in vars(value).items() if n[0] != "_" or n.endswith("__"))
            members = (getattr(member, "fget", member) for member in public)
            methods = filter(inspect.isfunction, members)
            yield from (method for method in methods if method.__module__ == value.__module__)
        if inspect.isclass(value) or inspect.isfunction(value):
            yield value


@pytest.mark.parametrize("name", MODULES)
def test_type_hints_resolve(name):
    hints = [typing.get_type_hints(value) for value in annotated(import_module(name))]
    assert any(hints)
