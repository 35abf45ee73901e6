"""The copies of a model that a server scores with."""

import logging
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from psutil import Process

from mtproof.checks.checker import Checker
from mtproof.checks.glossary import Glossary
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import loading, model_folder
from mtproof.engine.kinds import KINDS
from mtproof.support.cores import Cores
from mtproof.support.workers import Worker
from mtproof.tasks.scorer import Scorer
from mtproof.tasks.serving.answers import Answer, Fault, Lane, Unavailable, answer
from mtproof.text.locales import LocalePair

_log = logging.getLogger(__name__)


@contextmanager
def open_lanes(
    model: Path, workers: int | None, *, exact: bool, glossary: Path | None, tokenized: bool
) -> Iterator[list[Lane]]:
    """Each is a process, so that none keeps this one from its callers. A lone one is no process."""
    checker, folder = Checker(Glossary.read(glossary) if glossary else None), model_folder(model)
    load = partial(_load, folder, exact, checker, tokenized)
    with loading(folder) as description:
        is_light = description["kind"] in KINDS  # The lab's models have threads or a GPU.
    cores = Cores.for_rows(sys.maxsize, workers) if is_light else Cores()
    if cores.processes == 1:
        yield [load(cores.threads)]
        return
    with ExitStack() as stack:
        first = stack.enter_context(closing(ProcessLane(partial(load, cores.threads))))
        first.wait_ready()  # Alone, since it may download the encoder.
        others = cores.others(Process(first.pid).memory_info().rss)
        rest = [
            stack.enter_context(closing(ProcessLane(partial(load, others.threads))))
            for _ in range(others.processes)
        ]
        list(ThreadPoolExecutor(cores.processes).map(ProcessLane.wait_ready, rest))
        yield [first, *rest]


def _load(
    folder: Path, exact: bool, checker: Checker, tokenized: bool, threads: int | None
) -> Lane:
    scorer = replace(Scorer.load(folder, exact=exact, cores=Cores(1, threads)), sharing=None)
    # So that the first caller does not wait for what is loaded on first use
    locales = next((LocalePair(*pair) for pair in scorer.model.pairs), None)
    list(scorer.judge([Unit(1, Segment("It is 5 km away.", "5 km."), locales=locales)]))
    return partial(answer, replace(scorer, checker=checker), tokenized)


class ProcessLane:
    """If its process ends, as when memory runs out, it starts another."""

    def __init__(self, load: Callable[[], Lane]) -> None:
        self._load, self._worker = load, Worker(load)
        self._has_ended = self._is_closed = False

    @property
    def pid(self) -> int:
        return self._worker.pid

    def wait_ready(self) -> None:
        self._worker.wait_ready()

    def close(self) -> None:
        self._is_closed = True
        self._worker.close()

    def __call__(self, units: Sequence[Unit]) -> list[Answer]:
        if is_new := self._has_ended:
            self._restart()
        try:
            outcome = self._worker(units)
        except ChildProcessError as error:
            self._has_ended = True
            if is_new or self._is_closed:
                raise Fault(str(error)) from None
            _log.warning("A scoring process has ended. Starting another.")
            return self(units)  # It may have ended before these units reached it.
        for message in outcome.warned:
            warnings.warn(message, stacklevel=1)
        if outcome.error:
            raise outcome.error
        return list(outcome.value)

    def _restart(self) -> None:
        try:
            self._worker = Worker(self._load)
            self._worker.wait_ready()
        except Exception as error:
            self._worker.close()
            raise Unavailable(f"The model could not be started again: {error}") from None
        self._has_ended = False
