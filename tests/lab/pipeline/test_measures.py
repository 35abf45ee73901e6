"""The figures behind the papers' verdicts."""

import math

import numpy as np
import pytest
from scipy.stats import ttest_ind

from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.systems import System
from mtproof.lab.pipeline.redecoder_metrics import compare_outputs, gains_by_floor
from mtproof.stats.translations import Metric
from mtproof.text.edits import Edit
from tools.seed_gains import summary

SYSTEM = System("one", [Segment("", "a b c d x f", "a b c d e f g .")], True)
MENDS, DAMAGES, FULL_STOP = Edit(8, 9, "e", 0.8), Edit(2, 5, "y z", 0.3), Edit(11, 11, " .", 0.6)


def test_a_floor_on_confidence_drops_the_unsure_edits():
    found = gains_by_floor(SYSTEM, [[MENDS, DAMAGES]], "en")
    floors = found["floors"]
    assert [x["edits"] for x in floors.values()] == [2, 1, 1, 0]
    assert found["bleu_gain"] < floors["90%"]["bleu_gain"] == 0 < floors["50%"]["bleu_gain"]


def test_lengths_and_punctuation_are_counted():
    outputs = {"before": [()], "after": [[MENDS, FULL_STOP]]}
    before, after = compare_outputs(SYSTEM, outputs, "en", [Metric.BLEU]).values()
    assert (before["length_ratio"], after["length_ratio"]) == (6 / 8, 7 / 8)
    assert before["brevity_penalty"] == pytest.approx(math.exp(1 - 8 / 6), abs=1e-4)
    assert (after["edits"], after["punctuation_edits"]) == (2, 1)


def test_a_gain_that_rests_on_one_lucky_seed_is_not_certain():
    random = np.random.default_rng(0)
    gold = random.normal(size=500)

    def seeds(*noises):
        return gold + np.array(noises)[:, None] * random.normal(size=(len(noises), len(gold)))

    models = {"base": seeds(1, 1, 1), "lucky": seeds(0.1, 1.2, 1.2), "good": seeds(0.7, 0.7, 0.7)}
    _, lucky, good = summary(gold, models).values()
    assert lucky["over_base_low"] < 0 < lucky["over_base"]
    assert 0 < good["over_base_low"] < good["over_base"] < good["over_base_high"]
    assert good["mean"] == pytest.approx(1 / math.hypot(1, 0.7), abs=0.03)
    assert good["deviation"] < lucky["deviation"]


def test_where_only_seeds_differ_a_gains_interval_is_welchs():
    random = np.random.default_rng(0)
    gold, noise = random.normal(size=(2, 5000))
    first, second = (gold + np.outer(x, noise) for x in ([0.5, 1, 2], [0.4, 0.9, 1.5]))
    base, other = summary(gold, {"base": first, "other": second}).values()
    welch = ttest_ind(other["seeds"], base["seeds"], equal_var=False).confidence_interval()
    assert (other["over_base_low"], other["over_base_high"]) == pytest.approx(welch, abs=0.005)
