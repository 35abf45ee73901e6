"""A row's labels, laid out by piece. What the row does not say has a weight of 0."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.network import CATEGORIES
from mtproof.engine.meaning.pieces import Pieces
from mtproof.engine.meaning.words import pieces_within
from mtproof.lab.judged.row import Row, Tagged

# The columns of a piece's labels.
WORD, WORD_WEIGHT, GAP, GAP_WEIGHT = range(4)
SEVERITY = slice(4, 7)
CATEGORY = slice(7, 7 + len(CATEGORIES))
_NEAREST_CATEGORY = {
    "non-translation": "mistranslation",
    "terminology": "mistranslation",
    "punctuation": "fluency",
    "locale": "style",
}


class Labels(NamedTuple):
    pieces: Floats
    major: float
    """The share of ratings that found a major error. NaN is unknown, here and below."""
    hter: float


def labels_of(row: Row, source: Pieces, mt: Pieces) -> Labels:
    table = np.zeros((len(source) + len(mt), CATEGORY.stop), np.float32)
    sides = {"source": (source, table[: len(source)]), "mt": (mt, table[len(source) :])}
    _tag_words(row.source_words or (), *sides["source"])
    _tag_words(row.words or (), *sides["mt"])
    if row.words and row.gaps:
        firsts = [pieces_within(mt, word.start, word.end).start for word in row.words]
        sides["mt"][1][[*firsts, -1], GAP] = row.gaps
        sides["mt"][1][[*firsts, -1], GAP_WEIGHT] = 1
    hter = np.nan if row.hter is None else row.hter
    if row.errors is None:
        return Labels(table, np.nan, hter)
    for error in row.errors:
        if error.start < error.end:
            pieces, own = sides[error.side]
            marked = own[pieces_within(pieces, error.start, error.end)]
            marked[:, SEVERITY.start + 1 + (error.severity != "minor")] += error.share
            if (name := _NEAREST_CATEGORY.get(error.category, error.category)) in CATEGORIES:
                marked[:, CATEGORY.start + CATEGORIES.index(name)] += error.share
    severities = table[:, SEVERITY]
    severities /= severities.sum(1, keepdims=True).clip(1)
    severities[:, 0] = 1 - severities.sum(1)
    if row.kind and any(error.start == error.end for error in row.errors):
        severities[:] = 0  # Its one error may be anywhere.
    elif row.kind:  # A post-editor would mend a planted error, and leave the rest.
        table[:, WORD], table[:, WORD_WEIGHT] = 1 - severities[:, 0], 0.2
        table[:, GAP_WEIGHT] = 0 if row.errors else 0.2
        hter = max(own[1:-1, WORD].mean() for _, own in sides.values())
    majors = [error.share for error in row.errors if error.severity != "minor"]
    # Which rater marked which span is not kept, so take the spans to be independent.
    return Labels(table, 1 - float(np.prod(1 - np.array(majors))), hter)


def _tag_words(words: Sequence[Tagged], pieces: Pieces, table: Floats) -> None:
    for word in words:
        own = table[pieces_within(pieces, word.start, word.end)]
        own[:, WORD], own[:, WORD_WEIGHT] = word.bad, 1 / len(own)
