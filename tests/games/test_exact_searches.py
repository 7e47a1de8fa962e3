"""Every exact search against an independent oracle, on seeded random games."""

from functools import cache, partial
from math import inf

import pytest

from search.games import CHANCE, alpha_beta, best_move, expectiminimax, minimax
from search.games.retrograde import solve_backwards

ENGINES = {
    "engine": best_move,
    "engine on the clock": partial(best_move, timeout=inf),
    "engine with a tiny table": partial(best_move, table_size=4),
    "engine with no table": partial(best_move, table_size=0),
}
WITH_CHANCE = ENGINES | {
    "expectiminimax": expectiminimax,
    "expectiminimax on the clock": partial(expectiminimax, timeout=inf),
    "star1": partial(expectiminimax, bounds=(-3, 3)),
}
EXACT = WITH_CHANCE | {"minimax": minimax, "alpha-beta": alpha_beta}


def oracle(game, estimate):
    """A function from a state and depth to its value and, for a win, the plies to spare."""

    @cache
    def score(state, depth):
        if (utility := game.utility(state)) is not None:
            return utility, ((utility > 0) - (utility < 0)) * (depth + 1)
        if depth == 0:
            return estimate(state), 0
        if game.to_move(state) == CHANCE:
            rolls = game.chances(state)
            return sum(p * score(game.play(state, roll), depth)[0] for roll, p in rolls), 0
        scores = [score(game.play(state, move), depth - 1) for move in game.moves(state)]
        return (min if game.to_move(state) else max)(scores)

    return score


def check(search, game, depth):
    decision = search(game, 0, depth, game.estimate)
    score, plies = oracle(game, game.estimate), depth or 30
    assert decision.value == pytest.approx(score(0, plies)[0])
    if game.to_move(0) == CHANCE:
        assert decision.move is None
    else:
        assert decision.variation[0] == decision.move
    state = 0
    for played, move in enumerate(decision.variation, 1):
        state = game.play(state, move)
        assert score(state, plies - played)[0] == pytest.approx(decision.value)
    if decision.exact:
        assert decision.value == pytest.approx(score(0, 60)[0])
    return decision


@pytest.mark.parametrize("name", EXACT)
def test_value_and_move_are_minimax(name, random_game):
    for seed in range(60):
        for depth in 1, 2, 3, 5:
            check(EXACT[name], random_game(seed), depth)
        assert check(EXACT[name], random_game(seed), None).exact


@pytest.mark.parametrize("name", EXACT)
def test_repeating_positions_under_a_depth_limit(name, random_game):
    for seed in range(60):
        for depth in 3, 6:
            check(EXACT[name], random_game(seed, size=12, cycles=True), depth)


@pytest.mark.parametrize("name", WITH_CHANCE)
def test_chance_nodes(name, random_game):
    for seed in range(60):
        for depth in 1, 3, None:
            check(WITH_CHANCE[name], random_game(seed, dice=True), depth)


@pytest.mark.parametrize("name", EXACT)
def test_wins_are_earliest_and_losses_latest(name, random_game):
    for seed in range(200):
        game = random_game(seed, size=14, cycles=seed % 3 == 0)
        score = oracle(game, game.estimate)
        move = EXACT[name](game, 0, 6, game.estimate).move
        assert score(game.play(0, move), 5) == score(0, 6)


@pytest.mark.parametrize("solve", [best_move, partial(solve_backwards, deadline=inf)])
def test_endless_play_is_a_draw(solve, random_game):
    for seed in range(80):
        game = random_game(seed, size=12, cycles=True)
        score = oracle(game, lambda state: 0)
        decision = solve(game, 0)
        assert decision.exact
        assert decision.value == score(0, 40)[0]
        assert score(game.play(0, decision.move), 39) == score(0, 40)


def test_bounds_prune_chance_nodes(random_game):
    games = [random_game(seed, dice=True) for seed in range(40)]
    plain = sum(expectiminimax(game, 0).nodes for game in games)
    assert sum(expectiminimax(game, 0, bounds=(-3, 3)).nodes for game in games) < 0.8 * plain
