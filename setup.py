"""Builds the C extension; everything else is in pyproject.toml."""

import sysconfig

from setuptools import setup

# Free-threaded Python has no limited API, so its wheel is for that version alone.
free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")

setup(
    cffi_modules=["futoshiki/_build_core.py:builder"],
    options={} if free_threaded else {"bdist_wheel": {"py_limited_api": "cp310"}},
)
