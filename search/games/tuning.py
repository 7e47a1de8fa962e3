"""Tuning an evaluation's weights by hill climbing on match results."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Generic

from search.games.arena import MatchResult, match
from search.games.engine import best_move
from search.games.evaluation import WeightedSum
from search.games.game import Game, Move, State, check_count


@dataclass(frozen=True)
class Trial:
    """A challenger's weights, its match against the champion, and whether it took over."""

    weights: dict[str, float]
    result: MatchResult
    kept: bool


@dataclass(frozen=True)
class Tuning(Generic[State]):
    """The last champion, and the trials in order."""

    evaluation: WeightedSum[State]
    trials: tuple[Trial, ...]


def tune(
    game: Game[State, Move],
    state: State,
    evaluation: WeightedSum[State],
    *,
    depth: int = 2,
    games: int = 20,
    opening: int = 4,
    step: float = 1.0,
    patience: int = 5,
    max_trials: int = 100,
    seed: int | None = 0,
    progress: Callable[[Trial], object] | None = None,
) -> Tuning[State]:
    """Perturb the weights, keep a challenger that wins from both sides, and stop after `patience`
    failures in a row. Each trial is a match of `games` games, searched to `depth` plies."""
    check_count("patience", patience)
    check_count("max_trials", max_trials)
    rng = Random(seed)
    champion, failures = evaluation, 0
    trials: list[Trial] = []
    while failures < patience and len(trials) < max_trials:
        challenger = champion.with_weights(_perturbed(list(champion.weights.values()), step, rng))
        players = (partial(best_move, depth=depth, evaluate=e) for e in (challenger, champion))
        result = match(
            game, state, *players, games=games, opening=opening, seed=rng.getrandbits(64)
        )
        trials.append(Trial(challenger.weights, result, result.wins_from_both_sides))
        champion, failures = (challenger, 0) if trials[-1].kept else (champion, failures + 1)
        if progress:
            progress(trials[-1])
    return Tuning(champion, tuple(trials))


def _perturbed(weights: list[float], step: float, rng: Random) -> list[float]:
    """Add noise of `step` times the mean weight. Only ratios matter, so keep the overall size."""
    size = sum(map(abs, weights)) or 1
    moved = [weight + rng.gauss(0, step * size / len(weights)) for weight in weights]
    shrink = size / (sum(map(abs, moved)) or 1)
    return [float(f"{weight * shrink:.3g}") for weight in moved]
