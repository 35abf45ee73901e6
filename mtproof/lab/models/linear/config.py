"""One entry of the `linear` section of params.yaml."""

from pydantic import PositiveFloat, PositiveInt

from mtproof.support.settings import Settings


class Config(Settings):
    inverse_regularization: PositiveFloat = 0.3
    min_count: PositiveInt = 1
