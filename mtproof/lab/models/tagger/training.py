"""Training a tagger's networks on tagged segments, and choosing their thresholds on dev."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from mtproof.corpus.segment import Segment
from mtproof.lab.models.tagger.bert_features import cached_config, read_cache
from mtproof.lab.models.tagger.config import Config
from mtproof.lab.models.tagger.inputs import FIRST_WORD, Example, Inputs, Vectors
from mtproof.lab.models.tagger.model import Tagger
from mtproof.lab.models.tagger.network import PREDICTION_BATCH_TOKENS, Reading, TaggerNetwork
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import best_device, padded
from mtproof.lab.training.batching import token_batches
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.config import TrainingConfig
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
_Outputs = dict[Level, tuple[Tensor, Tensor]]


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
    """Of one network, or of those that share an encoder. The first level picks the weights."""

    def __init__(
        self, model: Tagger, levels: list[Level], training_set: list[_Tagged], dev: list[_Tagged]
    ) -> None:
        self._networks = {level: model.networks[level] for level in levels}
        self._first = levels[0]
        self.network = nn.ModuleDict(dict(self._networks.items()))
        self.lengths = [len(x.example) for x in training_set]
        self._training_set, self._dev = training_set, dev
        self._decoding, self._by_marginals = model.decoding, model.config.loss == "marginals"

    def loss(self, batch: list[int]) -> Tensor:
        members = [self._training_set[index] for index in batch]
        return self._losses(members, self._outputs(members)).mean()

    def _outputs(self, members: Sequence[_Tagged]) -> _Outputs:
        examples = [x.example for x in members]
        features = self._networks[self._first].features(examples)
        return {level: x.scores(examples, *features) for level, x in self._networks.items()}

    def _losses(self, members: Sequence[_Tagged], outputs: _Outputs) -> Tensor:
        likelihoods = []
        for level, (scores, mask) in outputs.items():
            tags = padded([x.tags[GROUPS[level]] for x in members], 0, scores.device)
            crf = self._networks[level].crf
            measure = crf.marginal_log_likelihood if self._by_marginals else crf.log_likelihood
            likelihoods.append(measure(scores, tags, mask))
        return -torch.stack(likelihoods).sum(0)

    def check(self) -> Check:
        loss, by_level = self.on_dev()
        figures = by_level[self._first]
        merit = figures[f"dev_{self._decoding}_f1_mult"] - _LOSS_AS_TIE_BREAK * loss
        return Check(merit, {"dev_loss": loss, **figures})

    @torch.no_grad()
    def on_dev(self) -> tuple[float, dict[Level, dict[str, float]]]:
        """The loss, and each level's figures."""
        loss, order = 0.0, []
        readings: dict[Level, list[Reading]] = {level: [] for level in self._networks}
        for batch in token_batches([len(x.example) for x in self._dev], PREDICTION_BATCH_TOKENS):
            members = [self._dev[index] for index in batch]
            order += members
            outputs = self._outputs(members)
            loss += self._losses(members, outputs).sum().item() / len(self._dev)
            for level, output in outputs.items():
                readings[level] += self._networks[level].decode(*output)
        return loss, {
            level: _figures([tag for x in order for tag in x.tags[GROUPS[level]]], own)
            for level, own in readings.items()
        }


def _figures(gold: list[bool], readings: Sequence[Reading]) -> dict[str, float]:
    p_bad = [p for reading in readings for p in reading.p_bad]
    viterbi = [tag for reading in readings for tag in reading.viterbi]
    threshold = best_threshold(gold, p_bad)
    by_threshold = [p >= threshold for p in p_bad]
    return {
        "dev_viterbi_f1_mult": f1_mult(gold, viterbi),
        "dev_threshold_f1_mult": f1_mult(gold, by_threshold),
        "dev_viterbi_bad_share": fmean(viterbi),
        "dev_threshold_bad_share": fmean(by_threshold),
        "threshold": threshold,
    }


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
    tagged, shared = list(model.networks), config.gaps and config.gaps.shared_encoder
    for levels in [tagged] if shared else [[level] for level in tagged]:
        report(f"Training the tagger of {' and '.join(levels)}")
        first, task = levels[0], TaggingTask(model, levels, *splits)
        _use_vectors(model.networks[first], vectors)
        _use_sparse_gradients(task.network, config.training)
        task.network.to(best_device())
        checkpoint = (checkpoints or {}).get(first)
        records[first] = train(task, config.training, checkpoint, _rate_scales(config))
        model.thresholds |= {level: x["threshold"] for level, x in task.on_dev()[1].items()}
    model.weights.to(best_device()).eval()
    return model, records


def _rate_scales(config: Config) -> dict[str, float]:
    scales = {
        "encoder": config.encoder_rate_scale,
        **dict.fromkeys(("numbers", "one_hots"), config.baseline_rate_scale),
        **dict.fromkeys(("crf", "bias"), config.crf_rate_scale),
    }
    return {f"{level}.{part}": scales[part] for level in ("words", "gaps") for part in scales}


def _use_sparse_gradients(network: nn.Module, config: TrainingConfig) -> None:
    """They save a CPU work on the words that a batch lacks. Only plain Adadelta takes them."""
    plain = config.optimizer == "adadelta" and not (config.clip_norm or config.weight_decay)
    for module in network.modules():
        if isinstance(module, nn.Embedding):
            module.sparse = plain and best_device().type == "cpu"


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
