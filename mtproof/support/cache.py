"""Where downloads, exports and the progress of long runs are kept."""

import atexit
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("MTPROOF_CACHE") or user_cache_path("mtproof"))


def writable_cache(name: str) -> Path:
    """That folder of the cache. If the cache is read-only, one that lasts for this process."""
    folder = cache_folder() / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        return folder
    folder = Path(mkdtemp(prefix="mtproof-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
