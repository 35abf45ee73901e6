"""Fine-tuning the encoder and its heads on all four levels at once."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import model_folder
from mtproof.lab.models.multitask import saved
from mtproof.lab.models.multitask.config import Config
from mtproof.lab.models.multitask.damage import added_segments
from mtproof.lab.models.multitask.heads import Heads, Output
from mtproof.lab.models.multitask.inputs import Example, Reader
from mtproof.lab.models.multitask.model import encode_exactly, probabilities
from mtproof.lab.models.multitask.synthesis import synthetic_segments
from mtproof.lab.models.objective import Judged, best_thresholds, dev_check, joint_loss
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import best_device, mixed_precision
from mtproof.lab.networks.weight_changes import fingerprint
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.languages import LanguagePair

ByPair = Mapping[LanguagePair, Sequence[Segment]]


class Network(nn.Module):
    def __init__(self, encoder: PretrainedEncoder, heads: Heads) -> None:
        super().__init__()
        self.encoder, self.heads = encoder, heads


class MultitaskTask:
    def __init__(self, config: Config, network: Network, training_set: ByPair, dev: ByPair) -> None:
        self.config, self.network = config, network
        self.max_pieces = min(config.max_pieces, network.encoder.max_pieces)
        self._read, random = Reader.of(network.encoder), Random(config.training.seed)
        shares = config.damaged_share, config.post_edit_share
        real = [segment for segments in training_set.values() for segment in segments]
        added = [x for own in training_set.values() for x in added_segments(own, *shares, random)]
        self._segments, self._examples = self._usable([*real, *added], "train")
        self._dev = {pair: self._usable(own, f"{pair} dev") for pair, own in dev.items()}
        self._frozen: dict[int, Tensor] = {}
        self.lengths = [len(example.ids) for example in self._examples]
        self.last_judged: dict[LanguagePair, Judged] = {}

    def _usable(self, rows: Sequence[Segment], split: str) -> tuple[list[Segment], list[Example]]:
        read = ((x, self._read(x)) for x in rows if x.source and x.mt)
        usable = [(x, example) for x, example in read if len(example.ids) <= self.max_pieces]
        if not usable:
            raise InputError(f"No {split} segment fits the model. Raise its max_pieces.")
        if len(usable) < len(rows):
            report(f"Leaving out {len(rows) - len(usable)} empty or overlong {split} segments")
        return [x for x, _ in usable], [example for _, example in usable]

    def loss(self, batch: list[int]) -> Tensor:
        return self.loss_of_part(batch, batch)

    def loss_of_part(self, part: list[int], batch: list[int]) -> Tensor:
        output = self._output(part)
        judged, whole = ([self._segments[index] for index in rows] for rows in (part, batch))
        loss = joint_loss(output[:4], judged, whole, self.config.sentence_weight)
        own = (self._segments[index].alignment or () for index in part)
        links = [(row, i, j) for row, each in enumerate(own) for i, j in each]
        rows, sources, targets = torch.tensor(links, dtype=torch.long).reshape(-1, 3).T
        count = sum(len(self._segments[index].alignment or ()) for index in batch)
        attended = output.links[rows, sources, targets].sum() / max(count, 1)
        return loss - self.config.alignment_weight * attended

    def _output(self, part: list[int]) -> Output:
        encoder, examples = self.network.encoder, [self._examples[index] for index in part]
        cache = self._frozen if self.config.cache_frozen else {}
        if missing := [index for index in part if index not in cache]:
            states = encoder.frozen([self._examples[index].for_encoder for index in missing])
            place = "cpu" if self.config.cache_frozen else None
            cache.update(zip(missing, (x.to(place, torch.float16) for x in states), strict=True))
        return self.network.heads.forward(encoder([cache[index] for index in part]), examples)

    def judge_dev(self) -> dict[LanguagePair, Judged]:
        def encode(examples: Sequence[Example]) -> Tensor:
            with mixed_precision(best_device(), self.config.training.mixed_precision):
                return encode_exactly(self.network.encoder, examples)

        return {
            pair: list(zip(rows, probabilities(encode, self.network.heads, examples), strict=True))
            for pair, (rows, examples) in self._dev.items()
        }

    def check(self) -> Check:
        self.last_judged = self.judge_dev()
        return dev_check(self.last_judged.values())


def starting_network(config: Config) -> tuple[Network, str]:
    """And its base encoder's fingerprint."""
    if not config.start:
        encoder = saved.base_encoder(config)
        torch.manual_seed(config.training.seed)
        return Network(encoder, Heads(encoder.width, config.hidden)), fingerprint(encoder.model)
    folder = model_folder(config.start)
    start = saved.read_description(folder)
    for key in ("encoder", "layers", "hidden"):
        if (wanted := getattr(start.config, key)) != getattr(config, key):
            raise InputError(f"A model that starts from {config.start} needs {key}: {wanted}.")
    encoder = saved.load_encoder(folder, start, config)
    return Network(encoder, saved.load_heads(folder, start)), start.base


class Trained(NamedTuple):
    description: saved.Description
    network: Network
    record: dict[str, Any]

    def save(self, folder: Path) -> None:
        parts = self.network.encoder, self.network.heads
        saved.save_model(folder, self.description, *parts, self.record)


def _learn_synthetic(
    config: Config, network: Network, real: ByPair, dev: ByPair, checkpoint: Checkpoint | None
) -> dict[str, Any]:
    """Apart from the real segments, since a mixture of the two spoils the sentence scores."""
    random, rounds = Random(config.training.seed), config.synthetic_rounds
    made = {pair: synthetic_segments(own, rounds, random) for pair, own in real.items()}
    faulty = [bool(x.hter) for own in made.values() for x in own]
    if not any(faulty):
        raise InputError("synthetic_rounds needs post-edits that differ from the MT. Set it to 0.")
    report(f"Learning first from {len(faulty)} synthetic segments, {sum(faulty)} with errors")
    plain = {"cache_frozen": False, "damaged_share": 0, "post_edit_share": 0}
    task = MultitaskTask(config.model_copy(update=plain), network, made, dev)
    once = config.training.model_copy(update={"max_epochs": 1, "checks_per_epoch": 1})
    return train(task, once, checkpoint, {"heads": config.head_rate_scale}, save_at_end=True)


def fine_tune(
    config: Config, training_set: ByPair, dev: ByPair, checkpoint: Checkpoint | None = None
) -> Trained:
    network, base = starting_network(config)
    for module in network.encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = config.dropout
    task = MultitaskTask(config, network.to(best_device()), training_set, dev)
    network.eval()
    with torch.no_grad():
        at_start = task.check() if config.start else None
    earlier: dict[str, Any] = {}
    if config.synthetic_rounds:
        own = checkpoint and Checkpoint(checkpoint.folder / "synthetic")
        earlier["synthetic"] = _learn_synthetic(config, network, training_set, dev, own)
    record = train(task, config.training, checkpoint, {"heads": config.head_rate_scale}) | earlier
    if config.start and at_start:
        figures = {name: round(value, 4) for name, value in at_start.figures.items()}
        figures["dev_score"] = round(at_start.merit, 4)
        record["curve"].insert(0, {"update": 0, "epoch": 0, "train_loss": None} | figures)
    kept_last = record["best_update"] == record["updates"] and task.last_judged
    judged = task.last_judged if kept_last else task.judge_dev()
    thresholds = best_thresholds([row for own in judged.values() for row in own])
    pairs = {str(pair): best_thresholds(own) for pair, own in judged.items()}
    if config.start and at_start and not _is_better(dev_check(judged.values()), at_start):
        report(f"warning: fine-tuning did not beat {config.start} on dev, so that model is kept.")
        start = saved.read_description(model_folder(config.start))
        network, thresholds, pairs = starting_network(config)[0], start.thresholds, start.pairs
        record["best_update"] = 0
    description = saved.Description(
        config=config,
        width=network.encoder.width,
        max_pieces=task.max_pieces,
        base=base,
        thresholds=thresholds,
        pairs=pairs,
    )
    return Trained(description, network, record)


def _is_better(tuned: Check, start: Check) -> bool:
    """Better tags do not make up for worse scores, which approval rests on."""
    pearsons = tuned.figures["dev_pearson"], start.figures["dev_pearson"]
    return tuned.merit > start.merit and pearsons[0] >= pearsons[1]
