"""The cache of encoders that have been converted to run fast on a CPU."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from mtproof.engine.folder import file_hashes
from mtproof.support.cache import cache_folder, writable_cache
from mtproof.support.output import staged, write_json

T = TypeVar("T")
_HOME, _HASHES = "encoders", "sha256.json"
# Each takes hundreds of megabytes, and a sweep makes many.
_MOST_KEPT = 6


def open_export(key: str, build: Callable[[Path], None], load: Callable[[Path], T]) -> T:
    """Load the export named `key`. If it is missing or damaged, `build` first fills its folder."""
    if _is_whole(export := cache_folder() / _HOME / key):
        with suppress(OSError):  # The cache may be read-only.
            os.utime(export)
        return load(export)
    home = writable_cache(_HOME)
    with FileLock(home / ".lock"):  # The jobs of an array start together.
        if not _is_whole(export := home / key):
            with staged(export) as partial:
                partial.mkdir()
                build(partial)
                write_json(partial / _HASHES, file_hashes(partial))
        by_last_use = sorted(home.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)
        for old in by_last_use[_MOST_KEPT:]:
            shutil.rmtree(old, ignore_errors=True)
        return load(export)


def _is_whole(export: Path) -> bool:
    try:
        expected = json.loads((export / _HASHES).read_bytes())
        return bool(expected == {x: own for x, own in file_hashes(export).items() if x != _HASHES})
    except (OSError, ValueError):
        return False
