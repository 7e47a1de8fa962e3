from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from report.analysis.comparing import compare
from report.analysis.estimates import Estimate, cost, quantile, sign_test
from report.analysis.summaries import Group, growth, peak, summarise
from report.campaign.records import Run


def run(spent):
    """A negative cost stands for a run that was stopped there."""
    size = abs(spent)
    return Run("stopped" if spent < 0 else "solved", size, size, size, 0, size, size, size, 1)


def difference(own, base, measure="nodes"):
    runs = {"own": [*map(run, own)], "base": [*map(run, base)]}
    return compare("own", "base", runs).measures[measure]


def groups(*costs):
    return [Group(at, 1, {"a": summarise([run(spent)])}) for at, spent in enumerate(costs)]


# What a run would have cost, and where a limit stops it.
LIMITED = st.tuples(st.integers(1, 60), st.integers(1, 90))


def seen(true, limit):
    return true if true <= limit else -limit


@pytest.mark.parametrize(
    ("costs", "expected"),
    [
        ((1, 5, -100), Estimate(5, True)),
        ((1, -100, -100), Estimate(100, False)),
        ((1, 5, -100, -100), Estimate(52.5, False)),
        # The stopped run is below the median now, but may end above it.
        ((-2, 5, 9), Estimate(5, False)),
    ],
)
def test_a_median_that_depends_on_a_stopped_run_is_a_bound(costs, expected):
    assert quantile([cost(run(each), "nodes") for each in costs], 0.5) == expected


@given(st.lists(LIMITED, min_size=1, max_size=9))
def test_a_median_is_right_or_a_true_lower_bound(runs):
    truth = median(true for true, _ in runs)
    estimate = quantile([cost(run(seen(*each)), "nodes") for each in runs], 0.5)
    assert estimate.value == truth if estimate.exact else estimate.value <= truth


@given(st.lists(st.tuples(LIMITED, LIMITED), min_size=1, max_size=9))
def test_a_limit_never_makes_a_claim_false(pairs):
    limited = difference(*zip(*((seen(*own), seen(*base)) for own, base in pairs), strict=True))
    decided = [(a[0], b[0]) for a, b in pairs if max(seen(*a), seen(*b)) > 0]
    if limited.verdict != "unknown":
        truth = difference(*zip(*decided, strict=True))
        assert limited.verdict == truth.verdict
        assert limited.factor <= truth.factor * (1 + 1e-9)
        assert not limited.exact or limited.factor == pytest.approx(truth.factor)
    assert limited.wins <= sum(own < base for own, base in decided)
    assert limited.losses <= sum(own > base for own, base in decided)


@given(st.lists(st.tuples(st.integers(-50, 50), st.integers(-50, 50)), min_size=1, max_size=8))
def test_swapping_the_sides_mirrors_the_verdict(pairs):
    own, base = zip(*pairs, strict=True)
    forth, back = difference(own, base), difference(base, own)
    assert back.verdict == {"less": "more", "more": "less"}.get(forth.verdict, forth.verdict)
    assert back.factor == pytest.approx(forth.factor)
    assert (back.wins, back.losses) == (forth.losses, forth.wins)


def test_grids_that_neither_setting_finishes_are_counted_apart():
    runs = {"own": [run(2), run(-9), run(-9)], "base": [run(-8), run(-9), run(-7)]}
    comparison = compare("own", "base", runs)
    nodes = comparison.measures["nodes"]
    assert (comparison.open, nodes.verdict, nodes.factor, nodes.exact) == (2, "less", 4, False)


def test_a_small_difference_counts_in_nodes_but_not_in_time():
    assert difference([100], [103]).verdict == "less"
    assert difference([100], [103], "seconds").verdict == "same"


def test_significance_takes_six_grids_that_agree():
    assert sign_test(9, 1) == 22 / 1024
    assert not difference([1] * 5, [9] * 5).significant
    assert difference([1] * 6, [9] * 6).significant


def test_growth_is_fitted_before_the_first_bound():
    fit = growth(groups(2, 20, 200, -300, 5), "a")
    assert (fit.first, fit.last, fit.factors["nodes"]) == (0, 2, pytest.approx(10))
    assert growth(groups(2, 20, -300), "a") is None


@pytest.mark.parametrize(
    ("costs", "shape"),
    [
        ((1, 9, 2), "inside"),
        ((1, -9, 2), "inside"),
        ((1, 5, 9), "last"),
        ((9, 5, 1), "first"),
        ((10, 11, 10), "flat"),
        ((1, 9, -5), "unknown"),
        ((-9, -9, -9), "unknown"),
    ],
)
def test_the_shape_of_a_curve(costs, shape):
    assert peak(groups(*costs), "a").shape == shape
