"""The benchmark's two sides solve the same problems."""

import pytest

pytest.importorskip("constraint")

from report.bench import csp
from report.bench.harness import BenchmarkError


def test_a_race_counts_the_solutions_and_refuses_a_disagreement(monkeypatch):
    models = [csp.queen_graph(2, 4), csp.queen_graph(3, 4)]
    assert csp.race("small", models, csp.PEER_SOLVERS, 1)[1] == "24"
    monkeypatch.setattr(csp, "theirs", lambda solver, model: [])
    with pytest.raises(BenchmarkError, match="disagree"):
        csp.race("small", models, csp.PEER_SOLVERS, 1)
