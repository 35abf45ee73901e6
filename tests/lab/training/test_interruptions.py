"""Downloads and checkpoints that are cut short, against a local server and a real write limit."""

import hashlib
import io
import random
import shutil
import signal
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mtproof import InputError
from mtproof.lab.corpora.download import retrieve
from mtproof.lab.corpora.spec import Download
from tests.commands import edit_params, run
from tests.pipeline import run_stage

CONTENT = random.Random(0).randbytes(300_000)


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        tag = f'"{hashlib.sha256(server.content).hexdigest()}"'
        start = 0
        if server.has_ranges and self.headers["Range"] and self.headers["If-Range"] == tag:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Length", len(server.content) - start)
        self.end_headers()
        self.wfile.write(server.content[start : server.cut_at])
        server.cut_at = None

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        vars(server).update(content=CONTENT, cut_at=None, has_ranges=True, starts=[])
        server.url = f"http://127.0.0.1:{server.server_port}/file"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(server, path, content=CONTENT):
    digest = content and hashlib.sha256(content).hexdigest()
    retrieve(path.name, Download(url=server.url, sha256=digest, terms="CC0"), path)
    return path.read_bytes()


@pytest.mark.parametrize("has_ranges", [True, False])
def test_a_truncated_download_carries_on(server, tmp_path, has_ranges):
    server.cut_at, server.has_ranges = 200_000, has_ranges
    with pytest.raises(InputError, match="Run it again to carry on from byte"):
        fetch(server, tmp_path / "file")
    assert not (tmp_path / "file").exists()
    assert fetch(server, tmp_path / "file") == fetch(server, tmp_path / "file") == CONTENT
    assert len(server.starts) == 2
    assert (server.starts[1] > 100_000) == has_ranges


def test_a_file_without_a_hash_starts_again_if_it_changed_meanwhile(server, tmp_path, capsys):
    server.cut_at = 200_000
    with pytest.raises(InputError):
        fetch(server, tmp_path / "file", None)
    server.content = CONTENT[::-1]
    assert fetch(server, tmp_path / "file", None) == CONTENT[::-1]
    assert hashlib.sha256(CONTENT[::-1]).hexdigest() in capsys.readouterr().err


def test_a_wrong_hash_keeps_the_last_good_file(server, tmp_path):
    fetch(server, tmp_path / "file")
    server.content = b"tampered"
    with pytest.raises(InputError, match="is not the right file"):
        fetch(server, tmp_path / "file", b"second edition")
    assert (tmp_path / "file").read_bytes() == CONTENT
    server.content = b"second edition"
    assert fetch(server, tmp_path / "file", b"second edition") == b"second edition"


def test_an_error_page_is_not_kept_as_an_archive(server, tmp_path):
    server.content = b"<html>Please sign in</html>"
    with pytest.raises(InputError, match="not a whole zip"):
        fetch(server, tmp_path / "a.zip", None)
    with pytest.raises(InputError, match="not a whole gzip"):
        fetch(server, tmp_path / "a.gz", None)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("a.txt", "text")
    server.content = buffer.getvalue()
    assert fetch(server, tmp_path / "a.zip", None) == server.content


# Once one checkpoint is whole, no file may pass 100 kB. The write then fails, or kills the stage.
LIMITED_STAGE = """
import os, resource, runpy, signal, sys
from mtproof.lab.training.checkpoint import Checkpoint

def save_then_limit(self, state, save=Checkpoint.save):
    save(self, state)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

Checkpoint.save, Checkpoint.due = save_then_limit, lambda _: True
if sys.argv.pop() == "kill":
    signal.signal(signal.SIGXFSZ, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
runpy.run_module("stages.pretrain", run_name="__main__")
"""


def test_a_full_disk_or_a_kill_during_a_checkpoint_leaves_the_last_one(copy, capsys):
    folder, weights = copy, copy / "models/transformer/weights.safetensors"
    edit_params(folder, {"pretrain.transformer.training.max_updates": 10})
    run_stage(folder, "pretrain", "transformer")
    unbroken = weights.read_bytes()
    shutil.rmtree(folder / "models/transformer")
    stage = sys.executable, "-B", "-c", LIMITED_STAGE, "transformer"
    options = {"cwd": folder, "check": False}

    full = run(*stage, "fail", **options)
    assert "state.pt: File too large. Make room on the disk" in full.stderr
    assert "Traceback" not in full.stderr
    assert [file.name for file in folder.glob(".resume/*/*")] == ["state.pt"]

    killed = run(*stage, "kill", **options)
    assert killed.returncode == -signal.SIGKILL
    assert "Resuming after update 1\n" in killed.stderr
    assert len(list(folder.glob(".resume/*/.*.partial"))) == 1

    run_stage(folder, "pretrain", "transformer")
    assert "Resuming after update 2\n" in capsys.readouterr().err
    assert weights.read_bytes() == unbroken
