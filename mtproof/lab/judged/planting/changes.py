"""A change to a right pair, and the labelled rows that it gives.

A change made to both sides alike gives two right pairs and two wrong ones from four texts. Each
text is then as often right as wrong, so only a comparison of the sides can tell them apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from mtproof.lab.judged.mqm import weight
from mtproof.lab.judged.right import Right
from mtproof.lab.judged.row import RIGHT, Row, Span, key
from mtproof.text.words import dictionary_words

Place = tuple[int, int]
NOWHERE = (0, 0)
HARMLESS = "harmless-"
# These read the same whichever side lacks the words.
_LENGTH_KINDS = {
    "length": ("dropped", "added"),
    "clause": ("dropped-clause", "added-clause"),
    "truncation": ("truncation", "added-clause"),
}
# These can only happen to a translation.
_ONE_WAY = {
    "untranslated": ("major", "untranslated"),
    "copy": ("critical", "non-translation"),
    "preamble": ("major", "addition"),
    "refusal": ("critical", "non-translation"),
    "typo": ("minor", "fluency"),
}


class Change(NamedTuple):
    """The new text of one side, or of both."""

    kind: str
    english: str | None = None
    other: str | None = None
    counterpart: Place | None = None
    """What answers to the change on a side that stays: NOWHERE if nothing does, None if unknown."""


class _Version(NamedTuple):
    text: str
    place: Place | None
    is_new: bool


def difference(old: str, new: str) -> tuple[Place, Place]:
    """The words in which two texts differ, as a stretch of each."""
    tokens = [dictionary_words(text) for text in (old, new)]
    forms = [[token.text.casefold() for token in side] for side in tokens]
    head = Prefix.similarity(*forms)
    tail = Postfix.similarity(*(side[head:] for side in forms))
    first, second = (side[head : len(side) - tail] for side in tokens)
    return (
        (first[0].start, first[-1].end) if first else NOWHERE,
        (second[0].start, second[-1].end) if second else NOWHERE,
    )


def right_row(name: str, group: str, pair: Right) -> Row:
    texts = pair.english, pair.text
    return Row(name, f"en-{pair.language}", group, *texts, penalty=0, errors=(), kind=RIGHT)


def both_ways(right: Row, changes: Sequence[Change]) -> Iterator[Row]:
    back = replace(right, pair=f"{right.pair[3:]}-en", source=right.mt, mt=right.source)
    yield from (right, back)
    for kind, english, other, counterpart in changes:
        yield from changed_rows(right, kind, english, other, counterpart)
        yield from changed_rows(back, kind, other, english, counterpart)


def changed_rows(
    right: Row, kind: str, source: str | None, mt: str | None, counterpart: Place | None
) -> Iterator[Row]:
    """The rows that a new `source`, a new `mt` or both make of a right row."""
    if kind in _ONE_WAY and mt is None:
        return
    sources, mts = (
        _versions(right.source, source, counterpart),
        _versions(right.mt, mt, counterpart),
    )
    for first, second in list(product(sources, mts))[1:]:
        row = replace(right, source=first.text, mt=second.text)
        if kind.startswith(HARMLESS):
            yield replace(row, kind=kind)
        elif first.is_new and second.is_new:
            if key(first.text) != key(second.text):
                yield replace(row, kind=f"{HARMLESS}both")
        else:
            name, span = _error(kind, first, second)
            yield replace(row, kind=name, errors=(span,), penalty=weight(span))


def _versions(old: str, new: str | None, counterpart: Place | None) -> list[_Version]:
    if new is None:
        return [_Version(old, counterpart, False)]
    before, after = difference(old, new)
    return [_Version(old, before, False), _Version(new, after, True)]


def _error(kind: str, source: _Version, mt: _Version) -> tuple[str, Span]:
    severity, category = _ONE_WAY.get(kind, ("major", "mistranslation"))
    if kind == "unrelated" or category == "non-translation":
        return kind, Span("mt", 0, len(mt.text), "critical", "non-translation")
    if kind in _ONE_WAY:
        return kind, Span("mt", *(mt.place or NOWHERE), severity, category)
    dropped, added = _LENGTH_KINDS.get(kind, (kind, kind))
    if mt.place == NOWHERE:
        return dropped, Span("source", *(source.place or NOWHERE), severity, "omission")
    if source.place == NOWHERE:
        return added, Span("mt", *(mt.place or NOWHERE), severity, "addition")
    if kind in _LENGTH_KINDS:  # The words were found differently in the two versions.
        kind = dropped if mt.is_new else added
    return kind, Span("mt", *(mt.place or NOWHERE), severity, category)
