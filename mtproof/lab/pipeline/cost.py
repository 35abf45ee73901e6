"""Measuring the time and memory that a stage takes."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mtproof.support.output import write_json


@contextmanager
def recording_cost(metrics: Path) -> Iterator[None]:
    """A resumed stage counts only its last part."""
    started = time.monotonic()
    yield
    minutes, peak = (time.monotonic() - started) / 60, _peak_bytes() / 1e9
    write_json(metrics, {"minutes": round(minutes, 1), "peak_gigabytes": round(peak, 1)})


def _peak_bytes() -> int:
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
