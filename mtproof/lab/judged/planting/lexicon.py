"""Which words of a right pair translate each other, and a dictionary learnt from that."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import regex

from mtproof.lab.judged.planting.wordlists import translations
from mtproof.lab.judged.right import Right
from mtproof.text.tokens import Token
from mtproof.text.words import dictionary_words

UNSPACED = ("ja", "th", "zh")
_LEAST_DICE = 0.35
_FUNCTION_WORDS = 70
_LATIN = regex.compile(r"\p{Latin}")


@lru_cache(maxsize=2**17)
def words(text: str) -> list[Token]:
    return [token for token in dictionary_words(text) if any(map(str.isalnum, token.text))]


def stem(word: str) -> str:
    return word.casefold()[: 2 if "가" <= word[0] <= "힣" else 5]


class Lexicon:
    """For one language beside English. It would rather miss a link than make a wrong one."""

    def __init__(self, language: str, pairs: Sequence[Right]) -> None:
        self.language = language
        self.written = translations("glossary.txt").get(language, {})
        english = [{stem(word.text) for word in words(pair.english)} for pair in pairs]
        other = [{stem(word.text) for word in words(pair.text)} for pair in pairs]
        self._dice = _associations(english, other)
        counts = Counter(word.text.casefold() for pair in pairs for word in words(pair.text))
        self._common = {word for word, _ in counts.most_common(_FUNCTION_WORDS)}
        self.content = sorted(filter(self.is_content, counts))
        uses = Counter(word.text for pair in pairs for word in words(pair.english))
        linked: dict[str, Counter[str]] = defaultdict(Counter)
        for pair in pairs:
            for word, link in self.links(pair).items():
                # A sentence's capital is not the word's own.
                linked[word.text][link.text if link.start else link.text.lower()] += 1
        self._learnt = {
            word: best
            for word, seen in linked.items()
            for best, count in seen.most_common(1)
            if count >= max(2, uses[word] / 5)
        }

    def is_content(self, word: str) -> bool:
        shortest = 2 if self.language in (*UNSPACED, "ko") else 4
        return len(word) >= shortest and word.casefold() not in self._common and word[0].isalpha()

    def translate(self, word: str) -> str | None:
        return self.written.get(word) or self._learnt.get(word)

    def links(self, pair: Right) -> dict[Token, Token]:
        """The translation of each English word whose own is clear."""
        scored = [
            (-score, abs(word.start / len(pair.english) - link.start / len(pair.text)), word, link)
            for word in words(pair.english)
            for score, link in self._candidates(word.text, pair.text)
        ]
        links: dict[Token, Token] = {}
        for *_, word, link in sorted(scored):
            if word not in links and link not in links.values():
                links[word] = link
        return links

    def _candidates(self, word: str, text: str) -> Iterable[tuple[float, Token]]:
        known = self.written.get(word) or self.written.get(word.lower(), "")
        whole = " " in known or (len(known) > 1 and self.language in UNSPACED)
        if whole and (start := text.find(known)) >= 0:
            yield 3, Token(known, start, start + len(known))
        root = known.casefold()[: max(len(known) - 2, 4)]
        dice = self._dice.get(stem(word), {})
        for link in words(text):
            form = link.text.casefold()
            is_known = form == root or (len(root) > 3 and form.startswith(root))
            if link.text == word and (len(word) > 2 or word.isdigit()):
                yield 4, link
            elif is_known and len(form) <= len(known) + 3:
                yield 2, link
            elif len(word) > 5 and stem(word) == stem(form):
                yield 1, link
            elif score := dice.get(stem(form)):
                yield score, link


def is_latin(text: str) -> bool:
    return bool(_LATIN.match(text))


def _associations(english: list[set[str]], other: list[set[str]]) -> dict[str, dict[str, float]]:
    """Dice's coefficient of stems that meet in several pairs."""
    own, theirs = (Counter(s for stems in side for s in stems) for side in (english, other))
    met: dict[str, Counter[str]] = defaultdict(Counter)
    for first, second in zip(english, other, strict=True):
        for word in first:
            if own[word] > 1:
                met[word].update(second)
    return {
        word: {
            link: dice
            for link, count in counts.items()
            if count > 1
            and (dice := 2 * count / (own[word] + theirs[link])) >= _LEAST_DICE + 0.6 / count**2
        }
        for word, counts in met.items()
    }
