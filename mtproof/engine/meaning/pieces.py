"""Splitting a text into the encoder's pieces."""

import json
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import regex
from tokenizers import Tokenizer, models

from mtproof.engine.meaning.checkpoint import unusable

Ids = tuple[int, ...]
# WordPiece gives up on a longer run without spaces, which is a short sentence in Thai.
_LONGEST_WORD = 400
# XLM-R's vocabulary takes 285 MB, mostly for these scripts, and a corpus has one or two of them.
_SCRIPTS = (
    "Cyrillic",
    "Arabic",
    "Greek Hebrew",
    "Han Hiragana Katakana Hangul",
    "Thai",
    "Devanagari",
    "Bengali Gujarati Gurmukhi Oriya Sinhala",
    "Kannada Malayalam Tamil Telugu",
    "Armenian Ethiopic Georgian Khmer Lao Myanmar",
)
_NO_PIECE = " "  # A Unigram model sees no spaces.


@dataclass(frozen=True, slots=True)
class Pieces:
    """The first and last pieces mark the ends of the text, and have empty spans."""

    ids: Ids
    spans: list[tuple[int, int]]

    def __len__(self) -> int:
        return len(self.ids)

    def moved(self, by: int) -> "Pieces":
        return Pieces(self.ids, [(a + by, b + by) for a, b in self.spans]) if by else self


class Splitter:
    """It gives the pieces of the whole vocabulary, but loads a script's only when it meets them."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._unread = ["".join(rf"\p{{{x}}}" for x in names.split()) for names in _SCRIPTS]
        self._load()

    def __call__(self, text: str) -> Pieces:
        with self._lock:
            encoding = self._tokenizer.encode(text)
            # Without an unknown piece, every character was of a script that is loaded.
            if self._unread and self._unknown in encoding.ids:
                normalizer = self._tokenizer.normalizer
                seen = normalizer.normalize_str(text) if normalizer else text
                unread = [x for x in self._unread if not regex.search(f"[{x}]", seen)]
                if unread != self._unread:
                    self._unread = unread
                    del self._tokenizer  # Or two would be in memory at once.
                    self._load()
                    encoding = self._tokenizer.encode(text)
        return Pieces(tuple(encoding.ids), encoding.offsets)

    def _load(self) -> None:
        try:
            self._tokenizer = Tokenizer.from_str(self._description())
        except Exception as error:  # The library raises nothing more exact.
            raise unusable(self._folder, error) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # A literal [SEP] is text like any other.
        if isinstance(self._tokenizer.model, models.WordPiece):
            self._tokenizer.model.max_input_chars_per_word = _LONGEST_WORD

    def _description(self) -> str:
        text = (self._folder / "tokenizer.json").read_text("utf-8")
        if '"unk_id"' not in text:  # Only a Unigram model has one, and the others are small.
            self._unread = []
        if not self._unread:
            return text
        description, is_unread = (
            json.loads(text),
            regex.compile(f"[{''.join(self._unread)}]").search,
        )
        self._unknown = description["model"]["unk_id"]
        for entry in description["model"]["vocab"]:
            if is_unread(entry[0]):
                entry[0] = _NO_PIECE  # It keeps its place, and so the others keep their ids.
        return json.dumps(description)
