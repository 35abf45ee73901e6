"""A multitask model's encoder, exported for the fast path."""

import hashlib
from pathlib import Path

import ctranslate2

from mtproof.engine.folder import loading
from mtproof.lab.models.multitask.export_cache import open_export
from mtproof.lab.models.multitask.inputs import Reader
from mtproof.lab.models.multitask.saved import CHANGES, Description, load_encoder
from mtproof.lab.networks.fast_encoder import EXPORT_VERSION, FastEncoder, export_encoder
from mtproof.support.progress import report


def fast_encoder(folder: Path, description: Description) -> tuple[Reader, FastEncoder]:
    def build(export: Path) -> None:
        report(f"Preparing this model for the CPU, once. It needs {description.config.encoder}.")
        encoder = load_encoder(folder, description, description.config)
        Reader.of(encoder).save(export)
        export_encoder(encoder.model, export)

    with loading(folder), (folder / CHANGES).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(f"{description.base} {ctranslate2.__version__} {EXPORT_VERSION}".encode())
    return open_export(digest.hexdigest()[:16], build, lambda x: (Reader.load(x), FastEncoder(x)))
