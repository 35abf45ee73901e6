"""TUNQE's network. Equation numbers are the paper's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from mtproof.models.tunqe.config import Config
from mtproof.nn.pretrained import EncoderInput, PretrainedEncoder
from mtproof.nn.tensors import Span, masked_mean, padded, span_means
from mtproof.nn.transformer import Transformer
from mtproof.text.subwords import EOS, PAD, UNK

_SURPRISE_FEATURES = 4


@dataclass
class Example:
    source: list[int]
    mt: list[int]
    source_spans: list[Span]
    mt_spans: list[Span]
    """Each word's positions among the pieces."""
    bert: EncoderInput | None = None
    bert_frozen: Tensor | None = None
    """The output of BERT's frozen layers, where it has been cached."""

    def __len__(self) -> int:
        return len(self.bert.ids) if self.bert else max(len(self.source), len(self.mt)) + 1


class Output(NamedTuple):
    hter: Tensor  # [batch]
    tags: Tensor  # [batch, words, 2]: logits that the word, and the gap after it, are BAD
    source_tags: Tensor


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
        width = transformer.decoder.width
        inputs = width * (1 + config.embed) + _SURPRISE_FEATURES * config.surprise
        self.lstm = nn.LSTM(inputs, config.hidden, batch_first=True, bidirectional=True)
        bert_width = bert.width if bert else 0
        self.sentence_head = nn.Linear(2 * config.hidden + bert_width, 1, bias=False)
        self.tag_head = nn.Linear(2 * config.hidden + bert_width, 2)
        self.source_head = nn.Linear(
            width + (bert_width if bert and bert.config.sees_source else 0), 1
        )

    def quality_embeddings(self, source: Tensor, mt: Tensor) -> tuple[Tensor, Tensor]:
        """Equations 1 to 5: [batch, MT pieces, features]. Row i has seen piece i."""
        previous = torch.cat([torch.full_like(mt[:, :1], EOS), mt], 1)
        if self.training and self.config.piece_dropout:
            drop = lambda x: x.masked_fill(
                (torch.rand(x.shape, device=x.device) < self.config.piece_dropout) & (x > UNK), UNK
            )
            previous, source = drop(previous), drop(source)
        encoded = self.transformer.encoder(source)
        states = self.transformer.decoder(previous, self.transformer.decoder.start(encoded))
        features = [self.dropout(states[:, 1:])]
        if self.config.embed:
            features.append(
                self.dropout(self.transformer.decoder.embed_tokens(previous[:, 1:]) * 16)
            )
        if self.config.surprise:
            features.append(self._surprise(states[:, :-1], mt))
        return torch.cat(features, 2), encoded.states

    @torch.no_grad()
    def _surprise(self, states_before: Tensor, mt: Tensor) -> Tensor:
        log_p = self.transformer.decoder.logits(states_before).float().log_softmax(2)
        chosen, best = log_p.gather(2, mt.unsqueeze(2)).squeeze(2), log_p.amax(2)
        entropy = -(log_p.exp() * log_p).sum(2)
        return torch.stack([chosen / 4 + 1, best + 1, entropy / 2 - 2, (chosen == best).float()], 2)

    def forward(self, examples: Sequence[Example]) -> Output:
        device = self.sentence_head.weight.device
        source = padded([[*x.source, EOS] for x in examples], PAD, device)
        mt = padded([x.mt for x in examples], PAD, device)
        embeddings, encoded = self.quality_embeddings(source, mt)
        lengths = torch.tensor([len(x.mt) for x in examples])
        packed = pack_padded_sequence(embeddings, lengths, batch_first=True, enforce_sorted=False)
        with torch.autocast(device.type, enabled=False):  # cuDNN would run the LSTM in float16.
            states, _ = pad_packed_sequence(self.lstm(packed.float())[0], True)  # Equation 6
        sentence = [masked_mean(states, mt != PAD)]  # Equation 7
        words = [span_means(states, [x.mt_spans for x in examples])]
        source_words = [span_means(encoded, [x.source_spans for x in examples])]
        if self.bert:
            inputs = [x.bert for x in examples if x.bert]
            cached = [x.bert_frozen for x in examples if x.bert_frozen is not None]
            pieces = self.bert(cached or self.bert.frozen(inputs))
            words.append(span_means(pieces, [x.mt_spans for x in inputs]))
            counts = torch.tensor([[len(x.mt_spans)] for x in inputs], device=device)
            sentence.append(words[-1].sum(1) / counts)
            if self.bert.config.sees_source:
                source_words.append(span_means(pieces, [x.source_spans for x in inputs]))
        hter = (
            self.sentence_head(self.dropout(torch.cat(sentence, 1))).float().sigmoid()
        )  # Equation 8
        return Output(
            hter.squeeze(1),
            self.tag_head(self.dropout(torch.cat(words, 2))),
            self.source_head(self.dropout(torch.cat(source_words, 2))).squeeze(2),
        )
