"""The state from which an interrupted training run carries on."""

import hashlib
import inspect
import os
import shutil
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import torch

from mtproof.support.output import staged
from mtproof.support.settings import Settings


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "state.pt"
        self._interval = float(os.environ.get("MTPROOF_CHECKPOINT_SECONDS", "60"))
        self._saved_at = time.monotonic()

    @classmethod
    def for_run(cls, name: str, settings: Iterable[Settings], inputs: Iterable[Path]) -> Self:
        """Keyed by settings, inputs and the code in use. DVC deletes outputs, so it lies apart."""
        digest = hashlib.sha256("".join(x.model_dump_json() for x in settings).encode())
        modules = sorted(module for module in sys.modules if module.split(".")[0] == "mtproof")
        code = (Path(inspect.getfile(sys.modules[module])) for module in modules)
        for path in (*inputs, *code):
            for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
                if file.is_file():
                    with file.open("rb") as stream:
                        digest.update(hashlib.file_digest(stream, "sha256").digest())
        return cls(Path(".resume", f"{name}-{digest.hexdigest()[:16]}"))

    def due(self) -> bool:
        return time.monotonic() - self._saved_at >= self._interval

    def save(self, state: dict[str, Any]) -> None:
        with staged(self._path) as partial, partial.open("wb") as file:
            torch.save(state, file)
        self._saved_at = time.monotonic()

    def load(self) -> dict[str, Any] | None:
        return torch.load(self._path, "cpu", weights_only=True) if self._path.exists() else None

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
