"""Where words lie among a pretrained tokeniser's pieces."""

from collections.abc import Iterable
from typing import Any

from mtproof.lab.networks.tensors import Span
from mtproof.text.tokens import Token


def word_spans(encoded: Any, side: int, text: str, words: Iterable[Token]) -> list[Span]:
    """Each word's positions in one side of an encoding. A word that was dropped has none."""
    positions_at: list[list[int]] = [[] for _ in text]
    pieces = zip(encoded.sequence_ids, encoded.offsets, strict=True)
    for position, (own_side, offsets) in enumerate(pieces):
        if own_side == side:
            for character in range(*offsets):
                positions_at[character].append(position)
    found = ([p for at in positions_at[word.start : word.end] for p in at] for word in words)
    return [(min(each), max(each) + 1) if each else (0, 0) for each in found]


def plain_ids(encoded: Any, symbols: set[int], unknown: int) -> list[int]:
    """A literal </s> in the text is not the symbol."""
    pieces = zip(encoded.ids, encoded.sequence_ids, strict=True)
    return [unknown if side is not None and own in symbols else own for own, side in pieces]
