"""The ranking of a sweep's settings, in a terminal and as JSON."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mtproof.lab.experiments.groups import Group, Ranking, rank
from mtproof.lab.experiments.history import History, read_history
from mtproof.lab.experiments.metric import choose_metrics
from mtproof.stats.report import rounded, rounded_p
from mtproof.support.errors import InputError
from mtproof.support.output import json_line
from mtproof.support.progress import report

_SIGNIFICANT = 0.05
_MOST_NAMES = 5
_UNFINISHED = {
    "queued": "Still queued: {}.",
    "running": "Still running: {}.",
    "failed": "Failed, and left out: {}. `dvc queue logs NAME` says why.",
}


def show_experiments(wanted: str | None, as_json: bool, revision: str) -> None:
    history = read_history(revision)
    if not history.finished:
        advice = "Run some with `dvc exp run`, or name an earlier commit with --rev."
        causes = " ".join(_unfinished(history)) or advice
        raise InputError(f"No experiment on {revision} has finished. {causes}")
    rankings = [rank(history, metric) for metric in choose_metrics(history, wanted)]
    if not any(x.groups for x in rankings):
        model, key = rankings[0].metric
        raise InputError(f"In every experiment, {key} of {model} is undefined or out of date.")
    for index, ranking in enumerate(rankings):
        if as_json:
            print(*(f"{json_line(x)}\n" for x in _records(ranking)), sep="", end="", flush=True)
        elif ranking.groups:
            _show(ranking, is_first=not index)
        for note in _notes(ranking):
            report(note)
    for note in _unfinished(history):
        report(note)


def _records(ranking: Ranking) -> Iterator[dict[str, Any]]:
    for group in ranking.groups:
        p_value = ranking.p_value(group)
        yield {
            "model": ranking.metric.model,
            "metric": ranking.metric.key,
            "higher_is_better": ranking.metric.higher_is_better,
            "params": group.settings,
            "mean": rounded(group.mean),
            "spread": group.spread and rounded(group.spread),
            "count": len(group.scores),
            "p_value": None if p_value is None else rounded_p(p_value),
            "experiments": group.experiments,
        }


def _show(ranking: Ranking, is_first: bool) -> None:
    (model, key), best = ranking.metric, ranking.groups[0]
    numbers = (Column(name, justify="right") for name in ("Mean", "Spread", "Seeds", "Behind", "p"))
    table = Table(*numbers, "Settings", box=None, pad_edge=False)
    for group in ranking.groups:
        p_value = ranking.p_value(group)
        table.add_row(
            f"{group.mean:.4f}",
            "-" if group.spread is None else f"{group.spread:.4f}",
            str(len(group.scores)),
            "-" if group is best else f"{_behind(ranking, group):.4f}",
            "-" if p_value is None else "< 0.001" if p_value < 0.001 else f"{p_value:.3f}",
            Text(_label(group, model) if len(ranking.groups) > 1 else "-"),
        )
    direction = "higher" if ranking.metric.higher_is_better else "lower"
    print("\n" * (not is_first) + f"{model}: {key}, where {direction} is better")
    for line in Console(width=10_000).render_lines(table, pad=False):  # Nothing is cut to fit.
        print("".join(x.text for x in line).rstrip())
    print(f"\n{_verdict(ranking)}")
    print(f"The first row's experiments: {_named(best.experiments)}.", flush=True)


def _behind(ranking: Ranking, group: Group) -> float:
    best = ranking.groups[0]
    return best.mean - group.mean if ranking.metric.higher_is_better else group.mean - best.mean


def _verdict(ranking: Ranking) -> str:
    if not 1 < len(ranking.testable) < len(ranking.groups):
        return _verdict_on(ranking.groups, ranking)
    ahead = [_label(x, ranking.metric.model) for x in ranking.groups if _behind(ranking, x) < 0]
    promising = f" Give more seeds to those that lead: {_named(ahead)}." if ahead else ""
    verdict = _verdict_on(ranking.testable, ranking)
    return f"{verdict}\nThat leaves out the settings with one seed.{promising}"


def _verdict_on(groups: Sequence[Group], ranking: Ranking) -> str:
    best, *others = groups
    label, p_values = _label(best, ranking.metric.model), list(map(ranking.p_value, others))
    if not others:
        return "All these experiments have the same settings, so there is nothing to compare."
    if all(x.mean == best.mean for x in others):
        return "No setting wins: their means are the same."
    if all(x is not None and x < _SIGNIFICANT for x in p_values):
        return f"{label} is best, by more than seeds explain."
    if any(x.spread is None for x in groups):
        cause = "a setting with one seed cannot be tested. Add seeds, if the model takes one"
    elif None in p_values:
        cause = "scores that are the same for every seed cannot be tested"
    else:
        cause = "seeds alone may explain that. More seeds would tell"
    return f"No setting wins: {label} leads, but {cause}."


def _label(group: Group, model: str) -> str:
    def short(key: str) -> str:
        parts = key.split(".", 2)
        return parts[2] if parts[1:-1] == [model] else key

    def typed(value: object) -> str:
        return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))

    return " ".join(f"{short(key)}={typed(x)}" for key, x in group.settings.items()) or "(unset)"


def _notes(ranking: Ranking) -> Iterator[str]:
    model, key = ranking.metric
    if ranking.metric.is_of_test:
        yield f"warning: choose on dev. Whatever is chosen by {key} will look better than it is."
    if repeats := sum(max(len(x.experiments) - len(x.scores), 0) for x in ranking.groups):
        yield f"Repeats of {model}'s settings and seed: {repeats}. Each seed counts once."
    if ranking.unscored:
        cause = f"{key} of {model} is missing, undefined or out of date"
        yield f"Left out, since {cause}: {_named(ranking.unscored)}."


def _unfinished(history: History) -> Iterator[str]:
    for state, names in history.unfinished.items():
        if names:
            yield _UNFINISHED[state].format(_named(names))
    if history.unfinished["queued"] and not history.unfinished["running"]:
        yield "Start the queue with `dvc exp run --run-all`."


def _named(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + f" and {more} more" * (more > 0)
