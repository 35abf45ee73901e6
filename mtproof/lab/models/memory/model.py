"""Predicting with a memory model, and its folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import torch
from safetensors.numpy import load_file, save

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import TRAINING_RECORD, loading, saving
from mtproof.engine.model import Estimate
from mtproof.lab.models.levels import LEVELS, Probabilities, Thresholds, unpadded
from mtproof.lab.models.memory.config import Config
from mtproof.lab.models.memory.counts import Counts
from mtproof.lab.models.memory.inputs import Example, describe, read
from mtproof.lab.models.memory.network import Network
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.results.result import Level
from mtproof.support.output import write_json
from mtproof.text.alignment import MOST_WORDS, Aligner
from mtproof.text.languages import LanguagePair, parse_pair

_COUNTS = ("source_counts.safetensors", "mt_counts.safetensors")
_BATCH_TOKENS = 4096


def fits(segment: Segment) -> bool:
    return max(len(segment.source.split()), len(segment.mt.split())) <= MOST_WORDS


@torch.no_grad()
def probabilities(network: Network, examples: Sequence[Example]) -> list[Probabilities]:
    def of_batch(batch: list[Example]) -> list[Probabilities]:
        return unpadded(network(batch), [(len(x.source), len(x.mt)) for x in batch])

    lengths = [max(len(x.source), len(x.mt)) for x in examples]
    return map_batches(of_batch, examples, token_batches(lengths, _BATCH_TOKENS))


@dataclass(frozen=True)
class Memory:
    config: Config
    pair: LanguagePair
    aligner: Aligner
    counts: Sequence[Counts]
    network: Network
    thresholds: Thresholds
    levels: ClassVar[tuple[Level, ...]] = LEVELS

    def fits(self, segment: Segment) -> bool:
        return fits(segment)

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        examples = [describe(read(x.source, x.mt, self.aligner), self.counts) for x in segments]
        return [x.estimate(self.thresholds) for x in probabilities(self.network, examples)]

    def save(self, folder: Path, record: Mapping[str, Any]) -> None:
        description = {"pair": str(self.pair), "config": self.config.model_dump()}
        with saving(folder, "memory", description | {"thresholds": self.thresholds}) as partial:
            for name, counts in zip(_COUNTS, self.counts, strict=True):
                (partial / name).write_bytes(save(counts._asdict()))
            self.aligner.save(partial)
            save_weights(self.network, partial)
            write_json(partial / TRAINING_RECORD, record)


def load(folder: Path) -> Memory:
    with loading(folder) as found:
        config, pair = Config(**found["config"]), parse_pair(found["pair"])
        counts, network = [Counts(**load_file(folder / name)) for name in _COUNTS], Network(config)
        load_weights(network, folder)
        return Memory(config, pair, Aligner.load(folder), counts, network, found["thresholds"])
