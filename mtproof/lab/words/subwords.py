"""BPE with subword-nmt, and a dictionary of pieces in fairseq's order."""

import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stderr
from pathlib import Path
from typing import Self

from pydantic import PositiveInt
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

from mtproof.support.errors import InputError
from mtproof.support.output import write_lines
from mtproof.support.settings import Settings

BOS, PAD, EOS, UNK = range(4)
SYMBOLS = ("<s>", "<pad>", "</s>", "<unk>")
CONTINUES = "@@"
# Moses's tokeniser writes these by default, so many of fairseq's models know no other spelling.
ESCAPES = {
    "&": "&amp;",
    "|": "&#124;",
    "<": "&lt;",
    ">": "&gt;",
    "'": "&apos;",
    '"': "&quot;",
    "[": "&#91;",
    "]": "&#93;",
}
_ESCAPING = str.maketrans(ESCAPES)
_MOST_CACHED_WORDS = 100_000


class BpeConfig(Settings):
    merges: PositiveInt = 32000
    min_count: PositiveInt = 1
    max_words: PositiveInt | None = None
    """Learn the merges from only this many of the commonest words, to bound time and memory."""


class Subwords:
    """Turns one language's words into ids and back."""

    def __init__(
        self, codes: Sequence[str], counts: Mapping[str, int], escaped: bool = False
    ) -> None:
        self.escaped = escaped
        self.codes = list(codes)
        self.counts = dict(counts)
        self.pieces = [*SYMBOLS, *counts]
        # The symbols are left out, so that a literal `</s>` is text like any other.
        self._ids = {piece: index for index, piece in enumerate(counts, len(SYMBOLS))}
        self._bpe = BPE(io.StringIO("\n".join(codes)), vocab=set(counts) or None)

    @classmethod
    def learn(cls, word_counts: Mapping[str, int], config: BpeConfig) -> Self:
        learned = io.StringIO()
        if any(len(word) > 1 for word in word_counts):
            commonest = Counter(word_counts).most_common(config.max_words)
            entries = [f"{word} {count}" for word, count in commonest]
            with redirect_stderr(io.StringIO()):
                learn_bpe(entries, learned, config.merges, is_dict=True)
        codes = learned.getvalue().splitlines()
        if len(codes) < 2:
            raise InputError("There is too little parallel text to learn subwords. Add more.")
        unfiltered = cls(codes, {})
        counts: Counter[str] = Counter()
        for word, count in word_counts.items():
            for piece in unfiltered.split(word):
                counts[piece] += count
        kept = {
            piece: count
            for piece, count in counts.most_common()
            if count >= config.min_count and piece not in SYMBOLS
        }
        return cls(codes, kept)

    def __len__(self) -> int:
        return len(self.pieces)

    def split(self, word: str) -> list[str]:
        if len(self._bpe.cache) > _MOST_CACHED_WORDS:
            self._bpe.cache.clear()
        *pieces, last = self._bpe.segment_tokens(
            [word.translate(_ESCAPING) if self.escaped else word]
        )
        if last.endswith(CONTINUES):  # A literal @@ must not read as "the word goes on".
            return [*pieces, last[:-1] + CONTINUES, last[-1]]
        return [*pieces, last]

    def encode_words(self, words: Iterable[str]) -> list[list[int]]:
        return [[self._ids.get(piece, UNK) for piece in self.split(word)] for word in words]

    def decode(self, ids: Iterable[int]) -> list[str]:
        pieces = (self.pieces[index] for index in ids)
        text = "".join(
            piece.removesuffix(CONTINUES) if piece.endswith(CONTINUES) else f"{piece} "
            for piece in pieces
        )
        for character, entity in reversed(ESCAPES.items()) if self.escaped else ():
            text = text.replace(entity, character)
        return text.split()

    def save(self, folder: Path, language: str) -> None:
        write_lines(folder / f"bpe.{language}.codes", self.codes)
        entries = (f"{piece} {count}" for piece, count in self.counts.items())
        write_lines(folder / f"dict.{language}.txt", entries)

    @classmethod
    def load(cls, folder: Path, language: str, escaped: bool = False) -> Self:
        codes = (folder / f"bpe.{language}.codes").read_text("utf-8").splitlines()
        lines = (folder / f"dict.{language}.txt").read_text("utf-8").splitlines()
        return cls(codes, {piece: int(count) for piece, count in map(str.split, lines)}, escaped)


def flatten(words: Iterable[Iterable[int]]) -> list[int]:
    return [index for word in words for index in word]
