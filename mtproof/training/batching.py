"""Batches of similar lengths, limited by their number of tokens."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

T = TypeVar("T")
R = TypeVar("R")
# Sorting by a slightly noisy length gives each epoch different batches, for little padding.
_LENGTH_NOISE = 0.08


def token_batches(
    lengths: ArrayLike,
    max_tokens: int,
    random: np.random.Generator | None = None,
    max_items: int | None = None,
) -> list[list[int]]:
    """Group indices so that no batch, padded, passes `max_tokens`. A longer item goes alone."""
    sizes = np.asarray(lengths)
    noise = random.uniform(1 - _LENGTH_NOISE, 1 + _LENGTH_NOISE, len(sizes)) if random else 1
    order = np.argsort(sizes * noise, kind="stable")
    batches: list[list[int]] = []
    longest = 0
    for index, size in zip(order.tolist(), sizes[order].tolist(), strict=True):
        longest = max(longest, size)
        if (
            not batches
            or len(batches[-1]) == max_items
            or longest * (len(batches[-1]) + 1) > max_tokens
        ):
            batches.append([])
            longest = size
        batches[-1].append(index)
    return [batches[i] for i in random.permutation(len(batches))] if random else batches


def map_batches(
    function: Callable[[list[T]], Sequence[R]],
    items: Sequence[T],
    batches: Iterable[list[int]],
) -> list[R]:
    """Apply `function` to each batch of items, and return its results in the items' order."""
    results: dict[int, R] = {}
    for batch in batches:
        results.update(zip(batch, function([items[index] for index in batch]), strict=True))
    return [results[index] for index in range(len(items))]
