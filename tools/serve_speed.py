"""The server's rate beside that of `mtproof score`, into benchmarks/speed.json.

It is part of `make speed`. Both are timed once the first quarter of the segments is done, since the
command starts its other processes as it goes.
"""

import argparse
import json
import os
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

from httptools import HttpResponseParser

from mtproof.lab.corpora.catalog import Catalog
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import json_line, write_lines
from tools.results import BENCHMARKS, update_results

CORPUS, PAIR, SEGMENTS, CLIENTS = "mlqe-v2-en-de-train", "en-de", 4000, 32
_MTPROOF = sys.executable, "-m", "mtproof"
Segments = Sequence[dict[str, object]]


class _Answer(NamedTuple):
    at: float
    content: bytes
    seconds: float = 0


def _command(model: str, segments: Segments) -> list[_Answer]:
    with TemporaryDirectory() as scratch:
        write_lines(file := Path(scratch, "segments.jsonl"), map(json_line, segments))
        command = [*_MTPROOF, "score", "-m", model, "-l", PAIR, str(file)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            answers = [_Answer(time.perf_counter(), line) for line in process.stdout or ()]
    if process.returncode:
        raise InputError(f"{' '.join(command)} failed.")
    return answers


@contextmanager
def _server(model: str) -> Iterator[int]:
    """Its port."""
    command = [*_MTPROOF, "serve", "-m", model, "--port", "0"]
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

    def __init__(self, port: int, answers: list[_Answer]) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.is_waiting, self._answers, self._parser = False, answers, HttpResponseParser(self)

    def ask(self, segment: object) -> None:
        body = json_line({"pair": PAIR, "segments": [segment]}).encode()
        head = b"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        self.is_waiting, self._body, self._asked = True, b"", time.perf_counter()
        self.socket.sendall(b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body))

    def read(self) -> None:
        if not (received := self.socket.recv(2**16)):
            raise InputError("The server closed a connection.")
        self._parser.feed_data(received)

    def on_body(self, part: bytes) -> None:
        self._body += part

    def on_message_complete(self) -> None:
        self.is_waiting, now = False, time.perf_counter()
        self._answers.append(_Answer(now, self._body, now - self._asked))


def _served(port: int, segments: Segments) -> list[_Answer]:
    answers, unsent = list[_Answer](), iter(segments)
    with ExitStack() as stack:
        selector = stack.enter_context(selectors.DefaultSelector())
        for segment in islice(unsent, CLIENTS):
            client = _Client(port, answers)
            selector.register(stack.enter_context(client.socket), selectors.EVENT_READ, client)
            client.ask(segment)
        while selector.get_map():
            for key, _ in selector.select():
                (client := key.data).read()
                if client.is_waiting:
                    continue
                if following := next(unsent, None):
                    client.ask(following)
                else:
                    selector.unregister(client.socket)
    return answers


def _rate(answers: Sequence[_Answer]) -> float:
    timed = answers[len(answers) // 4 :]
    return (len(timed) - 1) / (timed[-1].at - timed[0].at)


def server_against_command(model: str = "fast", count: int = SEGMENTS) -> dict[str, object]:
    """An error is a request that does not get the command's result."""
    rows = enumerate(islice(Catalog().read(CORPUS), count))
    segments: Segments = [{"id": number, "source": x.source, "mt": x.mt} for number, x in rows]
    printed = _command(model, segments)
    with _server(model) as port:
        served = _served(port, segments)
    results = [x for answer in served for x in json.loads(answer.content).get("results", ())]
    right = {x["id"] for x in results if x == json.loads(printed[x["id"]].content)}
    milliseconds = [1000 * answer.seconds for answer in served]
    return {
        "serve_vs_score": round(_rate(served) / _rate(printed), 2),
        "serve": {
            "model": model,
            "text": CORPUS,
            "segments": len(segments),
            "clients": CLIENTS,
            "segments_per_second": {"serve": round(_rate(served)), "score": round(_rate(printed))},
            "errors": len(segments) - len(right),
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
