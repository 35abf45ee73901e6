"""A text as its reader sees it, without markup or invisible characters, and the way back."""

import html
from collections.abc import Sequence
from typing import NamedTuple, Self

import regex

# Joiners stay, since Persian and Indic spelling needs them.
_UNSEEN = regex.compile(r"</?[a-zA-Z][^<>]{0,500}>|&#?\w{2,10};|(?![\u200c\u200d])\p{Cf}")


class Prose(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    """Where each character starts and ends in the raw text."""

    @classmethod
    def unchanged(cls, raw: str) -> Self:
        return cls(raw, range(len(raw)), range(1, len(raw) + 1))

    @classmethod
    def of(cls, raw: str) -> Self:
        parts, done = list[tuple[str, int, int]](), 0
        for match in _UNSEEN.finditer(raw):
            parts += ((raw[at], at, at + 1) for at in range(done, match.start()))
            shown = html.unescape(match[0]) if match[0][0] == "&" else ""
            parts += ((character, match.start(), match.end()) for character in shown)
            done = match.end()
        if not done:
            return cls.unchanged(raw)
        parts += ((raw[at], at, at + 1) for at in range(done, len(raw)))
        return cls("".join(x[0] for x in parts), [x[1] for x in parts], [x[2] for x in parts])

    def raw_span(self, start: int, end: int) -> tuple[int, int]:
        """An empty span lies at the end of the character before it."""
        last = self.ends[end - 1] if end else 0
        return (self.starts[start] if start < end else last), last
