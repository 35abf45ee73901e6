import numpy as np
import pytest
from scipy import stats

from mtproof.stats.distributions import binomial_at_most, ranks, student_p_value


@pytest.mark.parametrize("trials", [0, 1, 7, 1000, 200_000])
@pytest.mark.parametrize("chance", [0.01, 0.2, 0.9])
def test_the_binomial_tail_is_scipys(trials, chance):
    for count in {0, trials // 9, int(trials * chance), trials}:
        expected = stats.binom.cdf(count, trials, chance)
        assert binomial_at_most(count, trials, chance) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 996, 997])
def test_students_p_value_is_scipys(freedom):
    for t in (0, 0.3, -2, 5, 40):
        expected = 2 * stats.t.sf(abs(t), freedom)
        assert student_p_value(t, freedom) == pytest.approx(expected, abs=1e-12)


def test_ranks_are_scipys():
    values = np.random.default_rng(0).integers(9, size=40) / 3
    assert ranks(values).tolist() == stats.rankdata(values).tolist()
