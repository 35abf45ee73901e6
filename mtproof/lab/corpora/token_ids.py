"""Sentences as subword ids, in flat arrays that are memory-mapped when read."""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import numpy as np
from numpy.lib.format import write_array_header_1_0
from numpy.typing import NDArray

from mtproof.support.output import staged


def write_token_ids(prefix: Path, sentences: Iterable[Iterable[int]]) -> None:
    with _growing(f"{prefix}.ids.npy", "i") as ids, _growing(f"{prefix}.ends.npy", "q") as ends:
        end = 0
        ends.write(array("q", [end]))
        for sentence in sentences:
            pieces = array("i", sentence)
            end += len(pieces)
            ids.write(pieces)
            ends.write(array("q", [end]))


@contextmanager
def _growing(path: str, type_code: str) -> Iterator[IO[bytes]]:
    """An .npy file to append items to. Its header leaves room for any length."""
    kind = np.dtype(type_code)
    header = {"descr": kind.str, "fortran_order": False, "shape": (0,)}
    with staged(Path(path)) as partial, partial.open("wb") as file:
        write_array_header_1_0(file, header)
        start = file.tell()
        yield file
        length = (file.tell() - start) // kind.itemsize
        file.seek(0)
        write_array_header_1_0(file, header | {"shape": (length,)})


class TokenIds:
    def __init__(self, prefix: Path) -> None:
        self._ids = np.asarray(np.load(f"{prefix}.ids.npy", mmap_mode="r"))
        self._ends = np.asarray(np.load(f"{prefix}.ends.npy", mmap_mode="r"))
        self.lengths: NDArray[np.int64] = np.diff(self._ends)

    def __getitem__(self, index: int) -> list[int]:
        sentence: list[int] = self._ids[self._ends[index] : self._ends[index + 1]].tolist()
        return sentence
