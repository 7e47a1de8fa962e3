"""MiniSat, Glucose and CaDiCaL, through PySAT. They are charged for search alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, count

from report.bench.solvers.task import Meter, Puzzle


def laddered_cells(puzzle: Puzzle) -> Sequence[int]:
    """Signed cells need a ladder. For others it pays on small grids, and costs on large ones."""
    if puzzle.size <= 20:
        return range(puzzle.size**2)
    return sorted({cell for sign in puzzle.less for cell in sign})


class Encoding:
    """A variable for each candidate of each cell, and a ladder of `cell ≥ value` for the signs.

    Unit propagation then finds naked and hidden singles, and the bounds that signs impose.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        fresh = count(1)
        self.equals = [{value: next(fresh) for value in each} for each in puzzle.candidates()]
        self.true = next(fresh)
        # Indexed by value, from 0 to size + 1.
        self.at_least = {
            cell: [self.true, self.true, *(next(fresh) for _ in range(1, puzzle.size)), -self.true]
            for cell in laddered_cells(puzzle)
        }

    def clauses(self) -> Iterator[list[int]]:
        values = range(1, self.puzzle.size + 1)
        yield [self.true]
        for cell, variables in enumerate(self.equals):
            if cell in self.at_least:
                yield list(variables.values()) or [-self.true]
                yield from self._ladder(cell)
            else:
                yield from self._exactly_one(list(variables.values()))
        for line in self.puzzle.lines():
            cells = [self.equals[cell] for cell in line]
            for value in values:
                yield from self._exactly_one([cell[value] for cell in cells if value in cell])
        for low, high in self.puzzle.less:
            for value in values:
                yield [-self.at_least[low][value], self.at_least[high][value + 1]]

    def _exactly_one(self, variables: list[int]) -> Iterator[list[int]]:
        yield variables or [-self.true]
        yield from map(list, combinations([-variable for variable in variables], 2))

    def _ladder(self, cell: int) -> Iterator[list[int]]:
        rungs = self.at_least[cell]
        for value in range(1, self.puzzle.size + 1):
            equal = self.equals[cell].get(value, -self.true)
            yield [rungs[value], -rungs[value + 1]]
            yield [-equal, rungs[value]]
            yield [-equal, -rungs[value + 1]]
            yield [equal, -rungs[value], rungs[value + 1]]

    def values(self, model: list[int]) -> list[int]:
        chosen = (cell.items() for cell in self.equals)
        return [value for cell in chosen for value, variable in cell if model[variable - 1] > 0]

    def clause_against(self, solution: list[int]) -> list[int]:
        return [-cell[value] for cell, value in zip(self.equals, solution, strict=True)]


def solve(name: str, puzzle: Puzzle, wanted: int, meter: Meter) -> list[list[int]]:
    from pysat.solvers import Solver

    encoding = Encoding(puzzle)
    solutions: list[list[int]] = []
    with Solver(name=name, bootstrap_with=encoding.clauses()) as solver:
        while len(solutions) < wanted:
            with meter.running():
                satisfiable = solver.solve()
            if not satisfiable:
                break
            solutions.append(encoding.values(solver.get_model()))
            solver.add_clause(encoding.clause_against(solutions[-1]))
    return solutions
