"""How often each context occurred in training, and what became of its word."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mtproof.lab.models.memory.contexts import CONTEXTS, Keys

Table = NDArray[np.float32]
TALLIES = ("in_mt", "in_post_edits", "bad", "gap_before", "gap_after", "hter")
FEATURES = CONTEXTS * (len(TALLIES) + 1)
_PRIOR_WEIGHT = 2.0


class Sighting(NamedTuple):
    keys: Keys
    """[words, CONTEXTS]"""
    tallies: Table
    """[words, TALLIES]"""


class Counts(NamedTuple):
    keys: Keys
    """Sorted"""
    tallies: Table
    priors: Table
    """The mean of each outcome, which are the tallies after the first two."""

    @classmethod
    def of(cls, sightings: Sequence[Sighting]) -> Self:
        all_keys, rows = (np.concatenate(part) for part in zip(*sightings, strict=True))
        keys, places = np.unique(all_keys.ravel(), return_inverse=True)
        sums = [np.bincount(places, column.repeat(CONTEXTS)) for column in rows.T]
        totals = rows.sum(0) + 1
        return cls(keys, np.stack(sums, 1, dtype=np.float32), totals[2:] / totals[0])

    def find(self, keys: Keys) -> Table:
        """[words, CONTEXTS, TALLIES]"""
        places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        found: Table = self.tallies[places] * (self.keys[places] == keys)[..., None]
        return found

    def features(self, found: Table) -> Table:
        """[words, FEATURES]: how common a context is, and its outcomes against the usual."""
        seen, outcomes = np.log1p(found[..., :2]), found[..., 2:]
        rates = (outcomes / self.priors + _PRIOR_WEIGHT) / (found[..., :1] + _PRIOR_WEIGHT)
        parts = seen / 3, 2 * np.diff(seen), np.log(rates).clip(-3, 3)
        return np.concatenate(parts, 2, dtype=np.float32).reshape(len(found), FEATURES)
