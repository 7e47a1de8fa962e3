import threading
from collections import Counter
from itertools import combinations, product

import pytest
from helpers import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from futoshiki import Grid, OptionError, count, read_all
from futoshiki.puzzles import DIFFICULTIES, GenerationError, GenerationTimeout, generate, grade
from futoshiki.puzzles import maker as maker_module
from futoshiki.puzzles.clock import Clock
from futoshiki.puzzles.draft import Draft
from futoshiki.puzzles.oracle import Oracle
from futoshiki.reference import plain

seeds = st.integers(0, 2**70)
difficulties = st.sampled_from(DIFFICULTIES)


def solution_count(grid):
    """By a textbook algorithm, which shares no code with the rules or the fast engine."""
    return count(grid, limit=2, algorithm="fc-improved", heuristic="dom/wdeg").count


def without_each_clue(grid):
    for kept in combinations([*grid.givens, *grid.less], len(grid.givens) + len(grid.less) - 1):
        yield Grid(grid.size, [c for c in kept if len(c) == 3], [c for c in kept if len(c) == 4])


@settings(max_examples=80)
@given(st.integers(5, 8), difficulties, st.booleans(), seeds)
def test_a_puzzle_is_unique_and_exactly_as_hard_as_asked(size, difficulty, givens, seed):
    [grid] = generate(size, difficulty=difficulty, givens=givens, seed=seed)
    assert grid.size == size
    assert solution_count(grid) == 1
    assert grade(grid).difficulty == difficulty
    assert givens or not grid.givens


@pytest.mark.parametrize(
    ("size", "difficulty"), [(3, "easy"), (3, "expert"), *product([4], DIFFICULTIES)]
)
def test_small_puzzles_are_unique_by_the_plain_solver(size, difficulty):
    for grid in generate(size, difficulty=difficulty, count=2, seed=1):
        assert len(list(plain.solutions(grid))) == 1
        assert grade(grid).difficulty == difficulty


@pytest.mark.parametrize(("size", "difficulty"), [*product([16], DIFFICULTIES), (24, "medium")])
def test_large_puzzles(size, difficulty):
    [grid] = generate(size, difficulty=difficulty, seed=1)
    assert solution_count(grid) == 1
    assert grade(grid).difficulty == difficulty


@settings(max_examples=25)
@given(st.integers(5, 6), st.none() | difficulties, st.booleans(), seeds)
def test_a_minimal_puzzle_needs_every_clue(size, difficulty, givens, seed):
    [grid] = generate(size, difficulty=difficulty, givens=givens, minimal=True, seed=seed)
    assert solution_count(grid) == 1
    assert all(solution_count(fewer) == 2 for fewer in without_each_clue(grid))
    assert difficulty in (None, grade(grid).difficulty)


@pytest.mark.parametrize("options", [{"size": 3, "count": 150}, {"size": 7, "minimal": True}])
def test_a_seed_fixes_the_batch(options, monkeypatch):
    options = {"count": 6, "seed": 5} | options
    batch = list(generate(**options))
    assert len(set(batch)) == options["count"]
    assert list(generate(**options, jobs=3)) == batch
    assert list(generate(**options | {"count": 2})) == batch[:2]
    assert list(generate(**options | {"seed": 6})) != batch
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", "1")
    assert list(generate(**options)) == batch


def test_no_seed_gives_new_puzzles():
    assert list(generate(7)) != list(generate(7))


def test_the_graded_collection_is_what_its_seed_gives():
    paths = sorted((ROOT / "grids" / "graded").iterdir())
    names = {f"{size}x{size}-{level}" for size in range(4, 10) for level in DIFFICULTIES}
    assert names < {path.stem for path in paths}
    for path in paths:
        first, difficulty = next(read_all(path)), path.stem.partition("-")[2]
        assert [first] == list(generate(first.size, difficulty=difficulty, seed=1))


def test_all_4x4_squares_are_about_equally_likely():
    draft, seen = Draft(4, 1, Clock(None)), Counter()
    for _ in range(576 * 40):
        draft.draw_square()
        seen[bytes(draft.solution)] += 1
    assert len(seen) == 576
    # Chi-squared with 575 degrees of freedom exceeds 686 once in a thousand times.
    assert sum((times - 40) ** 2 / 40 for times in seen.values()) < 686


def test_large_squares_forget_the_cyclic_one_they_start_from():
    """A random square has about n²/4 Latin subsquares of size 2; a cyclic one of odd size, none."""
    size, found = 15, 0
    draft = Draft(size, 1, Clock(None))
    for _ in range(20):
        draft.draw_square()
        rows = [list(draft.solution[row * size : (row + 1) * size]) for row in range(size)]
        for upper, lower in combinations(rows, 2):
            below = dict(zip(upper, lower, strict=True))
            found += sum(below[below[value]] == value for value in upper) / 2
    assert found / 20 == pytest.approx(size * (size - 1) / 4, rel=0.1)


@pytest.mark.parametrize("difficulty", ["medium", "hard", "fiendish"])
def test_a_3x3_that_does_not_exist_is_refused_at_once(difficulty):
    with pytest.raises(GenerationError, match=f"there is no {difficulty} 3x3"):
        generate(3, difficulty=difficulty)


def test_every_expert_3x3_can_be_made_and_no_more():
    for grid in generate(3, difficulty="expert", count=32, minimal=True, seed=1):
        assert grade(grid).difficulty == "expert"
        assert all(solution_count(fewer) == 2 for fewer in without_each_clue(grid))
    with pytest.raises(GenerationError, match="only 32 expert"):
        generate(3, difficulty="expert", count=33)


def test_repeats_that_are_dear_to_find_end_a_batch_sooner(monkeypatch):
    made = []
    outcome = maker_module.Outcome(Grid(4), 0.5)
    monkeypatch.setattr(maker_module.Maker, "make", lambda self: made.append(self) or outcome)
    with pytest.raises(GenerationError, match="after 1, no further"):
        list(generate(4, count=2))
    assert len(made) == 11


def test_a_seed_does_not_depend_on_the_solver_that_proves_uniqueness(monkeypatch):
    requests = [{"difficulty": level, "minimal": True, "seed": 2} for level in (None, "hard")]
    batches = [list(generate(6, count=3, **request)) for request in requests]
    monkeypatch.setattr(Oracle, "is_unique", lambda self, grid: solution_count(grid) == 1)
    assert [list(generate(6, count=3, **request)) for request in requests] == batches


def test_a_batch_ends_when_puzzles_run_out():
    with pytest.raises(GenerationError, match=r"after \d+, no further 3x3"):
        list(generate(3, count=10**9, givens=False, seed=1))


def test_a_search_ends_when_tries_run_out(monkeypatch):
    monkeypatch.setattr(maker_module, "TRIES_TIMES_CELLS", 100)
    with pytest.raises(GenerationError, match="no fiendish 4x4 puzzle was found; try"):
        list(generate(4, difficulty="fiendish", seed=1))


@pytest.mark.parametrize("jobs", [1, 2])
def test_timeout_leaves_no_thread(jobs):
    before = threading.active_count()
    with pytest.raises(GenerationTimeout):
        list(generate(64, difficulty="fiendish", count=2, jobs=jobs, timeout=0.02))
    assert threading.active_count() == before


@pytest.mark.parametrize(
    "options",
    [
        *({"size": size} for size in (2, 65, 4.0)),
        *({"difficulty": "tricky"}, {"count": -1}, {"seed": "1"}, {"jobs": -1}, {"timeout": -1}),
    ],
)
def test_bad_options_are_refused_before_iterating(options):
    with pytest.raises(OptionError):
        generate(**{"size": 5} | options)
