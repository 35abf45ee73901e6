"""A saved model's folder: `model.json` says what it is, and the other files belong to its kind."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from mtproof.engine.unhashed import silent_damage
from mtproof.results.calibration import Calibration
from mtproof.support.errors import InputError
from mtproof.support.output import staged, write_json

FORMAT_VERSION = 2
"""Format 1 had no hashes, and only calibrations on HTER."""
DESCRIPTION = "model.json"
WEIGHTS = "weights.safetensors"
TRAINING_RECORD = "training.json"
CALIBRATION = "calibration.json"
READY = "ready"
SHIPPED = Path(__file__).parents[1] / "weights"


def model_folder(name: str | PathLike[str]) -> Path:
    """A name such as `ready` is a model that ships, unless a model of that name is at hand."""
    folder = Path(name)
    shipped = SHIPPED / folder.name
    is_shipped = len(folder.parts) == 1 and (shipped / DESCRIPTION).exists()
    return shipped if is_shipped and not (folder / DESCRIPTION).exists() else folder


def model_files(name: str | PathLike[str]) -> list[Path]:
    folder = model_folder(name)
    return sorted(filter(Path.is_file, folder.rglob("*"))) if _is_model(folder) else []


def file_hashes(folder: Path) -> dict[str, str]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): _sha256(path) for path in files}


@contextmanager
def saving(folder: Path, kind: str, description: Mapping[str, Any]) -> Iterator[Path]:
    """Yield a folder to write the kind's own files in. It becomes `folder` when it is whole."""
    if folder.exists() and any(folder.iterdir()) and not _is_model(folder):
        raise InputError(f"{folder} holds files that are not a model. Choose another folder.")
    with staged(folder) as partial:
        partial.mkdir()
        yield partial
        # People read the training record, and no model does.
        unread = (DESCRIPTION, TRAINING_RECORD)
        files = {name: x for name, x in file_hashes(partial).items() if name not in unread}
        header = {"format_version": FORMAT_VERSION, "kind": kind}
        write_json(partial / DESCRIPTION, header | dict(description) | header | {"sha256": files})


def copy_model(folder: Path, copy: Path) -> None:
    """Without the files' modes, since an installed or cached model may be read-only."""
    for path in model_files(folder):
        if not any(part.startswith(".") for part in path.relative_to(folder).parts):
            (copy / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / path.relative_to(folder))


@contextmanager
def loading(folder: Path) -> Iterator[dict[str, Any]]:
    """Yield the model's description. A file that fails to load in the block is a clear error."""
    if not _is_model(folder):
        raise InputError(
            f"{folder} is not a model folder: it has no {DESCRIPTION}. Name one that ships "
            f"({', '.join(sorted(x.name for x in SHIPPED.iterdir()))}), or one under models/."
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
    except (OSError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError) as error:
        raise damaged(folder, f"{type(error).__name__}: {error}") from error


def check_files(folder: Path) -> None:
    """Refuse a folder whose files are not those that were saved."""
    with loading(folder) as description:
        for name, expected in dict(description.get("sha256", {})).items():
            if not (folder / name).is_file():
                raise damaged(folder, f"{name} is missing")
            if _sha256(folder / name) != expected:
                raise damaged(folder, f"{name} has changed since it was saved")
        if "sha256" not in description and (cause := silent_damage(folder)):
            raise damaged(folder, cause)


def damaged(folder: Path, cause: str) -> InputError:
    return InputError(
        f"The model in {folder} is damaged or incomplete ({cause}). "
        "Copy the whole folder again, or restore it with `dvc checkout`."
    )


def read_calibration(folder: Path) -> Calibration | None:
    if not (folder / CALIBRATION).exists():
        return None
    with loading(folder):
        return Calibration(**json.loads((folder / CALIBRATION).read_bytes()))


def save_calibrated(model: Path, calibration: Calibration, output: Path) -> None:
    with loading(model) as description:
        kind = description["kind"]
    with saving(output, kind, description) as partial:
        copy_model(model, partial)
        write_json(partial / CALIBRATION, calibration.model_dump())


def _is_model(folder: Path) -> bool:
    return (folder / DESCRIPTION).is_file()


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
