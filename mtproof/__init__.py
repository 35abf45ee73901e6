"""Judge and mend machine translation without a reference."""

from os import PathLike
from typing import TYPE_CHECKING

from mtproof.support.errors import InputError

if TYPE_CHECKING:
    from mtproof.review.mender import Mender
    from mtproof.review.scorer import Scorer

__version__ = "0.1.0"
__all__ = ["InputError", "load", "load_redecoder"]


def load(model: str | PathLike[str] = "ready", *, exact: bool = False) -> "Scorer":
    """Open a quality estimation model: a folder, or the one that ships. `exact` turns off int8."""
    from mtproof.review.scorer import Scorer  # It brings torch, which takes seconds.

    return Scorer.load(model, exact=exact)


def load_redecoder(model: str | PathLike[str]) -> "Mender":
    """Open the re-decoder saved in a folder."""
    from mtproof.review.mender import Mender

    return Mender.load(model)
