"""Each row's score and faults in a compact file, from which an interrupted filter carries on."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mtproof.checks.checker import FLAGS
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import file_hashes
from mtproof.results.measure import HTER, SCORE
from mtproof.results.result import Result, Status
from mtproof.support.streams import chunks

LOCKED = "locked"
FAULTS = (*(status.value for status in Status if status != Status.OK), *FLAGS, LOCKED)
# A measure is kept as its badness in whole millionths, which compare exactly.
MILLION = 10**6
_VERDICT = np.dtype([(SCORE.name, "<u4"), (HTER.name, "<u4"), ("faults", "<u4")])
_READ_AT_ONCE = 50_000


class Verdicts:
    def __init__(self, units: Iterable[Unit], model: Path, settings: object, home: Path) -> None:
        """Named in `home` by all that decides them, so no other run takes them for its own."""
        digest = hashlib.sha256(repr((settings, FAULTS, file_hashes(model))).encode())
        for x in units:
            for_rules = x.locales, x.context, x.max_length, x.fixed, x.tags_differ
            digest.update(ascii((x.source, x.mt, for_rules, x.locked, x.protected)).encode())
        self.folder = home / digest.hexdigest()[:16]
        self.folder.mkdir(exist_ok=True)
        self._path = self.folder / "verdicts"
        self._path.touch()

    def __len__(self) -> int:
        return self._path.stat().st_size // _VERDICT.itemsize

    def write(self, start: int, scored: Iterable[tuple[Unit, Result]]) -> None:
        """From that row on. A worker that was taken for dead writes the same bytes there."""
        with self._path.open("r+b") as file:
            file.seek(start * _VERDICT.itemsize)
            for chunk in chunks(scored):
                file.write(np.array([_verdict(*row) for row in chunk], _VERDICT).tobytes())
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


def millionths(badness: float) -> int:
    return round(min(max(badness, 0), 1) * MILLION)


def _verdict(unit: Unit, result: Result) -> tuple[int, ...]:
    values = ((x, x.of(result)) for x in (SCORE, HTER))
    badness = (1 if value is None else measure.badness(value) for measure, value in values)
    faults = (result.status, *result.flags, *[LOCKED] * bool(unit.locked or unit.protected))
    return *map(millionths, badness), fault_bits(faults)
