"""Counting the training set, and learning how far to trust each count."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.cleaning import sentence_key
from mtproof.lab.models.memory.config import Config
from mtproof.lab.models.memory.contexts import Keys
from mtproof.lab.models.memory.counts import TALLIES, Counts, Sighting
from mtproof.lab.models.memory.inputs import Example, Reading, describe, read
from mtproof.lab.models.memory.model import Memory, fits, probabilities
from mtproof.lab.models.memory.network import Network
from mtproof.lab.models.objective import Judged, best_thresholds, dev_check, gold, joint_loss
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.training.loop import Check, train
from mtproof.support.errors import InputError
from mtproof.support.progress import track
from mtproof.text.alignment import MOST_WORDS, Aligner
from mtproof.text.languages import LanguagePair

Sightings = tuple[Sighting, Sighting]
"""Of the source, and of one translation."""


class MemoryTask:
    def __init__(
        self,
        config: Config,
        aligner: Aligner,
        training_set: Sequence[Segment],
        dev: Sequence[Segment],
    ) -> None:
        torch.manual_seed(config.training.seed)
        self.config, self.network = config, Network(config).to(best_device())
        self._segments, self._dev = _usable(training_set, "train"), _usable(dev, "dev")
        readings = [read(x.source, x.mt, aligner) for x in track(self._segments, "Reading")]
        seen = [list(_sightings(*x, aligner)) for x in zip(self._segments, readings, strict=True)]
        self.counts = _counted(seen)
        self._examples: dict[int, Example] = {}
        for fold in _folds(self._segments, config.folds):
            own = _counted([seen[index] for index in fold])
            self._examples |= {index: describe(readings[index], self.counts, own) for index in fold}
        self._on_dev = [describe(read(x.source, x.mt, aligner), self.counts) for x in self._dev]
        self.lengths = [max(map(len, reading.keys)) for reading in readings]

    def loss(self, batch: list[int]) -> Tensor:
        return self.loss_of_part(batch, batch)

    def loss_of_part(self, part: list[int], batch: list[int]) -> Tensor:
        output = self.network([self._examples[index] for index in part])
        own, whole = ([self._segments[index] for index in rows] for rows in (part, batch))
        return joint_loss(output, own, whole, self.config.sentence_weight)

    def judge_dev(self) -> Judged:
        return list(zip(self._dev, probabilities(self.network, self._on_dev), strict=True))

    def check(self) -> Check:
        return dev_check([self.judge_dev()])


def _usable(segments: Sequence[Segment], split: str) -> list[Segment]:
    usable = [x for x in segments if x.source and x.mt and x.tags and x.source_tags and fits(x)]
    if not usable:
        raise InputError(f"No {split} segment has tags, and at most {MOST_WORDS} words.")
    return usable


def _folds(segments: Sequence[Segment], count: int) -> list[list[int]]:
    """All translations of one source share a fold."""
    keys = [sentence_key(x.source) for x in segments]
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    folds = ([i for i, key in enumerate(keys) if ranks[key] % count == x] for x in range(count))
    return [fold for fold in folds if fold]


def _sightings(segment: Segment, reading: Reading, aligner: Aligner) -> Iterator[Sightings]:
    def sighting(keys: Keys, **tallies: Any) -> Sighting:
        table = np.zeros((len(keys), len(TALLIES)), np.float32)
        for name, values in tallies.items():
            table[:, TALLIES.index(name)] = values
        return Sighting(keys, table)

    (source, mt), gaps = reading.keys, gold(segment, "gaps")
    both = {"in_mt": 1, "hter": min(segment.hter or 0, 1)}
    yield (
        sighting(source, bad=segment.source_tags, **both),
        sighting(mt, bad=gold(segment, "words"), gap_before=gaps[:-1], gap_after=gaps[1:], **both),
    )
    if segment.reference:
        source, post_edit = read(segment.source, segment.reference, aligner).keys
        yield sighting(source, in_post_edits=1), sighting(post_edit, in_post_edits=1)


def _counted(seen: Sequence[Sequence[Sightings]]) -> list[Counts]:
    return [Counts.of([pair[side] for own in seen for pair in own]) for side in (0, 1)]


def fit(
    config: Config,
    pair: LanguagePair,
    aligner: Aligner,
    training_set: Sequence[Segment],
    dev: Sequence[Segment],
) -> tuple[Memory, dict[str, Any]]:
    """And the record of its training."""
    task = MemoryTask(config, aligner, training_set, dev)
    record = train(task, config.training)
    thresholds = best_thresholds(task.judge_dev())
    return Memory(config, pair, aligner, task.counts, task.network, thresholds), record
