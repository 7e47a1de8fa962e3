"""Files that other people and programs wrote, saved again or damaged."""

import io
import json
from contextlib import suppress
from itertools import groupby
from random import Random

import pytest
from formats.resavings import RESAVINGS
from formats.styles import STYLES, held_by, written
from helpers import random_grid

from futoshiki import FormatError, Grid, GridError, dumps, parse, parse_all, read_all
from futoshiki.formats import READABLE
from futoshiki.formats.reading import entries_of_stream, entries_of_text

# Where spaces are cells or signs are not Latin-1, these destroy the grid.
LOSSY = {
    "drawn, boxed": ("windows-1252", "latin-1 no-break spaces", "utf-16 unmarked"),
    "drawn, wedges": ("windows-1252", "latin-1 no-break spaces"),
    "drawn, sheet": ("tabs",),
    "drawn, spaces": ("semicolons for spaces",),
    "drawn, framed spaces": ("semicolons for spaces",),
}


def read(data):
    return [entry.grid or entry.error for entry in entries_of_stream(io.BytesIO(data), "", None)]


@pytest.mark.parametrize("style", STYLES)
def test_every_style(style):
    rng = Random(style)
    for size in (4, 5, 7, 9):
        for givens, signs in ((0.2, 0.35), (0, 0.4), (0.3, 0)):
            grid, text = written(style, random_grid(size, rng, givens, signs))
            assert parse(text) == grid, text


@pytest.mark.parametrize("style", STYLES)
def test_every_style_saved_again(style):
    grid, text = written(style, random_grid(5, Random(5), signs=0.4))
    for name, resave in RESAVINGS.items():
        found = read(resave(text))
        refused = name in LOSSY.get(style, ()) and all(isinstance(f, FormatError) for f in found)
        assert found == [grid] or refused, name


@pytest.mark.parametrize("format", READABLE)
def test_our_own_files_saved_again(format):
    rng = Random(format)
    grid = held_by(format, random_grid(6, rng))
    for name, resave in RESAVINGS.items():
        assert read(resave(dumps(grid, format))) == [grid], name


@pytest.mark.parametrize("style", [style for style in STYLES if "spaces" not in style])
def test_two_grids_in_a_file(style):
    rng = Random(style)
    (first, text), (second, more) = (written(style, random_grid(5, rng)) for _ in range(2))
    found = read(f"{text}\n{more}".encode())
    assert [grid for grid in found if isinstance(grid, Grid)] == [first, second]


@pytest.mark.parametrize(
    "style", ["fut", "drawn, bars", "blocks", "pairs-less", "pairs-greater", "pairs-signed, <"]
)
def test_a_lost_line_or_a_typo_is_an_error(style):
    grid, text = written(style, random_grid(5, Random(1)))
    lines = text.splitlines(keepends=True)
    for at in (at for at, line in enumerate(lines) if at and line.strip()):
        for damaged in ("", "q" + lines[at][1:]):
            # Only a line that says nothing new, such as a count, may be lost unnoticed.
            with suppress(FormatError):
                assert parse("".join([*lines[:at], damaged, *lines[at + 1 :]])) == grid
                assert not damaged
        with pytest.raises(FormatError):
            list(parse_all(f"{text}\n\n{''.join(lines[:at])}"))


def test_files_of_different_formats_joined_together():
    grid = random_grid(5, Random(2))
    formats = ["drawn", "unequal", "start-rel", "fut", "json", "one-line"]
    found = entries_of_text("\n".join(dumps(grid, format) for format in formats), "", None)
    assert [(entry.format, entry.grid) for entry in found] == [(name, grid) for name in formats]


def test_the_real_files(shared):
    folder = shared / "real-grids"
    rows = map(json.loads, (folder / "expected.jsonl").read_text().splitlines())
    for name, group in groupby(rows, lambda row: row["file"]):
        try:
            expected = [Grid(row["size"], row["givens"], row["less"]) for row in group]
        except GridError:
            expected = None
        try:
            assert list(read_all(folder / name)) == expected, name
        except FormatError:
            assert expected is None or name.startswith("other/"), name
