"""What is written reads back as the same puzzle, with its format named or detected."""

from random import Random

import pytest
from formats.styles import held_by
from helpers import latin_square, random_grid

import futoshiki
from futoshiki import FormatError, Grid, dumps, parse
from futoshiki.formats import READABLE
from futoshiki.formats.drawn import draw

SIZES = (2, 2, 3, 4, 4, 5, 9, 11)
DENSITIES = [(0.2, 0.3), (0, 0.4), (0.4, 0), (0, 0), (1, 1), (0.05, 0.05)]
LARGEST = {"futoshiki-org": 9, "one-line": 9, "start-rel": 26}
WITHOUT_SIZE = ("one-line", "futoshiki-org", "nested-list", "square")


def grids_for(format, sizes=SIZES):
    rng = Random(format)
    for size in sizes:
        for givens, signs in DENSITIES if size <= LARGEST.get(format, 64) else ():
            grid = random_grid(size, rng, givens, signs, flips=size < 6 and rng.randrange(2))
            yield held_by(format, grid)


@pytest.mark.parametrize("format", READABLE)
def test_one_grid(format):
    for grid in grids_for(format):
        text = dumps(grid, format)
        assert parse(text, format=format) == grid
        try:
            assert parse(text) == grid
        except FormatError as error:
            # The rows of a full 4x4 grid can look like pairs.
            assert grid.size == 4 and "--format" in error.cause, text


@pytest.mark.parametrize("format", READABLE)
def test_many_grids_in_a_file(format, tmp_path):
    grids = list(grids_for(format, (5, 2, 10, 3)))
    futoshiki.write(grids, tmp_path / "all", format)
    # Unnamed, a second square could be the signs of the first.
    named = format if format == "square" else None
    assert list(futoshiki.read_all(tmp_path / "all", format=named)) == grids


@pytest.mark.parametrize("format", [name for name in READABLE if name not in LARGEST])
def test_the_largest_grid(format):
    grid = random_grid(64, Random(64), givens=0.9, signs=0.9)
    grid = held_by(format, grid)
    assert parse(dumps(grid, format)) == grid


@pytest.mark.parametrize("format", [name for name in READABLE if name not in WITHOUT_SIZE])
@pytest.mark.parametrize("grid", [Grid(1), Grid(1, [(0, 0, 1)])])
def test_one_cell(format, grid):
    assert parse(dumps(grid, format)) == parse(dumps(grid, format), format=format) == grid


@pytest.mark.parametrize("size", [2, 4, 9, 10, 16])
def test_a_printed_solution_reads_back(size):
    rng = Random(size)
    grid, rows = random_grid(size, rng), latin_square(size, rng)
    read = parse(draw(grid, rows, mark_givens=True))
    assert (read.rows, read.less) == (tuple(map(tuple, rows)), grid.less)


@pytest.mark.parametrize("format", READABLE)
def test_opposite_signs_are_kept_or_refused(format):
    grid = Grid(3, less=[(0, 0, 0, 1), (0, 1, 0, 0)])
    if format in ("unequal", "json", "start-rel", "clues") or format.startswith("pairs"):
        assert parse(dumps(grid, format)) == grid
    else:
        with pytest.raises(FormatError, match=r"opposite signs between r1c1 and r1c2|hold a sign"):
            dumps(grid, format)


@pytest.mark.parametrize(
    ("format", "grid"),
    [
        ("nested-list", Grid(2, less=[(0, 0, 1, 0)])),
        ("one-line", Grid(10, [(0, 0, 10)])),
        ("futoshiki-org", Grid(10)),
        ("start-rel", Grid(27, less=[(25, 0, 26, 0)])),
        *((format, Grid(1)) for format in WITHOUT_SIZE),
    ],
)
def test_a_clue_is_never_dropped(format, grid):
    with pytest.raises(FormatError, match=f"{format} cannot hold"):
        dumps(grid, format)


@pytest.mark.parametrize(
    ("name", "format", "written"),
    [("a.txt", None, "fut"), ("a.JSON", None, "json"), ("a.json", "unequal", "unequal")],
)
def test_a_json_file_gets_json_unless_a_format_is_named(tmp_path, name, format, written):
    futoshiki.write(Grid(3), tmp_path / name, format)
    assert (tmp_path / name).read_text() == dumps(Grid(3), written)
