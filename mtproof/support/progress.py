"""Progress on standard error: a bar in a terminal, and an occasional line in a log."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from mtproof.support.processes import is_main_process

T = TypeVar("T")
SECONDS_BETWEEN_LINES = 30


def report(message: str) -> None:
    if is_main_process():
        print(message, file=sys.stderr, flush=True)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    if total is None and isinstance(items, Sized):
        total = len(items)
    if sys.stderr.isatty() and is_main_process():
        from rich.console import Console
        from rich.progress import track as track_with_bar

        console = Console(stderr=True)
        yield from track_with_bar(items, description, total, console=console, transient=True)
        return
    last_line = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            report(f"{description}: {done}" + (f" of {total}" if total else ""))
            last_line = time.monotonic()
