"""The guarded re-decoder: choosing changes, saving and loading."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch

from mtproof.engine.folder import TRAINING_RECORD, saving
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.edit_table import EditTable
from mtproof.lab.models.guard.evidence import Evidence
from mtproof.lab.models.guard.features import Features, describe
from mtproof.lab.models.guard.judge import Judge
from mtproof.lab.models.guard.lexicon import Lexicon, may_be_written
from mtproof.lab.models.guard.proposals import Proposers
from mtproof.lab.models.redecoder.model import Redecoder
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.words.draft import Change, Draft
from mtproof.lab.words.subwords import SYMBOLS
from mtproof.support.output import write_json
from mtproof.text.edits import Edit
from mtproof.text.tokens import has_letters

KIND = "guard"
NO_EDITS = 1.0
"""No confidence passes this margin."""
_JUDGE_WEIGHTS = "judge.safetensors"


class Proposal(NamedTuple):
    changes: list[Change]
    features: Features


class Guard:
    def __init__(
        self, config: GuardConfig, redecoder: Redecoder, lexicon: Lexicon, table: EditTable
    ) -> None:
        self.config = config
        self.redecoder, self.lexicon, self.table = redecoder, lexicon, table
        self.judge = Judge(config).to(redecoder.device)
        self.margin = NO_EDITS
        self.own_margins: dict[str, float] = {}
        """The best margin for each dev system."""
        whole_words = [
            index
            for index, piece in enumerate(redecoder.vocabulary.target.pieces)
            if index >= len(SYMBOLS) and piece in lexicon.counts and may_be_written(piece)
        ]
        self._whole_words = torch.tensor(whole_words, dtype=torch.long, device=redecoder.device)

    def edits(self, draft: Draft, margin: float) -> list[Edit]:
        return self.choose(draft, self.propose(draft), margin) if margin < NO_EDITS else []

    @torch.inference_mode()
    def propose(self, draft: Draft, table: EditTable | None = None) -> Proposal:
        evidence = Evidence(draft, self.redecoder, self.lexicon, table or self.table)
        offers = Proposers(evidence, self._whole_words).propose(self.config.proposals)
        return Proposal(list(offers), describe(evidence, offers))

    @torch.inference_mode()
    def choose(self, draft: Draft, proposal: Proposal, margin: float) -> list[Edit]:
        """The surest first, so a higher margin only leaves out some of a lower one's edits."""
        confidences = self.judge(proposal.features).sigmoid().tolist()
        chosen: dict[Change, Edit] = {}
        for confidence, change in sorted(
            zip(confidences, proposal.changes, strict=True), reverse=True
        ):
            if round(confidence, 4) <= margin:
                break
            if not any(_conflict(draft.words, change, other) for other in chosen):
                words = tuple(self.redecoder.casing.spell(change.words))
                for edit in draft.edits([Change(change.start, change.end, words, confidence)]):
                    if draft.keeps_protected([*chosen.values(), edit]):
                        chosen[change] = edit
        return sorted(chosen.values(), key=lambda edit: edit.start)

    def save(self, folder: Path, record: Mapping[str, Any]) -> None:
        margins = {"margin": self.margin, "own_margins": self.own_margins}
        description = margins | {"config": self.config.model_dump()} | self.redecoder.description()
        with saving(folder, KIND, description) as partial:
            self.redecoder.save_parts(partial)
            self.lexicon.save(partial)
            self.table.save(partial)
            save_weights(self.judge, partial, file=_JUDGE_WEIGHTS)
            write_json(partial / TRAINING_RECORD, record)

    @classmethod
    def from_parts(cls, folder: Path, description: Mapping[str, Any]) -> Self:
        config, redecoder = description["config"], Redecoder.from_parts(folder, description)
        model = cls(GuardConfig(**config), redecoder, Lexicon.load(folder), EditTable.load(folder))
        load_weights(model.judge, folder, _JUDGE_WEIGHTS)
        model.margin, model.own_margins = float(description["margin"]), description["own_margins"]
        return model


def _conflict(words: Sequence[str], first: Change, second: Change) -> bool:
    """Each was judged as the only change, which fails for neighbours and for a word in common."""
    if first.start <= second.end and second.start <= first.end:
        return True
    removed = {*words[first.start : first.end]} & {*words[second.start : second.end]}
    return has_letters([*removed, *({*first.words} & {*second.words})])
