"""What a model says of rows, kept in the cache so that a long run can be stopped and reused."""

import json
import warnings
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Self

import mtproof
from mtproof.engine.folder import file_hashes, model_folder
from mtproof.lab.judged.row import Row, Span, digest
from mtproof.results.result import Result
from mtproof.support.cache import writable_cache
from mtproof.support.output import json_line
from mtproof.support.progress import track
from mtproof.tasks.scorer import Scorer

_CHUNK = 96


class Prediction(NamedTuple):
    score: float
    """Higher is better."""
    hter: float | None = None
    errors: Sequence[Span] | None = None
    """Their severity is empty from a model that gives none."""
    words: Sequence[bool] | None = None
    """True is BAD."""

    @classmethod
    def of(cls, result: Result) -> Self:
        """A model of edits is judged by its HTER and BAD words. The unscored count as worst."""
        hter = 1.0 if result.hter is None else result.hter
        words = [word.tag == "BAD" for word in result.words or ()]
        if result.errors_are_modelled:
            errors = [Span(e.side, e.start, e.end, e.severity, e.category) for e in result.errors]
            return cls(result.score or 0, hter, errors, words)
        bad = [Span("mt", w.start, w.end, "", "") for w in result.words or () if w.tag == "BAD"]
        return cls(100 * (1 - hter), hter, bad, words)


def cache_file(model: str) -> Path:
    """Named for the weights and the release. Delete it after changing how either is run."""
    name = digest(mtproof.__version__, *file_hashes(model_folder(model)).values())
    return writable_cache("predictions") / f"{name}.jsonl"


def predictions(model: str, rows: Sequence[Row], scorer: Scorer | None = None) -> list[Prediction]:
    """`scorer` is the model, if it is loaded already. Tagged rows are scored as their own words."""
    path = cache_file(model)
    known = dict(_read(path))
    missing = {_name(row): row for row in rows if _name(row) not in known}
    # Side by side, the translations of one source may share its encoding.
    queue = sorted(missing.values(), key=lambda row: (row.pair, not row.words, row.group))
    for start in track(range(0, len(queue), _CHUNK), f"Scoring by {model}, chunk"):
        scorer = scorer or mtproof.load(model)
        new = dict(_scored(scorer, queue[start : start + _CHUNK]))
        with path.open("a", encoding="utf-8") as file:
            file.write("".join(f"\n{json_line(item)}" for item in new.items()))
        known |= new
    return [known[_name(row)] for row in rows]


def _texts(row: Row) -> tuple[str, str]:
    if row.words is None or row.source_words is None:
        return row.source, row.mt
    source = " ".join(row.source[word.start : word.end] for word in row.source_words)
    return source, " ".join(row.mt[word.start : word.end] for word in row.words)


def _name(row: Row) -> str:
    return digest(row.pair, str(bool(row.words)), *_texts(row))


def _scored(scorer: Scorer, rows: Sequence[Row]) -> Iterator[tuple[str, Prediction]]:
    for (pair, tokenized), alike in groupby(rows, lambda row: (row.pair, bool(row.words))):
        own = list(alike)
        sources, translations = zip(*map(_texts, own), strict=True)
        with warnings.catch_warnings(action="ignore"):  # Of pairs that it was not trained on.
            results = scorer.score(sources, translations, pair=pair, tokenized=tokenized)
        yield from zip(map(_name, own), map(Prediction.of, results), strict=True)


def _read(path: Path) -> Iterator[tuple[str, Prediction]]:
    for line in path.read_bytes().split(b"\n") if path.exists() else ():
        try:
            name, (score, hter, errors, words) = json.loads(line)
        except ValueError:  # A run was killed while writing it.
            continue
        yield name, Prediction(score, hter, [Span(*error) for error in errors], words)
