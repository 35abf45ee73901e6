"""A `map` that this process and some others share. Run as a module, it is one of the others.

The standard pools leave this process idle, so they would hold one more copy of a model. They also
wait for a worker that is still loading, and may hang if one is killed as it answers.
"""

import atexit
import os
import pickle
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

from mtproof.support.cores import SINGLE_THREADED
from mtproof.support.errors import exit_on_input_error

T = TypeVar("T")
R = TypeVar("R")
# So many items for each process are read ahead, so that a slow one holds up no other.
_AHEAD = 3


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None
    warned: tuple[str, ...] = ()


class _Job(NamedTuple):
    item: Any
    outcome: Future[Outcome]


def shared_map(
    function: Callable[[T], R],
    remake: Callable[[], Callable[[T], R]],
    items: Iterable[T],
    others: int,
) -> Iterator[R]:
    """In order. Each other process calls `remake` for its function, and then joins in."""
    jobs: SimpleQueue[_Job | None] = SimpleQueue()
    pending, remaining, seen = deque[_Job](), iter(items), set[str]()
    with ExitStack() as stack:
        atexit.register(stack.close)  # A traceback may keep this generator open to the end.
        stack.callback(atexit.unregister, stack.close)
        _start(others, pickle.dumps(remake), jobs, stack)
        while True:
            for item in islice(remaining, _AHEAD * (others + 1) - len(pending)):
                pending.append(_Job(item, Future()))
                jobs.put(pending[-1])
            if not pending:
                return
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


def _start(count: int, setup: bytes, jobs: SimpleQueue[_Job | None], stack: ExitStack) -> None:
    started: list[tuple[subprocess.Popen[bytes], Thread]] = []

    @stack.callback
    def stop() -> None:
        for process, _ in started:
            process.kill()
            jobs.put(None)
        for _, thread in started:
            thread.join()

    for _ in range(count):
        # Ctrl-C does not reach a group of its own, so only this process has to handle it.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | SINGLE_THREADED | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        thread = Thread(target=_feed, args=(process, setup, jobs), daemon=True)
        thread.start()
        started.append((process, thread))


def _feed(process: subprocess.Popen[bytes], setup: bytes, jobs: SimpleQueue[_Job | None]) -> None:
    """A worker takes jobs only once it is ready, so that a short run never waits for it."""
    assert process.stdin
    assert process.stdout
    job = None
    try:
        with process:
            _send(process.stdin, setup)
            pickle.load(process.stdout)
            while job := jobs.get():
                _send(process.stdin, pickle.dumps(job.item))
                job.outcome.set_result(pickle.load(process.stdout))
    except Exception as error:
        if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
            error = ChildProcessError(
                f"A worker process ended early, with status {process.wait()}. If memory ran out, "
                "run it again with fewer, as in --workers 1."
            )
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

    Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError), exit_on_input_error():
        function = pickle.loads(requests.get())()
        _send(answers, None)
        while True:
            outcome = _attempt(function, pickle.loads(requests.get()))
            if outcome.error:  # Pickling drops the traceback.
                outcome.error.add_note("".join(traceback.format_tb(outcome.error.__traceback__)))
            _send(answers, tuple(outcome))
    os._exit(0)


if __name__ == "__main__":
    _work()
