"""Ranking systems that translated the same segments, and picking among their translations."""

from collections.abc import Hashable, Sequence
from math import ceil, comb, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mtproof.stats import bootstrap

# The chance of a false difference: between any two systems, and anywhere in a comparison
LEVEL, LEVEL_OF_ALL = 0.01, 0.05
SWAPS = 10_000
# With fewer, even a system that wins every segment could have done so by chance.
FEWEST_SEGMENTS = ceil(log2(2 / LEVEL))
PICK_MARGIN = 10.0
SIGNATURE = f"test:permutation|swaps:{SWAPS}|level:{LEVEL},{LEVEL_OF_ALL}|{bootstrap.SIGNATURE}"
_SWAPS_AT_ONCE = 100

Scores = NDArray[np.float64]
"""[systems, segments]. Higher is better."""


class Standing(NamedTuple):
    system: int
    score: float
    interval: tuple[float, float]
    rank: int
    """From 1. A system shares the rank above it, unless one of that rank is clearly better."""
    beats: tuple[int, ...]
    """The systems that it is clearly better than, best first."""


def standings(scores: Scores, sources: Sequence[Hashable]) -> list[Standing]:
    """Best first. Segments with the same source are one piece of evidence, not several."""
    places = {source: place for place, source in enumerate(dict.fromkeys(sources))}
    groups = [places[source] for source in sources]
    sums, sizes = np.array([np.bincount(groups, own) for own in scores]), np.bincount(groups)
    means = bootstrap.resample(
        [np.column_stack((own, sizes)) for own in sums],
        lambda rows: {"mean": float(np.divide(*rows.sum(0)))},
    )
    order = np.argsort(-scores.mean(1), kind="stable").tolist()
    level = np.clip(LEVEL_OF_ALL / comb(len(scores), 2), 1 / SWAPS, LEVEL)
    beats = np.triu(p_values(sums[order]) < level, 1)
    ranked, rank = [], 1
    for place, system in enumerate(order):
        if beats[rank - 1 : place, place].any():
            rank = place + 1
        mean = means[system]["mean"]
        beaten = tuple(order[other] for other in np.flatnonzero(beats[place]))
        ranked.append(Standing(system, mean.value, (mean.low, mean.high), rank, beaten))
    return ranked


def p_values(scores: Scores) -> NDArray[np.float64]:
    """For each two systems, how often swapping their translations at random parts them as far."""
    random, totals = np.random.default_rng(bootstrap.SEED), scores.sum(1)
    seen = np.abs(totals[:, None] - totals) - 1e-6  # Rounding must not break a tie.
    as_far: NDArray[np.float64] = np.ones_like(seen)
    for _ in range(SWAPS // _SWAPS_AT_ONCE):
        signs = 2.0 * random.integers(2, size=(_SWAPS_AT_ONCE, scores.shape[1]), dtype=np.int8) - 1
        swapped = signs @ scores.T
        as_far += (np.abs(swapped[:, :, None] - swapped[:, None]) >= seen).sum(0)
    return as_far / (SWAPS + 1)


def picks(scores: Scores, flagged: NDArray[np.bool_], margin: float = PICK_MARGIN) -> list[int]:
    """Each segment's system: the best overall, unless it is flagged or beaten by the margin."""
    order = np.argsort(-scores.mean(1), kind="stable")  # So that a tie goes to the better system
    merits = scores[order]
    merits[0] += margin
    merits[(flagged & ~flagged.all(0))[order]] = -np.inf
    chosen: list[int] = order[merits.argmax(0)].tolist()
    return chosen
