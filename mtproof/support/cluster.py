"""Mapping a function over items on a Ray cluster. Ray Data schedules and retries."""

import logging
import os
import pickle
import socket
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial
from typing import Any, TypeVar
from urllib.parse import urlsplit

from mtproof.support.cores import limit_library_threads
from mtproof.support.errors import InputError
from mtproof.support.extras import require_extra
from mtproof.support.progress import report, track

T = TypeVar("T")
R = TypeVar("R")
_SECONDS_TO_ANSWER = 5
# Left alone, Ray tries for minutes to reach what is not a cluster.
_PATIENCE = {"RAY_NUM_REDIS_GET_RETRIES": "1", "RAY_py_gcs_connect_timeout_s": "5"}


def check_address(address: str) -> None:
    """Any other word, such as `local`, would have Ray start a cluster of its own."""
    require_extra("ray", "ray", "pyarrow")
    if address == "auto":
        return
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        cause = f"--cluster takes the head node's HOST:PORT, such as head:6379, and not {address}."
        raise InputError(f"{cause} On a node that Ray was started on, `auto` finds it.")
    try:
        socket.create_connection((host, port), _SECONDS_TO_ANSWER).close()
    except (OSError, UnicodeError) as error:
        raise _unreachable(address, error) from error


def _unreachable(address: str, error: Exception) -> InputError:
    return InputError(
        f"Could not join a Ray cluster at {address} ({_cause(error)}). Give the address that "
        "`ray start --head` printed, and run this on one of the cluster's nodes."
    )


def _cause(error: BaseException) -> str:
    cause = getattr(error, "cause", None) or error  # What a task raised
    return (getattr(cause, "strerror", None) or str(cause)).strip().partition("\n")[0].rstrip(".")


@contextmanager
def joined(address: str) -> Iterator[None]:
    """`map_on_cluster` works inside it."""
    os.environ.update(_PATIENCE | dict(os.environ), RAY_USAGE_STATS_ENABLED="0")
    import ray

    try:
        ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False)
    except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
        raise _unreachable(address, error) from error
    try:
        import ray.data

        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        ray.data.DataContext.get_current().enable_progress_bars = False
        report(f"Joined the cluster. CPUs: {ray.cluster_resources().get('CPU', 0):g}.")
        with redirect_stdout(sys.stderr):  # Where Ray says that a worker died
            yield
    except ray.exceptions.RayError as error:
        raise InputError(
            f"The cluster failed ({_cause(error)}). Check that every node has this install of "
            "mtproof, and enough memory. Run the command again to resume."
        ) from error
    finally:
        ray.shutdown()


def map_on_cluster(function: Callable[[T], R], items: Sequence[T], description: str) -> list[R]:
    """In order. Each call gets one CPU, and may be made again. Its warnings are repeated here."""
    import ray.data

    rows = [{"place": place, "item": pickle.dumps(item)} for place, item in enumerate(items)]
    dataset = ray.data.from_items(rows, override_num_blocks=len(rows))
    calls = dataset.map(partial(_call, pickle.dumps(function)), num_cpus=1)
    results = {}
    for row in track(calls.iter_rows(), description, len(rows)):
        result, notices = pickle.loads(row["outcome"])
        for notice in notices:
            warnings.warn(notice, stacklevel=1)
        if isinstance(result, InputError | OSError):
            raise result
        results[row["place"]] = result
    return [results[place] for place in range(len(rows))]


def _call(function: bytes, row: dict[str, Any]) -> dict[str, Any]:
    limit_library_threads()
    with warnings.catch_warnings(record=True) as caught:
        try:
            result = _unpickled(function)(pickle.loads(row["item"]))
        except (InputError, OSError) as error:  # Raised here, it would come with a traceback.
            result = error
    notices = [str(x.message) for x in caught if x.category is UserWarning]
    return {"place": row["place"], "outcome": pickle.dumps((result, notices))}


@lru_cache(1)
def _unpickled(function: bytes) -> Any:
    """Once in each worker, so that the function keeps what it has loaded."""
    return pickle.loads(function)
