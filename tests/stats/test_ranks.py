import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import permutation_test

from mtproof.stats import bootstrap, ranks


def test_two_copies_with_lines_swapped_at_random_are_seldom_called_different(monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 2)  # No rank depends on the intervals.
    monkeypatch.setattr(ranks, "SWAPS", 1000)
    random = np.random.default_rng(1)
    hard = random.uniform(40, 95, 80)
    scores = np.array([hard + random.normal(0, 4, 80), hard - random.exponential(12, 80)])
    assert [x.rank for x in ranks.standings(scores, range(80))] == [1, 2]
    draws = (np.where(random.random(80) < 0.5, scores, scores[::-1]) for _ in range(400))
    different = [ranks.standings(draw, range(80))[1].rank > 1 for draw in draws]
    assert np.mean(different) <= 0.05


def test_the_p_value_is_that_of_the_exact_test():
    scores = np.random.default_rng(2).normal([[60], [53]], 10, (2, 11))
    exact = permutation_test(scores, lambda a, b: np.mean(a - b), permutation_type="samples")
    assert ranks.p_values(scores)[0, 1] == pytest.approx(exact.pvalue, abs=0.015)


def test_a_rank_is_shared_by_systems_that_cannot_be_told_apart():
    hard, noise = np.linspace(30, 90, 60), np.resize([9.0, -9.0], 60)
    scores = np.array([hard, hard + 1, hard + noise + 0.5, hard - noise - 0.5, hard - 20])
    found = ranks.standings(scores, range(60))
    assert [(x.system, x.rank, x.beats) for x in found] == [
        (1, 1, (0, 4)),
        (2, 1, (4,)),
        (0, 3, (4,)),
        (3, 3, (4,)),
        (4, 5, ()),
    ]
    assert found[0].score == pytest.approx(61)
    assert found[0].interval == pytest.approx((56.5, 65.5), abs=0.6)


@pytest.mark.parametrize(("sources", "rank"), [(range(9), 2), (range(7), 1), ([0, 1] * 100, 1)])
def test_it_takes_enough_different_segments(sources, rank):
    scores = np.array([[90.0], [50.0]]).repeat(len(sources), 1)
    assert ranks.standings(scores, sources)[1].rank == rank


def test_the_best_system_is_left_only_for_a_clear_gain_or_a_flag():
    margin = ranks.PICK_MARGIN
    scores = np.array([[50 + margin / 2, 51 + margin, 10, 0, 0], [50, 50, 90, 90, 99]])
    flagged = np.array([[0, 0, 0, 1, 0], [0, 0, 1, 1, 0]], bool)
    assert ranks.picks(scores, flagged) == [1, 0, 0, 1, 1]


@given(st.lists(st.tuples(*[st.tuples(st.floats(0, 100), st.booleans())] * 3), min_size=1))
def test_a_flagged_translation_is_never_picked_over_a_clean_one(segments):
    scores, flagged = np.array(segments).T
    for pick, own in zip(ranks.picks(scores, flagged > 0), flagged.T, strict=True):
        assert own.all() or not own[pick]
