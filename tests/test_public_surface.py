"""Every name that a package promises is there."""

from importlib import import_module

import pytest


@pytest.mark.parametrize("package", ["futoshiki", "search", "search.games"])
def test_each_promised_name_exists_and_is_listed(package):
    module = import_module(package)
    assert set(module.__all__) <= set(dir(module))
    assert [name for name in module.__all__ if not hasattr(module, name)] == []
    assert not hasattr(module, "no_such_name")
