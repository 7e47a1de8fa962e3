"""Builds the C extension; everything else is in pyproject.toml."""

from setuptools import setup

setup(
    cffi_modules=["futoshiki/_build_core.py:builder"],
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
