"""Runs one of fairseq's commands, after mending what newer Pythons and torches broke in it."""

import dataclasses
import importlib
import os
import shutil
import sys
import threading
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch

from mtproof.lab.training.fairseq.installation import fairseq_folder
from mtproof.lab.training.fairseq.pickles import harmless_globals
from mtproof.support.output import staged

_dataclass = dataclasses.dataclass


def import_fairseq() -> None:
    sys.path.insert(0, str(fairseq_folder()))
    torch.serialization.add_safe_globals(harmless_globals())
    with patch.object(dataclasses, "dataclass", _hashable_dataclass):
        from fairseq.distributed.utils import _TensorPlaceholder
        from fairseq.file_io import PathManager
        from fairseq.modules.transformer_layer import TransformerEncoderLayerBase

    # To resume on several GPUs, fairseq sends them its state as a pickle with these in it.
    torch.serialization.add_safe_globals([_TensorPlaceholder])
    # The fast path calls a private function of torch that has since changed.
    TransformerEncoderLayerBase.can_use_fastpath = property(lambda _: False, lambda *_: None)
    PathManager.copy = staticmethod(_copy_whole)


def _hashable_dataclass(cls: Any = None, /, **options: Any) -> Any:
    """Python 3.11 refuses an unhashable default, and fairseq has configs as defaults."""
    if cls is None:
        return lambda later: _hashable_dataclass(later, **options)
    made = _dataclass(cls, **options)
    if made.__hash__ is None and made.__module__.startswith("fairseq"):
        made.__hash__ = object.__hash__
    return made


def _copy_whole(source: str, target: str, overwrite: bool = False) -> bool:
    """fairseq copies over its last checkpoint in place, so a kill would leave half of one."""
    for leftover in Path(target).parent.glob(".*.partial"):
        leftover.unlink()
    with staged(Path(target)) as partial:
        shutil.copyfile(source, partial)
    return True


def _end_with(parent: int) -> None:
    """Left running after its stage was killed, fairseq would write over the next run's files."""
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=(int(sys.argv.pop(1)),), daemon=True).start()
    import_fairseq()
    importlib.import_module(f"fairseq_cli.{sys.argv.pop(1)}").cli_main()
elif __name__ == "__mp_main__":  # fairseq spawns a process for each GPU.
    import_fairseq()
