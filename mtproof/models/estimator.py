"""The one interface through which every quality estimation model predicts."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

from mtproof import models
from mtproof.corpus.segment import Segment
from mtproof.models.folder import loading
from mtproof.support.errors import InputError
from mtproof.support.settings import Settings
from mtproof.text.languages import LanguagePair


class Judgement(NamedTuple):
    p_bad: float
    bad: bool


class Estimate(NamedTuple):
    hter: float
    words: list[Judgement] | None = None
    """One for each MT word, from models that judge words."""


class Estimator(Protocol):
    """Segments are tokenised, with at least one word of source and of MT."""

    @property
    def pair(self) -> LanguagePair: ...

    @property
    def judges_words(self) -> bool: ...

    def fits(self, segment: Segment) -> bool:
        """Whether the model can read the segment whole."""

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]: ...


# A kind of estimator is a package of mtproof.models whose `config.Config` is its params entry and
# whose `model.load` opens a folder. Its params section has its name. Nothing else lists them.


def estimator_kinds() -> dict[str, type[Settings]]:
    packages = (found.name for found in pkgutil.iter_modules(models.__path__) if found.ispkg)
    modules = {kind: import_module(f"mtproof.models.{kind}.config") for kind in packages}
    return {kind: module.Config for kind, module in modules.items() if hasattr(module, "Config")}


def load_estimator(folder: Path) -> Estimator:
    with loading(folder) as description:
        kind = description["kind"]
    if kind not in estimator_kinds():
        raise InputError(
            f"{folder} holds a {kind} model, which does not score translations. "
            f"Use a model of one of these kinds: {', '.join(estimator_kinds())}."
        )
    estimator: Estimator = import_module(f"mtproof.models.{kind}.model").load(folder)
    return estimator
