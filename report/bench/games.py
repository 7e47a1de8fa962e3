"""Game search against easyAI and OpenSpiel, and the engine's clock, solver and strength."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from report.bench.game_peers import PEERS, Search
from report.bench.harness import (
    BenchmarkError,
    add_shared_options,
    duration,
    hardware,
    markdown_table,
    refresh_section,
    three_digits,
)
from search.games import (
    ConnectFour,
    Othello,
    Pig,
    alpha_beta,
    best_move,
    expectiminimax,
    match,
    mcts,
    random_player,
    solve_connect_four,
    tune,
)
from search.games.rules.connect4 import Position

DEPTH = 8
POOR_WEIGHTS = [40, 0, 0, 0, 0]
OURS: dict[str, Search] = {
    "engine": lambda game, state, depth: best_move(game, state, depth, game.evaluate).value,
    "plain alpha-beta": lambda game, state, depth: (
        alpha_beta(game, state, depth, game.evaluate).value
    ),
}


class CentreFirst(ConnectFour):
    """Rules that list the likeliest moves first, which does much of a search's ordering for it."""

    def moves(self, state: Position) -> list[int]:
        legal = super().moves(state)
        return [column for column in (4, 3, 5, 2, 6, 1, 7) if column in legal]


def openings(game: Any, count: int) -> list[Any]:
    """Seeded random positions 0, 1, 2... plies in. None has a forced win in sight, at which the
    engine would stop early."""
    rng = Random(1)
    states: list[Any] = []
    while len(states) < count:
        state = game.initial
        for _ in states:
            if game.utility(state) is None:
                state = game.play(state, rng.choice(sorted(game.moves(state))))
        if not best_move(game, state, DEPTH, game.evaluate).exact:
            states.append(state)
    return states


def installed_peers() -> dict[str, Search]:
    peers = {}
    for name, load in PEERS.items():
        try:
            peers[name] = load()
        except ImportError:
            print(f'Skipping {name}: pip install ".[bench]" brings it.', file=sys.stderr)
    return peers


def race(game: ConnectFour, searches: dict[str, Search], count: int) -> dict[str, float]:
    """Each search's mean CPU time. They take turns, so that noise falls on all alike."""
    seconds = dict.fromkeys(searches, 0.0)
    for state in openings(game, count):
        values = {}
        for name, search in searches.items():
            start = time.process_time()
            values[name] = search(game, state, DEPTH)
            seconds[name] += (time.process_time() - start) / count
        if len(set(values.values())) > 1:
            raise BenchmarkError(f"the values differ in {state}: {values}")
    return seconds


def speed(count: int) -> str:
    searches = OURS | installed_peers()
    races = [race(game, searches, count) for game in (ConnectFour(), CentreFirst())]

    def cells(name: str) -> Iterator[str]:
        for seconds in races:
            yield duration(seconds[name])
            yield f"{seconds[name] / seconds['engine']:.1f}×"

    header = ["Search", "Columns left to right", "Ratio", "Centre first", "Ratio"]
    return (
        f"Connect Four to {DEPTH} plies: mean CPU time over {count} positions, with the same rules "
        "and evaluation code, and the same values.\n\n"
        + markdown_table(header, [[name, *cells(name)] for name in searches])
    )


def punctuality(count: int) -> str:
    timed: dict[str, tuple[Callable[..., object], Any]] = {
        "engine, Connect Four": (best_move, ConnectFour()),
        "engine, Othello": (best_move, Othello()),
        "expectiminimax, Pig": (expectiminimax, Pig()),
        "MCTS, Connect Four": (mcts, ConnectFour()),
    }
    limits = {0.01: count, 0.1: count, 1.0: 2}

    def worst(search: Callable[..., object], game: Any, limit: float) -> str:
        overruns = []
        for state in [game.initial] * limits[limit]:
            start = time.perf_counter()
            search(game, state, timeout=limit)
            overruns.append(time.perf_counter() - start - limit)
        return f"{1000 * max(overruns):+.1f} ms"

    rows = [[name, *(worst(*pair, limit) for limit in limits)] for name, pair in timed.items()]
    header = ["Search", *(f"Limit {limit:g} s" for limit in limits)]
    return "The worst overrun of a time limit, by the wall clock.\n\n" + markdown_table(
        header, rows
    )


def solver(files: list[Path]) -> str:
    game, rows = ConnectFour(), []
    for path in files:
        cases = [line.split() for line in path.read_text().splitlines() if line.strip()]
        if not cases or any(len(case) != 2 for case in cases):
            raise BenchmarkError(f"{path}: expected the moves and a score on each line")
        start, nodes = time.process_time(), 0
        for moves, score in cases:
            solution = solve_connect_four(game.parse(moves))
            if solution is None or str(solution.score) != score:
                raise BenchmarkError(f"{path}: {moves} scores {score}, but we found {solution}")
            nodes += solution.nodes
        rate = len(cases) / (time.process_time() - start)
        rows.append([path.name, str(len(cases)), *map(three_digits, (nodes / len(cases), rate))])
    header = ["Set", "Positions", "Mean nodes", "Positions a second"]
    return "The exact Connect Four solver, every score right.\n\n" + markdown_table(header, rows)


def strength() -> str:
    connect4, othello = ConnectFour(), Othello()
    engine = partial(best_move, timeout=0.1)
    poor = othello.evaluate.with_weights(POOR_WEIGHTS)
    tuned = tune(othello, othello.initial, poor).evaluation
    before, after = (partial(best_move, depth=2, evaluate=weights) for weights in (poor, tuned))
    pairings: dict[str, tuple[Any, Any, Any]] = {
        "Connect Four: engine at 0.1 s against random": (connect4, engine, random_player()),
        "Othello: engine at 0.1 s against random": (othello, engine, random_player()),
        "Othello at 2 plies: tuned against counting discs": (othello, after, before),
    }
    rows = []
    for name, (game, a, b) in pairings.items():
        print(f"Playing {name}", file=sys.stderr)
        result = match(game, game.initial, a, b, games=100, opening=game.opening, seed=1)
        interval = " to ".join(f"{end:.0%}" for end in result.interval)
        rows.append([name, *map(str, (result.wins, result.draws, result.losses)), interval])
    return markdown_table(["100 games", "Won", "Drawn", "Lost", "Score, 95% interval"], rows)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m report.bench games", description=__doc__)
    add_shared_options(parser)
    parser.add_argument(
        "--connect4", type=Path, nargs="+", metavar="SET", help="also time the solver on test sets"
    )
    parser.add_argument("--matches", action="store_true", help="also play matches (7 minutes)")
    arguments = parser.parse_args(argv)
    count = 3 if arguments.quick else 12
    sections = {"speed": partial(speed, count), "clock": partial(punctuality, count)}
    if arguments.connect4:
        sections["solver"] = partial(solver, arguments.connect4)
    if arguments.matches:
        sections["strength"] = partial(strength)
    print(f"On {hardware()}.", flush=True)
    for name, measure in sections.items():
        text = measure()
        print(f"\n{text}", flush=True)
        if arguments.docs:
            machine = f"\n\nMeasured on {hardware()}." if name == "speed" else ""
            refresh_section(arguments.docs, name, text + machine)
    return 0
