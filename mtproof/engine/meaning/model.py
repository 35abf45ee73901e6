"""A model of meaning, as the scorer sees it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import Describer
from mtproof.engine.meaning.encoder import Encoder
from mtproof.engine.meaning.errors import Verdict, findings
from mtproof.engine.meaning.network import Network
from mtproof.engine.meaning.pieces import Pieces, Splitter
from mtproof.engine.meaning.reader import Part, Reader
from mtproof.engine.meaning.saved import USUAL, Description, encoder_of, read_model
from mtproof.engine.meaning.words import Words, judge_words
from mtproof.engine.model import Estimate, Judgement, Passage, Reading
from mtproof.results.calibration import Precision
from mtproof.results.finding import Side
from mtproof.results.result import Level
from mtproof.support.cores import given_threads
from mtproof.text.languages import LanguagePair


@dataclass(frozen=True)
class MeaningModel:
    description: Description
    read: Reader
    precision: Precision
    levels: tuple[Level, ...] = ("words", "gaps", "source")
    reads_prose: bool = True
    feature_columns: Sequence[bool] = ()

    @cached_property
    def pairs(self) -> Sequence[LanguagePair]:
        return [LanguagePair(*name.split("-", 1)) for name in self.description.pairs]

    def estimate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> Sequence[Estimate | None]:
        tags = self.description.pair_tags.get(str(pair), self.description.tags)
        read = self.read((reading.source.text, reading.mt.text) for reading in readings)
        return [
            self._estimate(reading, parts, tags) if parts else None
            for reading, parts in zip(readings, read, strict=True)
        ]

    def rate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> Sequence[Estimate | None]:
        read = self.read((reading.source.text, reading.mt.text) for reading in readings)
        return [
            self._rated(parts, sum(part.output.penalty for part in parts)) if parts else None
            for parts in read
        ]

    def _estimate(self, reading: Reading, parts: list[Part], tags: dict[Level, float]) -> Estimate:
        source = _words(
            reading.source, [(x.source, x.output.pieces[: len(x.source)]) for x in parts]
        )
        mt = _words(reading.mt, [(x.mt, x.output.pieces[len(x.source) :]) for x in parts])
        verdicts = [
            Verdict(output.penalty, output.major, {"source": _extent(own), "mt": _extent(other)})
            for own, other, output in parts
        ]
        sides: dict[Side, tuple[Passage, Words]]
        sides = {"mt": (reading.mt, mt), "source": (reading.source, source)}
        return self._rated(parts, sum(verdict.penalty for verdict in verdicts))._replace(
            words=_judged(mt.edited, tags["words"]),
            gaps=_judged(mt.gaps, tags["gaps"]),
            source=_judged(source.edited, tags["source"]),
            errors=list(findings(sides, verdicts, self.description.minor, self.description.major)),
        )

    def _rated(self, parts: Sequence[Part], penalty: float) -> Estimate:
        sizes = [len(part.output.pieces) for part in parts]
        hter = sum(x.output.hter * size for x, size in zip(parts, sizes, strict=True)) / sum(sizes)
        return Estimate(hter, score=self.description.blend.score(penalty, hter))


def _words(passage: Passage, parts: Sequence[tuple[Pieces, Floats]]) -> Words:
    """As if the parts were one text, with one pair of end marks."""
    if len(parts) == 1:
        return judge_words(passage.words, *parts[0])
    spans = [span for pieces, _ in parts for span in pieces.spans[1:-1]]
    logits = [parts[0][1][:1], *(own[1:-1] for _, own in parts), parts[-1][1][-1:]]
    whole = Pieces((0,) * (len(spans) + 2), [(0, 0), *spans, (0, 0)])
    return judge_words(passage.words, whole, np.concatenate(logits))


def _extent(pieces: Pieces) -> tuple[int, int]:
    return pieces.spans[0][0], pieces.spans[-2][1]


def _judged(probabilities: Floats, threshold: float) -> list[Judgement]:
    return [Judgement(p, p >= threshold) for p in probabilities.tolist()]


def thread_count() -> int:
    """OMP_NUM_THREADS, as for the other libraries. 0 leaves it to ONNX Runtime."""
    if given := given_threads():
        return given
    # Left alone, it counts the machine's cores, not those that this process may use.
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    return allowed if allowed < (os.cpu_count() or 0) else 0


def load(
    folder: Path, precision: Precision | None = None, threads: int | None = None
) -> MeaningModel:
    description, weights = read_model(folder)
    checkpoint = encoder_of(folder, description)
    layers, usual = description.layers, weights[USUAL]
    reader = Reader(
        Splitter(checkpoint.folder),
        Encoder(checkpoint, layers, usual, precision == "float32", threads or thread_count()),
        Describer(checkpoint, layers, usual),
        Network(weights),
        len(checkpoint.positions),
    )
    return MeaningModel(description, reader, precision or "int8")
