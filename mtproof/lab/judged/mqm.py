"""The MQM ratings that shipped weights may learn from: Google's, and the biomedical ones."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.row import WEIGHTS, Row, Side, Span, Split, digest

_GOOGLE_PARTS = ("2020", "2021-news", "2021-ted")
_MARK = re.compile("</?v>")
_SIDES: tuple[Side, ...] = ("mt", "source")
# The first of these in a set's own name for a category gives ours.
_CATEGORIES = {
    "mistranslation": "mistranslation",
    "omission": "omission",
    "addition": "addition",
    "untranslated": "untranslated",
    "non.translation|unintelligible": "non-translation",
    "terminology": "terminology",
    "punctuation": "punctuation",
    "fluency|linguistic": "fluency",
    "style": "style",
    "locale": "locale",
}
_NON_TRANSLATION, _MINOR_PUNCTUATION = 25.0, 0.1


class _Rating(NamedTuple):
    rater: str
    pair: str
    system: str
    source: str
    mt: str
    errors: Sequence[Span]


def category(name: str) -> str:
    return next(
        (c for pattern, c in _CATEGORIES.items() if re.search(pattern, name, re.I)), "other"
    )


def standardised(raters: Sequence[str], values: Sequence[float]) -> list[float]:
    """Each value in standard deviations from its rater's mean."""
    own = defaultdict(list)
    for rater, value in zip(raters, values, strict=True):
        own[rater].append(value)
    scales = {rater: (fmean(given), pstdev(given) or 1) for rater, given in own.items()}
    return [(v - scales[r][0]) / scales[r][1] for r, v in zip(raters, values, strict=True)]


def google_mqm(data: DataFolder, split: Split) -> Iterator[Row]:
    for pair in ("en-de", "zh-en") if split == "train" else ():
        for part in _GOOGLE_PARTS:
            (file,) = data.find("*/mqm*.tsv", f"google-mqm/{pair}-train-{part}.tar.gz")
            yield from _merged(f"google-mqm-{pair}-{part}", _google_ratings(file, pair))


def _google_ratings(lines: Iterable[str], pair: str) -> Iterator[_Rating]:
    marked = defaultdict(list)
    for line in list(lines)[1:]:
        system, document, _, segment, rater, *rest = line.split("\t")
        marked[system, document, segment, rater].append(rest[:4])
    for (system, *_, rater), records in marked.items():
        texts = {(_MARK.sub("", record[0]), _MARK.sub("", record[1])) for record in records}
        if len(texts) > 1:  # The rating tool garbled the text.
            continue
        errors = [
            _marked_span(source, mt, severity.lower(), category(name))
            for source, mt, name, severity in records
            if severity.lower() in WEIGHTS and not name.startswith("Source")
        ]
        yield _Rating(rater, pair, system, *texts.pop(), errors)


def _marked_span(source: str, mt: str, severity: str, name: str) -> Span:
    for side, text in zip(_SIDES, (mt, source), strict=True):
        if 0 <= (start := text.find("<v>")) < (end := text.find("</v>")):
            return Span(side, start, end - len("<v>"), severity, name)
    return Span("mt", 0, 0, severity, name)


def bio_mqm(data: DataFolder, split: Split) -> Iterator[Row]:
    """Documents whose number ends in 0 are dev, and the rest train."""
    ratings: dict[str, list[_Rating]] = {"train": [], "dev": []}
    for name in sorted(n for n in data.downloads if re.match("bio-mqm/..2../", n)):
        (file,) = data.find(name)
        for record in json.loads("\n".join(file)):
            if (errors := _bio_spans(record)) is not None:
                pair = name.split("/")[1].replace("2", "-")
                rater = f"{pair} {record['Annotator_ID'].strip()}"
                texts = record["MT_Engine"], record["source"], record["target"]
                own = "dev" if record["DOC_ID"].endswith("0") else "train"
                ratings[own].append(_Rating(rater, pair, *texts, errors))
    return _merged("bio-mqm", ratings.get(split, ()))


def _bio_spans(record: dict[str, Any]) -> list[Span] | None:
    """None if a span is not where the record says."""
    spans = []
    for side, field in zip(_SIDES, ("target", "source"), strict=True):
        for error in record[f"{field}_errors"]:
            start, end = error["startIndex"], error["endIndex"] + 1
            if record[field][start:end] != error["term"]:
                return None
            severity = error["severity"].lower()
            if severity in WEIGHTS and error["error_category"] != "Source":
                name = category(f"{error['error_category']}/{error['error_subcategory']}")
                spans.append(Span(side, start, end, severity, name))
    return spans


def _merged(name: str, ratings: Iterable[_Rating]) -> Iterator[Row]:
    """A row for each distinct translation. Its score is free of its raters' harshness."""
    ratings = [rating for rating in ratings if rating.source.strip() and rating.mt.strip()]
    penalties = [sum(map(weight, rating.errors)) for rating in ratings]
    scores = standardised([r.rater for r in ratings], [-math.log1p(p) for p in penalties])
    places = defaultdict(list)
    for place, rating in enumerate(ratings):
        places[rating.pair, rating.source, rating.mt].append(place)
    for (pair, source, mt), own in places.items():
        share = round(1 / len(own), 4)
        yield Row(
            name,
            pair,
            digest(pair, source),
            source,
            mt,
            ratings[own[0]].system,
            score=round(fmean(scores[place] for place in own), 4),
            penalty=round(fmean(penalties[place] for place in own), 4),
            errors=tuple(e._replace(share=share) for place in own for e in ratings[place].errors),
        )


def weight(error: Span) -> float:
    if error.category == "non-translation":
        return _NON_TRANSLATION
    if (error.severity, error.category) == ("minor", "punctuation"):
        return _MINOR_PUNCTUATION
    return WEIGHTS[error.severity]
