"""The server's rate beside that of `mtproof score`, into benchmarks/speed.json.

It is part of `make speed`. The two take turns on new segments, after some that are not timed.
The command's time is less that of a run on those alone, which takes out its start.
"""

import argparse
import json
import os
import re
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mtproof.lab.corpora.catalog import Catalog
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import json_line, write_lines
from tools.results import BENCHMARKS, update_results
from tools.timing import alternating, run_mtproof

CORPUS, PAIR, SEGMENTS, CLIENTS, RUNS = "mlqe-v2-en-de-train", "en-de", 7000, 32, 3
Segments = Sequence[dict[str, object]]


class _Answer(NamedTuple):
    content: bytes
    seconds: float


def _command(model: str, segments: Segments) -> tuple[float, list[bytes]]:
    """Its seconds, and its lines."""
    with TemporaryDirectory() as scratch:
        given, output = Path(scratch, "segments.jsonl"), Path(scratch, "results.out")
        write_lines(given, map(json_line, segments))
        seconds = run_mtproof("score", "-m", model, "-l", PAIR, given, "-o", output).seconds
        return seconds, output.read_bytes().splitlines()


@contextmanager
def _server(model: str) -> Iterator[int]:
    """Its port."""
    command = [sys.executable, "-m", "mtproof", "serve", "-m", model, "--port", "0"]
    environment = {name: x for name, x in os.environ.items() if name != "MTPROOF_TOKEN"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            for line in process.stderr or ():
                if line.startswith("Listening on"):
                    yield int(line.split()[2].rpartition(":")[2])
                    return
                print(line, end="", file=sys.stderr)
            raise InputError(f"{' '.join(command)} failed.")
        finally:
            process.terminate()


class _Client:
    """A bare socket, since an HTTP library would take a good part of the server's CPU."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))

    def ask(self, segment: object) -> None:
        body = json_line({"pair": PAIR, "segments": [segment]}).encode()
        head = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        self._received, self._asked = b"", time.perf_counter()
        self.socket.sendall(b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body))

    def read(self) -> _Answer | None:
        """None until all of it has come."""
        if not (part := self.socket.recv(2**16)):
            raise InputError("The server closed a connection.")
        self._received += part
        head, _, body = self._received.partition(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        is_whole = length and len(body) == int(length[1])
        return _Answer(body, time.perf_counter() - self._asked) if is_whole else None


def _served(port: int, segments: Segments) -> list[_Answer]:
    answers, unsent = list[_Answer](), iter(segments)
    with ExitStack() as stack:
        selector = stack.enter_context(selectors.DefaultSelector())
        for segment in islice(unsent, CLIENTS):
            client = _Client(port)
            selector.register(stack.enter_context(client.socket), selectors.EVENT_READ, client)
            client.ask(segment)
        while selector.get_map():
            for key, _ in selector.select():
                if not (answer := (client := key.data).read()):
                    continue
                answers.append(answer)
                if following := next(unsent, None):
                    client.ask(following)
                else:
                    selector.unregister(client.socket)
    return answers


def server_against_command(model: str = "fast", count: int = SEGMENTS) -> dict[str, object]:
    """An error is a request that does not get the command's result."""
    rows = enumerate(islice(Catalog().read(CORPUS), count))
    segments: Segments = [{"id": number, "source": x.source, "mt": x.mt} for number, x in rows]
    size = len(segments) // (2 * RUNS + 1)
    first = segments[:size]
    parts = [segments[size * (2 * run + 1) : size * (2 * run + 3)] for run in range(RUNS)]
    printed: dict[object, object] = {}
    with _server(model) as port:
        served = _served(port, first)

        def by_server(run: int) -> float:
            started = time.perf_counter()
            served.extend(_served(port, parts[run]))
            return len(parts[run]) / (time.perf_counter() - started)

        def by_command(run: int) -> float:
            (start, _), (whole, lines) = (
                _command(model, first),
                _command(model, [*first, *parts[run]]),
            )
            printed.update((x["id"], x) for x in map(json.loads, lines))
            return len(parts[run]) / (whole - start)

        rates = dict(zip(("serve", "score"), alternating(by_server, by_command, RUNS), strict=True))
    results = [x for answer in served for x in json.loads(answer.content).get("results", ())]
    right = {x["id"] for x in results if x == printed[x["id"]]}
    milliseconds = [1000 * answer.seconds for answer in served[len(first) :]]
    return {
        "serve_vs_score": round(rates["serve"] / rates["score"], 2),
        "serve": {
            "model": model,
            "text": CORPUS,
            "segments": len(served),
            "runs": RUNS,
            "clients": CLIENTS,
            "segments_per_second": {name: round(rate) for name, rate in rates.items()},
            "errors": len(served) - len(right),
            "median_milliseconds": round(median(milliseconds)),
            "p99_milliseconds": round(quantiles(milliseconds, n=100)[-1]),
        },
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--segments", type=int, default=SEGMENTS)
    parser.add_argument("--output", type=Path, default=BENCHMARKS / "speed.json")
    given = parser.parse_args()
    with exit_on_input_error():
        measured = server_against_command(given.model, given.segments)
    update_results(given.output, measured)
    print(json.dumps(measured, indent=2))
