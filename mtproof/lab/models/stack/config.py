"""One entry of the `stack` section of params.yaml."""

from pydantic import Field, PositiveFloat

from mtproof.support.settings import Settings


class Config(Settings):
    members: list[str] = Field(min_length=2, max_length=2)
    """DVC needs a fixed number of dependencies. For more, make a stack one of the members."""
    inverse_regularization: PositiveFloat = 1.0
