"""Measuring the time and memory that a stage takes."""

import resource
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mtproof.support.output import write_json

_BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024


@contextmanager
def recording_cost(metrics: Path) -> Iterator[None]:
    """A resumed stage counts only its last part."""
    started = time.monotonic()
    yield
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _BYTES_IN_MAXRSS
    minutes = (time.monotonic() - started) / 60
    write_json(metrics, {"minutes": round(minutes, 1), "peak_gigabytes": round(peak / 1e9, 1)})
