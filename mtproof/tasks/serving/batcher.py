"""Joining concurrent requests into batches, in which each request takes its turn."""

import logging
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Condition, Thread
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.support.errors import InputError
from mtproof.tasks.serving.answers import Answer, Fault, Lane, Unavailable, without_text

BATCH_CHARACTERS = 6_000
"""About twenty news sentences. A new request waits for no more than one batch."""
_COST_OF_A_SEGMENT = 50
_SMALLEST_SHARE = 8
_log = logging.getLogger(__name__)


class Full(Exception):
    """The queue has no room for the request."""


class Unscored(Exception):
    """`place` is that of the segment in its request, and `cause` says why."""

    def __init__(self, place: int, cause: Exception) -> None:
        self.place, self.cause = place, cause


@dataclass
class _Request:
    units: Sequence[Unit]
    taken: int = 0
    answers: dict[int, Answer] = field(default_factory=dict)
    outcome: Future[list[Answer]] = field(default_factory=Future)


class _Item(NamedTuple):
    request: _Request
    place: int

    @property
    def unit(self) -> Unit:
        return self.request.units[self.place]

    @property
    def size(self) -> int:
        return len(self.unit.source) + len(self.unit.mt) + _COST_OF_A_SEGMENT

    @property
    def is_long(self) -> bool:
        return self.size > BATCH_CHARACTERS


class Batcher:
    """A lane that is free takes what is waiting, so no request waits for a batch to fill."""

    def __init__(self, lanes: Sequence[Lane], most_waiting: int) -> None:
        self.is_available = True
        self._most_waiting = most_waiting
        self._turns, self._changed = deque[_Request](), Condition()
        self._running: dict[int, list[_Item]] = {number: [] for number in range(len(lanes))}
        self._is_closed = False
        for number, lane in enumerate(lanes):
            Thread(target=self._work, args=(number, lane), daemon=True).start()

    def submit(self, units: Sequence[Unit]) -> Future[list[Answer]]:
        """It ends in the answers or `Unscored`. Cancelling it drops what has not been started."""
        request = _Request(units)
        if not units:
            request.outcome.set_result([])
            return request.outcome
        with self._changed:
            if self.waiting + len(units) > self._most_waiting:
                raise Full
            self._turns.append(request)
            self._changed.notify()
        return request.outcome

    @property
    def waiting(self) -> int:
        """The segments that no lane has taken."""
        with self._changed:
            return sum(len(x.units) - x.taken for x in self._turns if not x.outcome.done())

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def _work(self, number: int, lane: Lane) -> None:
        while True:
            with self._changed:
                self._running[number] = []
                while not self._is_closed and not (batch := self._take()):
                    self._changed.wait()
                if self._is_closed:
                    return
                self._running[number] = batch
                if self._turns:
                    self._changed.notify()
            self._run(lane, sorted(batch, key=lambda item: item.unit.locales or ()))

    def _take(self) -> list[_Item]:
        """A segment from each request in turn."""
        running = self._running.values()
        # One share more than there are lanes, so that a batch is ready when a lane comes free.
        share = max(_SMALLEST_SHARE, (self.waiting + sum(map(len, running))) // (len(running) + 1))
        # A long segment goes alone and may take seconds, so one lane is kept from them.
        takes_long = sum(x[0].is_long for x in running if x) < max(1, len(running) - 1)
        batch, passed, room = list[_Item](), list[_Request](), BATCH_CHARACTERS
        while self._turns and len(batch) < share:
            item = _Item(request := self._turns.popleft(), request.taken)
            if request.outcome.done():
                continue
            if item.size > room and (batch or not takes_long):
                passed.append(request)
                continue
            batch.append(item)
            room -= item.size
            request.taken += 1
            if request.taken < len(request.units):
                self._turns.append(request)
        self._turns.extendleft(reversed(passed))
        return batch

    def _run(self, lane: Lane, batch: Sequence[_Item]) -> None:
        if not (batch := [item for item in batch if not item.request.outcome.done()]):
            return
        try:
            answers = lane([item.unit for item in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unavailable):  # Find the one at fault.
                self._run(lane, batch[: len(batch) // 2])
                self._run(lane, batch[len(batch) // 2 :])
            else:
                self._fail(batch, error)
            return
        self.is_available = True
        for (request, place), answer in zip(batch, answers, strict=True):
            request.answers[place] = answer
            if len(request.answers) == len(request.units):
                with suppress(InvalidStateError):  # It was cancelled.
                    request.outcome.set_result([x for _, x in sorted(request.answers.items())])

    def _fail(self, batch: Sequence[_Item], error: Exception) -> None:
        self.is_available = not isinstance(error, Unavailable)
        if not isinstance(error, InputError) and not self._is_closed:
            is_safe = isinstance(error, Fault | Unavailable)
            _log.error("A segment was not scored. %s", error if is_safe else without_text(error))
        for request, place in batch:
            with suppress(InvalidStateError):
                request.outcome.set_exception(Unscored(place, error))
