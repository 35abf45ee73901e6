"""Measuring a tagger by both ways to decode, from one reading of each split."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from mtproof.corpus.labelling import mt_links
from mtproof.corpus.segment import Segment
from mtproof.lab.models.tagger.model import Tagger, load
from mtproof.lab.models.word_model import WordModel
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.estimator_metrics import (
    Scored,
    measure_estimator,
    score_splits,
    tag_metrics,
    write_tags,
)
from mtproof.results.result import Gap, Level, Result, Word
from mtproof.tasks.scorer import Scorer

Tagged = TypeVar("Tagged", Word, Gap)


def measure_tagger(name: str, splits: Sequence[str]) -> dict[str, Any]:
    """Predictions and metrics that name no decoding are by the one that the model saved."""
    tagger = load(paths.MODELS / name)
    saved, tagger.decoding = tagger.decoding, "viterbi"
    viterbi = score_splits(Scorer(WordModel(tagger)), splits)
    threshold = {
        split: Scored(segments, [_by_threshold(result, tagger.thresholds) for result in results])
        for split, (segments, results) in viterbi.items()
    }
    decoded = {"viterbi": viterbi, "threshold": threshold}
    metrics = measure_estimator(name, decoded[saved])
    for decoding, scored in decoded.items():
        for split in viterbi:
            write_tags(f"{name}/{decoding}", split, scored[split].results)
            metrics |= tag_metrics(f"{split}_{decoding}", scored[split])
    if "dev" in splits:
        tagger.decoding = saved
        metrics |= _by_own_aligner(tagger, viterbi["dev"].segments)
    return metrics | {f"{level}_threshold": value for level, value in tagger.thresholds.items()}


def _by_own_aligner(tagger: Tagger, dev: Sequence[Segment]) -> dict[str, float | None]:
    """What a user gets on text without alignments, if the corpus came with its own."""
    segments = [replace(x, alignment=None) for x in dev]
    links = (mt_links(x, tagger.inputs.aligner) for x in segments)
    if all(x.alignment in (None, own) for own, x in zip(links, dev, strict=True)):
        return {}
    results = list(Scorer(WordModel(tagger)).stream(segments, tokenized=True))
    return tag_metrics("dev_own_aligner", Scored(segments, results))


def _by_threshold(result: Result, thresholds: Mapping[Level, float]) -> Result:
    def retagged(items: tuple[Tagged, ...] | None, level: Level) -> tuple[Tagged, ...] | None:
        return items and tuple(
            replace(x, tag="BAD" if x.p_bad >= thresholds[level] else "OK") for x in items
        )

    words, source = retagged(result.words, "words"), retagged(result.source, "words")
    return replace(result, words=words, gaps=retagged(result.gaps, "gaps"), source=source)
