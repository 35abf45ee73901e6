"""The one interface through which the models that read tokenised text predict."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol, runtime_checkable

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import loading
from mtproof.engine.model import Estimate, Judgement
from mtproof.lab import models
from mtproof.results.calibration import Precision
from mtproof.results.result import Level
from mtproof.support.errors import InputError
from mtproof.support.settings import Settings
from mtproof.text.alignment import Links
from mtproof.text.languages import LanguagePair


def project_to_source(words: Sequence[Judgement], links: Links, length: int) -> list[Judgement]:
    """A source word is as bad as the worst MT word aligned to it, and OK if none is."""
    source = [Judgement(0.0, False)] * length
    for i, j in links:
        source[i] = Judgement(max(source[i].p_bad, words[j].p_bad), source[i].bad or words[j].bad)
    return source


class Estimator(Protocol):
    """Segments are tokenised, with at least one word of source and of MT."""

    @property
    def pair(self) -> LanguagePair: ...

    @property
    def levels(self) -> tuple[Level, ...]:
        """What it tags, besides scoring the whole segment."""

    def fits(self, segment: Segment) -> bool:
        """Whether the model can read the segment whole."""

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]: ...


@runtime_checkable
class Multilingual(Protocol):
    """An estimator that may have been trained on several pairs."""

    @property
    def pairs(self) -> list[LanguagePair]: ...

    def for_pair(self, pair: LanguagePair) -> Estimator:
        """With the thresholds that suit that pair."""


# A kind of estimator is a package here whose `config.Config` is its params entry, and whose
# `model.load` opens a folder. Its params section has its name. Nothing else lists them.
# `Config.weight_sources()` names the weights that it starts from, if any, and with
# `Config.learns_from_qe = False` it needs no `qe` corpora, and is compared only if it has them.


def estimator_kinds() -> dict[str, type[Settings]]:
    packages = (found.name for found in pkgutil.iter_modules(models.__path__) if found.ispkg)
    modules = {kind: import_module(f"mtproof.lab.models.{kind}.config") for kind in packages}
    return {kind: module.Config for kind, module in modules.items() if hasattr(module, "Config")}


def load_estimator(folder: Path, precision: Precision | None = None) -> Estimator:
    """A kind that has several precisions takes one in `model.load_in`."""
    with loading(folder) as description:
        kind = description["kind"]
    if kind not in estimator_kinds():
        raise InputError(
            f"{folder} holds a {kind} model, which does not score translations. "
            f"Use a model of one of these kinds: {', '.join(estimator_kinds())}."
        )
    module = import_module(f"mtproof.lab.models.{kind}.model")
    chooses = precision and hasattr(module, "load_in")
    estimator: Estimator = module.load_in(folder, precision) if chooses else module.load(folder)
    return estimator
