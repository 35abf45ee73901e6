"""Training a tagger's networks on tagged segments, and choosing their thresholds on dev."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from mtproof.corpus.segment import Segment
from mtproof.lab.models.tagger.bert_features import cached_config, read_cache
from mtproof.lab.models.tagger.config import Config
from mtproof.lab.models.tagger.inputs import FIRST_WORD, Example, Inputs, Vectors
from mtproof.lab.models.tagger.model import Tagger
from mtproof.lab.models.tagger.network import PREDICTION_BATCH_TOKENS, TaggerNetwork
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import best_device, padded
from mtproof.lab.training.batching import token_batches
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.results.result import Level
from mtproof.stats.tags import GROUPS, best_threshold, f1_mult
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.alignment import Aligner
from mtproof.text.hter import Tags
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig

# Viterbi tags nothing BAD at first, and a falling loss must then still count as progress.
_LOSS_AS_TIE_BREAK = 1e-6


class Materials(NamedTuple):
    """What the earlier stages give a tagger."""

    pair: LanguagePair
    text: TextConfig
    aligner: Aligner
    train: Sequence[Segment]
    dev: Sequence[Segment]
    vectors: Vectors = (None, None)
    bert_cache: Path | None = None


class _Tagged(NamedTuple):
    example: Example
    tags: Tags


class TaggingTask:
    def __init__(
        self, model: Tagger, level: Level, training_set: list[_Tagged], dev: list[_Tagged]
    ) -> None:
        self.network = model.networks[level]
        self.lengths = [len(x.example) for x in training_set]
        self._training_set, self._dev = training_set, dev
        self._positions = GROUPS[level]
        self._decoding = model.decoding
        crf, by_marginals = self.network.crf, model.config.loss == "marginals"
        self._log_likelihood = crf.marginal_log_likelihood if by_marginals else crf.log_likelihood

    def loss(self, batch: list[int]) -> Tensor:
        members = [self._training_set[index] for index in batch]
        return self._losses(members, *self.network([x.example for x in members])).mean()

    def _losses(self, members: Sequence[_Tagged], scores: Tensor, mask: Tensor) -> Tensor:
        tags = padded([x.tags[self._positions] for x in members], 0, scores.device)
        return -self._log_likelihood(scores, tags, mask)

    @torch.no_grad()
    def check(self) -> Check:
        loss, gold, readings = 0.0, [], []
        for batch in token_batches([len(x.example) for x in self._dev], PREDICTION_BATCH_TOKENS):
            members = [self._dev[index] for index in batch]
            output = self.network([x.example for x in members])
            loss += self._losses(members, *output).sum().item() / len(self._dev)
            gold += [tag for x in members for tag in x.tags[self._positions]]
            readings += self.network.decode(*output)
        p_bad = [p for reading in readings for p in reading.p_bad]
        threshold = best_threshold(gold, p_bad)
        scores = {
            "viterbi": f1_mult(gold, [tag for reading in readings for tag in reading.viterbi]),
            "threshold": f1_mult(gold, [p >= threshold for p in p_bad]),
        }
        figures = {f"dev_{decoding}_f1_mult": score for decoding, score in scores.items()}
        merit = scores[self._decoding] - _LOSS_AS_TIE_BREAK * loss
        return Check(merit, {"dev_loss": loss, **figures, "threshold": threshold})


def train_tagger(
    config: Config, materials: Materials, checkpoints: Mapping[str, Checkpoint] | None = None
) -> tuple[Tagger, dict[Level, dict[str, Any]]]:
    """Returns the model, and the record of each network's run. `checkpoints` are by level."""
    pair, text, aligner, training_set, dev, vectors, cache = materials
    for split, segments in (("train", training_set), ("dev", dev)):
        if not any(map(_is_tagged, segments)):
            raise InputError(
                f"A tagger needs tags or post-edits in qe.{split}, which has only HTER. "
                "Add them, or turn the taggers off with `tagger: {}`."
            )
    learned_from = list(filter(_is_tagged, training_set))
    if config.baseline and config.baseline.computed and not any(x.reference for x in learned_from):
        report("warning: qe.train has no post-edits, so the baseline knows no target n-grams.")
    inputs = Inputs.learn(config, pair, text, aligner, vectors, learned_from)
    bert = PretrainedEncoder.download(cached_config(cache)) if cache else None
    torch.manual_seed(config.training.seed)
    model = Tagger(config, inputs, bert)
    splits = _prepare(model, training_set, "train", cache), _prepare(model, dev, "dev", cache)
    records = {}
    for level, network in model.networks.items():
        report(f"Training the tagger of {level}")
        _use_vectors(network, vectors)
        network.to(best_device())
        task, checkpoint = TaggingTask(model, level, *splits), (checkpoints or {}).get(level)
        records[level] = train(task, config.training, checkpoint, _rate_scales(config))
        model.thresholds[level] = task.check().figures["threshold"]
    model.weights.to(best_device()).eval()
    return model, records


def _rate_scales(config: Config) -> dict[str, float]:
    return {
        "encoder": config.encoder_rate_scale,
        **dict.fromkeys(("numbers", "one_hots"), config.baseline_rate_scale),
        **dict.fromkeys(("crf", "bias"), config.crf_rate_scale),
    }


def _is_tagged(segment: Segment) -> bool:
    return bool(segment.source and segment.mt and segment.tags)


def _prepare(
    model: Tagger, segments: Sequence[Segment], split: str, cache: Path | None
) -> list[_Tagged]:
    features = read_cache(cache, split, segments) if cache else [None] * len(segments)
    usable = []
    for segment, bert in zip(segments, features, strict=True):
        if _is_tagged(segment) and model.fits(segment):
            example = model.inputs.example(segment, learned_from=split == "train")
            example.bert = bert
            usable.append(_Tagged(example, segment.tags or ()))
    if not usable:
        raise InputError(
            f"Every {split} segment is too long for a tagger. Split them in sentences."
        )
    if left_out := len(segments) - len(usable):
        report(f"Leaving out {left_out} untagged, empty or overlong {split} segments")
    return usable


def _use_vectors(network: TaggerNetwork, vectors: Vectors) -> None:
    """They stay fixed, so that words outside the training text keep their meaning."""
    for side, given in zip((network.encoder.source, network.encoder.target), vectors, strict=True):
        if given:
            weight = side.embed_tokens.weight.requires_grad_(False)
            if (width := given.vectors.shape[1]) != weight.size(1):
                raise InputError(f"The word vectors are {width} wide. Set `width` to {width}.")
            weight[:FIRST_WORD] = 0
            weight[FIRST_WORD:] = torch.from_numpy(given.vectors)
