import hashlib
import json
import threading
from collections import Counter
from itertools import combinations, product

import pytest
from _futoshiki_core import ffi, lib
from helpers import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from futoshiki import Grid, OptionError, count, dumps, read_all
from futoshiki.puzzles import DIFFICULTIES, GenerationError, GenerationTimeout, generate, grade
from futoshiki.puzzles import maker as maker_module
from futoshiki.reference import plain

seeds = st.integers(0, 2**70)
difficulties = st.sampled_from(DIFFICULTIES)


def solution_count(grid):
    """By a textbook algorithm, which shares no code with the rules or the fast engine."""
    return count(grid, limit=2, algorithm="fc-improved", heuristic="dom/wdeg").count


def squares(size, count):
    square, state = ffi.new("uint8_t[]", size * size), ffi.new("uint64_t *", 1)
    for _ in range(count):
        lib.fut_random_square(square, size, state)
        yield bytes(square)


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


@pytest.mark.parametrize("options", [{"size": 3, "count": 30}, {"size": 7, "minimal": True}])
def test_a_seed_fixes_the_batch(options, monkeypatch):
    options = {"count": 6, "seed": 5} | options
    batch = list(generate(**options))
    assert len(set(batch)) == options["count"]
    assert list(generate(**options, jobs=3)) == batch
    assert list(generate(**options | {"count": 2})) == batch[:2]
    assert list(generate(**options | {"seed": 6})) != batch
    monkeypatch.setenv("FUTOSHIKI_PORTABLE", "1")
    assert list(generate(**options)) == batch


@pytest.mark.parametrize("tuning", [None, "engine=learning"])
def test_released_seeds_keep_their_puzzles_whatever_the_engine(tuning, monkeypatch):
    """The file holds what version 0.1.0 gave. Never remake it."""
    if tuning:
        monkeypatch.setenv("FUTOSHIKI_TUNING", tuning)
    for line in (ROOT / "tests" / "puzzles" / "released_seeds.jsonl").read_text().splitlines():
        options = json.loads(line)
        digest = options.pop("sha256")
        if not tuning or (options.get("minimal") and options["size"] == 5):
            ids = "\n".join(dumps(grid, "unequal").strip() for grid in generate(**options))
            assert hashlib.sha256(ids.encode()).hexdigest().startswith(digest), options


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
    seen = Counter(squares(4, 576 * 40))
    assert len(seen) == 576
    # Chi-squared with 575 degrees of freedom exceeds 686 once in a thousand times.
    assert sum((times - 40) ** 2 / 40 for times in seen.values()) < 686


def test_large_squares_forget_the_cyclic_one_they_start_from():
    """A random square has about n²/4 Latin subsquares of size 2; a cyclic one of odd size, none."""
    size, found = 15, 0
    for square in squares(size, 20):
        rows = [square[row * size : (row + 1) * size] for row in range(size)]
        for upper, lower in combinations(rows, 2):
            below = dict(zip(upper, lower, strict=True))
            found += sum(below[below[value]] == value for value in upper) / 2
    assert found / 20 == pytest.approx(size * (size - 1) / 4, rel=0.1)


@pytest.mark.parametrize("difficulty", ["medium", "hard", "fiendish"])
def test_a_3x3_that_does_not_exist_is_refused_at_once(difficulty):
    with pytest.raises(GenerationError, match=f"difficulty: cannot make any {difficulty} 3x3"):
        generate(3, difficulty=difficulty)


def test_every_expert_3x3_can_be_made_and_no_more():
    for grid in generate(3, difficulty="expert", count=3, minimal=True, seed=1):
        assert grade(grid).difficulty == "expert"
        assert all(solution_count(fewer) == 2 for fewer in without_each_clue(grid))
    with pytest.raises(GenerationError, match="only 3 different"):
        generate(3, difficulty="expert", count=4)


def test_repeats_that_are_dear_to_find_end_a_batch_sooner(monkeypatch):
    made = []
    outcome = maker_module.Outcome(Grid(4), 0.5)
    monkeypatch.setattr(maker_module, "make", lambda *asked: made.append(asked) or outcome)
    with pytest.raises(GenerationError, match="after 1, no further"):
        list(generate(4, count=2))
    assert len(made) == 11


def test_a_batch_ends_when_puzzles_run_out():
    with pytest.raises(GenerationError, match=r"after \d+, no further 3x3"):
        list(generate(3, count=10**9, givens=False, seed=1))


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
