"""Encoders and their exports, against a local server and a cache of the test's own."""

import errno
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from mtproof import InputError
from mtproof.engine import hub
from mtproof.lab.models.multitask.export_cache import open_export
from mtproof.support import cache
from tests.commands import run

NAME = "sentence-transformers/LaBSE"


@pytest.fixture
def download(tmp_path):
    """Fetch one file of the encoder in a new process, from a server that answers `status`."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_response(server.status)
            self.send_header("Content-Length", "2000000")
            self.send_header("ETag", '"abc"')
            self.send_header("X-Repo-Commit", hub.REVISIONS[NAME])
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(bytes(2_000_000))

    def download(status):
        server.status, script = (
            status,
            f"from {hub.__name__} import *; encoder_folder({NAME!r}, ['a'])",
        )
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(tmp_path)}
        asked.clear()
        return run(sys.executable, "-c", script, env=env, check=False).stderr, asked

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield download
        server.shutdown()


def test_a_download_is_pinned_and_says_its_size_or_why_it_failed(download):
    said, _ = download(403)
    assert "answered HTTP 403" in said
    assert "MTPROOF_ENCODER" in said
    said, asked = download(200)
    assert "once: 2 MB." in said
    assert any(hub.REVISIONS[NAME] in path for path in asked)
    assert not any("/main/" in path for path in asked)
    assert download(403) == ("", [])


def test_a_full_disk_is_not_blamed_on_the_network(monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name in ("hf_hub_download", "get_hf_file_metadata"):
        monkeypatch.setattr(huggingface_hub, name, fail)
    with pytest.raises(InputError, match="the disk is full"):
        hub.encoder_folder(NAME, ["not-cached"])


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.setenv("MTPROOF_CACHE", str(tmp_path))

    def build(folder):
        export.builds += 1
        (folder / "weights").write_text("whole")

    def export(key="key"):
        return open_export(key, build, lambda folder: (folder / "weights").read_text())

    export.builds = 0
    return export


def test_an_export_is_built_once_and_again_if_it_is_damaged(export, tmp_path):
    assert (export(), export(), export.builds) == ("whole", "whole", 1)
    (tmp_path / "encoders/key/weights").write_text("wholf")
    assert (export(), export.builds) == ("whole", 2)


def test_a_read_only_cache_serves_what_it_has_and_does_without_the_rest(export, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    export()
    monkeypatch.setattr(cache, "TemporaryFile", refuse)
    monkeypatch.setattr("os.utime", refuse)
    assert (export(), export.builds) == ("whole", 1)
    assert (export("another"), export.builds) == ("whole", 2)
    assert not (cache.cache_folder() / "encoders/another").exists()
