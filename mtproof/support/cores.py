"""How many processes and threads a job gets."""

import gc
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# These libraries' threads cost more than they save on a sentence, and would fight the workers.
SINGLE_THREADED = {
    "OPENBLAS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
# Fewer would be done before another process has loaded its model.
ROWS_FOR_A_PROCESS = 250
# A process grows as it works, and half of the memory is left for other programs.
_GROWTH, _SHARE_OF_MEMORY = 1.5, 0.5
_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


class Cores(NamedTuple):
    processes: int = 1
    """With this one."""
    threads: int | None = None
    """Of each process. None is one for each core."""
    fits_memory: bool = False
    """Whether to start fewer processes if memory is short."""

    @classmethod
    def for_rows(cls, rows: int, workers: int | None = None) -> "Cores":
        """`workers` is the number of processes, if the user chose it."""
        wanted = workers or rows // ROWS_FOR_A_PROCESS
        if wanted <= 1:
            return cls()
        from joblib import cpu_count  # It knows a container's limit.

        cores = given_threads() or cpu_count()
        processes = workers or min(wanted, cores)
        return cls(processes, max(1, cores // processes), fits_memory=not workers)

    def others(self, size: int | None = None) -> "Cores":
        """The processes beside this one. Each needs `size` bytes, or as many as this one has."""
        wanted = count = self.processes - 1
        if self.fits_memory:
            from psutil import Process

            each = _GROWTH * (size or Process().memory_info().rss)
            count = min(wanted, int(_SHARE_OF_MEMORY * free_memory() / each))
        return Cores(count, (self.threads or 1) * wanted // max(1, count))


def limit_library_threads() -> None:
    """For a command, before it imports NumPy."""
    os.environ.update(SINGLE_THREADED)


def collect_rarely() -> None:
    """Scoring makes many objects and few cycles, and the usual search for them takes a sixth."""
    gc.set_threshold(50_000)


def given_threads() -> int:
    """OMP_NUM_THREADS, or 0."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    return int(given) if given.isdecimal() else 0


def free_memory() -> int:
    """In bytes, and no more than a container or a Slurm job allows."""
    from psutil import virtual_memory

    return int(min([virtual_memory().available, *_memory_limits()]))


def _memory_limits() -> Iterator[int]:
    """Of this process's control group on Linux, and of those above it."""
    for line in _OWN_GROUPS.read_text().splitlines() if _OWN_GROUPS.exists() else ():
        _, controller, group = line.split(":", 2)
        if controller in ("", "memory"):
            name = "memory.limit_in_bytes" if controller else "memory.max"
            own = Path(group.lstrip("/"))
            for folder in (own, *own.parents):
                with suppress(OSError, ValueError):  # It is missing, or says `max`.
                    yield int((_GROUPS / controller / folder / name).read_text())
