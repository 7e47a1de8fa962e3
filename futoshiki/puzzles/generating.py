"""Batches of puzzles: seeded, without repeats, and the same on any number of threads."""

from __future__ import annotations

import itertools
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing

from futoshiki._binding.request import thread_count, whole_number
from futoshiki.errors import OptionError
from futoshiki.grid import Grid
from futoshiki.puzzles import maker, recipes
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.maker import GenerationError, GenerationTimeout, Outcome, Share
from futoshiki.puzzles.recipes import Amount, Boxes, Recipe
from futoshiki.puzzles.sameness import canonical
from futoshiki.system.background import LONGEST_WAIT_SECONDS

__all__ = ["GenerationError", "GenerationTimeout", "generate"]

MOST_THREADS = 64
# A batch ends after this many repeats, or the effort of this many failures, with nothing new.
MOST_REPEATS = 1000
MOST_FAILURES = 5
EXPERT_3X3_PUZZLES = 3
ALIKE = "a batch never holds a puzzle along with its rotation, reflection or reversal"


def generate(
    size: int,
    *,
    difficulty: str | None = None,
    count: int = 1,
    seed: int | None = None,
    givens: Amount = True,
    minimal: bool = False,
    jobs: int = 1,
    timeout: float | None = None,
    watch: Watch | None = None,
    symmetric: bool = False,
    signs: Amount = None,
    needs: str | None = None,
    unlike: Iterable[Grid] = (),
    boxes: Boxes = None,
    adjacent: bool = False,
    trials: bool = True,
    min_effort: int | None = None,
    max_effort: int | None = None,
    progress: Share | None = None,
) -> Generator[Grid, None, None]:
    """Yield `count` different puzzles, each with one solution and exactly that `difficulty`.

    With no `difficulty`, puzzles are as hard as the rule that each `needs`, or else easy or medium,
    or of any difficulty if `minimal`. `givens` and `signs` are a number, or a range such as
    `(2, 4)` or "2-4"; `givens=False` leaves only signs. In a `minimal` puzzle, dropping any clue
    lets in a second solution. In a `symmetric` one, a half turn maps the places of the clues onto
    themselves. No puzzle is a rotation, reflection or reversal of another, or of one in `unlike`.

    `boxes` are such as `(2, 3)` or "2x3"; signs then stand only inside boxes, and with no givens
    they all do. An `adjacent` puzzle shows all its bars, and has signs only if they are asked for
    or givens are not. With `trials=False` no step supposes anything. `min_effort` and `max_effort`
    bound the `effort` of its grade.

    A `seed` gives the same puzzles whatever `jobs` is, and a longer batch begins with the shorter
    one. `watch` is called often during the work. So is `progress`, with the share of the present
    square's clues that have been tried.

    Raises GenerationError when no such puzzle is found, at once if none can be, and
    GenerationTimeout when one puzzle takes over `timeout` seconds.
    """
    recipe = recipes.recipe(
        size,
        difficulty=difficulty,
        needs=needs,
        givens=givens,
        signs=signs,
        minimal=minimal,
        symmetric=symmetric,
        boxes=boxes,
        adjacent=adjacent,
        trials=trials,
        min_effort=min_effort,
        max_effort=max_effort,
    )
    count = whole_number("count", count)
    maker.refuse_the_impossible(recipe)
    if (recipe.size, difficulty, recipe.adjacent) == (
        3,
        "expert",
        False,
    ) and count > EXPERT_3X3_PUZZLES:
        reason = f"the 32 expert 3x3 grids are only {EXPERT_3X3_PUZZLES} different puzzles; {ALIKE}"
        raise GenerationError(reason, "count")
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "big")
    elif isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise OptionError(f"seed is a whole number, not {seed!r}")
    threads = min(thread_count(jobs), count, MOST_THREADS)
    Clock(timeout)  # A bad timeout is refused now, not at the first puzzle.
    earlier = set(map(canonical, unlike))

    def make(number: int, on_tick: Watch | None, share: Share | None) -> Outcome:
        clock = Clock(timeout, on_tick)
        try:
            return maker.make(recipe, maker.seed_of(recipe, int(seed), number), clock, share)
        except OutOfTime:
            raise GenerationTimeout(f"no {recipe} was found in {timeout:g} s") from None

    if threads > 1:
        return _distinct(_in_threads(make, threads, watch, progress), count, recipe, earlier)
    attempts = (make(number, watch, progress) for number in itertools.count())
    return _distinct(attempts, count, recipe, earlier)


def _distinct(
    attempts: Generator[Outcome, None, None], count: int, recipe: Recipe, earlier: set[Grid]
) -> Generator[Grid, None, None]:
    made, repeats, wasted = 0, 0, 0.0
    seen: set[Grid] = set()
    with closing(attempts):
        while made < count:
            grid, effort, error = next(attempts)
            if error is not None and not seen:
                raise error
            if grid is None or (form := canonical(grid)) in seen:
                repeats, wasted = repeats + 1, wasted + effort
            else:
                seen.add(form)
                # One of the earlier puzzles is no sign that there are few: its seed may be ours.
                repeats, wasted = 0, 0.0
                if form not in earlier:
                    made += 1
                    yield grid
            if repeats == MOST_REPEATS or wasted >= MOST_FAILURES:
                reason = f"after {made}, no further {recipe} was found; {ALIKE}"
                raise GenerationError(reason, "count")


def _in_threads(
    make: Callable[[int, Watch, Share], Outcome],
    threads: int,
    watch: Watch | None,
    progress: Share | None,
) -> Generator[Outcome, None, None]:
    """The results of `make` for 0, 1, 2… in order, computed a little ahead."""
    from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait

    over = threading.Event()

    def stop_if_over() -> None:
        # The main thread ends without closing a generator that is still referenced.
        if over.is_set() or not threading.main_thread().is_alive():
            raise CancelledError

    # Each with the latest share that it has told, if any.
    pending: deque[tuple[Future[Outcome], deque[float]]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for number in itertools.count():
            told: deque[float] = deque(maxlen=1)
            pending.append((pool.submit(make, number, stop_if_over, told.append), told))
            if len(pending) == 2 * threads:
                awaited, told = pending.popleft()
                while not wait([awaited], timeout=LONGEST_WAIT_SECONDS).done:
                    if watch is not None:
                        watch()
                    if progress is not None and told:
                        progress(told[0])
                yield awaited.result()
    finally:
        over.set()
        pool.shutdown(cancel_futures=True)
