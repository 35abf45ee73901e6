"""Splitting a text into the encoder's pieces."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from tokenizers import Tokenizer, models

from mtproof.engine.meaning.checkpoint import unusable

Ids = tuple[int, ...]
# WordPiece gives up on a longer run without spaces, which is a short sentence in Thai.
_LONGEST_WORD = 400
_REMEMBERED_WORDS = 30_000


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
    def __init__(self, folder: Path) -> None:
        self._vocabulary, self._lock = None, Lock()
        try:
            text = (folder / "tokenizer.json").read_text("utf-8")
            if '"unk_id"' in text:  # Only a Unigram model has one.
                description = json.loads(text)
                self._vocabulary = _Vocabulary(description["model"])
                text = json.dumps(description | {"model": {"vocab": [], "type": "Unigram"}})
            self._tokenizer = Tokenizer.from_str(text)
        except Exception as error:  # The library raises nothing more exact.
            raise unusable(folder, error) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # A literal [SEP] is text like any other.
        if isinstance(self._tokenizer.model, models.WordPiece):
            self._tokenizer.model.max_input_chars_per_word = _LONGEST_WORD

    def __call__(self, text: str) -> Pieces:
        if not self._vocabulary:
            encoding = self._tokenizer.encode(text)
            return Pieces(tuple(encoding.ids), encoding.offsets)
        with self._lock:
            normalizer = self._tokenizer.normalizer
            ids, self._tokenizer.model = self._vocabulary.model_for(
                normalizer.normalize_str(text) if normalizer else text
            )
            encoding = self._tokenizer.encode(text)
        found = zip(encoding.ids, encoding.special_tokens_mask, strict=True)
        return Pieces(tuple(x if is_mark else ids[x] for x, is_mark in found), encoding.offsets)


class _Vocabulary:
    """XLM-R's takes 285 MB as one model, so each text gets a model of the pieces that it holds."""

    def __init__(self, model: dict[str, Any]) -> None:
        self._unknown, self._scores = model["unk_id"], [score for _, score in model["vocab"]]
        self._pieces = [piece for piece, _ in model["vocab"]]
        self._ids = {piece: place for place, piece in enumerate(self._pieces)}
        self._rarest = self._scores.index(min(self._scores))
        self._longest = max(map(len, self._pieces))
        self._remembered = lru_cache(_REMEMBERED_WORDS)(self._within)

    def model_for(self, text: str) -> tuple[list[int], models.Unigram]:
        """With the id of each of its pieces in the whole vocabulary."""
        ids = {self._rarest}  # It sets the cost of an unknown character.
        for word in text.split():
            ids.update(self._remembered(word) if len(word) <= self._longest else self._within(word))
        own = [self._unknown, *ids - {self._unknown}]
        return own, models.Unigram([(self._pieces[x], self._scores[x]) for x in own], 0)

    def _within(self, word: str) -> Ids:
        word, known = f"\u2581{word}", self._ids  # That mark stands for the space before it.
        return tuple(
            known[part]
            for start in range(len(word))
            for end in range(start + 1, min(len(word), start + self._longest) + 1)
            if (part := word[start:end]) in known
        )
