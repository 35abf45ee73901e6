"""Proofread machine translation without a reference."""

from os import PathLike
from typing import TYPE_CHECKING

from mtproof.support.errors import InputError
from mtproof.support.old_project import explain_old_project

if TYPE_CHECKING:
    from mtproof.lab.door import Mender
    from mtproof.tasks.scorer import Scorer

__version__ = "0.2.0"
__all__ = ["InputError", "load", "load_redecoder"]

explain_old_project()


def load(
    model: str | PathLike[str] = "ready",
    *,
    exact: bool = False,
    glossary: str | PathLike[str] | None = None,
) -> "Scorer":
    """Open a quality estimation model: a folder, or the one that ships. `exact` turns off int8.

    `glossary` is a TBX, CSV or XLSX file of terms that translations must keep to.
    """
    from mtproof.tasks.scorer import Scorer  # Late, so that the command starts at once.

    return Scorer.load(model, exact=exact, glossary=glossary)


def load_redecoder(model: str | PathLike[str]) -> "Mender":
    """Open the re-decoder saved in a folder."""
    from mtproof.lab import door

    return door.Mender.load(model)
