"""Sentences as subword ids, in flat arrays that are memory-mapped when read."""

from array import array
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def write_token_ids(prefix: Path, sentences: Iterable[Iterable[int]]) -> None:
    ids, ends = array("i"), array("q", [0])
    for sentence in sentences:
        ids.extend(sentence)
        ends.append(len(ids))
    np.save(f"{prefix}.ids.npy", np.asarray(ids))
    np.save(f"{prefix}.ends.npy", np.asarray(ends))


class TokenIds:
    def __init__(self, prefix: Path) -> None:
        self._ids = np.asarray(np.load(f"{prefix}.ids.npy", mmap_mode="r"))
        self._ends = np.load(f"{prefix}.ends.npy")
        self.lengths: NDArray[np.int64] = np.diff(self._ends)

    def __getitem__(self, index: int) -> list[int]:
        sentence: list[int] = self._ids[self._ends[index] : self._ends[index + 1]].tolist()
        return sentence
