"""The kinds of puzzle that the solvers are timed on."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from futoshiki._binding.notation import parse_id, write_id
from futoshiki.grid import Grid
from futoshiki.puzzles import generate
from report.bench.harness import write_text
from report.planting import balanced, planted


@dataclass(frozen=True)
class Kind:
    """Planted with `shares` of the givens and of the signs, or with so many `holes` in each line.
    With neither, it comes from the generator, and `family` is a difficulty, unless there are
    `options` for it."""

    family: str
    size: int
    count: int
    shares: tuple[float, float] | None = None
    holes: int | None = None
    hard: bool = False
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.family}-{self.size}"

    @property
    def unique(self) -> bool:
        """Whether the task includes proving that there is no second solution."""
        return self.shares is None and self.holes is None

    def puzzles(self, count: int, seed: int, cache: Path) -> list[Grid]:
        rng = Random(f"{self.name} {seed}")
        if self.shares is not None:
            return [planted(self.size, *self.shares, rng) for _ in range(count)]
        if self.holes is not None:
            return [balanced(self.size, self.holes, rng) for _ in range(count)]
        # Generating is slow, and what a seed gives never changes.
        path = cache / f"{self.name}-count-{count}-seed-{seed}.txt"
        if not path.exists():
            options = self.options or {"difficulty": self.family}
            grids = generate(self.size, count=count, seed=seed, **options)
            cache.mkdir(parents=True, exist_ok=True)
            write_text(path, "".join(f"{write_id(grid)}\n" for grid in grids))
        return [parse_id(line) for line in path.read_text(encoding="utf-8").splitlines()]


KINDS = {
    kind.name: kind
    for kind in (
        Kind("expert", 5, 2000),
        Kind("expert", 7, 400),
        Kind("expert", 9, 100),
        Kind("expert", 12, 10),
        Kind("fiendish", 7, 300),
        Kind("fiendish", 9, 40),
        Kind("dense", 12, 30, (0, 1)),
        Kind("dense", 15, 20, (0, 1)),
        Kind("dense", 18, 10, (0, 1)),
        Kind("mixed", 20, 20, (0.35, 0.3)),
        Kind("mixed", 25, 15, (0.45, 0.2)),
        Kind("holes", 30, 15, (0.58, 0)),
        Kind("sparse", 30, 4, (0, 0.4)),
        Kind("sparse", 50, 2, (0, 0.1)),
        Kind("minimal", 14, 12, hard=True, options={"minimal": True}),
        Kind("minimal", 16, 12, hard=True, options={"minimal": True}),
        Kind("minimal", 20, 6, hard=True, options={"minimal": True}),
        Kind("ridge-all", 28, 8, (0.33, 1), hard=True),
        Kind("ridge-half", 30, 8, (0.48, 0.5), hard=True),
        Kind("ridge-none", 44, 8, (0.69, 0), hard=True),
        Kind("balanced", 36, 8, holes=13, hard=True),
    )
}

# Hard enough that the root, which the peers get free of charge, leaves them some search.
_EXPERT = {"difficulty": "expert"}
VARIANTS = {
    kind.name: kind
    for kind in (
        Kind("adjacent", 9, 200, options=_EXPERT | {"adjacent": True}),
        Kind("greater-than", 9, 100, options=_EXPERT | {"boxes": (3, 3), "givens": False}),
        Kind("consecutive", 9, 200, options=_EXPERT | {"boxes": (3, 3), "adjacent": True}),
        Kind("adjacent", 12, 100, options=_EXPERT | {"adjacent": True}),
        Kind("adjacent", 16, 40, options=_EXPERT | {"adjacent": True}),
        Kind("greater-than", 12, 40, options=_EXPERT | {"boxes": (3, 4), "givens": False}),
        Kind("consecutive", 12, 100, options=_EXPERT | {"boxes": (3, 4), "adjacent": True}),
        Kind("sudoku", 16, 60, options=_EXPERT | {"boxes": (4, 4), "signs": 0}),
    )
}
