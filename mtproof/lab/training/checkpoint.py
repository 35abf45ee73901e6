"""The state from which an interrupted training run carries on."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, Self

import torch

from mtproof.support.output import staged
from mtproof.support.settings import Settings


def save_tensors(content: dict[str, Any], file: IO[bytes]) -> None:
    """`torch.save`, to the disk itself, and with a failed write raised as what it is."""
    try:
        torch.save(content, file)
    except RuntimeError as error:
        if isinstance(error.__context__, OSError):
            raise error.__context__ from None
        raise
    file.flush()
    os.fsync(file.fileno())


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "state.pt"
        self._interval = float(os.environ.get("MTPROOF_CHECKPOINT_SECONDS", "60"))
        self._saved_at, self._last_took = time.monotonic(), 0.0

    @classmethod
    def for_run(cls, name: str, settings: Iterable[Settings], inputs: Iterable[Path]) -> Self:
        """Keyed by settings and inputs, such as code. DVC deletes outputs, so it lies apart."""
        # After running out of memory, a run must be able to go on in smaller passes.
        dumps = (x.model_dump_json(exclude={"training": {"pass_tokens"}}) for x in settings)
        digest = hashlib.sha256("".join(dumps).encode())
        for path in inputs:
            for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
                if file.is_file():
                    with file.open("rb") as stream:
                        digest.update(hashlib.file_digest(stream, "sha256").digest())
        return cls(Path(".resume", f"{name}-{digest.hexdigest()[:16]}"))

    def due(self) -> bool:
        """A large state is saved less often, so that saving takes little of the run."""
        return time.monotonic() - self._saved_at >= max(self._interval, 20 * self._last_took)

    def save(self, state: dict[str, Any]) -> None:
        started = time.monotonic()
        for leftover in self.folder.glob(".*.partial"):  # Of a run that was killed while saving.
            leftover.unlink()
        with staged(self._path) as partial, partial.open("wb") as file:
            save_tensors(state, file)
        self._saved_at = time.monotonic()
        self._last_took = self._saved_at - started

    def load(self) -> dict[str, Any] | None:
        return torch.load(self._path, "cpu", weights_only=True) if self._path.exists() else None

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
