"""The linear baseline: its features, predicting, saving and loading."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from scipy.special import expit

from mtproof.corpus.segment import Segment
from mtproof.models.estimator import Estimate, Judgement
from mtproof.models.folder import loading, saving
from mtproof.support.output import write_json
from mtproof.text.alignment import Aligner
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import TextConfig

BIAS = "bias"
# The aligner's work grows with the product of the two lengths.
_MOST_WORDS = 500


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
    judges_words = True

    @property
    def pair(self) -> LanguagePair:
        return self.features.pair

    def fits(self, segment: Segment) -> bool:
        return max(len(segment.source.split()), len(segment.mt.split())) <= _MOST_WORDS

    def p_bad(self, segment: Segment) -> list[float]:
        words = self.features.of(segment)
        logits = [sum(self.weights.get(name, 0) for name in (BIAS, *word)) for word in words]
        probabilities: list[float] = expit(logits).tolist()
        return probabilities

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        return [
            Estimate(fmean(words), [Judgement(p, p >= self.threshold) for p in words])
            for words in map(self.p_bad, segments)
        ]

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
