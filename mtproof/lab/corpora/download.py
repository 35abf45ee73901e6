"""Downloading a public file so that an interruption loses nothing."""

import gzip
import os
import zipfile
import zlib
from functools import partial
from http import HTTPStatus
from pathlib import Path

import pooch
import requests
from filelock import FileLock

from mtproof.lab.corpora.spec import Download
from mtproof.support.errors import NO_ROOM, InputError
from mtproof.support.progress import report, track

_BLOCK_BYTES = 2**16
_TIMEOUT_SECONDS = 60


def retrieve(name: str, download: Download, path: Path) -> None:
    """Make `path` the download's file. What is there stays until its replacement is checked."""
    is_new = not path.exists()
    if not is_new and (not download.sha256 or pooch.file_hash(str(path)) == download.sha256):
        return
    if is_new:
        report(f"Downloading {name} ({download.terms})")
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.part")
    resuming = partial(_resume, part, path.suffix) if download.url.startswith("http") else None
    pooch.get_logger().setLevel("WARNING")
    try:
        with FileLock(part.with_suffix(".lock")):  # Queued experiments share the cache.
            pooch.retrieve(
                download.url, download.sha256, path.name, path.parent, downloader=resuming
            )
    except ValueError as error:
        raise InputError(
            f"Could not download {download.url}: it is not the right file. {error}\n"
            f"Try again. If the file has changed, correct {name} in sources.yaml."
        ) from error
    except OSError as error:
        if error.errno in NO_ROOM:
            raise OSError(error.errno, error.strerror, str(path)) from error
        held = part.stat().st_size if part.exists() else 0
        retry = f"Run it again to carry on from byte {held:,}" if held else "Try again"
        raise InputError(
            f"Could not download {download.url}: {error}\n"
            f"{retry}, or set MTPROOF_MIRROR to a folder that holds {name}."
        ) from error
    if is_new and not download.sha256:
        report(f"{name} has no known hash. To pin it, give it sha256: {pooch.file_hash(str(path))}")


def _resume(part: Path, suffix: str, url: str, output: str, _: object) -> None:
    """A downloader for pooch, whose own starts from the beginning every time."""
    version = part.with_suffix(".version")
    held = part.stat().st_size if part.exists() and version.exists() else 0
    headers = {"Accept-Encoding": "identity"}
    if held:  # The last byte is asked for again, so that the range is never empty.
        headers |= {"Range": f"bytes={held - 1}-", "If-Range": version.read_text()}
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            part.unlink()
        response.raise_for_status()
        with part.open("ab") as file:
            file.truncate(held - 1 if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0)
            version.write_text(
                response.headers.get("ETag") or response.headers.get("Last-Modified", "")
            )
            file.writelines(track(response.iter_content(_BLOCK_BYTES), "Downloading, 64 kB block"))
    version.unlink()
    part.replace(output)
    _check_whole(output, suffix)


def _check_whole(path: str, suffix: str) -> None:
    """There may be no hash to tell an archive from an error page."""
    if suffix == ".zip" and not zipfile.is_zipfile(path):
        raise ValueError("It is not a whole zip archive.")
    if suffix == ".gz":
        try:
            with gzip.open(path) as file:
                file.seek(0, os.SEEK_END)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise ValueError("It is not a whole gzip file.") from error
