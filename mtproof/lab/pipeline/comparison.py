"""Testing whether every two quality estimation models differ, from their prediction files."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations

from mtproof.corpus.segment import Segment
from mtproof.formats.label_files import read_scores, read_tags
from mtproof.formats.lines import TextFile
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.estimator_metrics import gold_hter, with_rows
from mtproof.lab.pipeline.paths import METRICS, prediction_file
from mtproof.lab.pipeline.stage import labelled, stage
from mtproof.stats.report import rounded_p
from mtproof.stats.sentences import williams_p_value
from mtproof.stats.tags import evaluate_tags
from mtproof.support.output import write_json
from mtproof.support.progress import report
from mtproof.support.settings import param

PValues = Iterator[tuple[str, float]]
_SHOWN = ("pearson", "words_f1_mult", "gaps_f1_mult", "source_f1_mult")


def compare_estimators(names: Sequence[str], splits: Sequence[str]) -> dict[str, float | None]:
    return {
        key: rounded_p(p_value)
        for split in with_rows(splits)
        for test in (_of_pearson, _of_word_tags)
        for key, p_value in test(names, split, labelled(split))
    }


def summary(names: Sequence[str]) -> Iterator[str]:
    """A line for each model, on the last split that it was scored on."""
    for name in names:
        metrics = json.loads((METRICS / f"{name}.json").read_bytes())
        split = "test" if "test_pearson" in metrics else "dev"
        figures = (
            f"{key} {metrics[f'{split}_{key}']}" for key in _SHOWN if f"{split}_{key}" in metrics
        )
        yield f"{name:24} {split}: {', '.join(figures)}"


def _of_pearson(names: Sequence[str], split: str, segments: Sequence[Segment]) -> PValues:
    gold = gold_hter(segments)
    scores = {
        name: read_scores(TextFile.at(prediction_file(name, split, "hter"))) for name in names
    }
    for first, second in combinations(names, 2):
        yield (
            f"{split}_p_{second}_vs_{first}",
            williams_p_value(gold, scores[first], scores[second]),
        )


def _of_word_tags(names: Sequence[str], split: str, segments: Sequence[Segment]) -> PValues:
    """A paired bootstrap of the words' F1-mult."""
    gold = [x.tags[1::2] for x in segments if x.tags]
    systems = {}
    for name in names:
        if gold and (path := prediction_file(name, split, "tags")).exists():
            rows = zip(segments, read_tags(TextFile.at(path)), strict=True)
            systems[name] = [tags[1::2] for x, tags in rows if x.tags]
    remaining = list(systems)
    while len(remaining) > 1:
        _, *evaluations = evaluate_tags(gold, [systems[name] for name in remaining])
        first, *remaining = remaining
        for second, evaluation in zip(remaining, evaluations, strict=True):
            if (p_value := evaluation.scores["all.f1_mult"].p_value) is not None:
                yield f"{split}_words_p_{second}_vs_{first}", p_value


@stage
def compare() -> None:
    names = paths.MODEL_NAMES.read_text().split()
    p_values = compare_estimators(names, param(EvaluateConfig, "evaluate").splits)
    write_json(METRICS / "comparison.json", p_values)
    for line in summary(names):
        report(line)
