"""TUNQE's network. Equation numbers are the paper's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.word_weights import WordWeights
from mtproof.lab.networks.cross_entropy import log_probabilities
from mtproof.lab.networks.lstm import bidirectional_states
from mtproof.lab.networks.packing import Unpadded
from mtproof.lab.networks.pretrained import EncoderInput, PretrainedEncoder
from mtproof.lab.networks.tensors import Span, masked_mean, padded, span_means
from mtproof.lab.networks.transformer import Transformer
from mtproof.lab.words.subwords import EOS, PAD

_SURPRISE_FEATURES = 3


@dataclass
class Example:
    source: list[int]
    mt: list[int]
    mt_spans: list[Span]
    """Each word's positions among the pieces."""
    bert: EncoderInput | None = None
    bert_frozen: Tensor | None = None
    """The output of BERT's frozen layers, where it has been cached."""
    word_buckets: Tensor | None = None

    def __len__(self) -> int:
        return len(self.bert.ids) if self.bert else max(len(self.source), len(self.mt)) + 1


class Output(NamedTuple):
    hter: Tensor  # [batch]
    tags: Tensor  # [batch, words, 2]: logits that the word, and the gap after it, are BAD


class TunqeNetwork(nn.Module):
    def __init__(
        self, config: Config, transformer: Transformer, bert: PretrainedEncoder | None
    ) -> None:
        super().__init__()
        self.config = config
        self.transformer = transformer.requires_grad_(config.joint)
        for module in transformer.modules():
            if isinstance(module, nn.Dropout):
                module.p = config.transformer_dropout if config.joint else 0.0
        self.bert = bert
        self.dropout = nn.Dropout(config.dropout)
        inputs = transformer.decoder.width + _SURPRISE_FEATURES * config.surprise
        self.lstm = nn.LSTM(inputs, config.hidden, batch_first=True, bidirectional=True)
        features = 2 * config.hidden + (bert.width if bert else 0)
        self.sentence_head = nn.Linear(features, 1, bias=False)
        self.tag_head = nn.Linear(features, 2)
        self.word_weights = WordWeights(2) if config.word_weights else None

    def forward(self, examples: Sequence[Example]) -> Output:
        device = self.sentence_head.weight.device
        source = padded([[*x.source, EOS] for x in examples], PAD, device)
        mt = padded([x.mt for x in examples], PAD, device)
        is_word = padded([[1] * len(x.mt_spans) for x in examples], 0, device).bool()
        embeddings, lengths = self.quality_embeddings(source, mt), [len(x.mt) for x in examples]
        states = bidirectional_states(self.lstm, embeddings.float(), lengths).float()  # Equation 6
        sentence = [masked_mean(states, mt != PAD)]  # Equation 7
        words = [span_means(states, [x.mt_spans for x in examples])]
        if self.bert:
            inputs = [x.bert for x in examples if x.bert]
            cached = [x.bert_frozen for x in examples if x.bert_frozen is not None]
            pieces = self.bert(cached or self.bert.frozen(inputs))
            words.append(span_means(pieces, [x.mt_spans for x in inputs]))
            sentence.append(masked_mean(words[-1], is_word))
        tags = self.tag_head(self.dropout(torch.cat(words, 2))).float()
        if self.word_weights:
            buckets = [x.word_buckets for x in examples if x.word_buckets is not None]
            tags = tags + self.word_weights(buckets)
        logit = self.sentence_head(self.dropout(torch.cat(sentence, 1))).float().squeeze(1)
        edits_a_word = masked_mean(tags.sigmoid(), is_word).sum(1).clamp(max=1)
        return Output(logit.sigmoid().lerp(edits_a_word, self.config.tag_share), tags)  # Equation 8

    def quality_embeddings(self, source: Tensor, mt: Tensor) -> Tensor:
        """Equations 1 to 5: [batch, MT pieces, features]. Row i has seen piece i."""
        previous = torch.cat([torch.full_like(mt[:, :1], EOS), mt], 1)
        states = Unpadded(previous != PAD).unpack(self.transformer.unpadded(source, previous))
        features = [self.dropout(states[:, 1:])]
        if self.config.surprise:
            features.append(self._surprise(states[:, :-1], mt))
        return torch.cat(features, 2)

    @torch.no_grad()
    def _surprise(self, states_before: Tensor, mt: Tensor) -> Tensor:
        """The log-probabilities of each piece and of the likeliest one, scaled to about ±1."""
        weight = self.transformer.decoder.output_weight
        own, best = log_probabilities(states_before.flatten(0, 1), weight, mt.flatten())
        features = torch.stack([own / 4 + 1, best + 1, (own - best).exp()], 1)
        return features.view(*mt.shape, _SURPRISE_FEATURES)
