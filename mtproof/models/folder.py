"""A saved model's folder: `model.json` says what it is, and the other files belong to its kind."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from mtproof.support.errors import InputError
from mtproof.support.output import staged, write_json

FORMAT_VERSION = 1
DESCRIPTION = "model.json"
WEIGHTS = "weights.safetensors"
TRAINING_RECORD = "training.json"
READY = "ready"


def model_folder(name: str | PathLike[str]) -> Path:
    """`ready` is the model that ships, unless a model folder of that name is at hand."""
    folder = Path(name)
    shipped = folder == Path(READY) and not (folder / DESCRIPTION).exists()
    return Path(__file__).parents[1] / READY if shipped else folder


@contextmanager
def saving(folder: Path, kind: str, description: Mapping[str, Any]) -> Iterator[Path]:
    """Yield a folder to write the kind's own files in. It becomes `folder` when it is whole."""
    if folder.exists() and any(folder.iterdir()) and not (folder / DESCRIPTION).exists():
        raise InputError(f"{folder} holds files that are not a model. Choose another folder.")
    with staged(folder) as partial:
        header = {"format_version": FORMAT_VERSION, "kind": kind}
        write_json(partial / DESCRIPTION, header | dict(description))
        yield partial


def copy_model(folder: Path, copy: Path) -> None:
    """Without the files' modes, since an installed or cached model may be read-only."""
    shutil.copytree(folder, copy, copy_function=shutil.copyfile)
    copy.chmod(0o755)


@contextmanager
def loading(folder: Path) -> Iterator[dict[str, Any]]:
    """Yield the model's description. A file that fails to load in the block is a clear error."""
    if not (folder / DESCRIPTION).is_file():
        raise InputError(
            f"{folder} is not a model folder: it has no {DESCRIPTION}. "
            "Name one of the folders that the pipeline writes under models/."
        )
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"{folder} has format {description['format_version']}, and this mtproof reads "
                f"up to {FORMAT_VERSION}. Upgrade mtproof."
            )
        yield description
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise InputError(
            f"The model in {folder} is damaged or incomplete ({type(error).__name__}: {error}). "
            "Copy the whole folder again, or restore it with `dvc checkout`."
        ) from error
