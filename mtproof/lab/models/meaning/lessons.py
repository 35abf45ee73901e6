"""What a teacher says of each row, laid out by its student's pieces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from mtproof.engine.meaning import network as column
from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import Encoded, softmax, spelling, usage
from mtproof.engine.meaning.network import Output, sigmoid
from mtproof.engine.meaning.pieces import Pieces, Splitter
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning import labels as label
from mtproof.lab.models.meaning.examples import example_of, forward
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.labels import Labels, labels_of
from mtproof.lab.models.meaning.network import Network
from mtproof.lab.networks.tensors import mixed_precision

_ROWS_AT_ONCE = 48
_MOST_PIECES = 160
STATE_STEP = 1 / 32
"""The teacher's states are kept in 8 bits, in steps of this share of their usual size."""


class Text(NamedTuple):
    """As the student reads it."""

    ids: np.ndarray
    written: np.ndarray
    """[pieces, features]: its spelling and usage."""


class Taught(NamedTuple):
    """The teacher's reading of a text."""

    states: np.ndarray
    sentence: np.ndarray


class Lesson(NamedTuple):
    row: Row
    own: Labels
    """What the row itself says."""
    taught: Labels
    level: float
    """The teacher's log(1 + penalty)."""
    cosines: np.ndarray
    """The teacher's, [source pieces, MT pieces]."""


def text_of(text: str, pieces: Pieces) -> Text:
    ids = np.array(pieces.ids)
    written = np.hstack([spelling(text, pieces), usage(ids)])
    return Text(ids.astype(np.int32), written.astype(np.float16))


def with_misaligned(rows: Sequence[Row], share: float) -> list[Row]:
    """A crawler pairs texts that begin alike, and so does this. Only the teacher labels them."""
    firsts = sorted({row.group: row for row in rows}.values(), key=lambda x: (x.pair, x.source))
    made = {
        row.group: Row(row.set, row.pair, row.group, row.source, other.mt)
        for row, other in pairwise(firsts)
        if row.pair == other.pair and Random(row.group).random() < share
    }
    return [x for row in rows for x in (made.pop(row.group, None), row) if x]


@dataclass
class Course:
    lessons: list[Lesson] = field(default_factory=list)
    texts: dict[str, Text] = field(default_factory=dict)
    taught: dict[str, Taught] = field(default_factory=dict)

    def extend(self, other: "Course") -> None:
        self.lessons += other.lessons
        self.texts |= other.texts
        self.taught |= other.taught


class Teacher:
    def __init__(self, encoder: FrozenEncoder, network: Network, student: Splitter) -> None:
        self._encoder, self._network, self._student = encoder, network.eval(), student

    def course(self, rows: Sequence[Row]) -> Course:
        """Rows that are empty or very long are left out."""
        course = Course()
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            course.lessons += self._lessons(rows[first : first + _ROWS_AT_ONCE], course)
        return course

    @torch.no_grad()
    def _lessons(self, rows: Sequence[Row], course: Course) -> list[Lesson]:
        own, theirs = cache(self._student), cache(self._encoder.split)

        def fits(text: str) -> bool:
            return all(2 < len(split(text)) <= _MOST_PIECES for split in (own, theirs))

        if not (rows := [row for row in rows if fits(row.source) and fits(row.mt)]):
            return []
        texts = dict.fromkeys(text for row in rows for text in (row.source, row.mt))
        self._encoder.fill(theirs(text).ids for text in texts)
        encoded = {text: self._encoder.encoded(text) for text in texts}
        shares = {text: _shares(own(text), theirs(text)) for text in texts}
        examples = [example_of(row, encoded[row.source], encoded[row.mt]) for row in rows]
        with mixed_precision(self._network.is_mt.device, True):
            logits, hters = forward(self._network, examples, self._encoder.cache)
            for text in texts.keys() - course.texts.keys():
                course.texts[text] = text_of(text, own(text))
                course.taught[text] = self._taught(encoded[text], shares[text])
        lessons, parts = [], logits.cpu().split([len(each.features) for each in examples])
        for row, each, part, hter in zip(rows, examples, parts, hters.tolist(), strict=True):
            source, mt, n = shares[row.source], shares[row.mt], len(each.source)
            output = Output(part.numpy(), hter)
            table = _table(np.vstack([source @ output.pieces[:n], mt @ output.pieces[n:]]))
            given = labels_of(row, own(row.source), own(row.mt))
            cosines = source @ each.cosines.astype(np.float32) @ mt.T
            lessons.append(
                Lesson(
                    row,
                    given._replace(pieces=given.pieces.astype(np.float16)),
                    Labels(table.astype(np.float16), output.major, hter),
                    float(np.log1p(output.penalty)),
                    cosines.astype(np.float16),
                )
            )
        return lessons

    def _taught(self, encoded: Encoded, shares: Floats) -> Taught:
        directions = torch.from_numpy(encoded.directions).to(self._network.is_mt.device)
        # Few shapes, since in 16 bits a CPU compiles a product anew for each.
        padded = torch.nn.functional.pad(directions.flatten(1), (0, 0, 0, -len(directions) % 16))
        projected = self._network.project(padded)[: len(directions)] - self._network.project.bias
        states = shares @ projected.float().cpu().numpy()
        states /= np.sqrt(np.square(states).mean(1, keepdims=True)).clip(1e-6) * STATE_STEP
        return Taught(
            np.rint(states).clip(-127, 127).astype(np.int8), encoded.sentence.astype(np.float16)
        )


def _shares(own: Pieces, theirs: Pieces) -> Floats:
    """[own pieces, their pieces], by shared characters. A piece that has none takes the nearest."""
    a, b = (np.array(pieces.spans[1:-1], np.float32) for pieces in (own, theirs))
    overlap = np.minimum(a[:, 1:], b[:, 1]) - np.maximum(a[:, :1], b[:, 0])
    shares = np.zeros((len(own), len(theirs)), np.float32)
    shares[0, 0] = shares[-1, -1] = 1
    shares[1:-1, 1:-1] = overlap.clip(0) + 1e-3 * (overlap == overlap.max(1, keepdims=True))
    shares /= shares.sum(1, keepdims=True)
    return shares


def _table(logits: Floats) -> Floats:
    """The teacher's probabilities as labels. A category counts as far as there is an error."""
    table = np.ones((len(logits), label.CATEGORY.stop), np.float32)
    table[:, [label.WORD, label.GAP]] = sigmoid(logits[:, [column.WORD, column.GAP]])
    table[:, label.SEVERITY] = severities = softmax(logits[:, column.SEVERITY])
    table[:, label.CATEGORY] = softmax(logits[:, column.CATEGORY]) * (1 - severities[:, :1])
    return table
