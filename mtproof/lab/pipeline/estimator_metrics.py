"""Running a quality estimation model on the labelled splits, and measuring it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import TRAINING_RECORD
from mtproof.formats.label_files import format_score, format_tags
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.curves import export_curve
from mtproof.lab.pipeline.stage import labelled
from mtproof.results.result import Result
from mtproof.stats.report import as_metrics
from mtproof.stats.sentences import evaluate_sentences
from mtproof.stats.tags import GROUPS, evaluate_tags
from mtproof.support.errors import InputError
from mtproof.support.output import write_csv, write_lines
from mtproof.support.progress import track
from mtproof.tasks.scorer import Scorer


class Scored(NamedTuple):
    """One split, and what a model says of it."""

    segments: Sequence[Segment]
    results: Sequence[Result]


def with_rows(splits: Sequence[str], folder: Path = paths.LABELLED) -> list[str]:
    """A project may have no labelled test set."""
    return [split for split in splits if paths.split_file(folder, split).stat().st_size]


def gold_hter(segments: Sequence[Segment]) -> list[float]:
    return [segment.hter for segment in segments if segment.hter is not None]


def score_splits(
    scorer: Scorer, splits: Sequence[str], pair: str | None = None, folder: Path = paths.LABELLED
) -> dict[str, Scored]:
    scored = {}
    for split in with_rows(splits, folder):
        segments = labelled(split, folder)
        results = scorer.stream(segments, pair=pair, tokenized=True)
        scored[split] = Scored(segments, list(track(results, f"Scoring {split}", len(segments))))
    return scored


def measure_estimator(name: str, scored: Mapping[str, Scored]) -> dict[str, Any]:
    """Write the model's predictions and plots, and return its metrics."""
    metrics = measure_splits(name, scored)
    split, (segments, results) = next(iter(scored.items()))
    pairs = zip(gold_hter(segments), results, strict=True)
    points = [{"split": split, "true": round(true, 4), "predicted": x.hter} for true, x in pairs]
    write_csv(paths.SCATTERS / f"{name}.csv", points)
    if (paths.MODELS / name / TRAINING_RECORD).exists():
        metrics |= export_curve(paths.MODELS / name, paths.CURVES / f"{name}.csv")
    return metrics


def measure_splits(folder: str, scored: Mapping[str, Scored]) -> dict[str, Any]:
    """Write the predictions to that folder of predictions/, and return their metrics."""
    metrics: dict[str, Any] = {}
    for split, (segments, results) in scored.items():
        gold, predicted = gold_hter(segments), [_hter(result, split) for result in results]
        write_lines(paths.prediction_file(folder, split, "hter"), map(format_score, predicted))
        (evaluation,) = evaluate_sentences(gold, [predicted])
        metrics |= as_metrics(split, evaluation, "pearson", "spearman")
        if results[0].words is not None:
            write_tags(folder, split, results)
            metrics |= tag_metrics(split, scored[split])
    return metrics


def write_tags(folder: str, split: str, results: Sequence[Result]) -> None:
    for suffix, tags in (("tags", Result.tags), ("source_tags", Result.source_tags)):
        lines = map(format_tags, map(tags, results))
        write_lines(paths.prediction_file(folder, split, suffix), lines)


def tag_metrics(prefix: str, scored: Scored) -> dict[str, float | None]:
    """F1-OK, F1-BAD and F1-mult at each level that has gold tags, and the words' MCC."""
    rows = list(zip(*scored, strict=True))
    metrics: dict[str, float | None] = {}
    if tagged := [(x.tags, result.tags()) for x, result in rows if x.tags]:
        gold, predicted = zip(*tagged, strict=True)
        (evaluation,) = evaluate_tags(gold, [predicted], gaps=True)
        metrics |= as_metrics(prefix, evaluation, *(f"{group}.f1_mult" for group in GROUPS))
    if tagged := [(x.source_tags, result.source_tags()) for x, result in rows if x.source_tags]:
        gold, predicted = zip(*tagged, strict=True)
        (evaluation,) = evaluate_tags(gold, [predicted])
        source = as_metrics("", evaluation, "all.f1_mult")
        metrics |= {key.replace("_all", f"{prefix}_source"): x for key, x in source.items()}
    return {key: x for key, x in metrics.items() if "_f1_" in key or key.endswith("words_mcc")}


def _hter(result: Result, split: str) -> float:
    if result.hter is None:
        raise InputError(f"Row {result.id} of qe.{split} has no score: {result.status}. Remove it.")
    return result.hter
