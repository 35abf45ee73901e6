"""A logistic regression for each level over the members' predictions, and its folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, logit

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import DESCRIPTION, copy_model, loading, saving
from mtproof.engine.model import Estimate, Judgement
from mtproof.lab.models.estimator import Estimator, load_estimator
from mtproof.lab.models.levels import LEVELS, Thresholds
from mtproof.results.calibration import Precision
from mtproof.results.result import Level
from mtproof.text.languages import LanguagePair, parse_pair

Target = Level | Literal["hter"]
Table = NDArray[np.float64]
_MEMBERS = ("first", "second")
_LEAST_PROBABILITY = 0.002


def features(estimates: Sequence[Estimate], target: Target) -> Table:
    """[positions, features], from what each member says of one segment."""
    scores = _logits([x.hter for x in estimates])
    if target == "hter":
        tagged = (getattr(x, level) for x in estimates for level in LEVELS)
        shares = [np.mean([x.p_bad for x in own]) for own in tagged if own]
        return np.hstack([scores, _logits(shares)])[None]
    rows = [_logits([x.p_bad for x in own]) for e in estimates if (own := getattr(e, target))]
    padded = np.pad(rows, ((0, 0), (1, 1)), "edge")
    neighbours = (padded[:, :-2] + padded[:, 2:]) / 2
    return np.vstack([rows, neighbours, np.repeat(scores[:, None], len(rows[0]), 1)]).T


def _logits(probabilities: ArrayLike) -> Table:
    logits: Table = logit(np.clip(probabilities, _LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY))
    return logits


def regress(table: Table, weights: Sequence[float]) -> list[float]:
    """The last weight is the bias."""
    probabilities: list[float] = expit(table @ weights[:-1] + weights[-1]).tolist()
    return probabilities


@dataclass(frozen=True)
class Stack:
    pair: LanguagePair
    members: Sequence[Estimator]
    weights: Mapping[Target, Sequence[float]]
    thresholds: Thresholds

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(level for level in LEVELS if level in self.thresholds)

    @property
    def feature_columns(self) -> Sequence[bool]:
        return max((getattr(x, "feature_columns", ()) for x in self.members), key=len)

    @property
    def precision(self) -> str | None:
        return next(filter(None, (getattr(x, "precision", None) for x in self.members)), None)

    def fits(self, segment: Segment) -> bool:
        return all(member.fits(segment) for member in self.members)

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        opinions = zip(*(member.predict(segments) for member in self.members), strict=True)
        return list(map(self._combine, opinions))

    def _combine(self, estimates: Sequence[Estimate]) -> Estimate:
        found = {x: regress(features(estimates, x), own) for x, own in self.weights.items()}
        levels: dict[str, list[Judgement]] = {
            level: [Judgement(p, p >= threshold) for p in found[level]]
            for level, threshold in self.thresholds.items()
        }
        return Estimate(
            found["hter"][0], levels.get("words"), levels.get("gaps"), levels.get("source")
        )

    def save(self, folder: Path, members: Sequence[Path]) -> None:
        """With a copy of each member's folder, so that it can be moved alone."""
        fitted = {"pair": str(self.pair), "weights": self.weights, "thresholds": self.thresholds}
        with saving(folder, "stack", fitted) as partial:
            for name, member in zip(_MEMBERS, members, strict=True):
                copy_model(member, partial / name)


def load(folder: Path) -> Stack:
    return load_in(folder, None)


def load_in(folder: Path, precision: Precision | None) -> Stack:
    with loading(folder) as found:
        if missing := [x for x in _MEMBERS if not (folder / x / DESCRIPTION).is_file()]:
            raise FileNotFoundError(f"{missing[0]}/{DESCRIPTION}")
        members = [load_estimator(folder / name, precision) for name in _MEMBERS]
        return Stack(parse_pair(found["pair"]), members, found["weights"], found["thresholds"])
