"""Training a model of meaning, from nothing or from another."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from mtproof.engine.folder import model_folder
from mtproof.engine.meaning.network import ALARM, CATEGORY, SEVERITY, Output
from mtproof.engine.meaning.saved import (
    USUAL,
    Blend,
    Description,
    encoder_of,
    open_encoder,
    read_model,
)
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.config import Config
from mtproof.lab.models.meaning.dev import UNCHOSEN, Judged, dev_check, thresholds
from mtproof.lab.models.meaning.examples import Example, examples_of, forward
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.network import Network, saved_network
from mtproof.lab.models.meaning.objective import loss_of, targets_of
from mtproof.lab.models.meaning.saving import save_model
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.support.streams import chunks

_ROWS_OF_A_GROUP = 6
_SURELY_REVERSED = 2.5
"""In standard errors of a correlation."""
_ERROR_COLUMNS = [ALARM, *range(SEVERITY.start, CATEGORY.stop)]


class _Learnt(nn.Module):
    def __init__(self, network: Network, sets: int) -> None:
        super().__init__()
        self.reader, self.harshness = network, nn.Parameter(torch.zeros(sets))


class MeaningTask:
    """An item is a few translations of one source, so that a batch can learn their order."""

    def __init__(
        self,
        config: Config,
        network: Network,
        encoder: FrozenEncoder,
        examples: Sequence[Example],
        dev: Sequence[Example],
        blend: Blend,
    ) -> None:
        self._blend = blend
        self._weights, self._encoder, self._examples, self._dev = (
            config.weights,
            encoder,
            examples,
            dev,
        )
        self._targets = targets_of([each.row for each in examples], config.weights)
        sets = 1 + max(target.raters for target in self._targets)
        self.network = _Learnt(network, sets).to(best_device())
        self._start = deepcopy(network).eval() if config.start else None
        groups: dict[tuple[str, str], list[int]] = {}
        for place, each in enumerate(examples):
            groups.setdefault((each.row.set, each.row.group), []).append(place)
        self._items = [own for own in groups.values() for _ in own[:: 2 * _ROWS_OF_A_GROUP]]
        sizes = [np.mean([len(examples[i].features) for i in own]) for own in self._items]
        taken = [min(len(own), _ROWS_OF_A_GROUP) for own in self._items]
        # Equal lengths give batches that mix the sets. `forward` sorts each batch's rows.
        self.lengths = [round(np.dot(sizes, taken) / len(taken))] * len(taken)

    def loss(self, batch: list[int]) -> Tensor:
        places = []
        for own in (self._items[item] for item in batch):
            # Neighbours in a planted group differ least, so they are drawn together.
            places += np.roll(own, int(torch.randint(len(own), ())))[:_ROWS_OF_A_GROUP].tolist()
        examples, targets = [self._examples[i] for i in places], [self._targets[i] for i in places]
        outputs = forward(self.network.reader, examples, self._encoder.cache)
        rows, labels = [x.row for x in examples], [x.labels for x in examples]
        loss = loss_of(outputs, rows, labels, targets, self.network.harshness, self._weights)
        if not self._start:
            return loss
        with torch.no_grad():
            before = forward(self._start, examples, self._encoder.cache).pieces
        unmarked = np.concatenate([[x.row.errors is None] * len(x.features) for x in examples])
        drift = (outputs.pieces - before)[unmarked][:, _ERROR_COLUMNS]
        return loss + self._weights.start * drift.square().sum() / before[:, _ERROR_COLUMNS].numel()

    @torch.no_grad()
    def judge_dev(self) -> list[Judged]:
        self.network.eval()
        judged = []
        for examples in chunks(self._dev):
            logits, hters = forward(self.network.reader, examples, self._encoder.cache)
            parts = logits.cpu().split([len(each.features) for each in examples])
            for each, own, hter in zip(examples, parts, hters.tolist(), strict=True):
                source, mt = map(self._encoder.split, (each.row.source, each.row.mt))
                judged.append(Judged(each.row, source, mt, Output(own.numpy(), hter)))
        return judged

    def check(self) -> Check:
        return dev_check(self.judge_dev(), self._blend)


def new_network(config: Config, examples: Sequence[Example], states: int) -> Network:
    torch.manual_seed(config.training.seed)
    some = examples[:: 1 + len(examples) // 5000]
    features = torch.from_numpy(np.concatenate([each.features for each in some])).float()
    network = Network(states, features.shape[1], config.width, config.blocks, config.dropout)
    network.feature_means, network.feature_spreads = features.mean(0), features.std(0) + 0.01
    return network


def train_meaning(
    config: Config,
    rows: Sequence[Row],
    dev_rows: Sequence[Row],
    folder: Path,
    checkpoint: Checkpoint | None = None,
) -> None:
    """Save the model in `folder`. A start is kept as it is if no update beats it on dev."""
    start, weights = read_model(model_folder(config.start)) if config.start else (None, {})
    name, layers = (
        (start.encoder, start.layers) if start else (config.encoder, sorted(config.layers))
    )
    base = encoder_of(model_folder(config.start or ""), start) if start else open_encoder(name)
    encoder = FrozenEncoder(base, layers, weights.get(USUAL))
    examples, dev = examples_of(rows, encoder, "train"), examples_of(dev_rows, encoder, "dev")
    if start:
        network = saved_network(weights, config.dropout)
    else:
        network = new_network(config, examples, len(layers) * base.width)
    blend = start.blend if start else Blend()
    task = MeaningTask(config, network, encoder, examples, dev, blend)
    at_start = task.check() if start else None
    only_scored = all(x.row.hter is None and x.row.penalty is None for x in dev)
    if at_start and only_scored and at_start.merit < -_SURELY_REVERSED / len(dev) ** 0.5:
        raise InputError(
            f"The higher a dev row's score, the worse {config.start} finds it. A higher score "
            "must mean a better translation, so put a minus sign before penalties."
        )
    record: dict[str, Any] = train(task, config.training, checkpoint, {"harshness": 10})
    judged = task.judge_dev()
    if at_start:
        record["start"] = at_start.figures | {"dev_score": round(at_start.merit, 4)}
    if at_start and at_start.merit >= dev_check(judged, blend).merit:
        report(f"No update beat {config.start} on dev, so its weights are kept")
        network.load_state_dict(saved_network(weights, config.dropout).state_dict())
        judged, record["best_update"] = task.judge_dev(), 0
    before = start.model_dump(include=set(UNCHOSEN)) if start else UNCHOSEN
    description = Description(
        encoder=name,
        fingerprint=base.fingerprint,
        layers=layers,
        pairs=sorted({each.row.pair for each in examples}.union(start.pairs if start else ())),
        blend=blend,
        **thresholds(judged, config.false_alarms, before),
    )
    record = {"config": config.model_dump()} | record
    save_model(folder, description, network, encoder.usual, base, record)
