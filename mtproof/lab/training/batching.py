"""Batches of similar lengths, limited by their number of tokens."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mtproof.lab.training.config import TrainingConfig

T = TypeVar("T")
R = TypeVar("R")
Indices = NDArray[np.intp]
# Sorting by a slightly noisy length gives each epoch different batches, for little padding.
_LENGTH_NOISE = 0.08


def token_batches(
    lengths: ArrayLike,
    max_tokens: int,
    random: np.random.Generator | None = None,
    max_items: int | None = None,
) -> list[list[int]]:
    """Group indices so that no batch, padded, passes `max_tokens`. A longer item goes alone."""
    return [batch.tolist() for batch in _batches(lengths, max_tokens, random, max_items)]


def epoch_batches(lengths: ArrayLike, config: TrainingConfig, epoch: int) -> list[Indices]:
    """Arrays, because lists of millions of indices would take five times the memory."""
    random = np.random.default_rng([config.seed, epoch])
    return _batches(lengths, config.batch_tokens, random, config.batch_segments)


def _batches(
    lengths: ArrayLike, max_tokens: int, random: np.random.Generator | None, max_items: int | None
) -> list[Indices]:
    sizes = np.asarray(lengths)
    noise = random.uniform(1 - _LENGTH_NOISE, 1 + _LENGTH_NOISE, len(sizes)) if random else 1
    order = np.argsort(sizes * noise, kind="stable")
    starts: list[int] = []
    longest = 0
    for place, size in enumerate(sizes[order].tolist()):
        longest = max(longest, size)
        held = place - starts[-1] if starts else 0
        if not starts or held == max_items or longest * (held + 1) > max_tokens:
            starts.append(place)
            longest = size
    batches = [order[start:end] for start, end in pairwise([*starts, len(order)])]
    return [batches[i] for i in random.permutation(len(batches))] if random else batches


def split_batch(
    batch: list[int], longest: int, pass_tokens: int | None, processes: int
) -> list[list[int]]:
    """Near-equal parts within `pass_tokens`, as many for each process. Some may be empty."""
    items_a_pass = max(pass_tokens // max(longest, 1), 1) if pass_tokens else len(batch)
    passes = math.ceil(len(batch) / (items_a_pass * processes))
    return [part.tolist() for part in np.array_split(batch, passes * processes)]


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
