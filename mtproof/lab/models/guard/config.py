"""One entry of the `guard` section of params.yaml."""

from typing import Literal, Self

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from mtproof.lab.networks.config import Dropout
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings
from mtproof.text.alignment import AlignerConfig

Goal = Literal["bleu", "ter"]


class ProposalConfig(Settings):
    """How many changes each proposer may offer for a segment. 0 turns it off."""

    replacements: NonNegativeInt = 8
    insertions: NonNegativeInt = 6
    deletions: NonNegativeInt = 5
    repeats: NonNegativeInt = 6
    untranslated: NonNegativeInt = 12
    table: NonNegativeInt = 12

    @model_validator(mode="after")
    def _one_is_on(self) -> Self:
        if not any(most for _, most in self):
            raise ValueError("at least one proposer must be above 0")
        return self


class GuardConfig(Settings):
    redecoder: str = "transredecoder"
    metric: Goal = "bleu"
    """What the judge learns to improve, and the margins are chosen by."""
    edit_cost: NonNegativeFloat = 0.1
    """What a change must gain, in words, to be worth making."""
    max_loss: NonNegativeFloat = 0.05
    """The most that any dev system may lose at the default margin."""
    proposals: ProposalConfig = ProposalConfig()
    lexicon: AlignerConfig = AlignerConfig()
    hidden: PositiveInt = 128
    dropout: Dropout = 0.1
    known_pieces: PositiveInt = 500
    """How many of the commonest pieces the judge tells apart."""
    training: TrainingConfig = TrainingConfig(
        learning_rate=0.003,
        weight_decay=0.05,
        schedule="linear",
        warmup_updates=50,
        batch_tokens=512,
        max_epochs=3,
        average=0.99,
    )
