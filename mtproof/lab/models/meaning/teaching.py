"""Teaching a small encoder and its network to judge as a larger model does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import mse_loss, normalize

from mtproof.engine.meaning.comparison import SHARPNESS
from mtproof.engine.meaning.network import Output
from mtproof.engine.meaning.pieces import Splitter
from mtproof.engine.meaning.saved import Blend
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.config import Teaching, Weights
from mtproof.lab.models.meaning.dev import Judged, dev_check
from mtproof.lab.models.meaning.lessons import STATE_STEP, Course, Lesson, Text, text_of
from mtproof.lab.models.meaning.objective import Target, loss_of, targets_of
from mtproof.lab.models.meaning.student import Reading, Student
from mtproof.lab.networks.tensors import mixed_precision
from mtproof.lab.training.task import Check

_ROWS_OF_AN_ITEM = 8
_DEV_ROWS_AT_ONCE = 64
_SAMPLED_ROWS = 256
# These bring the terms of imitation to about the size of the others.
_COSINES, _SENTENCES, _ALIGNMENT = 10.0, 10.0, 0.3


class _Learnt(nn.Module):
    def __init__(self, student: Student, states: int, sets: int) -> None:
        super().__init__()
        self.encoder, self.student = student.encoder, student  # Rates are scaled by these names.
        self.imitate = nn.Linear(len(student.centre), states)
        self.harshness = nn.Parameter(torch.zeros(sets))


class TeachingTask:
    """An item is a few rows of one source, which share texts and so cost less to encode."""

    def __init__(
        self,
        student: Student,
        course: Course,
        dev: Sequence[Row],
        split: Splitter,
        teaching: Teaching,
        weights: Weights,
    ) -> None:
        lessons, texts, taught = course.lessons, course.texts, course.taught
        self._student, self._lessons, self._texts, self._taught = student, lessons, texts, taught
        self._dev, self._split, self._teaching, self._weights = dev, split, teaching, weights
        self._targets = targets_of([each.row for each in lessons], weights)
        width = next(iter(taught.values())).states.shape[1]
        sets = 1 + max(target.raters for target in self._targets)
        self.network = _Learnt(student, width, sets).to(student.centre.device)
        groups = defaultdict(list)
        for place, each in enumerate(lessons):
            groups[each.row.set, each.row.group].append(place)
        self._items = [
            part.tolist()
            for own in groups.values()
            for part in np.array_split(own, -(len(own) // -_ROWS_OF_AN_ITEM))
        ]
        # Equal lengths give batches that mix the sets.
        pieces = sum(len(each.taught.pieces) for each in lessons)
        self.lengths = [round(pieces / len(self._items))] * len(self._items)
        self._scale_features()

    @torch.no_grad()
    def _scale_features(self) -> None:
        rows = [each.row for each in self._lessons[:: 1 + len(self._lessons) // _SAMPLED_ROWS]]
        found = (x for _, x in self._read(rows, self._texts)[1].matches)
        features = torch.cat([x.features[x.relations.sides.any(2)] for x in found])
        self._student.reader.feature_means = features.mean(0)
        self._student.reader.feature_spreads = features.std(0) + 0.05

    def _read(self, rows: Sequence[Row], known: Mapping[str, Text]) -> tuple[list[str], Reading]:
        texts = list(dict.fromkeys(text for row in rows for text in (row.source, row.mt)))
        places = {text: place for place, text in enumerate(texts)}
        pairs = [(places[row.source], places[row.mt]) for row in rows]
        return texts, self._student([known[text] for text in texts], pairs)

    def loss(self, batch: list[int]) -> Tensor:
        places = [place for item in batch for place in self._items[item]]
        lessons, own_targets = (
            [self._lessons[i] for i in places],
            [self._targets[i] for i in places],
        )
        rows, given, taught, levels, _ = zip(*lessons, strict=True)
        texts, reading = self._read(rows, self._texts)
        targets = [Target(level, 1, 0) for level in levels]
        teaching, harshness = self._teaching, self.network.harshness
        # The teacher has an HTER for every row, and not only a guess for the made ones.
        weights = self._weights.model_copy(update={"made_hter": 1})
        with torch.autocast(reading.states.device.type, enabled=False):
            return (
                loss_of(reading.outputs, rows, taught, targets, harshness, weights)
                + teaching.labels
                * loss_of(reading.outputs, rows, given, own_targets, harshness, self._weights)
                + teaching.states * self._unlike_states(texts, reading.states)
                + teaching.matches * self._unlike_sentences(texts, reading.states)
                + teaching.matches * _unlike_matches(lessons, reading)
            )

    def _unlike_states(self, texts: Sequence[str], states: Tensor) -> Tensor:
        steps = torch.from_numpy(np.concatenate([self._taught[text].states for text in texts]))
        return mse_loss(self.network.imitate(states), steps.to(states) * STATE_STEP)

    def _unlike_sentences(self, texts: Sequence[str], states: Tensor) -> Tensor:
        """The first piece stands for its text, and a paragraph's sentences are aligned by it."""
        firsts = np.cumsum([0, *(len(self._texts[text].ids) for text in texts[:-1])])
        own = normalize(states[firsts])
        theirs = torch.from_numpy(np.stack([self._taught[x].sentence for x in texts])).to(own)
        wanted = theirs @ theirs.T
        weights = 0.05 + wanted.clamp(min=0).square()  # Most texts of a batch are unrelated.
        return _SENTENCES * (weights * (own @ own.T - wanted).square()).sum() / weights.sum()

    def _judge(self, rows: Sequence[Row]) -> Iterator[Judged]:
        pieces = {text: self._split(text) for row in rows for text in (row.source, row.mt)}
        logits, hters = self._read(rows, {x: text_of(x, own) for x, own in pieces.items()})[1][0]
        parts = logits.cpu().split([len(pieces[x.source]) + len(pieces[x.mt]) for x in rows])
        for row, own, hter in zip(rows, parts, hters.tolist(), strict=True):
            yield Judged(row, pieces[row.source], pieces[row.mt], Output(own.numpy(), hter))

    @torch.no_grad()
    def judge_dev(self) -> list[Judged]:
        self.network.eval()
        firsts = range(0, len(self._dev), _DEV_ROWS_AT_ONCE)
        with mixed_precision(self._student.centre.device, True):
            return [x for i in firsts for x in self._judge(self._dev[i : i + _DEV_ROWS_AT_ONCE])]

    def check(self) -> Check:
        return dev_check(self.judge_dev(), Blend(hter=self._teaching.hter_weight))


def _unlike_matches(lessons: Sequence[Lesson], reading: Reading) -> Tensor:
    total = reading.states.new_zeros(())
    for places, found in reading.matches:
        table = found.cosines.detach().cpu().numpy().copy()
        for own, place in zip(table, places, strict=True):
            cosines = lessons[place].cosines
            n, end = len(cosines), sum(cosines.shape)
            own[:n, n:end], own[n:end, :n] = cosines, cosines.T
        wanted = torch.from_numpy(table).to(total.device)
        shares = (SHARPNESS * wanted).softmax(2) * found.relations.sides.sum(2, keepdim=True)
        surprise = -(SHARPNESS * found.cosines).log_softmax(2)
        misses = (found.cosines - wanted).square()
        total = total + (shares * (_ALIGNMENT * surprise + _COSINES * misses)).sum()
    return total / len(reading.outputs.pieces)
