"""Using every core, and knowing one's place among torchrun's processes."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from mtproof.support.errors import InputError

T = TypeVar("T")
R = TypeVar("R")
# Also how long a worker outlives a parent that was killed.
_IDLE_SECONDS = 20
_installed: list[Callable[[Any], Any]] = []


def is_main_process() -> bool:
    return not under_torchrun() or os.environ["RANK"] == "0"


def under_torchrun() -> bool:
    return "LOCAL_RANK" in os.environ and "RANK" in os.environ


def worker_count() -> int:
    """The cores that this process may use, unless MTPROOF_WORKERS says otherwise."""
    import loky

    wanted = os.environ.get("MTPROOF_WORKERS") or str(loky.cpu_count())
    if not wanted.isdecimal() or not int(wanted):
        raise InputError(f"MTPROOF_WORKERS={wanted} is not a number of processes, like 4.")
    return int(wanted)


def map_on_cores(function: Callable[[T], R], items: Iterable[T], fewest: int = 10) -> Iterator[R]:
    """`map`, in order and reading only a little ahead. Under `fewest` items, it does it alone."""
    remaining = iter(items)
    first, workers = list(islice(remaining, fewest)), worker_count()
    if len(first) < fewest or workers == 1:
        yield from map(function, chain(first, remaining))
        return
    import loky

    # The function may hold a vocabulary, so each worker gets it once.
    with loky.ProcessPoolExecutor(
        workers, timeout=_IDLE_SECONDS, initializer=_install, initargs=(function,)
    ) as pool:
        pending: deque[Any] = deque()
        for item in chain(first, remaining):
            pending.append(pool.submit(_call_installed, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _install(function: Callable[[Any], Any]) -> None:
    _installed.append(function)


def _call_installed(item: object) -> Any:
    return _installed[-1](item)
