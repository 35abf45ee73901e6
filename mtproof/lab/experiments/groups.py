"""Experiments grouped by their settings, seeds aside, and each group tested against the best."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from statistics import fmean, stdev
from typing import Any, NamedTuple

from scipy.stats import studentized_range

from mtproof.lab.experiments.history import History
from mtproof.lab.experiments.lineage import Lineage
from mtproof.lab.experiments.metric import Metric, varied
from mtproof.lab.pipeline import paths

_INPUTS = {"data": paths.DATA.as_posix(), "weights": paths.WEIGHTS.as_posix(), "code": ""}


class Group(NamedTuple):
    settings: dict[str, Any]
    """Those that differ between the groups."""
    experiments: list[str]
    scores: list[float]
    """One for each seed."""

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def spread(self) -> float | None:
        return stdev(self.scores) if len(self.scores) > 1 else None


@dataclass(frozen=True)
class Ranking:
    metric: Metric
    groups: list[Group]
    """The best first. If two or more have several seeds, those with one seed come last."""
    unscored: list[str]
    """The experiments in which the metric is missing, undefined or out of date."""

    @property
    def testable(self) -> list[Group]:
        return [x for x in self.groups if x.spread is not None]

    def p_value(self, group: Group) -> float | None:
        """Games and Howell's test: Welch's, allowing for the best being picked from several."""
        both = self.groups[0], group
        if group is both[0] or any(x.spread is None for x in both):
            return None
        errors = [(x.spread or 0) ** 2 / len(x.scores) for x in both]
        if not any(errors):
            return None
        parts = (error**2 / (len(x.scores) - 1) for error, x in zip(errors, both, strict=True))
        freedom = sum(errors) ** 2 / sum(parts)
        distance = abs(both[0].mean - group.mean) / math.sqrt(sum(errors) / 2)
        return float(studentized_range.sf(distance, len(self.testable), freedom))


def rank(history: History, metric: Metric) -> Ranking:
    lineages, scores = {}, {}
    for name, outcomes in history.finished.items():
        if (own := outcomes.get(metric.model)) and not own.lineage.is_stale:
            score = own.figures.get(metric.key)
            if score is not None and math.isfinite(score):
                lineages[name], scores[name] = own.lineage, score
    groups = []
    for settings, names in _by_settings(lineages):
        by_seed = defaultdict(list)  # A repeat says nothing of the spread over seeds.
        for name in names:
            by_seed[frozenset(lineages[name].seeds.items())].append(scores[name])
        own_runs = [x for x in names if not history.passes_over(x, metric.model)] or names[:1]
        groups.append(Group(settings, own_runs, list(map(fmean, by_seed.values()))))
    groups.sort(key=lambda x: x.mean, reverse=metric.higher_is_better)
    if sum(x.spread is not None for x in groups) > 1:  # A stray run must not hide a sweep's answer.
        groups.sort(key=lambda x: x.spread is None)
    return Ranking(metric, groups, [name for name in history.finished if name not in scores])


def _by_settings(lineages: Mapping[str, Lineage]) -> list[tuple[dict[str, Any], list[str]]]:
    if not lineages:
        return []
    inputs = [x.inputs for x in lineages.values()]
    changed = [path for path in varied(inputs) if len({x[path] for x in inputs if path in x}) > 1]
    settings = {name: x.params | _versions(x.inputs, changed) for name, x in lineages.items()}
    keys = varied(list(settings.values()))
    shown = {name: {key: x[key] for key in keys if key in x} for name, x in settings.items()}
    everyone = list(shown.values())
    distinct = [x for index, x in enumerate(everyone) if x not in everyone[:index]]
    return [(x, [name for name in shown if shown[name] == x]) for x in distinct]


def _versions(inputs: Mapping[str, str], changed: Sequence[str]) -> dict[str, str]:
    """Other data, weights or code make another setting, named by a short hash."""
    hashes: dict[str, str] = defaultdict(str)
    for path in changed:
        kind = next(kind for kind, start in _INPUTS.items() if path.startswith(start))
        hashes[kind] += inputs.get(path, "")
    return {kind: sha256(own.encode()).hexdigest()[:7] for kind, own in hashes.items()}
