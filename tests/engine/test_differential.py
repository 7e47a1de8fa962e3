"""Each engine of `fast`, alone and across the hand-over, finds exactly the right solutions."""

import itertools
import random
from functools import cache

import pytest
from helpers import answers, random_grid, random_variant

import futoshiki
from futoshiki import Grid, is_solution
from futoshiki.reference import plain

SETTINGS = {
    "automatic": ("", "0"),
    "vector": ("engine=vector", "0"),
    "dives": ("engine=dives", "0"),
    "portable dives": ("engine=dives", "1"),
    "probing": ("engine=probing", "0"),
    "portable probing": ("engine=probing", "1"),
    "learning": ("engine=learning", "0"),
    "stressed": ("engine=learning,stress=1", "0"),
    "early hand-over": ("hand-over=2,stress=1", "0"),
    "late hand-over": ("hand-over=25", "0"),
    "portable": ("", "1"),
    "portable stressed": ("stress=1", "1"),
}
LANE_BOUNDARIES = [8, 9, 10, 16, 17, 24, 25, 32, 33, 64]


@pytest.fixture(params=SETTINGS)
def use_engine(request, monkeypatch):
    """Call it once the cases are made, so that they are the same for every engine."""

    def use():
        tuning, portable = SETTINGS[request.param]
        monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
        monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)

    return use


def assert_finds_exactly(grid, expected):
    assert sorted(futoshiki.solutions(grid)) == expected
    proved = futoshiki.solve(grid, unique=True)
    assert proved.status == ("unsolvable", "unique", "multiple")[min(len(expected), 2)]
    assert proved.solution in (expected or [None])


@cache
def small_cases(size):
    rng = random.Random(size)
    givens = {4: 0.05, 5: 0.15, 6: 0.3}[size]
    grids = [
        random_grid(size, rng, givens, signs, flips)
        for signs, flips, _ in itertools.product((0.1, 0.3, 0.6), (0, 1), range(3))
    ]
    return [(grid, list(plain.solutions(grid))) for grid in grids]


@cache
def hard_cases(size):
    """Too open for the plain reference, so the oracle is a textbook solver that it vouches for."""
    rng = random.Random(size)
    givens = {7: 0.1, 8: 0.15, 9: 0.22, 10: 0.3, 12: 0.38}[size]
    grids = [random_grid(size, rng, givens, signs=0.35, flips=flips) for flips in [0, 1] * 10]
    if size <= 10:
        for grid in futoshiki.generate(size, difficulty="fiendish", count=4, seed=size):
            first, *others = grid.less
            for less in (grid.less, others, [first[2:] + first[:2], *others]):
                grids.append(Grid(size, grid.givens, less))
    return with_solutions(grids)


@cache
def unsigned_cases(size):
    """Latin squares with holes; some with a given changed."""
    rng = random.Random(size)
    grids = [random_grid(size, rng, {11: 0.5, 15: 0.57}[size], signs=0) for _ in range(24)]
    for grid in grids[:8]:
        (row, column, value), *others = grid.givens
        grids.append(Grid(size, [(row, column, value % size + 1), *others]))
    return with_solutions(grids)


def variants(size, rng, givens):
    """Each mix of boxes, bars and signs but the plain one."""
    shapes = [(rows, size // rows) for rows in range(2, size) if size % rows == 0]
    for boxes, adjacent, signs, flips in itertools.product(
        [None, *shapes], (False, True), (0, 0.5), (0, 0, 1)
    ):
        if boxes or adjacent:
            share = givens if size > 9 else givens / 5 if adjacent else givens - signs / 2
            yield random_variant(size, rng, boxes, adjacent, share, signs, flips)


@cache
def small_variants(size):
    grids = variants(size, random.Random(size), {4: 0.2, 6: 0.5}[size])
    return [(grid, list(plain.solutions(grid))) for grid in grids]


@cache
def hard_variants(size):
    givens = {7: 0, 8: 0.33, 9: 0.37, 10: 0.42, 12: 0.5, 16: 0.58, 18: 0.6, 24: 0.7}[size]
    return with_solutions(variants(size, random.Random(size), givens))


def with_solutions(grids):
    cases = []
    for grid in grids:
        found = list(itertools.islice(futoshiki.solutions(grid, algorithm="fc-improved"), 300))
        if len(found) < 300:
            cases.append((grid, sorted(found)))
    return cases


class Frame:
    """A full grid with a square hole, whose solutions are those of the puzzle put in the hole.

    The hole touches the last row, the last column and both extreme values, where lanes end.
    """

    def __init__(self, size, hole):
        self.corner = corner = size - hole
        middle = random.Random(size).sample(range(2, size), hole - 2)
        self.values = [0, 1, *sorted(middle), size]
        inner = itertools.product(range(hole), repeat=2)
        filled = [(corner + r, corner + c, self.values[(r + c) % hole + 1]) for r, c in inner]
        seed = Grid(size, filled)
        self.square = futoshiki.solve(seed).solution
        assert is_solution(seed, self.square)

    def around_grid(self, grid):
        corner, cells = self.corner, itertools.product(range(len(self.square)), repeat=2)
        givens = [(r, c, self.square[r][c]) for r, c in cells if min(r, c) < corner]
        givens += [(corner + r, corner + c, self.values[value]) for r, c, value in grid.givens]
        less = [tuple(corner + index for index in sign) for sign in grid.less]
        return Grid(len(self.square), givens, less)

    def around_solution(self, rows):
        lower = zip(self.square[self.corner :], rows, strict=True)
        return self.square[: self.corner] + tuple(
            outer[: self.corner] + tuple(self.values[value] for value in inner)
            for outer, inner in lower
        )


@cache
def framed_cases(size):
    hole, cases = (4, small_cases(4)) if size < 16 else (8, hard_cases(8))
    frame = Frame(size, hole)
    return [
        (frame.around_grid(grid), [frame.around_solution(rows) for rows in expected])
        for grid, expected in cases
        if len(expected) < 60
    ]


FAMILIES = [
    *((small_cases, size) for size in (4, 5, 6)),
    *((hard_cases, size) for size in (7, 8, 9, 10, 12)),
    *((unsigned_cases, size) for size in (11, 15)),
    *((small_variants, size) for size in (4, 6)),
    *((hard_variants, size) for size in (7, 8, 9, 10, 12, 16, 18, 24)),
    *((framed_cases, size) for size in LANE_BOUNDARIES),
]


@pytest.mark.parametrize(("family", "size"), FAMILIES)
def test_every_solution_is_found_once(family, size, use_engine):
    cases = family(size)
    use_engine()
    for grid, expected in cases:
        assert_finds_exactly(grid, expected)


@pytest.mark.parametrize(("family", "size"), FAMILIES)
def test_the_cases_have_none_one_and_many_solutions(family, size):
    assert {min(len(expected), 2) for _, expected in family(size)} == {0, 1, 2}


def test_the_cases_make_clause_learning_restart_and_forget(monkeypatch):
    """Under stress it restarts after one conflict, and forgets once it holds four clauses."""
    cases = hard_cases(9) + framed_cases(64)
    monkeypatch.setenv("FUTOSHIKI_TUNING", "engine=learning,stress=1")
    for size in (9, 64):
        counted = [futoshiki.count(grid) for grid, _ in cases if grid.size == size]
        assert sum(result.stats.backtracks > 10 for result in counted) >= 3


def test_an_empty_grid_counts_the_latin_squares(use_engine):
    use_engine()
    assert [futoshiki.count(Grid(size)).count for size in range(1, 5)] == [1, 2, 12, 576]
    first_row = [(0, column, column + 1) for column in range(5)]
    assert futoshiki.count(Grid(5, first_row)).count == 161_280 // 120


def test_an_empty_grid_with_boxes_counts_the_sudokus(use_engine):
    use_engine()
    counts = [futoshiki.count(Grid(4, boxes=boxes)).count for boxes in ((2, 2), (1, 4), (4, 1))]
    assert counts == [288, 576, 576]
    first_row = [(0, column, column + 1) for column in range(6)]
    assert futoshiki.count(Grid(6, first_row, boxes=(2, 3))).count == 28_200_960 // 720


@pytest.mark.parametrize("size", LANE_BOUNDARIES[:-1])
def test_open_grids_give_distinct_right_solutions(size, use_engine):
    grid = random_grid(size, random.Random(size), givens=0, signs=0.05)
    use_engine()
    found = set(itertools.islice(futoshiki.solutions(grid), 10))
    assert len(found) == 10
    assert all(is_solution(grid, rows) for rows in found)


@pytest.mark.parametrize("size", LANE_BOUNDARIES)
def test_a_chain_along_a_line_leaves_no_room_to_go_on(size, use_engine):
    use_engine()
    last = size - 1
    chain = [(last, column, last, column + 1) for column in range(last)]
    assert futoshiki.solve(Grid(size, less=chain)).solution[last] == tuple(range(1, size + 1))
    assert futoshiki.solve(Grid(size, less=[*chain, (last, last, last - 1, last)])).status == (
        "unsolvable"
    )


@pytest.mark.parametrize("portable", ["0", "1"])
@pytest.mark.parametrize(
    ("size", "givens", "signs"), [(9, 0, 0.9), (9, 0.2, 0.35), (10, 0.1, 0.7), (12, 0.3, 0.35)]
)
def test_a_change_of_stage_neither_repeats_nor_loses_a_solution(
    size, givens, signs, portable, monkeypatch
):
    """With few solutions, a stage often ends between the first and the second."""
    rng = random.Random(size)
    grids = [random_grid(size, rng, givens, signs) for _ in range(60)]
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    found = [list(itertools.islice(futoshiki.solutions(grid), 30)) for grid in grids]
    monkeypatch.setenv("FUTOSHIKI_TUNING", "engine=learning")
    for grid, solutions in zip(grids, found, strict=True):
        assert len(set(solutions)) == len(solutions) == futoshiki.count(grid, limit=30).count


@pytest.mark.parametrize(
    "rules",
    [
        {"size": 9, "boxes": (3, 3), "givens": False, "minimal": True},
        {"size": 12, "boxes": (4, 3), "minimal": True},
        {"size": 12, "boxes": (3, 4), "adjacent": True, "difficulty": "fiendish"},
        {"size": 16, "adjacent": True, "difficulty": "fiendish"},
        {"size": 18, "boxes": (3, 6), "adjacent": True, "difficulty": "expert"},
    ],
    ids=str,
)
@pytest.mark.parametrize("portable", ["0", "1"])
def test_probing_follows_boxes_and_bars(rules, portable, monkeypatch):
    """It finds what clause learning does, and in a fraction of the nodes."""
    unique = list(futoshiki.generate(**rules, count=4, seed=1))
    looser = [
        Grid(grid.size, sorted(grid.givens)[1:], sorted(grid.less)[1:], grid.boxes, grid.adjacent)
        for grid in unique
    ]

    def run(tuning):
        monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
        nodes = sum(futoshiki.solve(grid, unique=True).stats.nodes for grid in unique)
        return nodes, [futoshiki.count(grid, limit=40).count for grid in unique + looser]

    monkeypatch.setenv("FUTOSHIKI_PORTABLE", portable)
    (probed, counts), (learnt, expected) = run("engine=probing"), run("engine=learning")
    assert counts == run("")[1] == expected
    assert 10 * probed < learnt


def test_probing_keeps_nothing_from_a_larger_grid(program):
    rng = random.Random(3)
    grids = [random_grid(size, rng, 0.05, 0.4) for size in (7, 4, 8, 3, 6, 2) * 4]
    rows = answers(program, grids, "count", "--limit=50", FUTOSHIKI_TUNING="engine=probing")
    assert [row["count"] for row in rows] == [futoshiki.count(g, limit=50).count for g in grids]
