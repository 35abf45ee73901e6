"""A tokenised segment as the encoder's pieces, with a few plain facts about each word."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from tokenizers import Tokenizer

from mtproof.corpus.segment import Segment
from mtproof.lab.networks.pieces import plain_ids, word_spans
from mtproof.lab.networks.pretrained import EncoderInput, PretrainedEncoder
from mtproof.lab.networks.tensors import Span
from mtproof.support.output import write_json
from mtproof.support.streams import CHUNK_ROWS
from mtproof.text.tokens import as_written, has_letters

FACTS = 3
_TOKENIZER, _SYMBOLS = "tokenizer.json", "symbols.json"


class Side(NamedTuple):
    spans: list[Span]
    facts: list[tuple[bool, bool, bool]]
    """Whether each word is also on the other side, repeats itself, and is punctuation."""


class Example(NamedTuple):
    ids: list[int]
    types: list[int]
    source: Side
    mt: Side

    @property
    def for_encoder(self) -> EncoderInput:
        return EncoderInput(self.ids, self.types, self.mt.spans)


class Reader:
    def __init__(self, tokenizer: Any, symbols: Sequence[int], unknown: int, typed: bool) -> None:
        """`typed` is whether the encoder tells the two sides apart by their type ids."""
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True
        self._tokenizer, self._symbols = tokenizer, set(symbols)
        self._unknown, self._typed = unknown, typed
        # A scorer asks whether each segment of a chunk fits, and then for its score.
        self._read = lru_cache(2 * CHUNK_ROWS)(self._example)

    @classmethod
    def of(cls, encoder: PretrainedEncoder) -> Self:
        own, typed = encoder.tokenizer, encoder.model.config.type_vocab_size > 1
        return cls(own.backend_tokenizer, own.all_special_ids, own.unk_token_id, typed)

    def __call__(self, segment: Segment) -> Example:
        return self._read(segment.source, segment.mt)

    def _example(self, source: str, mt: str) -> Example:
        words = source.split(), mt.split()
        texts = [as_written(side) for side in words]
        encoded = self._tokenizer.encode(*(text for text, _ in texts))
        ids = plain_ids(encoded, self._symbols, self._unknown)
        sides = (
            Side(word_spans(encoded, side, *texts[side]), _facts(words[side], words[1 - side]))
            for side in (0, 1)
        )
        return Example(ids, encoded.type_ids if self._typed else [0] * len(ids), *sides)

    def save(self, folder: Path) -> None:
        self._tokenizer.save(str(folder / _TOKENIZER), pretty=False)
        symbols = {"symbols": sorted(self._symbols), "unknown": self._unknown, "typed": self._typed}
        write_json(folder / _SYMBOLS, symbols)

    @classmethod
    def load(cls, folder: Path) -> Self:
        symbols = json.loads((folder / _SYMBOLS).read_bytes())
        return cls(Tokenizer.from_file(str(folder / _TOKENIZER)), **symbols)


def _facts(words: Sequence[str], others: Sequence[str]) -> list[tuple[bool, bool, bool]]:
    shared, seen, facts = set(map(str.lower, others)), set(), []
    lower = [word.lower() for word in words]
    for previous, word in zip(("", *lower), lower, strict=False):
        repeats = word == previous or (previous, word) in seen
        facts.append((word in shared, repeats, not has_letters([word])))
        seen.add((previous, word))
    return facts
