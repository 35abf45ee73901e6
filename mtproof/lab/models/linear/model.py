"""The linear baseline: its features, predicting, saving and loading."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import ClassVar

from scipy.special import expit

from mtproof.corpus.labelling import mt_links
from mtproof.corpus.segment import Segment
from mtproof.engine.folder import loading, saving
from mtproof.engine.model import Estimate, Judgement
from mtproof.lab.models.estimator import project_to_source
from mtproof.results.result import Level
from mtproof.support.output import write_json
from mtproof.text.alignment import MOST_WORDS, Aligner
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import TextConfig

BIAS = "bias"


@dataclass(frozen=True)
class Features:
    pair: LanguagePair
    text: TextConfig
    aligner: Aligner

    def of(self, segment: Segment) -> list[list[str]]:
        """For each MT word: itself, its neighbours and its aligned source word."""
        source, mt = segment.source.split(), segment.mt.split()
        links = self.aligner.align(source, mt)
        source = self.text.forms(source, self.pair.source)
        origins = {j: source[i] for i, j in links}
        # No word is empty, so the empty string can stand for an edge or a missing link.
        words = ["", *self.text.forms(mt, self.pair.target), ""]
        return [
            [
                f"word {word}",
                f"left {left}",
                f"right {right}",
                f"source {origins.get(j, '')}",
                f"left+word {left} {word}",
                f"word+right {word} {right}",
                f"source+word {origins.get(j, '')} {word}",
            ]
            for j, (left, word, right) in enumerate(zip(words, words[1:], words[2:], strict=False))
        ]


@dataclass(frozen=True)
class Linear:
    features: Features
    weights: Mapping[str, float]
    threshold: float = 0.5
    levels: ClassVar[tuple[Level, ...]] = ("words", "source")

    @property
    def pair(self) -> LanguagePair:
        return self.features.pair

    def fits(self, segment: Segment) -> bool:
        return max(len(segment.source.split()), len(segment.mt.split())) <= MOST_WORDS

    def p_bad(self, segment: Segment) -> list[float]:
        words = self.features.of(segment)
        logits = [sum(self.weights.get(name, 0) for name in (BIAS, *word)) for word in words]
        probabilities: list[float] = expit(logits).tolist()
        return probabilities

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        return list(map(self._estimate, segments))

    def _estimate(self, segment: Segment) -> Estimate:
        p_bad = self.p_bad(segment)
        words = [Judgement(p, p >= self.threshold) for p in p_bad]
        links = mt_links(segment, self.features.aligner)
        source = project_to_source(words, links, len(segment.source.split()))
        return Estimate(fmean(p_bad), words, source=source)

    def save(self, folder: Path) -> None:
        text = self.features.text.model_dump()
        description = {"pair": str(self.pair), "text": text, "threshold": self.threshold}
        with saving(folder, "linear", description) as partial:
            write_json(partial / "weights.json", self.weights)
            self.features.aligner.save(partial)


def load(folder: Path) -> Linear:
    with loading(folder) as description:
        text = TextConfig(**description["text"])
        features = Features(parse_pair(description["pair"]), text, Aligner.load(folder))
        weights = json.loads((folder / "weights.json").read_bytes())
        return Linear(features, weights, description["threshold"])
