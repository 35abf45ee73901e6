"""A `map` that this process and some others share. Run as a module, it is one of the others.

The standard pools leave this process idle, so they would hold one more copy of a model. They also
wait for a worker that is still loading, and may hang if one is killed as it answers.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import traceback
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from itertools import islice
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple, TypeVar

from mtproof.support.cores import SINGLE_THREADED, collect_rarely

T = TypeVar("T")
R = TypeVar("R")
# So many items for each process are read ahead, so that a slow one holds up no other.
# No more than that are not worth another process.
_AHEAD = 3


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None
    warned: tuple[str, ...] = ()


class Worker:
    """A process that calls `remake` for a function, and then applies it to each item."""

    def __init__(self, remake: Callable[[], Callable[[Any], Any]]) -> None:
        self._remake = remake
        # Ctrl-C does not reach a group of its own, so only the parent has to handle it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | SINGLE_THREADED | {"PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.pid = self._process.pid

    def wait_ready(self) -> None:
        """Call it once, first. It raises what `remake` did."""
        if error := self(self._remake).error:
            raise error

    def __call__(self, item: object) -> Outcome:
        """Raises ChildProcessError if the process has ended."""
        assert self._process.stdin
        assert self._process.stdout
        try:
            _send(self._process.stdin, pickle.dumps(item))
            return Outcome(*pickle.load(self._process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise ChildProcessError(
                f"A worker process ended early, with status {self._process.returncode}. "
                "If memory ran out, run it again with fewer, as in --workers 1."
            ) from error

    def close(self) -> None:
        """Any thread may call it, and a call in progress then fails."""
        with suppress(OSError), self._process:
            self._process.kill()


class _Job(NamedTuple):
    item: Any
    outcome: Future[Outcome]


def shared_map(
    function: Callable[[T], R],
    remake: Callable[[], Callable[[T], R]],
    items: Iterable[T],
    others: int,
) -> Iterator[R]:
    """In order. Each other process calls `remake` for its function, and then joins in.

    An empty item says that the next may be long in coming, so it is not read ahead.
    """
    jobs: SimpleQueue[_Job | None] = SimpleQueue()
    pending, remaining, seen = deque[_Job](), iter(items), set[str]()
    ahead, unstarted = _AHEAD * (others + 1) if others else 1, others
    with ExitStack() as stack:
        atexit.register(stack.close)  # A traceback may keep this generator open to the end.
        stack.callback(atexit.unregister, stack.close)
        while True:
            if not pending or pending[-1].item:
                for item in islice(remaining, ahead - len(pending)):
                    pending.append(_Job(item, Future()))
                    jobs.put(pending[-1])
                    if not item:
                        break
            if not pending:
                return
            if unstarted and len(pending) > _AHEAD:
                _start(unstarted, remake, jobs, stack)
                unstarted = 0
            first = pending.popleft().outcome
            with suppress(Empty):
                while not first.done() and (job := jobs.get_nowait()):
                    job.outcome.set_result(_attempt(function, job.item))
            value, error, warned = first.result()
            for message in warned:
                if message not in seen:
                    seen.add(message)
                    warnings.warn(message, stacklevel=2)
            if error:
                raise error
            yield value


def _start(
    count: int, remake: Callable[[], Any], jobs: SimpleQueue[_Job | None], stack: ExitStack
) -> None:
    started: list[tuple[Worker, Thread]] = []

    @stack.callback
    def stop() -> None:
        for worker, _ in started:
            jobs.put(None)
            worker.close()
        for _, thread in started:
            thread.join()

    for _ in range(count):
        worker = Worker(remake)
        thread = Thread(target=_feed, args=(worker, jobs), daemon=True)
        thread.start()
        started.append((worker, thread))


def _feed(worker: Worker, jobs: SimpleQueue[_Job | None]) -> None:
    """A worker takes jobs only once it is ready, so that a short run never waits for it."""
    job = None
    try:
        worker.wait_ready()
        while job := jobs.get():
            job.outcome.set_result(worker(job.item))
    except Exception as error:
        if job := job or jobs.get():
            job.outcome.set_result(Outcome(error=error))


def _attempt(function: Callable[[Any], Any], item: object) -> Outcome:
    with warnings.catch_warnings(record=True) as caught:
        try:
            return Outcome(function(item), None, tuple(str(x.message) for x in caught))
        except Exception as error:
            return Outcome(error=error)


def _send(pipe: IO[bytes], content: object) -> None:
    pipe.write(pickle.dumps(content))
    pipe.flush()


def _work() -> None:
    # Libraries get other streams: one may print, and on Windows one may hang on a pipe in use.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests = SimpleQueue[bytes]()

    def listen() -> None:
        """However the parent ends, the pipe closes, and this process ends at once."""
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(questions))
        os._exit(0)

    def answer(outcome: Outcome) -> None:
        if outcome.error:  # Pickling drops the traceback.
            outcome.error.add_note("".join(traceback.format_tb(outcome.error.__traceback__)))
        _send(answers, tuple(outcome))

    collect_rarely()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A server finishes its requests first.
    Thread(target=listen, daemon=True).start()
    made = _attempt(lambda request: pickle.loads(request)(), requests.get())
    with suppress(OSError):
        answer(Outcome(error=made.error))
        while True:
            answer(_attempt(made.value, pickle.loads(requests.get())))
    os._exit(0)


if __name__ == "__main__":
    _work()
