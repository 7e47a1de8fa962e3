"""Batches of puzzles: seeded, without repeats, and the same on any number of threads."""

from __future__ import annotations

import hashlib
import itertools
import os
import threading
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing

from futoshiki._binding.request import thread_count, whole_number
from futoshiki.errors import FutoshikiError, OptionError
from futoshiki.grid import MAX_SIZE, Grid
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.maker import Maker, Outcome, Recipe
from futoshiki.puzzles.rules import DIFFICULTIES

MIN_SIZE = 3
MAX_SIZE_WITHOUT_GIVENS = 16
MOST_THREADS = 64
# A batch ends after this many repeats, or the effort of this many failures, with nothing new.
MOST_REPEATS = 1000
MOST_FAILURES = 5
EXPERT_3X3_PUZZLES = 32


class GenerationError(FutoshikiError):
    """No more puzzles of the kind asked for could be found."""


class GenerationTimeout(GenerationError):
    """One puzzle took longer than the `timeout`."""


def generate(
    size: int,
    *,
    difficulty: str | None = None,
    count: int = 1,
    seed: int | None = None,
    givens: bool = True,
    minimal: bool = False,
    jobs: int = 1,
    timeout: float | None = None,
    watch: Watch | None = None,
) -> Generator[Grid, None, None]:
    """Yield `count` different puzzles, each with one solution and exactly that `difficulty`.

    With no `difficulty`, puzzles are easy or medium, or of any difficulty if `minimal`.
    `givens=False` leaves only signs. In a `minimal` puzzle, dropping any clue lets in a second
    solution. A `seed` gives the same puzzles whatever `jobs` is, and a longer batch begins with
    the shorter one. `watch` is called often during the work.

    Raises GenerationError when no such puzzle is found, and GenerationTimeout when one puzzle
    takes over `timeout` seconds.
    """
    size = whole_number("size", size, least=MIN_SIZE)
    if size > MAX_SIZE:
        raise OptionError(f"size is {MIN_SIZE} to {MAX_SIZE}, not {size}")
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise OptionError(f"{difficulty!r} is not a difficulty: use {', '.join(DIFFICULTIES)}")
    count = whole_number("count", count)
    _refuse_the_impossible(size, difficulty, givens, count)
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "big")
    elif isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise OptionError(f"seed is a whole number, not {seed!r}")
    threads = min(thread_count(jobs), count, MOST_THREADS)
    Clock(timeout)  # A bad timeout is refused now, not at the first puzzle.

    level = None if difficulty is None else DIFFICULTIES.index(difficulty)
    recipe = Recipe(size, level, bool(givens), bool(minimal))
    # The recipe is part of the key, or one seed would give every difficulty the same solutions.
    key = f"{int(seed):x} {size} {difficulty} {recipe.givens} {recipe.minimal}"

    def make(number: int, on_tick: Watch | None) -> Outcome:
        digest = hashlib.sha256(f"{key} {number}".encode()).digest()
        try:
            return Maker(recipe, int.from_bytes(digest[:8], "big"), Clock(timeout, on_tick)).make()
        except OutOfTime:
            raise GenerationTimeout(f"no {_kind(recipe)} was found in {timeout:g} s") from None

    if threads > 1:
        return _distinct(_in_threads(make, threads, watch), count, recipe)
    return _distinct((make(number, watch) for number in itertools.count()), count, recipe)


def _refuse_the_impossible(size: int, difficulty: str | None, givens: bool, count: int) -> None:
    # Of all 3x3 grids with one solution, a few are expert, each with a given. The rest are easy.
    if size == MIN_SIZE and difficulty not in (None, "easy", "expert" if givens else None):
        kind = f"{difficulty} 3x3 puzzle{'' if givens else ' without givens'}"
        raise GenerationError(f"there is no {kind}; try easy, or a size from 4 up")
    if size == MIN_SIZE and difficulty == "expert" and count > EXPERT_3X3_PUZZLES:
        raise GenerationError(f"there are only {EXPERT_3X3_PUZZLES} expert 3x3 puzzles")
    if not givens and size > MAX_SIZE_WITHOUT_GIVENS:
        raise GenerationError(
            f"puzzles without givens go up to size {MAX_SIZE_WITHOUT_GIVENS}: "
            "larger squares that follow from their signs alone are too rare to find"
        )


def _distinct(
    attempts: Generator[Outcome, None, None], count: int, recipe: Recipe
) -> Generator[Grid, None, None]:
    seen: set[Grid] = set()
    repeats, wasted = 0, 0.0
    with closing(attempts):
        while len(seen) < count:
            grid, effort = next(attempts)
            if grid is None or grid in seen:
                repeats, wasted = repeats + 1, wasted + effort
            else:
                seen.add(grid)
                repeats, wasted = 0, 0.0
                yield grid
            if not seen:
                raise GenerationError(f"no {_kind(recipe)} was found; {_advice(recipe)}")
            if repeats == MOST_REPEATS or wasted >= MOST_FAILURES:
                raise GenerationError(f"after {len(seen)}, no further {_kind(recipe)} was found")


def _in_threads(
    make: Callable[[int, Watch], Outcome], threads: int, watch: Watch | None
) -> Generator[Outcome, None, None]:
    """The results of `make` for 0, 1, 2… in order, computed a little ahead."""
    from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait

    over = threading.Event()

    def stop_if_over() -> None:
        # The main thread ends without closing a generator that is still referenced.
        if over.is_set() or not threading.main_thread().is_alive():
            raise CancelledError

    pending: deque[Future[Outcome]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for number in itertools.count():
            pending.append(pool.submit(make, number, stop_if_over))
            if len(pending) == 2 * threads:
                while not wait([pending[0]], timeout=0.05).done:
                    if watch is not None:
                        watch()
                yield pending.popleft().result()
    finally:
        over.set()
        pool.shutdown(cancel_futures=True)


def _kind(recipe: Recipe) -> str:
    words = ["minimal"] if recipe.minimal else []
    if recipe.level is not None:
        words.append(DIFFICULTIES[recipe.level])
    words.append(f"{recipe.size}x{recipe.size} puzzle")
    return " ".join(words if recipe.givens else [*words, "without givens"])


def _advice(recipe: Recipe) -> str:
    ways = ["another size"]
    if recipe.level is not None:
        ways.append("another difficulty")
    if not recipe.givens:
        ways.append("allowing givens")
    if recipe.minimal:
        ways.append("allowing spare clues")
    return f"try {', or '.join(ways)}"
