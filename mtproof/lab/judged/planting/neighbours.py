"""Planters that borrow from another right pair of the same language."""

from collections import defaultdict

from mtproof.lab.judged.planting.changes import Change
from mtproof.lab.judged.planting.lexicon import stem, words
from mtproof.lab.judged.planting.pair import Pair, is_content
from mtproof.lab.judged.planting.wordlists import english_swaps

_RECENT = 30


def _content(text: str) -> set[str]:
    return {word.text.lower() for word in words(text) if is_content(word.text)}


def _differ(first: str, second: str) -> bool:
    """Whether `first` has a word that `second` lacks in any form, and has no synonym of."""
    stems, same = set(map(stem, _content(second))), english_swaps("harmless")
    return any(stems.isdisjoint(map(stem, [w, *same.get(w, ())])) for w in _content(first))


class Neighbours:
    """Only earlier pairs lend, so a prefix of the rows needs no text from beyond it."""

    def __init__(self) -> None:
        self._pairs: list[Pair] = []
        self._with_word: dict[str, list[Pair]] = defaultdict(list)

    def add(self, pair: Pair) -> None:
        self._pairs.append(pair)
        for word in _content(pair.english):
            self._with_word[word].append(pair)

    def unrelated(self, pair: Pair) -> Change | None:
        recent = self._pairs[-_RECENT:]
        recent.sort(key=lambda other: abs(len(other.english) - len(pair.english)))
        own = set(map(stem, _content(pair.english)))
        others = [o for o in recent[:8] if own.isdisjoint(map(stem, _content(o.english)))]
        return self._borrowed("unrelated", pair, others)

    def near_miss(self, pair: Pair) -> Change | None:
        """The pair that shares the most words, an opposite counting as shared."""
        own = {word.text.lower() for word in words(pair.english)}
        opposites = {new for word in own for new in english_swaps("opposite").get(word, ())}

        def overlap(other: Pair) -> float:
            theirs = {word.text.lower() for word in words(other.english)}
            return len(theirs & (own | opposites)) / max(len(own), len(theirs))

        found = [o for w in sorted(own | opposites) for o in self._with_word.get(w, [])[-_RECENT:]]
        close = sorted((other for other in found if overlap(other) >= 0.4), key=overlap)
        return self._borrowed("near-miss", pair, close[-2:])

    def sentence(self, pair: Pair) -> Change | None:
        """A second sentence on both sides, which one side may then lack."""
        other = pair.pick([o for o in self._pairs[-_RECENT:] if len(words(o.english)) < 15])
        if not other or not all(p.english.endswith((".", "?", "!")) for p in (pair, other)):
            return None
        first, second = (pair, other) if pair.chance(0.7) else (other, pair)
        space = "" if first.text.endswith(("。", "？", "！")) else " "
        return Change(
            "clause", f"{first.english} {second.english}", first.text + space + second.text
        )

    def _borrowed(self, kind: str, pair: Pair, others: list[Pair]) -> Change | None:
        other = pair.pick(
            [
                other
                for other in others
                if _differ(pair.english, other.english)
                and _differ(other.english, pair.english)
                and other.text.casefold() != pair.text.casefold()
            ]
        )
        if not other:
            return None
        return Change(kind, other.english) if pair.chance(0.3) else Change(kind, None, other.text)
