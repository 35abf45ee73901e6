import os
import signal
import subprocess
import sys
import time
import warnings
from functools import partial
from itertools import count, islice

import psutil
import pytest

from mtproof.support import cores
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.workers import Worker, shared_map


def here(mark, item):
    """Waits until a worker has taken an item, so that each test has both kinds of process."""
    while not mark.exists():
        time.sleep(0.01)
    return item, os.getpid()


def there(mark, fault, item):
    mark.touch()
    print("A library's chatter")
    warnings.warn("The same doubt", stacklevel=1)
    if fault == "refuses":
        raise InputError("No such row")
    if fault == "dies":
        os._exit(9)
    return item, os.getpid()


def shared(tmp_path, items, fault=None):
    mark = tmp_path / "mark"
    return shared_map(partial(here, mark), partial(partial, there, mark, fault), items, 2)


def workers_of(process):
    return [x for x in process.children() if "mtproof.support.workers" in x.cmdline()]


def test_items_are_shared_in_order_and_few_are_read_ahead(tmp_path, recwarn):
    items = count(1)
    results = shared(tmp_path, items)
    values, processes = zip(*islice(results, 40), strict=True)
    results.close()
    assert values == tuple(range(1, 41))
    assert os.getpid() in processes
    assert len(set(processes)) > 1
    assert next(items) <= 50
    assert [str(x.message) for x in recwarn] == ["The same doubt"]
    assert not workers_of(psutil.Process())


@pytest.mark.parametrize(
    ("fault", "error", "message"),
    [("refuses", InputError, "No such row"), ("dies", ChildProcessError, "status 9.*--workers 1")],
)
def test_a_workers_fault_ends_the_run(tmp_path, fault, error, message):
    with pytest.raises(error, match=message):
        list(shared(tmp_path, count(1), fault))
    assert not workers_of(psutil.Process())


def test_a_worker_that_cannot_load_says_why():
    worker = Worker(partial(int, "a model"))
    with pytest.raises(ValueError, match="a model"):
        worker.wait_ready()
    worker.close()


def test_a_run_never_waits_for_a_worker_to_load():
    never = partial(time.sleep, 10**6)
    assert list(shared_map(abs, never, range(-20, 0), 1)) == list(range(20, 0, -1))
    assert not workers_of(psutil.Process())


def test_nothing_is_read_past_an_empty_item_and_a_trickle_starts_no_process():
    items = iter(["a", "", "b", ""])
    results = shared_map(str.upper, None, items, 2)
    assert [next(results), next(results)] == ["A", ""]
    assert not workers_of(psutil.Process())
    assert next(items) == "b"


@pytest.mark.skipif(os.name == "nt", reason="sends signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_no_worker_outlives_its_parent(stop):
    script = (
        "import functools, signal, time; from mtproof.support.workers import shared_map\n"
        "signal.signal(signal.SIGINT, lambda *_: exit(130))\n"
        "results = shared_map(abs, functools.partial(time.sleep, 10**6), range(1, 99), 2)\n"
        "print(next(results), flush=True); time.sleep(10**6)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    parent = subprocess.Popen([sys.executable, "-c", script], **pipes, start_new_session=True)
    parent.stdout.readline()
    assert len(psutil.Process(parent.pid).children()) == 2
    os.killpg(parent.pid, getattr(signal, stop))
    # The workers hold standard error too, so it ends only when they have.
    assert parent.communicate(timeout=60) == (b"", b"")


@pytest.mark.parametrize(
    ("limit", "rows", "workers", "expected"),
    [
        ("", 100, None, (1, None)),
        ("", 1_000, None, (4, 4)),
        ("", 10**6, None, (16, 1)),
        ("2", 10**6, None, (2, 1)),
        ("", 10**6, 1, (1, None)),
        ("", 100, 2, (2, 8)),
    ],
)
def test_sixteen_cores_are_divided(monkeypatch, limit, rows, workers, expected):
    monkeypatch.setattr("joblib.cpu_count", lambda: 16)
    monkeypatch.setenv("OMP_NUM_THREADS", limit)
    assert Cores.for_rows(rows, workers)[:2] == expected


def test_a_jobs_memory_limit_trades_processes_for_threads(monkeypatch, write, tmp_path):
    monkeypatch.setattr(cores, "_OWN_GROUPS", write("own", ["0::/job/step"]))
    monkeypatch.setattr(cores, "_GROUPS", tmp_path)
    write("job/step/memory.max", "max\n")
    write("job/memory.max", "9000\n")
    assert Cores(16, 1, fits_memory=True).others(1_000)[:2] == (3, 5)
    assert Cores(16, 1, fits_memory=True).others(9_000).processes == 0
    assert Cores(16, 1).others(9_000).processes == 15
