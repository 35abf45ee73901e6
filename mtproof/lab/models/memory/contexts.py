"""The contexts of each word, as 64-bit keys."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from mtproof.text.alignment import Words

Keys = NDArray[np.uint64]

_COLUMNS = _WORD, _ENDING, _LINK, _BEFORE_LINK, _AFTER_LINK = range(5)
# Each maps columns to offsets from the word. Saved models depend on these and on their order.
_CONTEXTS: tuple[dict[int, Sequence[int]], ...] = (
    {_WORD: [0]},
    {_WORD: [-1, 0]},
    {_WORD: [0, 1]},
    {_WORD: [-1, 0, 1]},
    {_WORD: [-2, -1, 0]},
    {_WORD: [0, 1, 2]},
    {_WORD: [-2, -1, 0, 1, 2]},
    {_LINK: [0]},
    {_LINK: [0], _WORD: [0]},
    {_LINK: [0], _WORD: [-1, 0]},
    {_LINK: [0], _WORD: [0, 1]},
    {_LINK: [0], _BEFORE_LINK: [0]},
    {_LINK: [0], _AFTER_LINK: [0]},
    {_LINK: [0], _BEFORE_LINK: [0], _WORD: [0]},
    {_LINK: [0], _AFTER_LINK: [0], _WORD: [0]},
    {_LINK: [1], _WORD: [0]},
    {_LINK: [-1, 0, 1]},
    {_ENDING: [0]},
    {_ENDING: [-1, 0, 1]},
    {_ENDING: [1], _WORD: [0]},
    {_ENDING: [-1], _WORD: [0]},
)
CONTEXTS = len(_CONTEXTS)
_REACH, _LETTERS_OF_ENDING = 2, 2
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_NO_LINK = ["\n"] * 3


def context_keys(words: Words, others: Words, links: Iterable[tuple[int, int]]) -> Keys:
    """[words, CONTEXTS]. Each link is a position in `words`, and one in `others`."""
    linked, around = dict(links), _hashed(["", *map(str.lower, others), "", *_NO_LINK])
    places = np.array([linked.get(i, len(others) + 2) + 1 for i in range(len(words))], int)
    table = np.zeros((len(_COLUMNS), len(words) + 2 * _REACH), np.uint64)
    table[:, _REACH:-_REACH] = (
        _hashed(words),
        _hashed(word[-_LETTERS_OF_ENDING:] + str(word[0].isupper()) for word in words),
        *(around[places + step] for step in (0, -1, 1)),
    )
    keys = np.tile(np.arange(1, CONTEXTS + 1, dtype=np.uint64), (len(words), 1))
    for key, context in zip(keys.T, _CONTEXTS, strict=True):
        for column, offsets in context.items():
            for offset in offsets:
                key[:] = key * _MIXER + table[column, _REACH + offset :][: len(words)]
    return keys


def _hashed(words: Iterable[str]) -> Keys:
    digests = (blake2b(x.encode(errors="replace"), digest_size=8).digest() for x in words)
    return np.frombuffer(b"".join(digests), "<u8")
