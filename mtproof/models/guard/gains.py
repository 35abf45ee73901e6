"""What a change gains against a reference, in words. Case is ignored."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from mtproof.scoring.schemes import Scheme, splitter
from mtproof.text.draft import Change

Words = Sequence[str]
_ORDERS = range(1, 5)


def ter_gains(mt: Words, reference: Words, changes: Sequence[Change]) -> list[float]:
    """The edits saved, leaving shifts aside."""
    before = Levenshtein.distance(mt, reference)
    changed = ([*mt[: x.start], *x.words, *mt[x.end :]] for x in changes)
    return [before - Levenshtein.distance(words, reference) for words in changed]


class BleuGains:
    """BLEU is nearly linear in one change: a match is worth more the fewer a system has."""

    def __init__(self, pairs: Sequence[tuple[Words, Words]], language: str) -> None:
        """`pairs` holds one system's translations, each with its reference."""
        self._split = splitter(Scheme.STANDARD, language, tokenized=False)
        matches, length = Counter[int](), 0
        for mt, reference in pairs:
            units = self._units(mt)
            length += len(units)
            for ngram, count in (_ngrams(units) & _ngrams(self._units(reference))).items():
                matches[len(ngram)] += count
        self._worth = {n: (length + 1) / (len(_ORDERS) * (matches[n] + 1)) for n in _ORDERS}

    def __call__(self, mt: Words, reference: Words, changes: Sequence[Change]) -> list[float]:
        units, wanted = self._units(mt), self._units(reference)
        return list(
            self._gains(mt, changes, _ngrams(units), _ngrams(wanted), len(units) - len(wanted))
        )

    def _gains(
        self,
        mt: Words,
        changes: Sequence[Change],
        present: Counter[tuple[str, ...]],
        wanted: Counter[tuple[str, ...]],
        excess: int,
    ) -> Iterator[float]:
        reach = max(_ORDERS) - 1
        for start, end, words, _ in changes:
            left = self._units(mt[:start][-reach:])[-reach:]
            right = self._units(mt[end : end + reach])[:reach]
            old, new = self._units(mt[start:end]), self._units(words)
            difference = _ngrams([*left, *new, *right])
            difference.subtract(_ngrams([*left, *old, *right]))
            gain = sum(
                self._worth[len(x)] * (min(present[x] + more, most) - min(present[x], most))
                for x, more in difference.items()
                if (most := wanted[x])
            )
            # Up to the reference's length, the brevity penalty repays what length costs precision.
            yield gain - max(excess + len(new) - len(old), 0) + max(excess, 0)

    def _units(self, words: Words) -> list[str]:
        return [unit for word in words for unit in self._split(word)]


def _ngrams(units: Words) -> Counter[tuple[str, ...]]:
    return Counter(tuple(units[i : i + n]) for n in _ORDERS for i in range(len(units) - n + 1))
