"""Choosing the models and the metric that a sweep is about."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from mtproof.lab.experiments.history import History, Outcome
from mtproof.support.errors import InputError

_HIGHER = {"pearson", "spearman", "f1", "mcc", "auc", "accuracy", "score"}
_HIGHER |= {"bleu", "nist", "chrf", "gain"}
_LOWER = {"loss", "mae", "rmse", "ter", "minutes", "gigabytes"}
_DEFAULTS = ("dev_score", "dev_pearson", "dev_bleu", "dev_gain")
_MOST_SUGGESTED = 6
_TAGGING = ("evaluate_tagger@", "evaluate_memory@")


class Metric(NamedTuple):
    model: str
    key: str

    @property
    def higher_is_better(self) -> bool:
        words = set(self.key.rpartition(".")[2].split("_"))
        if "p" in words or "margin" in words or not words & (_HIGHER | _LOWER):
            raise InputError(f"{self.key} is not a score, so no value is best. Name another.")
        return not words & _LOWER

    @property
    def is_of_test(self) -> bool:
        return "test" in re.split(r"[._/-]", self.key)


def choose_metrics(history: History, wanted: str | None) -> list[Metric]:
    """`wanted` is KEY, MODEL or MODEL.KEY. Without a model, takes those that were swept."""
    runs: dict[str, list[Outcome]] = {}
    for outcomes in history.finished.values():
        for name, outcome in outcomes.items():
            runs.setdefault(name, []).append(outcome)
    model, _, key = re.sub(r"^.*/([^/]+)\.json:", r"\1.", wanted or "").partition(".")
    if model in runs:
        models = [model]
    else:
        key, models = wanted or "", list(runs)

    def most_concerned(names: Sequence[str]) -> list[str]:
        concern = {x: _concern(x, runs[x], history.committed.get(x)) for x in names}
        return sorted(x for x in names if concern[x] == max(concern.values()))

    keys = {x: key or _default(runs[x]) for x in models}
    if scored := [x for x in models if any(keys[x] in own.figures for own in runs[x])]:
        return [Metric(x, keys[x]) for x in most_concerned(scored)]
    models = most_concerned(models)
    if not key:
        raise InputError(
            "No experiment has a score on dev. Run them through to an `evaluate`, `translate` or "
            "`redecode` stage, with dev in evaluate.splits."
        )
    known = {k for x in models for own in runs[x] for k in own.figures if k.startswith("dev")}
    listed = sorted(x for x in known if not x.endswith(("_low", "_high")))
    nearest = get_close_matches(key, listed, _MOST_SUGGESTED, cutoff=0)
    raise InputError(
        f"No experiment has {key} for {' or '.join(models) or 'any model'}. Give KEY or MODEL.KEY. "
        f"Models: {', '.join(sorted(runs))}. Nearest keys: {', '.join(nearest) or 'none'}."
    )


def varied(mappings: Sequence[Mapping[str, Any]]) -> list[str]:
    """The keys whose values differ, or that some lack."""
    first, *others = mappings
    keys = {key for own in mappings for key in own}
    return sorted(k for k in keys if any(x.get(k, ...) != first.get(k, ...) for x in others))


def _default(runs: Sequence[Outcome]) -> str:
    keys = ("dev_words_f1_mult",) if runs[0].lineage.stage.startswith(_TAGGING) else _DEFAULTS
    return next((key for key in keys if any(key in x.figures for x in runs)), "")


def _concern(model: str, runs: Sequence[Outcome], committed: Outcome | None) -> int:
    """How directly the experiments bear on a model."""
    lineages = [x.lineage for x in runs]
    params, seeds = varied([x.params for x in lineages]), varied([x.seeds for x in lineages])
    since = lineages + ([committed.lineage] if committed else [])
    signs = (
        any(key.split(".")[1:2] == [model] for key in params),
        bool(params),
        len({repr(x.figures) for x in runs}) > 1,
        bool(seeds or varied([x.params | x.seeds for x in since])),
        bool(varied([x.inputs for x in since])),
    )
    return next((len(signs) - place for place, sign in enumerate(signs) if sign), 0)
