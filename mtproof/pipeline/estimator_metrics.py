"""Running a quality estimation model on the labelled splits, and measuring it."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from mtproof.corpus.label_files import format_score, format_tags, read_scores
from mtproof.corpus.lines import TextFile
from mtproof.corpus.segment import Segment, read_segments
from mtproof.models.folder import TRAINING_RECORD
from mtproof.pipeline import paths
from mtproof.pipeline.curves import export_curve
from mtproof.review.results import Result
from mtproof.review.scorer import Scorer
from mtproof.scoring.report import as_metrics, rounded
from mtproof.scoring.sentences import evaluate_sentences, williams_p_value
from mtproof.scoring.tags import evaluate_tags
from mtproof.support.errors import InputError
from mtproof.support.output import write_csv, write_lines
from mtproof.support.progress import track
from mtproof.text.edits import source_tags, with_ok_gaps


def measure_estimator(name: str, splits: Sequence[str]) -> dict[str, Any]:
    """Write the model's predictions and plots, and return its metrics."""
    model = paths.MODELS / name
    scorer = Scorer.load(model)
    metrics: dict[str, Any] = {}
    points = []
    for split in splits:
        segments = list(read_segments(paths.split_file(paths.LABELLED, split)))
        scoring = track(scorer.stream(segments, tokenized=True), f"Scoring {split}", len(segments))
        results = list(scoring)
        gold, predicted = _gold(segments), [_hter(result, split) for result in results]
        write_lines(_prediction(name, split, "hter"), map(format_score, predicted))
        (evaluation,) = evaluate_sentences(gold, [predicted])
        metrics |= as_metrics(split, evaluation, "pearson", "spearman")
        if results[0].words is not None:
            metrics |= _measure_tags(name, split, segments, results)
        pairs = zip(gold, predicted, strict=True)
        points += [{"split": split, "true": round(a, 4), "predicted": b} for a, b in pairs]
    write_csv(paths.SCATTERS / f"{name}.csv", [p for p in points if p["split"] == splits[0]])
    if (model / TRAINING_RECORD).exists():
        metrics |= export_curve(model, paths.CURVES / f"{name}.csv")
    return metrics


def compare_estimators(names: Sequence[str], splits: Sequence[str]) -> dict[str, float | None]:
    """For every two models, the p-value of Williams' test that their Pearson differs."""
    p_values = {}
    for split in splits:
        gold = _gold(list(read_segments(paths.split_file(paths.LABELLED, split))))
        scores = {n: read_scores(TextFile.at(_prediction(n, split, "hter"))) for n in names}
        for first, second in combinations(names, 2):
            p_value = williams_p_value(gold, scores[first], scores[second])
            p_values[f"{split}_p_{second}_vs_{first}"] = rounded(p_value)
    return p_values


def _measure_tags(
    name: str, split: str, segments: Sequence[Segment], results: Sequence[Result]
) -> dict[str, float | None]:
    """Gaps are all OK, and a source word is BAD where a word aligned to it is."""
    words = [[word.tag == "BAD" for word in result.words or ()] for result in results]
    tags = list(map(with_ok_gaps, words))
    blamed = [
        source_tags(len(x.source.split()), x.alignment or (), {j for j, b in enumerate(bad) if b})
        for x, bad in zip(segments, words, strict=True)
    ]
    write_lines(_prediction(name, split, "tags"), map(format_tags, tags))
    write_lines(_prediction(name, split, "source_tags"), map(format_tags, blamed))
    known = [(x.tags, own) for x, own in zip(segments, tags, strict=True) if x.tags]
    if not known:
        return {}
    gold, predicted = zip(*known, strict=True)
    (evaluation,) = evaluate_tags(gold, [predicted], gaps=True)
    metrics = as_metrics(split, evaluation)
    wanted = (f"{split}_{key}" for key in ("all_f1_mult", "words_f1_mult", "words_mcc"))
    return {key: metrics[key] for key in wanted}


def _prediction(name: str, split: str, suffix: str) -> Path:
    return paths.PREDICTIONS / name / f"{split}.{suffix}"


def _gold(segments: Sequence[Segment]) -> list[float]:
    return [segment.hter for segment in segments if segment.hter is not None]


def _hter(result: Result, split: str) -> float:
    if result.hter is None:
        raise InputError(f"Row {result.id} of qe.{split} has no score: {result.status}. Remove it.")
    return result.hter
