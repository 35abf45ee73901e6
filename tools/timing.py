"""Timing two things by turns, and measuring a command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

from mtproof.support.errors import InputError


def alternating(
    ours: Callable[[int], float], theirs: Callable[[int], float], runs: int
) -> tuple[float, float]:
    first, second = zip(*((ours(run), theirs(run)) for run in range(runs)), strict=True)
    return median(first), median(second)


def run_mtproof(*arguments: object) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "mtproof", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise InputError(f"{' '.join(command)} failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - started, megabytes
