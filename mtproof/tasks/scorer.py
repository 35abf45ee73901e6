"""A model with its checks and calibration: what every command, and the library, scores with."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from mtproof.checks.checker import Checker
from mtproof.checks.glossary import Glossary
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit, numbered, paired
from mtproof.engine.folder import READY, model_folder, read_calibration
from mtproof.engine.kinds import load_model
from mtproof.engine.model import Model, Rater
from mtproof.results.calibration import Calibration, Precision
from mtproof.results.result import Result
from mtproof.support.cores import Cores
from mtproof.support.streams import CHUNK_ROWS, chunks
from mtproof.support.workers import shared_map
from mtproof.tasks.judging import Brief, Judge
from mtproof.text.locales import LocalePair, parse_locales

# About a hundred news sentences. The first batch is small, so that its results come at once.
_BATCH_CHARACTERS, _FIRST_BATCH_CHARACTERS = 30_000, 2_000


class _Sharing(NamedTuple):
    folder: Path
    cores: Cores


@dataclass(frozen=True)
class Scorer:
    model: Model
    calibration: Calibration | None = None
    checker: Checker = field(default_factory=Checker)
    sharing: _Sharing | None = None

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str] = READY,
        *,
        exact: bool = False,
        glossary: str | PathLike[str] | None = None,
        cores: Cores | None = None,
    ) -> Self:
        """A calibrated model runs in the precision that it was calibrated in, unless `exact`.

        Only with `cores` does it start processes, anew for each run over some units.
        """
        checker = Checker(Glossary.read(glossary) if glossary else None)
        path = model_folder(folder)
        calibration = read_calibration(path)
        fitted = calibration.precision if calibration else None
        model = load_model(path, "float32" if exact else fitted, cores and cores.threads)
        # The lab's models have threads or a GPU, and their results depend a little on the batch.
        sharing = _Sharing(path, cores) if cores and isinstance(model, Rater) else None
        return cls(model, calibration, checker, sharing)

    @property
    def usual_locales(self) -> LocalePair | None:
        """What a text is taken to be if nothing names its languages."""
        if self.calibration:
            return self.calibration.locales
        return LocalePair(*self.model.pairs[0]) if len(self.model.pairs) == 1 else None

    def score(
        self,
        sources: Iterable[str],
        translations: Iterable[str],
        *,
        pair: str | None = None,
        tokenized: bool = False,
    ) -> list[Result]:
        """One result for each source and its translation, in order."""
        return list(self.stream(paired(sources, translations), pair=pair, tokenized=tokenized))

    def stream(
        self, segments: Iterable[Segment], *, pair: str | None = None, tokenized: bool = False
    ) -> Iterator[Result]:
        """As `score`, for any number of segments in constant memory."""
        units = numbered(segments, parse_locales(pair) if pair else None)
        return announced(self.judge(units, tokenized=tokenized))

    def judge(self, units: Iterable[Unit], *, tokenized: bool = False) -> Iterator[Result]:
        """A result for each unit, in order. It prints nothing: each result carries its notices."""
        return self.judge_chunks([units], tokenized=tokenized)

    def judge_chunks(
        self, arrivals: Iterable[Iterable[Unit]], *, tokenized: bool = False
    ) -> Iterator[Result]:
        """As `judge`. After an empty chunk, it gives every result before it asks for another."""
        brief = Brief(self.checker, self.calibration, self.usual_locales, tokenized)
        return self._results(arrivals, brief)

    def rate(
        self, units: Iterable[Unit], *, tokenized: bool = False, skips_flagged: bool = False
    ) -> Iterator[Result]:
        """As `judge`, but quicker, with only the status, score, HTER, flags and notices.

        With `skips_flagged`, a unit that has a flag may have no score or HTER.
        """
        brief = Brief(self.checker, None, self.usual_locales, tokenized, False, skips_flagged)
        return self._results([units], brief)

    def _results(self, arrivals: Iterable[Iterable[Unit]], brief: Brief) -> Iterator[Result]:
        judge = Judge(self.model, brief)
        if not self.sharing:
            return chain.from_iterable(judge(x) for units in arrivals for x in chunks(units))
        others = self.sharing.cores.others()
        remake = partial(_judge, self.sharing.folder, self.model.precision, others.threads, brief)
        return chain.from_iterable(shared_map(judge, remake, _batches(arrivals), others.processes))


def _judge(folder: Path, precision: Precision | None, threads: int | None, brief: Brief) -> Judge:
    return Judge(load_model(folder, precision, threads), brief)


def _batches(arrivals: Iterable[Iterable[Unit]]) -> Iterator[list[Unit]]:
    """Of about equal work. An empty chunk stays."""
    room = _FIRST_BATCH_CHARACTERS
    for units in arrivals:
        batch: list[Unit] = []
        for unit in units:
            if room <= 0 or len(batch) == CHUNK_ROWS:
                yield batch
                batch, room = [], _BATCH_CHARACTERS
            batch.append(unit)
            room -= len(unit.source) + len(unit.mt)
        yield batch
        room = _BATCH_CHARACTERS


def announced(results: Iterable[Result]) -> Iterator[Result]:
    """The same results. Each of their notices becomes a warning, once."""
    seen = set[str]()
    for result in results:
        for notice in result.notices:
            if notice not in seen:
                seen.add(notice)
                warnings.warn(notice, stacklevel=2)
        yield result
