"""Each step is replayed on plain sets, and must follow from the steps told before it."""

import random
import re
from itertools import combinations, product
from pathlib import Path

import pytest
from helpers import random_grid
from hypothesis import given, settings
from hypothesis import strategies as st

from futoshiki import Grid, count, is_solution, read_all, solve
from futoshiki.puzzles import DIFFICULTIES, explain, generate, grade, hint
from futoshiki.puzzles.rules import RULES

SUBSET_SIZES = {"pair": 2, "triple": 3, "quad": 4, "wing": 2, "swordfish": 3, "jellyfish": 4}


class Player:
    def __init__(self, grid):
        self.grid, span = grid, range(grid.size)
        self.values = set(range(1, grid.size + 1))
        self.marks = {cell: set(self.values) for cell in product(span, span)}
        self.lines = [[(r, c) for c in span] for r in span] + [[(r, c) for r in span] for c in span]
        self.signs = [(sign[:2], sign[2:]) for sign in grid.less]
        self.filled = {}
        for row, column, value in grid.givens:
            self.place((row, column), value)

    def peers(self, cell):
        return {*self.lines[cell[0]], *self.lines[self.grid.size + cell[1]]} - {cell}

    def place(self, cell, value):
        self.filled[cell] = value
        self.marks[cell] &= {value}
        for peer in self.peers(cell):
            self.marks[peer].discard(value)

    def homes(self, line, value):
        return {cell for cell in line if value in self.marks[cell]}

    def unmarked(self, cell):
        if cell in self.filled:
            return {self.filled[cell]}
        return self.values - {self.filled.get(peer) for peer in self.peers(cell)}

    def allowed_by_signs(self, cell, value, candidates):
        return [
            {
                other
                for other in candidates(high if low == cell else low)
                if (value < other if low == cell else value > other)
            }
            for low, high in self.signs
            if cell in (low, high)
        ]

    def follow(self, step):
        assert step.placed or step.removed
        for row, column, value in (*step.placed, *step.removed):
            assert f"r{row + 1}c{column + 1}" in step.text
            assert value in self.marks[row, column]
            assert self.justifies(step, (row, column), value), step
        for row, column, value in step.placed:
            self.place((row, column), value)
        for row, column, value in step.removed:
            self.marks[row, column].remove(value)

    def justifies(self, step, cell, value):
        rule, own_lines = step.rule, [line for line in self.lines if cell in line]
        if rule == "naked-single":
            return self.marks[cell] == {value}
        if rule == "hidden-single":
            return any(self.homes(line, value) == {cell} for line in own_lines)
        if rule in ("sign", "chain"):
            candidates = self.unmarked if rule == "sign" else self.marks.get
            return not all(self.allowed_by_signs(cell, value, candidates))
        if rule == "fork":
            options = self.allowed_by_signs(cell, value, self.marks.get)
            return any(len(one | other) < 2 for one, other in combinations(options, 2))
        if rule in ("forcing-chain", "case-split"):
            return self.refutes(cell, value, step.text.partition(":")[2])
        if rule == "nested-split":
            return True  # rests on search alone; every step is compared with the solution
        size = SUBSET_SIZES[rule.rpartition("-")[2]]
        if rule.startswith("naked"):
            slices = [({c: self.marks[c] for c in line}, cell, value) for line in own_lines]
        elif rule.startswith("hidden"):
            slices = [
                ({v: self.homes(ln, v) for v in self.values}, value, cell) for ln in own_lines
            ]
        else:
            n = self.grid.size
            slices = [
                (
                    {
                        i: {c[1 - axis] for c in self.homes(self.lines[axis * n + i], value)}
                        for i in range(n)
                    },
                    cell[axis],
                    cell[1 - axis],
                )
                for axis in (0, 1)
            ]
        return any(
            len(cover := set().union(*map(options.get, members))) == size and option in cover
            for options, member, option in slices
            for members in combinations(set(options) - {member}, size)
        )

    def refutes(self, cell, value, text):
        """Check each clause of a trial's text in turn."""
        trial = Player(self.grid)
        trial.marks = {each: set(values) for each, values in self.marks.items()}
        trial.place(cell, value)
        *clauses, end = text.removeprefix(" if it were, ").split(", ")
        for clause in clauses:
            trial.follow_clause(clause)
        if match := re.fullmatch(r"(?:and )?(\w+) would have no candidate left", end):
            return not trial.marks[named_cell(match[1])]
        match = re.fullmatch(r"(?:and )?(\w+ \d+) would have no place for (\d+)", end)
        return not trial.homes(trial.named_line(match[1]), int(match[2]))

    def follow_clause(self, clause):
        pattern = r"(\w+) would be (over |under |)(\d+) \((.*)\)(?: and so (\d+))?"
        name, bound, number, reason, so = re.fullmatch(pattern, clause).groups()
        cell, number = named_cell(name), int(number)
        if bound:
            other = named_cell(reason.split()[-1])
            if bound == "over ":
                assert (other, cell) in self.signs and min(self.marks[other]) >= number
                self.marks[cell] -= set(range(number + 1))
            else:
                assert (cell, other) in self.signs and max(self.marks[other]) <= number
                self.marks[cell] &= set(range(number))
            if so:
                self.follow_clause(f"{name} would be {so} (its last candidate)")
            return
        if reason == "its last candidate":
            assert self.marks[cell] == {number}
        else:
            line = self.named_line(reason.removeprefix("the last place in "))
            assert self.homes(line, number) == {cell}
        self.place(cell, number)

    def named_line(self, name):
        kind, number = name.split()
        return self.lines[int(number) - 1 + (self.grid.size if kind == "column" else 0)]


def named_cell(name):
    return tuple(int(number) - 1 for number in re.findall(r"\d+", name))


def replay(grid, steps):
    solution, player = solve(grid).solution, Player(grid)
    assert is_solution(grid, solution)
    for step in steps:
        player.follow(step)
        assert all(solution[row][column] == value for row, column, value in step.placed)
        assert all(solution[row][column] != value for row, column, value in step.removed)
    return player


def check_explanation(grid):
    result = explain(grid)
    assert len(replay(grid, result.steps).filled) == grid.size**2
    assert is_solution(grid, result.solution)
    hardest = max(RULES[step.rule].level for step in result.steps)
    assert result.difficulty == DIFFICULTIES[hardest]
    assert hardest + 1 <= result.score < hardest + 2
    return result


@settings(max_examples=60)
@given(st.integers(5, 8), st.sampled_from(DIFFICULTIES), st.booleans(), st.integers(0, 10**6))
def test_every_step_is_sound(size, difficulty, minimal, seed):
    [grid] = generate(size, difficulty=difficulty, minimal=minimal and size < 7, seed=seed)
    result, graded = check_explanation(grid), grade(grid)
    assert (result.difficulty, result.score) == (difficulty, graded.score)
    assert sum(graded.rules.values()) == len(result.steps)


def test_every_rule_is_used_and_sound():
    grids = read_all(Path(__file__).with_name("every_rule.txt"))
    assert {step.rule for grid in grids for step in check_explanation(grid).steps} == set(RULES)


@settings(max_examples=10)
@given(st.sampled_from(DIFFICULTIES), st.integers(0, 10**6))
def test_hints_stand_alone_and_finish_the_puzzle(difficulty, seed):
    [grid] = generate(5, difficulty=difficulty, seed=seed)
    while (result := hint(grid)).placement:
        *reasons, last = result.steps
        assert last.placed == (result.placement,)
        assert not any(step.placed for step in reasons)
        player = replay(grid, reasons)
        assert all(set(result.candidates[r][c]) == left for (r, c), left in player.marks.items())
        player.follow(last)
        grid = Grid(5, [*grid.givens, result.placement], grid.less)
    assert (result.status, result.steps) == ("unique", ())
    assert is_solution(grid, grid.rows)


def test_a_hint_leaves_out_what_it_does_not_need():
    grid = Grid(3, [(2, 2, 1)], [(0, 0, 0, 1), (0, 1, 0, 2)])
    assert [step.text for step in hint(grid).steps] == [
        "r1c1 cannot be 3: it is less than r1c2",
        "r1c2 cannot be 3: it is less than r1c3",
        "r1c3 is 3: no other cell of row 1 can be 3",
    ]


@settings(max_examples=150)
@given(st.integers(1, 6), st.integers(0, 1), st.integers(0, 10**6))
def test_any_grid_gets_the_status_of_an_independent_count(size, flips, seed):
    grid = random_grid(size, random.Random(seed), givens=0.25, signs=0.4, flips=flips)
    found = count(grid, limit=2, algorithm="fc-binary", heuristic="dom").count
    status = ("unsolvable", "unique", "multiple")[found]
    assert grade(grid).status == explain(grid).status == hint(grid).status == status
    assert (grade(grid).difficulty is None) == (status != "unique")


def test_size_64():
    grid = random_grid(64, random.Random(1), givens=0.9, signs=0.5)
    assert is_solution(grid, explain(grid).solution)


@pytest.mark.parametrize("ask", [grade, explain, hint])
def test_a_hard_large_grid_stops(ask):
    grid = random_grid(64, random.Random(1), givens=0.5, signs=0.3)
    assert ask(grid, timeout=0.02).status == "stopped"


def test_score_follows_the_levels_of_unequal(shared):
    paths = sorted((shared / "graded").glob("*.txt"))
    levels = [[grade(grid).score for grid in read_all(path)] for path in paths]
    pairs = [a < b for low, high in combinations(levels, 2) for a in low for b in high]
    assert len(levels) == 5
    assert sum(pairs) / len(pairs) >= 0.85
