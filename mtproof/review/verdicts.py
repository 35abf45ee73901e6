"""Each row's score and faults in a compact file, from which an interrupted filter carries on."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mtproof.corpus.documents.document import Row
from mtproof.corpus.fetch import cache_folder
from mtproof.review.results import Result, Status
from mtproof.support.streams import chunks
from mtproof.text.checks import FLAGS

FAULTS = (*(status.value for status in Status if status != Status.OK), *FLAGS)
# Scores have six decimals, so as whole millionths they compare exactly.
MILLION = 10**6
_VERDICT = np.dtype([("hter", "<u4"), ("faults", "<u4")])
_READ_AT_ONCE = 50_000


class Verdicts:
    def __init__(self, rows: Iterable[Row], model: Path, settings: object) -> None:
        """Named by all that decides them, so that another run never takes them for its own."""
        digest = hashlib.sha256(repr(settings).encode())
        for path in sorted(filter(Path.is_file, model.rglob("*"))):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        for row in rows:
            digest.update(ascii((row.segment.source, row.segment.mt, row.tags_differ)).encode())
        self.folder = cache_folder() / "filter" / digest.hexdigest()[:16]
        self.folder.mkdir(parents=True, exist_ok=True)
        self._path = self.folder / "verdicts"
        self._path.touch()

    def __len__(self) -> int:
        return self._path.stat().st_size // _VERDICT.itemsize

    def extend(self, results: Iterable[Result]) -> None:
        with self._path.open("ab") as file:
            file.truncate(len(self) * _VERDICT.itemsize)  # A kill may have cut the last one.
            for chunk in chunks(results):
                file.write(np.array(list(map(_verdict, chunk)), _VERDICT).tobytes())
                file.flush()

    def blocks(self) -> Iterator[NDArray[np.void]]:
        with self._path.open("rb") as file:
            while block := file.read(_READ_AT_ONCE * _VERDICT.itemsize):
                yield np.frombuffer(block, _VERDICT)

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def fault_bits(faults: Iterable[str]) -> int:
    return sum(1 << FAULTS.index(fault) for fault in faults if fault in FAULTS)


def fault_names(bits: int) -> list[str]:
    return [fault for place, fault in enumerate(FAULTS) if bits >> place & 1]


def _verdict(result: Result) -> tuple[int, int]:
    hter = 1 if result.hter is None else min(max(result.hter, 0), 1)
    return round(hter * MILLION), fault_bits((result.status, *result.flags))
