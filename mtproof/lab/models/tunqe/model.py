"""TUNQE with its vocabulary: predicting, saving and loading."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import torch

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import TRAINING_RECORD, loading, saving
from mtproof.engine.model import Estimate
from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.network import Example, TunqeNetwork
from mtproof.lab.models.tunqe.word_weights import word_buckets
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import Span
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.lab.words.subwords import flatten
from mtproof.support.output import write_json

PREDICTION_BATCH_TOKENS = 2048


class Tunqe:
    levels = ()

    def __init__(
        self, config: Config, translator: Translator, bert: PretrainedEncoder | None
    ) -> None:
        self.config = config
        self.pretraining = translator.config
        self.vocabulary = translator.vocabulary
        self.pair = translator.vocabulary.pair
        self.network = TunqeNetwork(config, translator.network, bert)

    def example(self, segment: Segment) -> Example:
        source_words, mt_words = segment.source.split(), segment.mt.split()
        source = self.vocabulary.source_pieces(source_words)
        mt = self.vocabulary.target_pieces(mt_words)
        bert = self.network.bert
        bert_input = bert.prepare(source_words, mt_words, self.pair) if bert else None
        buckets = word_buckets(mt) if self.config.word_weights else None
        return Example(flatten(source), flatten(mt), _spans(mt), bert_input, word_buckets=buckets)

    def fits(self, segment: Segment) -> bool:
        example, bert = self.example(segment), self.network.bert
        if bert and len(example) > bert.max_pieces:
            return False
        return max(len(example.source), len(example.mt)) < self.pretraining.network.max_pieces

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        return [Estimate(hter) for hter in self.predict_hter(list(map(self.example, segments)))]

    @torch.no_grad()
    def predict_hter(self, examples: Sequence[Example]) -> list[float]:
        batches = token_batches(list(map(len, examples)), PREDICTION_BATCH_TOKENS)
        return map_batches(lambda batch: self.network(batch).hter.tolist(), examples, batches)

    def save(self, folder: Path, record: Mapping[str, Any]) -> None:
        description = {
            "config": self.config.model_dump(),
            "pretraining": self.pretraining.model_dump(),
        }
        with saving(folder, "tunqe", description) as partial:
            self.vocabulary.save(partial)
            if self.network.bert:
                self.network.bert.save_description(partial / "bert")
            save_weights(self.network, partial)
            write_json(partial / TRAINING_RECORD, record)


def load(folder: Path) -> Tunqe:
    with loading(folder) as description:
        config = Config(**description["config"])
        pretraining = PretrainConfig(**description["pretraining"])
        bert = None
        if config.bert:
            bert = PretrainedEncoder.from_description(config.bert, folder / "bert")
        model = Tunqe(config, Translator(pretraining, Vocabulary.load(folder)), bert)
        load_weights(model.network, folder)
    return model


def _spans(words: Sequence[Sequence[int]]) -> list[Span]:
    return list(pairwise(accumulate(map(len, words), initial=0)))
