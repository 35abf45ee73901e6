"""Working through a long input a part at a time."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from queue import Queue
from tempfile import TemporaryFile
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
# Enough rows to sort into tight batches.
CHUNK_ROWS = 500
_READ_AHEAD = 5_000


def chunks(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, CHUNK_ROWS)):
        yield chunk


def chunks_as_they_arrive(items: Iterable[T]) -> Iterator[list[T]]:
    """As `chunks`, but none waits to be filled. An empty one says that the next may take long."""
    arrived: Queue[T | Exception] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for item in items:
                arrived.put(item)
            arrived.put(StopIteration())
        except Exception as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    chunk: list[T] = []
    while not isinstance(item := arrived.get(), Exception):
        chunk.append(item)
        if len(chunk) == CHUNK_ROWS or arrived.empty():
            yield chunk
            chunk = []
            if arrived.empty():
                yield []
    yield from (chunk, [])
    if not isinstance(item, StopIteration):
        raise item


def feed_all(items: Iterable[T], consumers: Sequence[Callable[[Iterable[T]], object]]) -> None:
    """Make the items once, and give them to each consumer in turn, in constant memory."""
    first, *others = consumers
    if not others:
        first(items)
        return
    with TemporaryFile() as spool:

        def recorded() -> Iterator[T]:
            for item in items:
                pickle.dump(item, spool)
                yield item

        def replayed() -> Iterator[T]:
            spool.seek(0)
            while spool.tell() < end:
                yield pickle.load(spool)

        closed, remaining = None, recorded()
        try:
            first(remaining)
        except BrokenPipeError as error:  # As from `| head`. The files are still wanted.
            closed = error
            deque(remaining, maxlen=0)
        end = spool.tell()
        for consumer in others:
            try:
                consumer(replayed())
            except BrokenPipeError as error:
                closed = error
        if closed:
            raise closed
