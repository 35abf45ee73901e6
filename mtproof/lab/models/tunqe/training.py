"""Fine-tuning TUNQE on labelled segments."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from mtproof.corpus.segment import Segment
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import translation_loss
from mtproof.lab.models.tunqe import word_weights
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.model import PREDICTION_BATCH_TOKENS, Tunqe
from mtproof.lab.models.tunqe.network import Example
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import best_device, mixed_precision, tag_loss
from mtproof.lab.training.batching import token_batches
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.lab.words.subwords import flatten
from mtproof.stats.sentences import pearson
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track

FrozenStates = dict[Segment, Tensor]
"""The output of one BERT's frozen layers. Runs that differ only in their seed can share it."""


def cached_examples(
    model: Tunqe, segments: Sequence[Segment], known: FrozenStates
) -> list[Example]:
    """Adds to `known` what it lacks."""
    examples = {segment: model.example(segment) for segment in segments}
    if bert := model.network.bert:
        new = [
            (segment, x.bert) for segment, x in examples.items() if x.bert and segment not in known
        ]
        batches = token_batches([len(x.ids) for _, x in new], PREDICTION_BATCH_TOKENS)
        for batch in track(batches, "Caching BERT's frozen layers, batch"):
            with mixed_precision(best_device(), model.config.training.mixed_precision):
                frozen = bert.frozen([new[index][1] for index in batch])
            for index, states in zip(batch, frozen, strict=True):
                known[new[index][0]] = states.to("cpu", torch.float16)
        for segment, example in examples.items():
            example.bert_frozen = known[segment]
    return [examples[segment] for segment in segments]


class TunqeTask:
    def __init__(
        self,
        model: Tunqe,
        training_set: Sequence[Segment],
        dev: Sequence[Segment],
        frozen: FrozenStates,
    ) -> None:
        self._frozen = frozen
        self.model = model
        self.network = model.network
        self._segments, self._examples = self._prepare(training_set, "train")
        self._dev_segments, self._dev_examples = self._prepare(dev, "dev")
        self.lengths = list(map(len, self._examples))
        if model.config.tag_weight and not any(segment.tags for segment in self._segments):
            raise InputError(
                "tag_weight needs tags or post-edits in the training corpus, which has only HTER. "
                "Add them, or set tag_weight and tag_share to 0."
            )
        self._post_edits = self._post_edit_pieces() if model.config.post_edit_weight else {}

    def _post_edit_pieces(self) -> dict[int, list[int]]:
        """By the segment's index, of those that have one that fits."""
        encode, limit = (
            self.model.vocabulary.target_pieces,
            self.model.pretraining.network.max_pieces,
        )
        pieces = (flatten(encode((x.reference or "").split())) for x in self._segments)
        if usable := {index: own for index, own in enumerate(pieces) if 0 < len(own) < limit}:
            return usable
        raise InputError(
            "post_edit_weight needs post-edits or references in the training corpus. "
            "Add them, or set it to 0."
        )

    def _prepare(
        self, segments: Sequence[Segment], split: str
    ) -> tuple[list[Segment], list[Example]]:
        usable = [s for s in segments if s.source and s.mt and self.model.fits(s)]
        if not usable:
            raise InputError(f"No {split} segment fits the model. Raise the network's max_pieces.")
        if len(usable) < len(segments):
            report(f"Leaving out {len(segments) - len(usable)} empty or overlong {split} segments")
        return usable, cached_examples(self.model, usable, self._frozen)

    def loss(self, batch: list[int]) -> Tensor:
        return self.loss_of_part(batch, batch)

    def loss_of_part(self, part: list[int], batch: list[int]) -> Tensor:
        config = self.model.config
        segments = [self._segments[index] for index in part]
        output = self.network.forward([self._examples[index] for index in part])
        hter = torch.tensor([segment.hter for segment in segments], device=output.hter.device)
        loss = functional.mse_loss(output.hter, hter) * (len(part) / len(batch))
        if config.tag_weight:
            summed = tag_loss(output.tags.flatten(1), self._tags(part))
            loss = loss + config.tag_weight * (summed / max(sum(map(len, self._tags(batch))), 1))
        if edited := [index for index in part if index in self._post_edits]:
            pairs = [(self._examples[index].source, self._post_edits[index]) for index in edited]
            smoothing = self.model.pretraining.label_smoothing
            mean = translation_loss(self.network.transformer, pairs, smoothing)
            share = self._edited_pieces(part) / self._edited_pieces(batch)
            loss = loss + config.post_edit_weight * share * mean
        return loss

    def _edited_pieces(self, batch: list[int]) -> int:
        """With each EOS."""
        return sum(len(self._post_edits[x]) + 1 for x in batch if x in self._post_edits)

    def _tags(self, batch: list[int]) -> list[tuple[bool, ...]]:
        return [(self._segments[index].tags or ())[1:] for index in batch]

    def check(self) -> Check:
        predicted = np.array(self.model.predict_hter(self._dev_examples))
        gold = np.array([segment.hter for segment in self._dev_segments])
        correlation, error = pearson(gold, predicted), float(np.mean((gold - predicted) ** 2))
        # Constant predictions have no correlation, but a diverged network must not pass for them.
        merit = float(np.nan_to_num(correlation)) if np.isfinite(error) else error
        return Check(merit, {"dev_loss": error, "dev_pearson": merit})


def fine_tune(
    config: Config,
    translator: Translator,
    training_set: Sequence[Segment],
    dev: Sequence[Segment],
    checkpoint: Checkpoint | None = None,
    frozen: FrozenStates | None = None,
) -> tuple[Tunqe, dict[str, Any]]:
    """Returns the model, which takes over the translator's network, and its run's record."""
    bert = PretrainedEncoder.download(config.bert) if config.bert else None
    torch.manual_seed(config.training.seed)
    model = Tunqe(config, translator, bert)
    model.network.to(best_device())
    scales = {
        "transformer": config.transformer_rate_scale,
        "bert": config.bert_rate_scale,
        "word_weights": word_weights.RATE_SCALE,
    }
    task = TunqeTask(model, training_set, dev, {} if frozen is None else frozen)
    return model, train(task, config.training, checkpoint, scales)
