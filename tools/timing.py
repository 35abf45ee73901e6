"""Timing two things by turns, and measuring a command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from statistics import median
from threading import Event, Thread
from typing import NamedTuple

import psutil

from mtproof.support.errors import InputError

_SECONDS_BETWEEN_SAMPLES = 0.1


class Usage(NamedTuple):
    """Of a command and all its processes."""

    seconds: float
    megabytes: float
    """The sum of each one's peak. A library that they share counts in each."""
    cpu_seconds: float
    processes: int


def alternating(
    ours: Callable[[int], float], theirs: Callable[[int], float], runs: int
) -> tuple[float, float]:
    first, second = zip(*((ours(run), theirs(run)) for run in range(runs)), strict=True)
    return median(first), median(second)


def run_mtproof(*arguments: object) -> Usage:
    started, command = time.perf_counter(), _command(arguments)
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    peaks, ended = dict[int, int](), Event()

    def sample() -> None:
        while not ended.wait(_SECONDS_BETWEEN_SAMPLES):
            with suppress(psutil.NoSuchProcess):
                for each in (process, *process.children(recursive=True)):
                    peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss)

    Thread(target=sample, daemon=True).start()
    _, status, usage = os.wait4(process.pid, 0)
    ended.set()
    if status:
        raise InputError(f"{' '.join(command)} failed.")
    seconds, cpu_seconds = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Usage(seconds, sum(peaks.values()) / 2**20, cpu_seconds, len(peaks))


def seconds_to_first_line(*arguments: object) -> float:
    started, command = time.perf_counter(), _command(arguments)
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        if not (process.stdout and process.stdout.readline()):
            raise InputError(f"{' '.join(command)} failed.")
        seconds = time.perf_counter() - started
        process.terminate()
    return seconds


def _command(arguments: tuple[object, ...]) -> list[str]:
    return [sys.executable, "-m", "mtproof", *map(str, arguments)]
