"""Check `ready` on damaged text, on raw text and without its fast path: `make robustness`."""

import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import READY
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.multitask.damage import DAMAGES, can_damage, damaged_words
from mtproof.lab.pipeline.estimator_metrics import gold_hter
from mtproof.results.result import Result
from mtproof.stats.sentences import pearson
from mtproof.stats.tags import f1_mult
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.tasks.scorer import Scorer
from mtproof.text.languages import LanguagePair
from tools.figures import metrics_file

ROWS_OF_EACH_PAIR = 100


def _dev(pair: LanguagePair) -> list[Segment]:
    return list(Catalog().read(f"mlqe-v2-{pair}-dev"))


def _score(scorer: Scorer, segments: Sequence[Segment], pair: LanguagePair) -> list[Result]:
    return list(scorer.stream(segments, pair=str(pair), tokenized=True))


def _scores(results: Sequence[Result]) -> list[float]:
    return [result.hter or 0 for result in results]


def damage(scorer: Scorer) -> dict[str, object]:
    """The share of damaged translations that score worse than the MT, and that a flag catches."""
    outcomes: dict[str, list[tuple[bool, bool]]] = {kind: [] for kind in DAMAGES}
    random = Random(1)
    for pair in scorer.model.pairs:
        dev = _dev(pair)
        rows, others = list(filter(can_damage, dev))[:ROWS_OF_EACH_PAIR], dev[len(dev) // 2 :]
        before = _scores(_score(scorer, rows, pair))
        for kind in DAMAGES:
            words = (damaged_words(kind, x, others, random) for x in rows)
            damaged = [Segment(x.source, " ".join(own)) for x, own in zip(rows, words, strict=True)]
            after = zip(before, _score(scorer, damaged, pair), strict=True)
            outcomes[kind] += [((x.hter or 0) > score, bool(x.flags)) for score, x in after]
    return {
        kind: {
            "rows": len(own),
            "worse": round(fmean(worse for worse, _ in own), 4),
            "flagged": round(fmean(flagged for _, flagged in own), 4),
        }
        for kind, own in outcomes.items()
    }


def raw_text(scorer: Scorer) -> dict[str, object]:
    """The en-zh dev set as it was before it was tokenised, against its tokens."""
    pair = LanguagePair("en", "zh")
    dev, raw = _dev(pair), list(Catalog().read("mlqe-v2-en-zh-dev-raw"))
    tokenized = _scores(_score(scorer, dev, pair))
    untokenized = _scores(list(scorer.stream(raw, pair=str(pair))))
    gaps = (abs(a - b) for a, b in zip(tokenized, untokenized, strict=True))
    return {
        "rows": len(dev),
        "tokenized_pearson": round(pearson(gold_hter(dev), tokenized), 4),
        "raw_pearson": round(pearson(gold_hter(dev), untokenized), 4),
        "mean_difference": round(fmean(gaps), 4),
    }


def fast_path(fast: Scorer, exact: Scorer) -> dict[str, object]:
    """Pearson is a mean over the pairs, and F1-mult pools them."""
    samples = {pair: _dev(pair)[:ROWS_OF_EACH_PAIR] for pair in fast.model.pairs}
    rows = [x for own in samples.values() for x in own]
    figures: dict[str, object] = {"rows": len(rows)}
    for name, scorer in (("int8", fast), ("float32", exact)):
        scored = {pair: _score(scorer, own, pair) for pair, own in samples.items()}
        results = [x for own in scored.values() for x in own]
        gold, found = [x.tags or () for x in rows], [x.tags() for x in results]
        levels = {
            "words": ([x[1::2] for x in gold], [x[1::2] for x in found]),
            "gaps": ([x[::2] for x in gold], [x[::2] for x in found]),
            "source": ([x.source_tags or () for x in rows], [x.source_tags() for x in results]),
        }
        own = {
            "pearson": fmean(pearson(gold_hter(samples[x]), _scores(scored[x])) for x in samples)
        }
        for level, sides in levels.items():
            own[level] = f1_mult(*([tag for tags in side for tag in tags] for side in sides))
        figures[name] = {key: round(value, 4) for key, value in own.items()}
    return figures


if __name__ == "__main__":
    with exit_on_input_error():
        model = sys.argv[1] if sys.argv[1:] else READY
        scorer = Scorer.load(model)
        results = {
            "damage": damage(scorer),
            "raw_text": raw_text(scorer),
            "fast_path": fast_path(scorer, Scorer.load(model, exact=True)),
        }
        write_json(metrics_file(READY, "robustness"), results)
