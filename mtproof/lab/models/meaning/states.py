"""The frozen encoder's states, kept on disk in 8 bits so that each text is encoded once."""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.pieces import Ids


class StateCache:
    """Several processes may fill one file, and a run that is stopped keeps what it has done."""

    def __init__(self, path: Path, layers: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._layers = layers
        self._table = sqlite3.connect(path, timeout=600)
        self._table.executescript(
            "PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS states (ids BLOB UNIQUE, sizes BLOB, steps BLOB);"
        )

    def __contains__(self, ids: Ids) -> bool:
        query = "SELECT 1 FROM states WHERE ids = ?"
        return self._table.execute(query, [_key(ids)]).fetchone() is not None

    def add(self, encoded: Iterable[tuple[Ids, Floats]]) -> None:
        rows = [(_key(ids), *_in_8_bits(states)) for ids, states in encoded]
        with self._table:
            self._table.executemany("INSERT OR IGNORE INTO states VALUES (?, ?, ?)", rows)

    def states(self, ids: Ids) -> Floats:
        steps, sizes = self.stored(ids)
        return steps * sizes

    def stored(self, ids: Ids) -> tuple[NDArray[np.int8], Floats]:
        """Steps [pieces, layers, width], and the size of a step [pieces, layers, 1]."""
        query = "SELECT sizes, steps FROM states WHERE ids = ?"
        sizes, steps = self._table.execute(query, [_key(ids)]).fetchone()
        shape = len(ids), self._layers, -1
        return (
            np.frombuffer(steps, np.int8).reshape(shape),
            np.frombuffer(sizes, np.float32).reshape(shape),
        )


def _key(ids: Sequence[int]) -> bytes:
    return np.array(ids, "<u4").tobytes()


def _in_8_bits(states: Floats) -> tuple[bytes, bytes]:
    sizes = np.abs(states).max(-1, keepdims=True).clip(1e-12) / 127
    return sizes.tobytes(), np.rint(states / sizes).astype(np.int8).tobytes()
