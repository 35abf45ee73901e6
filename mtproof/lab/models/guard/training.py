"""Training the judge on what each proposed change gains, and choosing the margins on dev."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mtproof.engine.folder import loading
from mtproof.lab.corpora.systems import System
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.examples import Row, read_proposals, rows_of
from mtproof.lab.models.guard.features import Features
from mtproof.lab.models.guard.gains import BleuGains, ter_gains
from mtproof.lab.models.guard.judge import Examples, JudgingTask
from mtproof.lab.models.guard.margins import MARGINS, Gains, best_margin, gains_by_margin
from mtproof.lab.models.guard.model import Guard, Proposal
from mtproof.lab.training.loop import train
from mtproof.stats.translations import Metric, corpus_merit
from mtproof.support.errors import InputError
from mtproof.support.progress import track

Proposed = list[tuple[Row, Proposal]]
"""One system's segments."""


def train_guard(
    config: GuardConfig, folder: Path, training_sets: Sequence[System], dev: Sequence[System]
) -> tuple[Guard, dict[str, Any], dict[str, Gains]]:
    """From the proposals in `folder`. Also returns the run's record, and the gains on dev."""
    with loading(folder / "guard") as description:
        parts = Guard.from_parts(folder / "guard", description)
    torch.manual_seed(config.training.seed)
    guard = Guard(config, parts.redecoder, parts.lexicon, parts.table)
    on_dev = _proposed(guard, dev, folder, "dev")
    examples = _examples(guard, training_sets, _proposed(guard, training_sets, folder, "train"))
    guard.judge.standardize(examples.features)
    task = JudgingTask(guard.judge, examples, _examples(guard, dev, on_dev))
    record = train(task, config.training)
    gains = {
        system.name: _gains(guard, system, proposed)
        for system, proposed in zip(track(dev, "Choosing margins"), on_dev, strict=True)
    }
    guard.margin = best_margin(gains, config.max_loss, [x.name for x in dev if not x.own])
    guard.own_margins = {name: best_margin({name: own}, 0, [name]) for name, own in gains.items()}
    return guard, record, gains


def _proposed(guard: Guard, systems: Sequence[System], folder: Path, split: str) -> list[Proposed]:
    proposals, vocabulary = iter(read_proposals(folder, split)), guard.redecoder.vocabulary
    return [[(row, next(proposals)) for row in rows_of(x, vocabulary)] for x in systems]


def _examples(guard: Guard, systems: Sequence[System], segments: Sequence[Proposed]) -> Examples:
    gains, language = [], guard.redecoder.vocabulary.pair.target
    for system, proposed in zip(systems, segments, strict=True):
        pairs = [(row.words, row.reference) for row, _ in proposed]
        # A Transformer of ours leaves out much of a long sentence.
        by_bleu = guard.config.metric == "bleu"
        gains_of = BleuGains(pairs, language, short=system.own) if by_bleu else ter_gains
        for row, proposal in proposed:
            gains += gains_of(row.words, row.reference, proposal.changes)
    if not gains:
        raise InputError("Nothing in systems.train, or in systems.dev, can be edited. Check them.")
    features = Features.join([proposal.features for own in segments for _, proposal in own])
    return Examples(features, np.array(gains, np.float32) - guard.config.edit_cost)


def _gains(guard: Guard, system: System, proposed: Proposed) -> Gains:
    language, metric = guard.redecoder.vocabulary.pair.target, Metric(guard.config.metric)
    references = [segment.reference for segment in system.segments]
    merit = corpus_merit(references, language, metric, system.tokenized)
    edits = [guard.choose(row.draft, proposal, min(MARGINS)) for row, proposal in proposed]
    return gains_by_margin([segment.mt for segment in system.segments], edits, merit)
