"""The kinds of puzzle that the solvers are timed on."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from futoshiki.grid import Grid
from report.planting import planted


@dataclass(frozen=True)
class Kind:
    """`shares` are those of givens and of signs. Without them, `family` is a difficulty."""

    family: str
    size: int
    count: int
    shares: tuple[float, float] | None = None

    @property
    def name(self) -> str:
        return f"{self.family}-{self.size}"

    @property
    def unique(self) -> bool:
        """Whether the task includes proving that there is no second solution."""
        return self.shares is None

    def puzzles(self, count: int, seed: int) -> list[Grid]:
        if self.shares is None:
            from futoshiki.puzzles import generate

            return list(generate(self.size, difficulty=self.family, count=count, seed=seed))
        rng = Random(f"{self.name} {seed}")
        return [planted(self.size, *self.shares, rng) for _ in range(count)]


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
    )
}
