"""The Mask-CURRENT network with its vocabulary: the paper's re-decoding, saving and loading."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch

from mtproof.engine.folder import TRAINING_RECORD, saving
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.networks.config import MaskCurrentConfig
from mtproof.lab.networks.cross_entropy import likeliest
from mtproof.lab.networks.mask_current import MaskCurrentTransformer
from mtproof.lab.networks.tensors import padded
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.lab.words.casing import Casing
from mtproof.lab.words.draft import Change, Draft, merge_adjacent
from mtproof.lab.words.subwords import CONTINUES, EOS, PAD, SYMBOLS, UNK, flatten
from mtproof.support.output import write_json

KIND = "redecoder"
_TOKENS_IN_A_PASS = 1500
_MOST_UNKNOWN = 0.4


class Pieces(NamedTuple):
    source: list[int]
    """Ends with EOS."""
    words: list[list[int]]
    """The ids of each word of the translation."""


class Redecoder:
    def __init__(self, sizes: MaskCurrentConfig, vocabulary: Vocabulary, casing: Casing) -> None:
        self.sizes = sizes
        self.vocabulary = vocabulary
        self.casing = casing
        self.network = MaskCurrentTransformer(sizes, len(vocabulary.source), len(vocabulary.target))
        self.continues = [piece.endswith(CONTINUES) for piece in vocabulary.target.pieces]
        """For each id, whether the word goes on after it."""

    @property
    def device(self) -> torch.device:
        return self.network.decoder.output_weight.device

    def pieces(self, draft: Draft) -> Pieces:
        source = flatten(self.vocabulary.source_pieces(draft.source))
        return Pieces([*source, EOS], self.vocabulary.target_pieces(draft.words))

    def fits(self, pieces: Pieces) -> bool:
        return _length(pieces) <= self.sizes.max_pieces

    def knows(self, pieces: Pieces) -> bool:
        """False for text in another script, as when the two sides are swapped."""
        sides = [x == UNK for x in pieces.source[:-1]], [UNK in word for word in pieces.words]
        return all(sum(unknown) <= _MOST_UNKNOWN * len(unknown) for unknown in sides)

    def redecode(self, segments: Sequence[Pieces]) -> list[list[Change]]:
        """The changes that make every piece the network's likeliest."""
        batches = token_batches(list(map(_length, segments)), _TOKENS_IN_A_PASS)
        return map_batches(self._redecode, segments, batches)

    @torch.inference_mode()
    def _redecode(self, batch: list[Pieces]) -> list[list[Change]]:
        sources = padded([x.source for x in batch], PAD, self.device)
        targets = padded([[EOS, *flatten(x.words)] for x in batch], PAD, self.device)
        # The last row would predict the end, which stays where it is.
        states = self.network(sources, targets)[:, :-1][targets[:, 1:] != PAD]
        ids, probabilities = likeliest(states, self.network.decoder.output_weight, len(SYMBOLS))
        chosen = zip(ids.tolist(), probabilities.tolist(), strict=True)
        return [
            self._changes(x.words, [[next(chosen) for _ in word] for word in x.words])
            for x in batch
        ]

    def _changes(
        self, words: Sequence[list[int]], chosen: Sequence[list[tuple[int, float]]]
    ) -> list[Change]:
        """New pieces may join words, so a change runs to where both spellings end a word."""
        changes = []
        start, run = 0, list[tuple[int, float]]()
        for end, (word, choices) in enumerate(zip(words, chosen, strict=True), 1):
            if UNK in word:  # The network cannot spell this word, so it keeps its own spelling.
                start = end
                continue
            run += choices
            if self.continues[run[-1][0]] and end < len(words) and UNK not in words[end]:
                continue
            ids = [index for index, _ in run]
            if ids != flatten(words[start:end]):
                spelt = self.casing.spell(self.vocabulary.target.decode(ids))
                changes.append(Change(start, end, tuple(spelt), min(p for _, p in run)))
            start, run = end, []
        return merge_adjacent(changes)

    def save(self, folder: Path, record: Mapping[str, Any]) -> None:
        with saving(folder, KIND, self.description()) as partial:
            self.save_parts(partial)
            write_json(partial / TRAINING_RECORD, record)

    def description(self) -> dict[str, Any]:
        return {"sizes": self.sizes.model_dump()}

    def save_parts(self, folder: Path) -> None:
        self.vocabulary.save(folder)
        self.casing.save(folder)
        save_weights(self.network, folder)

    @classmethod
    def from_parts(cls, folder: Path, description: Mapping[str, Any]) -> Self:
        sizes = MaskCurrentConfig(**description["sizes"])
        model = cls(sizes, Vocabulary.load(folder), Casing.load(folder))
        load_weights(model.network, folder)
        return model


def _length(pieces: Pieces) -> int:
    return max(len(pieces.source), 1 + sum(map(len, pieces.words)))
