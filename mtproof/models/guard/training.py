"""Training the guard on (source, MT, reference) triples, and choosing its margins on dev."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import torch

from mtproof.corpus.cleaning import sentence_key
from mtproof.corpus.segment import Segment
from mtproof.corpus.systems import System
from mtproof.models.guard.config import GuardConfig
from mtproof.models.guard.edit_table import EditTable
from mtproof.models.guard.features import NO_FEATURES, Features
from mtproof.models.guard.gains import BleuGains, ter_gains
from mtproof.models.guard.judge import Examples, JudgingTask
from mtproof.models.guard.lexicon import Lexicon
from mtproof.models.guard.margins import MARGINS, Gains, best_margin, gains_by_margin
from mtproof.models.guard.model import Guard, Proposal
from mtproof.models.redecoder.model import Redecoder
from mtproof.scoring.translations import Metric, corpus_merit
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track
from mtproof.text.draft import Draft
from mtproof.text.tokens import split_words
from mtproof.training.loop import train

_FOLDS = 5


class Row(NamedTuple):
    draft: Draft
    words: list[str]
    """In the model's spelling, as is the reference."""
    reference: list[str]
    fold: int


Proposed = list[tuple[Row, Proposal]]


def train_guard(
    config: GuardConfig,
    redecoder: Redecoder,
    parallel: Iterable[Segment],
    training_sets: Sequence[System],
    dev: Sequence[System],
) -> tuple[Guard, dict[str, Any], dict[str, Gains]]:
    """Returns the model, its run's record, and what each dev system gains at each margin."""
    guard, proposed = propose_for_training(config, redecoder, parallel, training_sets)
    dev_proposed = {
        system.name: [
            (row, _propose(guard, row))
            for row in track(_rows(redecoder, system), f"Proposing changes to {system.name}")
        ]
        for system in dev
    }
    record = train_judge(guard, proposed, list(dev_proposed.values()))
    return guard, record, choose_margins(guard, dev, dev_proposed)


def propose_for_training(
    config: GuardConfig,
    redecoder: Redecoder,
    parallel: Iterable[Segment],
    systems: Sequence[System],
) -> tuple[Guard, list[Proposed]]:
    text, pair = redecoder.vocabulary.text, redecoder.vocabulary.pair
    report("Learning a lexicon from the parallel text")
    sentences = (
        (text.forms(x.source.split(), pair.source), text.forms(x.reference.split(), pair.target))
        for x in parallel
    )
    lexicon = Lexicon.learn(sentences, config.lexicon)
    rows = [_rows(redecoder, system) for system in systems]
    # Our own Transformer's errors are not those of the text that the table will meet.
    tabled = [row for own, x in zip(rows, systems, strict=True) if not x.own for row in own]

    def table_without(fold: int | None) -> EditTable:
        return EditTable.learn((x.words, x.reference) for x in tabled if x.fold != fold)

    torch.manual_seed(config.training.seed)
    guard = Guard(config, redecoder, lexicon, table_without(None))
    proposed: list[Proposed] = [[] for _ in systems]
    # A table that has seen a row knows its answer, as it will not for a user's text.
    for fold in range(_FOLDS):
        table = table_without(fold)
        held = [(i, row) for i, own in enumerate(rows) for row in own if row.fold == fold]
        for index, row in track(held, f"Proposing changes, fold {fold + 1} of {_FOLDS}"):
            proposed[index].append((row, _propose(guard, row, table)))
    return guard, proposed


def train_judge(
    guard: Guard, training_sets: Sequence[Proposed], dev: Sequence[Proposed]
) -> dict[str, Any]:
    examples = _examples(guard, training_sets, "train"), _examples(guard, dev, "dev")
    guard.judge.standardize(examples[0].features)
    return train(JudgingTask(guard.judge, *examples), guard.config.training)


def choose_margins(
    guard: Guard, dev: Sequence[System], proposed: Mapping[str, Proposed]
) -> dict[str, Gains]:
    gains, language = {}, guard.redecoder.vocabulary.pair.target
    for system in track(dev, "Choosing margins"):
        references = [segment.reference for segment in system.segments]
        merit = corpus_merit(references, language, Metric(guard.config.metric), system.tokenized)
        rows = proposed[system.name]
        edits = [guard.choose(row.draft, proposal, min(MARGINS)) for row, proposal in rows]
        gains[system.name] = gains_by_margin([row.draft.text for row, _ in rows], edits, merit)
    guard.margin = best_margin(gains, guard.config.max_loss)
    guard.own_margins = {name: best_margin({name: own}, 0) for name, own in gains.items()}
    return gains


def _rows(redecoder: Redecoder, system: System) -> list[Row]:
    text, pair = redecoder.vocabulary.text, redecoder.vocabulary.pair
    rows = []
    for segment in system.segments:
        draft = Draft.of(segment.source, segment.mt, pair, system.tokenized)
        reference = split_words(segment.reference, pair.target, system.tokenized)
        fold = crc32(sentence_key(segment.source).encode()) % _FOLDS
        rows.append(
            Row(draft, *(text.forms(x, pair.target) for x in (draft.words, reference)), fold)
        )
    return rows


def _propose(guard: Guard, row: Row, table: EditTable | None = None) -> Proposal:
    draft, model = row.draft, guard.redecoder
    if draft.source and draft.words and model.fits(model.pieces(draft)):
        return guard.propose(draft, table)
    return Proposal([], NO_FEATURES)


def _examples(guard: Guard, systems: Sequence[Proposed], split: str) -> Examples:
    gains, language = [], guard.redecoder.vocabulary.pair.target
    for proposed in systems:
        pairs = [(row.words, row.reference) for row, _ in proposed]
        gains_of = BleuGains(pairs, language) if guard.config.metric == "bleu" else ter_gains
        for row, proposal in proposed:
            gains += gains_of(row.words, row.reference, proposal.changes)
    if not gains:
        raise InputError(f"Nothing in systems.{split} can be edited. Check its corpora.")
    features = Features.join([proposal.features for own in systems for _, proposal in own])
    return Examples(features, np.array(gains, np.float32) - guard.config.edit_cost)
