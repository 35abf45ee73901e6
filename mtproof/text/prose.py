"""A text as its reader sees it, without markup or invisible characters, and the way back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from mtproof.text.markup.parser import Markup, parse
from mtproof.text.markup.pieces import Kind, Piece

OBJECT = "\ufffc"
_NOT_WORDS = (Kind.VARIABLE, Kind.ADDRESS, Kind.CODE)


class Prose(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    """Where each character starts and ends in the raw text."""

    @classmethod
    def unchanged(cls, raw: str) -> Self:
        return cls(raw, range(len(raw)), range(1, len(raw) + 1))

    @classmethod
    def of(cls, raw: str, hints: frozenset[str] = frozenset()) -> Self:
        """A variable becomes a word, and a plural or select becomes its default branch."""
        return cls.read(parse(raw, hints))

    @classmethod
    def read(cls, markup: Markup, *, words_only: bool = False) -> Self:
        """`words_only` puts OBJECT for each variable, address and piece of code."""
        raw, done = markup.text, 0
        if not markup.pieces:
            return cls.unchanged(raw)
        characters, starts, ends = list[str](), list[int](), list[int]()

        def keep(start: int, end: int) -> None:
            characters.extend(raw[start:end])
            starts.extend(range(start, end))
            ends.extend(range(start + 1, end + 1))

        for piece in _replaced(markup):
            keep(done, piece.start)
            done = piece.end
            shown = OBJECT if words_only and piece.kind in _NOT_WORDS else piece.shown
            if shown != OBJECT and (piece.doubtful or piece.kind == Kind.ADDRESS):
                is_quoted = piece.kind == Kind.CODE
                marks = (done - piece.start - len(shown)) // 2 * is_quoted
                keep(piece.start + marks, done - marks)
            elif shown != " " or piece.kind == Kind.CHARACTER or _ends_a_word(characters):
                characters.extend(shown)
                starts.extend([piece.start] * len(shown))
                ends.extend([done] * len(shown))
        keep(done, len(raw))
        if characters[-1:] == [" "] and raw[starts[-1]] in "<\\":  # The last block's end
            del characters[-1], starts[-1], ends[-1]
        return cls("".join(characters), starts, ends)

    def raw_span(self, start: int, end: int) -> tuple[int, int]:
        """An empty span lies at the end of the character before it."""
        last = self.ends[end - 1] if end else 0
        return (self.starts[start] if start < end else last), last


def _ends_a_word(characters: list[str]) -> bool:
    return bool(characters) and not characters[-1].isspace()


def _replaced(markup: Markup) -> Iterator[Piece]:
    """The pieces, with one in place of each branch that is not a default."""
    unread = [
        Piece(Kind.STRUCTURE, branch.start, branch.end)
        for choice in markup.choices
        for branch in choice.branches
        if branch != choice.default
    ]
    done = 0
    for piece in sorted((*unread, *markup.pieces), key=lambda x: x.start):
        if piece.start >= done:
            done = piece.end
            yield piece
