"""Outputs that appear whole or not at all, and never replace an input."""

import csv
import gzip
import json
import os
import secrets
import shutil
import socket
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TextIO

from mtproof.support.errors import NO_ROOM, InputError

STANDARD_STREAM = Path("-")
_HOST = f"{zlib.crc32(socket.gethostname().encode()):x}"
# JSON allows these raw, but many readers of lines break at them.
_LINE_BREAKS = {character: f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}


def check_output(output: Path, inputs: Iterable[Path] = ()) -> None:
    if output == STANDARD_STREAM:
        return
    if output.is_dir():
        raise InputError(f"The output {output} is a folder. Name a file.")
    if output.is_file() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(f"The output {output} is also an input. Choose another name for it.")
    if output.exists() and not os.access(output, os.W_OK):
        raise InputError(f"The output {output} is read-only. Choose another name.")
    if output.is_file() or not output.exists():
        _check_writable(output)


def require_new_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists and is not an empty folder. Name a new one.")
    _check_writable(folder / "any" if folder.exists() else folder)


def _check_writable(output: Path) -> None:
    """By trying, since permissions do not tell of a read-only disk or a name that is too long."""
    try:
        home = next(parent for parent in output.resolve().parents if parent.exists())
        with NamedTemporaryFile(prefix=_partial_name(output), dir=home):
            pass
    except OSError as error:
        cause = f"The output {output} cannot be written: {error.strerror}."
        raise InputError(f"{cause} Choose another place.") from error


def _partial_name(path: Path) -> str:
    return f".{path.name[:40]}.{_HOST}-{os.getpid()}-{secrets.token_hex(4)}.partial"


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def _remove_abandoned(folder: Path) -> None:
    """What killed runs left. Another machine's may be in use, as on a cluster's shared disk."""
    for partial in folder.glob(f".*.{_HOST}-*-*.partial"):
        from psutil import pid_exists

        with suppress(OSError, ValueError):
            if not pid_exists(int(partial.name.split("-")[-2])):
                _remove(partial)


def remove_partials(folder: Path) -> None:
    """What killed writers left at any depth, in a folder that no one else writes to."""
    for partial in list(folder.rglob(".*.partial")):
        _remove(partial)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A temporary path for a file or folder, which takes `path`'s place if the block ends well."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(path.parent)
    partial = path.with_name(_partial_name(path))
    try:
        yield partial
        if partial.is_dir() and path.is_dir():
            shutil.rmtree(path)
        elif path.is_file():  # A private file stays private.
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        if error.errno in NO_ROOM:  # A failed write does not name its file.
            error.filename = str(path)
        raise
    finally:
        _remove(partial)


@contextmanager
def open_binary_output(path: Path) -> Iterator[Any]:
    """Standard output for `-`, and compressed for `.gz`."""
    if path == STANDARD_STREAM:
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():  # A pipe or device cannot be replaced.
        with path.open("wb") as stream:
            yield stream
    else:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with staged(path) as partial, opener(partial, "wb") as file:
            yield file


@contextmanager
def open_output(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """As `open_binary_output`, for text. Standard output keeps its own encoding."""
    if path == STANDARD_STREAM:
        yield sys.stdout
        return
    try:
        with (
            open_binary_output(path) as stream,
            TextIOWrapper(stream, encoding, newline="") as text,
        ):
            yield text
    except UnicodeEncodeError as error:
        cause = f"{path} cannot hold {error.object[error.start]!r} in {encoding}."
        raise InputError(f"{cause} Save the input as UTF-8.") from error


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with open_output(path) as file:
        file.writelines(f"{line}\n" for line in lines)


def json_line(content: object) -> str:
    line = json.dumps(content, ensure_ascii=False, check_circular=False)
    for character, escape in _LINE_BREAKS.items():  # `translate` is slower than the encoding.
        line = line.replace(character, escape)
    return line


def write_json(path: Path, content: object) -> None:
    write_lines(path, [json.dumps(content, indent=2, ensure_ascii=False)])


def write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    with open_output(path) as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
