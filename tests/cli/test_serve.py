"""The server, on loopback ports that the tests open."""

import json
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from threading import Event, Thread

import jsonschema
import psutil
import pytest

from mtproof import InputError
from mtproof.cli.limits import Limits
from mtproof.cli.server import listening
from mtproof.cli.server.app import create_app
from mtproof.engine.folder import CALIBRATION, DESCRIPTION
from mtproof.tasks.serving.batcher import Batcher
from mtproof.tasks.serving.lanes import open_lanes
from tests.commands import ENVIRONMENT, SAVED_MODELS, json_lines, mtproof

SECRET = "Geheimnis"
SEGMENT = {"source": "Save the file.", "mt": "Die Datei speichern."}
JSON = {"Content-Type": "application/json"}


def ask(port, body=None, headers=JSON, path="/v1/score"):
    content = json.dumps(body).encode() if isinstance(body, dict | list) else body
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, content, headers)
        response = connection.getresponse()
        is_json = response.getheader("Content-Type") == "application/json"
        return response.status, json.load(response) if is_json else response.read().decode()


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def until_waiting(port, count):
    until(lambda: ask(port, path="/health")[1]["waiting"] == count)


def begin(port, length, start=b""):
    """A request whose body has not all been sent."""
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("POST", "/v1/score", start, JSON | {"Content-Length": str(length)})
    return closing(connection)


@pytest.fixture
def serve(fake_model):
    with ExitStack() as stack:

        def start(model="ready", token=None, glossary=None, **limits):
            options = {"exact": False, "glossary": glossary, "tokenized": False}
            lanes = stack.enter_context(open_lanes(Path(model), 1, **options))
            batcher = stack.enter_context(closing(Batcher(lanes, Limits(**limits).queue)))
            server = listening.server_of(create_app(batcher, None, token, Limits(**limits)))
            listener = listening.listen("127.0.0.1", 0)
            port, thread = listener.getsockname()[1], Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return port

        yield start


@pytest.fixture
def hold(fake_model, serve):
    """Keeps a server's lane busy until the event is set."""
    entered, released = Event(), Event()

    def hter_of(text):
        if text == "Halt":
            entered.set()
            released.wait()
        if SECRET in text:
            raise KeyError(text)
        return len(text) / 100

    def start(port):
        pool.submit(ask, port, {"segments": [{"source": "Stop", "mt": "Halt"}]})
        assert entered.wait(60)
        return pool, released

    fake_model.hter_of = hter_of
    with ThreadPoolExecutor(8) as pool:
        yield start
        released.set()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_requests_that_share_a_batch_get_what_score_gives_each(serve, hold, write):
    model = write(f"model/{DESCRIPTION}", '{"format_version": 2, "kind": "meaning"}').parent
    counts = dict.fromkeys(("rows", "rows_over_limit", "approved", "approved_over_limit"), 1)
    fitted = {"threshold": 0.5, "risk": 0.1, "confidence": 0.9, "pair": "en-de", **counts}
    write(f"model/{CALIBRATION}", json.dumps(fitted))
    glossary = write("terms.csv", ["en,de", "folder,Ordner"])
    segments = [
        SEGMENT,
        {"source": "Open the folder.", "mt": "Die Mappe öffnen.", "id": "open"},
        {"source": "Take 5 mg 😀.", "mt": "WRONG 😀 5 g\u2028nehmen.", "id": 7},
        {"source": "Save", "mt": "Speichern", "max_length": 5},
        {"source": "Save", "mt": ""},
        {"source": "", "mt": "Speichern"},
        {"source": "a " * 50_001, "mt": "Ein"},
    ]
    port, pairs = serve(model, glossary=glossary), ["en-de", "en:fr-CA", None, "en-zh"]
    pool, released = hold(port)
    asked = [pool.submit(ask, port, {"pair": pair, "segments": segments}) for pair in pairs]
    until_waiting(port, len(pairs) * len(segments))
    released.set()
    file = write("segments.jsonl", list(map(json.dumps, segments)))
    api = ask(port, path="/openapi.json")[1]
    for pair, own in zip(pairs, asked, strict=True):
        options = "-m", model, "--glossary", glossary, *["-l", pair] * bool(pair)
        assert own.result()[1]["results"] == json_lines(mtproof("score", file, *options))
        jsonschema.validate(own.result()[1], api | {"$ref": "#/components/schemas/ScoreResponse"})
    german, french = (own.result()[1] for own in asked[:2])
    assert [x["decision"] for x in german["results"][:2]] == ["approve", "edit"]
    assert german["results"][1]["flags"] == ["term"]
    assert german["notices"] == []
    assert ["not trained on en-fr" in x for x in french["notices"]] == [True, False]


def test_a_failure_is_one_requests_alone_and_its_text_is_not_logged(serve, hold, caplog):
    pool, released = hold(port := serve())
    bodies = [[SEGMENT], [SEGMENT, {"source": "Secret", "mt": SECRET}], [SEGMENT]]
    asked = [pool.submit(ask, port, {"segments": segments}) for segments in bodies]
    until_waiting(port, 4)
    released.set()
    assert [x.result()[0] for x in asked] == [200, 500, 200]
    assert asked[1].result()[1]["field"] == "segments[1]"
    assert "KeyError" in caplog.text
    assert "hter_of" in caplog.text
    assert SECRET not in caplog.text


def test_bad_input_is_refused_by_the_name_of_its_field(serve):
    port = serve()
    for body, status, field in [
        ({"segments": [SEGMENT, {"source": "a", "mt": "\ud83d"}]}, 422, "segments[1].mt"),
        ({"segments": [{"sorce": "a", "mt": "b"}]}, 422, "segments[0].sorce"),
        ({"segments": [{"source": "a"}]}, 422, "segments[0].mt"),
        ({"segments": [{"source": 7, "mt": "b"}]}, 422, "segments[0].source"),
        ({"segments": [{"source": "a", "mt": None}]}, 422, "segments[0].mt"),
        ({"segments": [SEGMENT | {"id": "\ud83d"}]}, 422, "segments[0].id"),
        ({"segments": [SEGMENT | {"id": True}]}, 422, "segments[0].id"),
        ({"segments": [SEGMENT | {"max_length": -1}]}, 422, "segments[0].max_length"),
        ({"segments": [SEGMENT | {"\ud83d": 1}]}, 422, "segments[0]"),
        ({"segments": ["a"]}, 422, "segments[0]"),
        ({"segments": SEGMENT}, 422, "segments"),
        ({"segments": [], "pairs": "en-de"}, 422, "pairs"),
        *(({"segments": [], "pair": x}, 422, "pair") for x in ("en-xx", "", "\ud83d", "a" * 99, 1)),
        ({}, 422, "segments"),
        ([SEGMENT], 422, "body"),
        (b"", 422, "body"),
        (b'{"segments": [', 400, "body"),
        (b'{"segments": [{"source": "\xe4", "mt": ""}]}', 400, "body"),
        (b"[" * 100_000, 400, "body"),
    ]:
        found, answer = ask(port, body)
        assert (found, answer.get("field")) == (status, field), answer
        assert answer["detail"].startswith(f"{field}: ")
    assert ask(port, b'\xef\xbb\xbf{"segments": []}') == (200, {"results": [], "notices": []})


def test_a_body_or_a_count_past_its_limit_gets_413(serve):
    port = serve(bytes=1000, segments=2)
    assert ask(port, {"segments": [SEGMENT] * 2})[0] == 200
    status, answer = ask(port, {"segments": [SEGMENT] * 3})
    assert (status, answer["field"]) == (413, "segments")
    assert ask(port, b'{"segments": []}'.ljust(1000))[0] == 200
    assert ask(port, iter([b" " * 600] * 2))[0] == 413  # In chunks
    # A client that sends it all before it reads must still get the answer.
    assert ask(port, b" " * 10**7, JSON | {"Connection": "close"})[0] == 413
    with begin(port, 1001) as unsent:
        assert "1000 bytes" in json.load(unsent.getresponse())["detail"]


def test_a_full_queue_gets_429_and_a_client_that_leaves_gives_up_its_place(serve, hold):
    hold(port := serve(segments=2, queue=3, requests=3))
    body = json.dumps({"segments": [SEGMENT] * 2}).encode()
    with begin(port, len(body), body):
        until_waiting(port, 2)
        assert "queue" in ask(port, body)[1]["detail"]
        with begin(port, 10):
            until(lambda: ask(port, {"segments": []})[0] == 429)
    until_waiting(port, 0)
    until(lambda: ask(port, {"segments": []})[0] == 200)


def test_an_offer_of_http2_is_passed_over_and_endless_headers_are_refused(serve):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    port = serve()
    assert ask(port, {"segments": [SEGMENT]}, JSON | offer)[0] == 200  # As from Java
    with socket.create_connection(("127.0.0.1", port), 60) as client, suppress(ConnectionError):
        client.sendall(b"GET /health HTTP/1.1\r\nHost: " + b"a" * 10**7)
        assert client.recv(10) == b"HTTP/1.1 4"


def test_an_upload_that_stalls_is_ended(serve):
    with begin(serve(upload_seconds=0.01), 10) as stalled:
        assert stalled.getresponse().status == 408


def test_without_a_token_it_refuses_what_a_web_page_can_send(serve):
    port, body = serve(), {"segments": [SEGMENT]}
    for host in ("localhost", f"LOCALHOST:{port}", "[::1]:80"):
        assert ask(port, body, JSON | {"Host": host})[0] == 200
    for host in ("example.test", "localhost.example.test", "127.0.0.1.example.test", "["):
        assert ask(port, body, JSON | {"Host": host})[0] == 403
    for kind in ({}, {"Content-Type": "text/plain; application/json"}):
        assert ask(port, body, kind)[0] == 415
    assert ask(port, body, {"Content-Type": "Application/JSON; charset=utf-8"})[0] == 200


def test_with_a_token_only_its_holders_may_score(serve):
    port, body = serve(token=b"sesame"), {"segments": [SEGMENT]}
    for given in ("", "Bearer", "Bearer sesam", "Bearer sesamé", "Basic sesame", "sesame"):
        assert ask(port, body, JSON | {"Authorization": given})[0] == 401
    assert ask(port, body, JSON | {"Authorization": "bearer sesame", "Host": "qe.test"})[0] == 200
    assert ask(port, path="/health") == (200, {"status": "ok", "waiting": 0})
    assert "token" in ask(port, path="/openapi.json")[1]["components"]["securitySchemes"]


def test_the_page_loads_only_from_the_server(serve):
    status, page = ask(port := serve(), path="/docs")
    assert status == 200
    assert page.count("://") == page.count(f"http://127.0.0.1:{port}/") > 0
    assert ask(port, path="/swagger/swagger-ui-bundle.js")[0] == 200


@pytest.mark.parametrize(
    ("host", "token"), [("0.0.0.0", None), ("::", None), ("", None), ("qe.test", None), ("::", " ")]
)
def test_another_address_is_refused_without_a_token(host, token, monkeypatch):
    monkeypatch.setattr(listening, "listen", lambda *_: pytest.fail("It would have listened."))
    monkeypatch.delenv("MTPROOF_TOKEN", raising=False)
    if token:
        monkeypatch.setenv("MTPROOF_TOKEN", token)
    with pytest.raises(InputError, match="MTPROOF_TOKEN"):
        mtproof("serve", "--host", host)
    monkeypatch.setenv("MTPROOF_TOKEN", "sesame\n")
    assert listening.read_token(host) == b"sesame"


def test_a_port_in_use_and_a_missing_extra_are_clear_errors(monkeypatch):
    taken = socket.create_server(("127.0.0.1", 0))
    with taken, pytest.raises(InputError, match="is in use"):
        mtproof("serve", "--port", taken.getsockname()[1])
    for name in [name for name in sys.modules if name.startswith("mtproof.cli.server")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "fastapi", None)
    with pytest.raises(InputError, match=r"\.\[serve\]"):
        mtproof("serve", "--port", 0)


def test_sigterm_lets_a_request_in_hand_finish_and_nothing_of_it_is_logged():
    model = SAVED_MODELS / "format-2/meaning"  # Its encoder is found from inside it.
    command = [sys.executable, "-m", "mtproof", "serve", "-m", model, "--port=0", "--workers=2"]
    body = json.dumps({"segments": [{"source": "Secret", "mt": SECRET}]}).encode()
    with subprocess.Popen(command, cwd=model, env=ENVIRONMENT, stderr=subprocess.PIPE) as server:
        try:
            host, port = server.stderr.readline().split()[2].decode().rsplit(":", 1)
            assert host == "http://127.0.0.1"
            with begin(port, len(body), body[:5]) as unfinished, begin(port, 1, b"[") as idle:
                assert ask(port, path=f"/{SECRET}")[0] == 404
                idle.getresponse().read()
                workers = psutil.Process(server.pid).children()
                for process in (server, *workers):  # As systemd does
                    process.send_signal(signal.SIGTERM)
                assert idle.sock.recv(1) == b""  # So the shutdown has begun.
                unfinished.send(body[5:])
                assert json.load(unfinished.getresponse())["results"][0]["status"] == "ok"
            assert server.wait(60) == 0
            assert server.stderr.read() == b""
            assert [worker.is_running() for worker in workers] == [False, False]
        finally:
            server.kill()
