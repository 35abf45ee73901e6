"""Proposing changes to every training and dev segment, which is the slow part of training."""

import json
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from safetensors.numpy import load_file, save

from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.cleaning import sentence_key
from mtproof.lab.corpora.systems import System
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.edit_table import EditTable
from mtproof.lab.models.guard.features import NO_FEATURES, Features
from mtproof.lab.models.guard.lexicon import Lexicon
from mtproof.lab.models.guard.model import Guard, Proposal
from mtproof.lab.models.redecoder.model import Redecoder
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.words.draft import Change, Draft
from mtproof.support.output import json_line, write_lines
from mtproof.support.progress import report, track
from mtproof.text.tokens import split_words

_FOLDS = 5


class Row(NamedTuple):
    draft: Draft
    words: list[str]
    """In the model's spelling, as is the reference."""
    reference: list[str]
    fold: int


def rows_of(system: System, vocabulary: Vocabulary) -> list[Row]:
    rows, pair = [], vocabulary.pair
    for segment in system.segments:
        draft = Draft.of(segment.source, segment.mt, pair, system.tokenized)
        sides = draft.words, split_words(segment.reference, pair.target, system.tokenized)
        words, reference = (vocabulary.text.forms(side, pair.target) for side in sides)
        fold = crc32(sentence_key(segment.source).encode()) % _FOLDS
        rows.append(Row(draft, words, reference, fold))
    return rows


def write_proposals(
    config: GuardConfig,
    redecoder: Redecoder,
    parallel: Iterable[Segment],
    training_sets: Sequence[System],
    dev: Sequence[System],
    folder: Path,
) -> None:
    """Write a guard whose judge is untrained, and what it proposes for both splits."""
    vocabulary = redecoder.vocabulary
    text, (source, target) = vocabulary.text, vocabulary.pair
    report("Learning a lexicon from the parallel text")
    sentences = (
        (text.forms(x.source.split(), source), text.forms(x.reference.split(), target))
        for x in parallel
    )
    lexicon = Lexicon.learn(sentences, config.lexicon)
    # Our own Transformer's errors are not those of the text that the table will meet.
    marked = [(row, x.own) for x in training_sets for row in rows_of(x, vocabulary)]
    rows, tabled = [row for row, _ in marked], [row for row, own in marked if not own]

    def table_without(fold: int | None) -> EditTable:
        return EditTable.learn((x.words, x.reference) for x in tabled if x.fold != fold)

    guard = Guard(config, redecoder, lexicon, table_without(None))
    guard.save(folder / "guard", {})
    proposals = {}
    # A table that has seen a row knows its answer, as it will not for a user's text.
    for fold in range(_FOLDS):
        table, held = table_without(fold), [i for i, row in enumerate(rows) if row.fold == fold]
        for index in track(held, f"Proposing changes, fold {fold + 1} of {_FOLDS}"):
            proposals[index] = _propose(guard, rows[index].draft, table)
    _write(folder / "train", [proposals[index] for index in range(len(rows))])
    rows = [row for system in dev for row in rows_of(system, vocabulary)]
    _write(folder / "dev", [_propose(guard, x.draft) for x in track(rows, "Proposing on dev")])


def read_proposals(folder: Path, split: str) -> list[Proposal]:
    """One for each segment of each system, in order."""
    lines = (folder / f"{split}.jsonl").read_bytes().splitlines()
    changes = [[Change(a, b, tuple(words)) for a, b, words in json.loads(x)] for x in lines]
    features = Features(**load_file(folder / f"{split}.safetensors"))
    spans = pairwise(accumulate(map(len, changes), initial=0))
    return [
        Proposal(own, features.select(slice(start, end)))
        for own, (start, end) in zip(changes, spans, strict=True)
    ]


def _write(prefix: Path, proposals: Sequence[Proposal]) -> None:
    lines = (json_line([change[:3] for change in x.changes]) for x in proposals)
    write_lines(prefix.with_suffix(".jsonl"), lines)
    features = Features.join([proposal.features for proposal in proposals])
    prefix.with_suffix(".safetensors").write_bytes(save(features._asdict()))


def _propose(guard: Guard, draft: Draft, table: EditTable | None = None) -> Proposal:
    model = guard.redecoder
    if draft.source and draft.words and model.fits(x := model.pieces(draft)) and model.knows(x):
        return guard.propose(draft, table)
    return Proposal([], NO_FEATURES)
