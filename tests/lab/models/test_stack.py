"""The memory model, and stacks."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import mtproof as library
from mtproof import InputError
from mtproof.corpus.segment import Segment
from mtproof.engine.model import Estimate, Judgement
from mtproof.lab.models.estimator import load_estimator
from mtproof.lab.models.memory import training as memory
from mtproof.lab.models.memory.config import Config as MemoryConfig
from mtproof.lab.models.memory.contexts import context_keys
from mtproof.lab.models.stack import training as stack
from mtproof.lab.models.stack.config import Config
from mtproof.lab.models.stack.thresholds import expected_thresholds
from mtproof.lab.pipeline.estimator_metrics import Scored, labelled, tag_metrics
from mtproof.stats.sentences import pearson
from mtproof.stats.tags import best_threshold, f1_mult
from mtproof.text.alignment import Aligner
from mtproof.text.hter import with_ok_gaps
from mtproof.text.languages import parse_pair
from tests.commands import probabilities

PAIR, CONFIG = parse_pair("en-zh"), Config(members=["first", "second"])


def split(project, name):
    return labelled(name, project / "work/labelled")


@pytest.fixture(scope="module")
def remembered(project, tmp_path_factory):
    folder, aligner = tmp_path_factory.mktemp("memory"), Aligner.load(project / "models/aligner")
    training = {"learning_rate": 0.01, "warmup_updates": 20, "batch_tokens": 256, "max_epochs": 3}
    config = MemoryConfig(hidden=16, training=training)
    model, record = memory.fit(
        config, PAIR, aligner, split(project, "train"), split(project, "dev")
    )
    model.save(folder / "model", record)
    return folder / "model"


def learns(folder, segments):
    results = list(library.load(folder).stream(segments, tokenized=True))
    assert pearson([x.hter for x in segments], [x.hter for x in results]) > 0.7
    tags = tag_metrics("test", Scored(segments, results))
    assert min(tags[f"test_{level}_f1_mult"] for level in ("words", "gaps", "source")) > 0.35


def test_a_memory_learns_all_four_levels(project, remembered):
    learns(remembered, split(project, "test"))


def test_a_context_has_the_same_key_wherever_it_stands():
    first = context_keys(["a", "b", "c"], ["x"], [(1, 0)])
    second = context_keys(["z", "a", "b", "c"], ["x"], [(2, 0)])
    same = first[1] == second[2]
    assert 0 < sum(~same) < sum(same)  # Only the widest contexts reach the z.
    assert len(set(first[1])) == len(same)


def test_a_training_segment_does_not_remember_its_own_tags(project):
    rows, aligner = split(project, "dev"), Aligner.load(project / "models/aligner")
    odd = Segment("qq rr", "ss tt", "ss uu", 0.5, with_ok_gaps([False, True]), (False, True))
    flipped = replace(odd, tags=with_ok_gaps([True, False]), source_tags=(True, False))
    first, second = (
        memory.MemoryTask(MemoryConfig(), aligner, [x, *rows], rows) for x in (odd, flipped)
    )
    np.testing.assert_allclose(first._examples[0].mt, second._examples[0].mt, atol=1e-5)


def test_a_stack_has_its_members_levels_and_moves_alone(project, remembered, tmp_path):
    folders = [project / "models/linear", remembered]
    model, _ = stack.fit(CONFIG, PAIR, list(map(load_estimator, folders)), split(project, "dev"))
    model.save(tmp_path / "stack", folders)
    learns(tmp_path / "stack", split(project, "test"))
    sources, texts = ["The teacher", "a " * 700, "Ж"], ["老师 \u200b 😀", "雨伞 " * 700, "@@"]
    scorer = library.load(tmp_path / "stack", exact=True)
    for source, mt, result in zip(sources, texts, scorer.score(sources, texts), strict=True):
        assert len(result.gaps) == len(result.words) + 1
        (alone,) = scorer.score([source], [mt])
        assert probabilities(alone) == pytest.approx(probabilities(result), abs=1e-4)


class Noisy:
    """Knows the truth, but for noise of its own."""

    def __init__(self, seed, levels):
        self.random, self.levels = Random(seed), levels

    def fits(self, segment):
        return True

    def predict(self, segments):
        def blurred(true):
            return 0.5 + (true - 0.5) / 5 + self.random.uniform(-0.15, 0.15)

        return [
            Estimate(
                blurred(x.hter),
                [Judgement(blurred(tag), False) for tag in x.tags[1::2]] if self.levels else None,
            )
            for x in segments
        ]


def test_a_stack_beats_members_whose_errors_differ():
    random = Random(0)
    rows = [Segment("a", "b", hter=random.random(), tags=(False, True, False)) for _ in range(600)]
    members = Noisy(1, ()), Noisy(2, ())
    model, figures = stack.fit(CONFIG, PAIR, members, rows[:300])
    alone, stacked = (
        pearson([x.hter for x in rows[300:]], [x.hter for x in each.predict(rows[300:])])
        for each in (members[0], model)
    )
    assert stacked > alone + 0.07
    assert figures["dev_cross_validated_pearson"] == pytest.approx(stacked, abs=0.1)
    assert model.levels == ()
    mixed, _ = stack.fit(CONFIG, PAIR, [members[0], Noisy(3, ("words",))], rows[:50])
    assert mixed.levels == ("words",)
    with pytest.raises(InputError, match="has 9 segments"):
        stack.fit(CONFIG, PAIR, members, rows[:9])
    with pytest.raises(InputError, match="Only 0 segments"):
        stack.fit(CONFIG, PAIR, mixed.members, [replace(x, tags=()) for x in rows[:50]])


def test_thresholds_from_a_few_probabilities_are_as_good_as_those_from_many_tags():
    random = np.random.default_rng(0)
    p_bad = random.beta(1, 6, 100_000)
    tags = random.random(len(p_bad)) < p_bad
    expected = expected_thresholds({"source": p_bad[:300]})["source"]
    ours, best = (f1_mult(tags, p_bad >= x) for x in (expected, best_threshold(tags, p_bad)))
    assert ours > best - 0.003


def test_gaps_are_marked_less_freely_when_pooled_with_words():
    random = np.random.default_rng(0)
    words, gaps = random.beta(1, 6, 5000), random.beta(0.5, 20, 5000)
    together = expected_thresholds({"words": words, "gaps": gaps})
    assert expected_thresholds({"gaps": gaps})["gaps"] < together["gaps"] < together["words"]
