"""Scores of translations against one reference: BLEU, NIST, chrF and TER."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np
import sacrebleu
from numpy.typing import NDArray

from mtproof.stats.bootstrap import SIGNATURE, Evaluation, Statistics, resample
from mtproof.stats.nist import ORDER, Nist
from mtproof.stats.schemes import Scheme, describe, splitter
from mtproof.support.errors import InputError
from mtproof.support.progress import track
from mtproof.text.ter import ter_edits

Sentences = Sequence[Sequence[str]]


class Metric(StrEnum):
    BLEU = "bleu"
    NIST = "nist"
    CHRF = "chrf"
    TER = "ter"


def parse_metrics(names: str) -> list[Metric]:
    """From a list like `bleu,nist`."""
    try:
        return [Metric(name.strip().lower()) for name in names.split(",")]
    except ValueError as error:
        raise InputError(f"{names!r} is not a list of metrics like {','.join(Metric)}.") from error


class _Measure(Protocol):
    def statistics(self, hypotheses: Sentences) -> Statistics: ...

    def score(self, totals: NDArray[np.float64]) -> float: ...


class _Bleu(NamedTuple):
    references: Sentences

    def statistics(self, hypotheses: Sentences) -> Statistics:
        # The order is left to the corpus's score, so here it only silences a warning.
        metric = sacrebleu.BLEU(tokenize="none", force=True, effective_order=True)
        sides = zip(hypotheses, self.references, strict=True)
        found = (metric.sentence_score(" ".join(x), [" ".join(y)]) for x, y in sides)
        return np.array([(x.sys_len, x.ref_len, *x.counts, *x.totals) for x in found], float)

    def score(self, totals: NDArray[np.float64]) -> float:
        length, wanted, *ngrams = totals.astype(int).tolist()
        return sacrebleu.BLEU.compute_bleu(ngrams[:4], ngrams[4:], length, wanted, "exp").score


class _Chrf(NamedTuple):
    """sacrebleu has no public way to a segment's counts, so pyproject.toml bounds its version."""

    references: Sentences

    def statistics(self, hypotheses: Sentences) -> Statistics:
        texts, references = ([" ".join(x) for x in side] for side in (hypotheses, self.references))
        return np.array(sacrebleu.CHRF()._extract_corpus_statistics(texts, [references]), float)

    def score(self, totals: NDArray[np.float64]) -> float:
        return float(sacrebleu.CHRF()._compute_score_from_stats(totals.astype(int).tolist()).score)


class _Ter(NamedTuple):
    references: Sentences

    def statistics(self, hypotheses: Sentences) -> Statistics:
        rows = []
        for sides in zip(track(hypotheses, "TER"), self.references, strict=True):
            hypothesis, reference = ([word.lower() for word in side] for side in sides)
            rows.append((ter_edits(hypothesis, reference), len(reference)))
        return np.array(rows, float)

    def score(self, totals: NDArray[np.float64]) -> float:
        edits, length = totals.tolist()
        return float(100 * edits / length) if length else math.nan


_MEASURES: dict[Metric, Callable[[Sentences], _Measure]] = {
    Metric.BLEU: _Bleu,
    Metric.NIST: Nist,
    Metric.CHRF: _Chrf,
    Metric.TER: _Ter,
}
_SETTINGS = {
    Metric.BLEU: "bleu:smooth-exp",
    Metric.NIST: f"nist:n{ORDER}",
    Metric.CHRF: "chrf:nc6-nw0-beta2",
    Metric.TER: "ter:lc",
}


def corpus_merit(
    references: Sequence[str], language: str, metric: Metric, tokenized: bool = False
) -> Callable[[Sequence[str]], float]:
    """Standard BLEU, or TER negated, for many outputs that have most of their lines in common."""
    split = splitter(Scheme.STANDARD, language, tokenized)
    gold = list(map(split, references))
    known: dict[tuple[int, str], NDArray[np.float64]] = {}

    def merit(outputs: Sequence[str]) -> float:
        new = [line for line in enumerate(outputs) if line not in known]
        measure = _MEASURES[metric]([gold[row] for row, _ in new])
        if new:
            known.update(zip(new, measure.statistics([split(x) for _, x in new]), strict=True))
        score = measure.score(np.sum([known[line] for line in enumerate(outputs)], axis=0))
        return -score if metric == Metric.TER else score

    return merit


def evaluate_translations(
    references: Sequence[str],
    systems: Sequence[Sequence[str]],
    language: str,
    scheme: Scheme = Scheme.STANDARD,
    metrics: Sequence[Metric] = tuple(Metric),
    tokenized: bool = False,
) -> list[Evaluation]:
    # chrF reads characters, and some tokenisers rewrite those.
    words, characters = (
        [list(map(split, texts)) for texts in (references, *systems)]
        for split in (splitter(scheme, language, tokenized), splitter(scheme, language, True))
    )
    measures, blocks = {}, []
    for metric in dict.fromkeys(metrics):
        gold, *outputs = characters if metric == Metric.CHRF else words
        measures[metric] = _MEASURES[metric](gold)
        blocks.append([measures[metric].statistics(output) for output in outputs])
    ends = list(accumulate(block[0].shape[1] for block in blocks))

    def measure(statistics: Statistics) -> dict[str, float]:
        totals = np.split(statistics.sum(axis=0), ends[:-1])
        return {str(m): measures[m].score(t) for m, t in zip(measures, totals, strict=True)}

    results = resample([np.hstack(system) for system in zip(*blocks, strict=True)], measure)
    settings = (describe(scheme, language, tokenized), *(_SETTINGS[m] for m in measures))
    library = f"sacrebleu:{sacrebleu.__version__}"
    signature = "|".join((f"translations|n:{len(references)}", *settings, library, SIGNATURE))
    return [Evaluation(scores, signature) for scores in results]
