"""Judge machine translation without a reference."""

from os import PathLike
from typing import TYPE_CHECKING

from mtproof.support.errors import InputError

if TYPE_CHECKING:
    from mtproof.review.scorer import Scorer

__version__ = "0.1.0"
__all__ = ["InputError", "load"]


def load(model: str | PathLike[str]) -> "Scorer":
    """Open the quality estimation model saved in a folder."""
    from mtproof.review.scorer import Scorer  # It brings torch, which takes seconds.

    return Scorer.load(model)
