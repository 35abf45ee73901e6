"""The cache of encoders exported for the fast path."""

import hashlib
import os
import shutil
from pathlib import Path

import ctranslate2
from filelock import FileLock

from mtproof.engine.folder import loading
from mtproof.lab.models.multitask.inputs import Reader
from mtproof.lab.models.multitask.saved import CHANGES, Description, load_encoder
from mtproof.lab.networks.fast_encoder import EXPORT_VERSION, FastEncoder, export_encoder
from mtproof.support.cache import cache_folder
from mtproof.support.output import staged
from mtproof.support.progress import report

# Each takes hundreds of megabytes, and a sweep makes many.
_MOST_KEPT = 6


def fast_encoder(folder: Path, description: Description) -> tuple[Reader, FastEncoder]:
    with loading(folder), (folder / CHANGES).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(f"{description.base} {ctranslate2.__version__} {EXPORT_VERSION}".encode())
    home = cache_folder() / "encoders"
    export = home / digest.hexdigest()[:16]
    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / ".lock"):  # The jobs of an array start together.
        if not export.exists():
            _export(folder, description, export)
        os.utime(export)
        by_last_use = sorted(home.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)
        for old in by_last_use[_MOST_KEPT:]:
            shutil.rmtree(old)
        return Reader.load(export), FastEncoder(export)


def _export(folder: Path, description: Description, export: Path) -> None:
    report(f"Preparing this model for the CPU, once. It needs {description.config.encoder}.")
    encoder = load_encoder(folder, description, description.config)
    with staged(export) as partial:
        partial.mkdir()
        Reader.of(encoder).save(partial)
        export_encoder(encoder.model, partial)
