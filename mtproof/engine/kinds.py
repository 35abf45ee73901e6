"""Opening a model of any kind."""

from importlib import import_module
from pathlib import Path

from mtproof.engine.folder import check_files, loading
from mtproof.engine.model import Model
from mtproof.results.calibration import Precision

# The kinds that run without torch, and the modules whose `load` opens them.
KINDS = {"meaning": "mtproof.engine.meaning.model"}


def load_model(
    folder: Path, precision: Precision | None = None, threads: int | None = None
) -> Model:
    """Without a `precision`, it runs in the one that suits the machine."""
    check_files(folder)
    with loading(folder) as description:
        kind = description["kind"]
    if kind in KINDS:
        model: Model = import_module(KINDS[kind]).load(folder, precision, threads)
        return model
    from mtproof.lab import door

    return door.load_word_model(folder, precision)
