"""A translation to be mended: changes to its words, and the edits to its text that make them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from mtproof.lab.words.casing import capitalized, starts_sentence
from mtproof.lab.words.protected import protected_spans, protected_texts, unbroken_spans
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import Token, has_letters, is_han, split_words, tokenize

_DECIMALS = 4
_SEPARATOR = re.compile(r"[^\S ]|[\x00-\x1f]")


class Change(NamedTuple):
    """`words` take the place of the translation's words from `start` up to `end`."""

    start: int
    end: int
    words: tuple[str, ...]
    confidence: float = 1.0


def merge_adjacent(changes: Iterable[Change]) -> list[Change]:
    """Changes that touch would both claim the space between them. They come in order."""
    merged: list[Change] = []
    for change in changes:
        if merged and merged[-1].end == change.start:
            start, _, words, confidence = merged.pop()
            change = Change(start, change.end, words + change.words, min(confidence, change[3]))
        merged.append(change)
    return merged


@dataclass(frozen=True)
class Draft:
    source: Sequence[str]
    """The source's words."""
    text: str
    tokens: Sequence[Token]
    tokenized: bool = False

    @classmethod
    def of(cls, source: str, mt: str, pair: LanguagePair, tokenized: bool = False) -> Self:
        words = split_words(source, pair.source, tokenized)
        return cls(words, mt, tokenize(mt, pair.target, tokenized), tokenized)

    @cached_property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    def edit(self, change: Change) -> Edit:
        """The edit that makes a change, with the case and spaces that its place calls for."""
        words = self._cased(change)
        start, end = change.start, change.end
        low = self.tokens[start - 1].end if start else 0
        high = self.tokens[end].start if end < len(self.tokens) else len(self.text)
        before = self.text[low : self.tokens[start].start if start < end else high]
        after = self.text[self.tokens[end - 1].end if start < end else low : high]
        old, left, right = self._roles[start:end], self._role(start - 1), self._role(end)
        if words:
            inside = "".join(map(self._joined, words[:-1], words[1:])) + words[-1]
            lead = self._space(left, words[0], before, (left, old[0] if old else right))
            trail = self._space(words[-1], right, after, (old[-1] if old else left, right))
            text = lead + inside + trail
        else:
            text = self._space_after_deleting(left, old, right, before, after)
        confidence = round(change.confidence, _DECIMALS)
        # The spaces that stay are no part of the edit.
        if text.startswith(before):
            low, text = low + len(before), text[len(before) :]
        if after and high - low >= len(after) and text.endswith(after):
            high, text = high - len(after), text[: -len(after)]
        return Edit(low, high, text, confidence)

    def edits(self, changes: Iterable[Change]) -> list[Edit]:
        """Without those that come to nothing, or would add or remove a tab or the like."""
        slices = ((edit, self.text[edit.start : edit.end]) for edit in map(self.edit, changes))
        return [
            edit
            for edit, old in slices
            if edit.text != old and _SEPARATOR.findall(edit.text) == _SEPARATOR.findall(old)
        ]

    def may_change(self, start: int, end: int) -> bool:
        """Whether these words, or this gap, lie clear of anything protected and split no word."""
        frozen, joined = self._limits
        return not (start in joined or end in joined or frozen.intersection(range(start, end)))

    def keeps_punctuation(self, change: Change) -> bool:
        """Whether quotes and brackets stay paired, marks apart, and capitals where they belong."""
        start, end, new, _ = change
        left, old, right = self.words[:start][-1:], self.words[start:end], self.words[end : end + 1]
        if sum(map(_is_paired, "".join(old))) != sum(map(_is_paired, "".join(new))):
            return False
        if not new and has_letters(old) and not has_letters([*left, *right]):
            return False
        if not (has_letters(old) and has_letters(new)) and self.has_capital_start(start):
            return False
        stops = (starts_sentence([*left, *x], len(left) + len(x)) for x in (old, new))
        return not any(x.lower() != x.upper() for x in right) or len(set(stops)) == 1

    def keeps_protected(self, edits: Iterable[Edit]) -> bool:
        """An edit beside a number can still change it, as by running two together."""
        return protected_texts(apply_edits(self.text, edits)) == protected_texts(self.text)

    def has_capital_start(self, index: int) -> bool:
        words = self.words
        return index < len(words) and words[index][0].isupper() and starts_sentence(words, index)

    @cached_property
    def _limits(self) -> tuple[set[int], set[int]]:
        """The words that are protected, and the gaps that lie inside a word or such a part."""
        protected, unbroken = protected_spans(self.text), unbroken_spans(self.text)
        covered = {at for start, end in protected for at in range(start, end)}
        inner = {at for start, end in (*protected, *unbroken) for at in range(start + 1, end)}
        numbered = list(enumerate(self.tokens))
        frozen = {i for i, x in numbered if not covered.isdisjoint(range(x.start, x.end))}
        return frozen, {i for i, token in numbered if token.start in inner}

    def _cased(self, change: Change) -> list[str]:
        words = list(change.words)
        if self.text.isupper() and not any(map(is_han, self.text)):
            return [word.upper() for word in words]
        if words and self.has_capital_start(change.start):
            words[0] = capitalized(words[0])
        return words

    @cached_property
    def _roles(self) -> list[str]:
        """The words, with each straight quote as the opening or closing one that it is."""

        def role(token: Token) -> str:
            if token.text not in ("'", '"'):
                return token.text
            return "“" if not self.text[token.start - 1 : token.start].strip("([ ") else "”"

        return list(map(role, self.tokens))

    def _role(self, index: int) -> str:
        return self._roles[index] if 0 <= index < len(self.tokens) else ""

    def _wants_space(self, left: str, right: str) -> bool:
        if not left or not right:
            return False
        if self.tokenized:
            return True
        opens = unicodedata.category(left[-1]) in ("Ps", "Pi")
        closes = unicodedata.category(right[0]) in ("Pe", "Pf") or right[0] in ",.;:!?%'"
        return not (opens or closes or _is_unspaced(left[-1]) or _is_unspaced(right[0]))

    def _joined(self, word: str, following: str) -> str:
        return word + " " * self._wants_space(word, following)

    def _space(self, left: str, right: str, present: str, before: tuple[str, str]) -> str:
        """The writer's own spacing stays, unless the new neighbours call for another kind."""
        wanted = self._wants_space(left, right)
        if not left or not right:
            return present if (bool(left), bool(right)) == tuple(map(bool, before)) else ""
        alike = all(before) and wanted == self._wants_space(*before)
        # A full-width mark has its own space built in.
        widened = sum(map(_is_wide_mark, (left, right))) > sum(map(_is_wide_mark, before))
        if alike and not widened and not _collide(left, right):
            return present
        return (present or " ") if wanted else ""

    def _space_after_deleting(
        self, left: str, old: Sequence[str], right: str, before: str, after: str
    ) -> str:
        if not left or not right:
            return after if left else before
        if _collide(left, right) or self.tokenized:
            return before or after or " "
        # Punctuation that clung to a deleted word clings to its neighbour.
        choose = min if has_letters(old) else max
        return choose(before, after, key=len)


def _is_unspaced(character: str) -> bool:
    return is_han(character) or unicodedata.east_asian_width(character) in "FW"


def _is_paired(character: str) -> bool:
    return character == '"' or unicodedata.category(character) in ("Ps", "Pe", "Pi", "Pf")


def _is_wide_mark(word: str) -> bool:
    return len(word) == 1 and _is_unspaced(word) and not word.isalnum()


def _collide(left: str, right: str) -> bool:
    """Whether the two would read as one word without a space."""
    return all(x.isalnum() and not is_han(x) for x in (left[-1], right[0]))
