"""Several algorithms on one grid, from Python."""

from __future__ import annotations

from collections.abc import Iterable

from futoshiki.grid import Grid
from futoshiki.results import Result
from futoshiki.solving import ALGORITHMS, solve

__all__ = ["Comparison", "compare"]


class Comparison(dict[str, Result]):
    """Results by name, which a notebook displays as a table."""

    def _repr_html_(self) -> str:
        from futoshiki.notebook import comparison_html

        return comparison_html(self)


def compare(
    grid: Grid,
    algorithms: Iterable[str] = ALGORITHMS,
    heuristics: Iterable[str] = (),
    *,
    timeout: float | None = 2,
    max_nodes: int | None = None,
) -> Comparison:
    """Solve with each algorithm, and with each of the `heuristics` if it takes one.

    A result is named as in "fc-binary, dom", and the limits are for each run.
    """
    results, chosen = Comparison(), _listed(heuristics)
    for algorithm in _listed(algorithms):
        for heuristic in chosen if chosen and algorithm != "fast" else [""]:
            results[f"{algorithm}, {heuristic}" if heuristic else algorithm] = solve(
                grid,
                algorithm=algorithm,
                heuristic=heuristic or None,
                timeout=timeout,
                max_nodes=max_nodes,
            )
    return results


def _listed(names: Iterable[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
