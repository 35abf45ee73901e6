"""The translation Transformer with its vocabulary: translating, saving and loading."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from mtproof.engine.folder import TRAINING_RECORD, loading, saving
from mtproof.lab.models.translator.config import Engine, PretrainConfig
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.networks.beam import beam_search
from mtproof.lab.networks.tensors import padded
from mtproof.lab.networks.transformer import Transformer
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.lab.words.subwords import EOS, PAD, flatten
from mtproof.support.errors import InputError
from mtproof.support.output import write_json

KIND = "translator"
TOKENS_IN_A_SEARCH = 6000


class Translator:
    def __init__(self, config: PretrainConfig, vocabulary: Vocabulary) -> None:
        self.config = config
        self.vocabulary = vocabulary
        self.network = Transformer(config.network, len(vocabulary.source), len(vocabulary.target))

    def translate(
        self, sources: Sequence[Sequence[str]], beam: int = 5, engine: Engine = Engine.TORCH
    ) -> list[list[str]]:
        """Words to words. A source longer than the network's window is translated in parts."""
        window = self.config.network.max_pieces - 1
        owners, parts = [], []
        for owner, words in enumerate(sources):
            ids = flatten(self.vocabulary.source_pieces(words))
            for start in range(0, len(ids), window):
                owners.append(owner)
                parts.append([*ids[start : start + window], EOS])
        outputs = map_batches(
            lambda rows: self._search(rows, beam, engine),
            parts,
            token_batches([len(part) for part in parts], TOKENS_IN_A_SEARCH // beam),
        )
        translations: list[list[str]] = [[] for _ in sources]
        for owner, ids in zip(owners, outputs, strict=True):
            translations[owner] += self.vocabulary.target.decode(ids)
        return translations

    def _search(self, rows: list[list[int]], beam: int, engine: Engine) -> list[list[int]]:
        device = next(self.network.parameters()).device
        if engine == Engine.TORCH or (engine == Engine.AUTO and device.type != "cpu"):
            return beam_search(self.network, padded(rows, PAD, device), beam)
        return self._fast_search(rows, beam)

    @cached_property
    def _fast_search(self) -> Callable[[list[list[int]], int], list[list[int]]]:
        from mtproof.lab.networks.ctranslate import FastSearch

        return FastSearch(self.network, self.config.network)

    def save(self, folder: Path, record: Mapping[str, Any]) -> None:
        with saving(folder, KIND, {"config": self.config.model_dump()}) as partial:
            self.vocabulary.save(partial)
            save_weights(self.network, partial, self.config.half_weights)
            write_json(partial / TRAINING_RECORD, record)

    @classmethod
    def load(cls, folder: Path) -> Self:
        with loading(folder) as description:
            if description["kind"] != KIND:
                raise InputError(
                    f"{folder} holds a {description['kind']} model, which does not translate. "
                    "Use the one that the pipeline writes to models/transformer."
                )
            model = cls(PretrainConfig(**description["config"]), Vocabulary.load(folder))
            load_weights(model.network, folder)
        return model
