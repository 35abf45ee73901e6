"""TransRedecoder's network: a decoder that predicts each piece from those on both sides of it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, pad

from mtproof.lab.networks.config import MaskCurrentConfig
from mtproof.lab.networks.transformer import Decoder, DecoderLayer, Encoder, LayerCache
from mtproof.lab.words.subwords import PAD


def mask_current(ids: Tensor, rows: Tensor, last_hidden: Tensor) -> Tensor:
    """[batch, rows, columns], true where a row may attend.

    Row t holds piece t and predicts piece t + 1, so it is blind from there to `last_hidden`.
    With `last_hidden` at t + 1, this is the Mask-CURRENT matrix of the paper's Figure 3b.
    """
    columns = torch.arange(ids.size(1), device=ids.device)
    hidden = (columns > rows.unsqueeze(2)) & (columns <= last_hidden.unsqueeze(2))
    return ~hidden & (ids != PAD).unsqueeze(1)


class MaskCurrentLayer(DecoderLayer):
    def cloze(self, states: Tensor, embedded: Tensor, mask: Tensor, cache: LayerCache) -> Tensor:
        """Keys and values come from the embeddings: a neighbour's state has seen the answer."""
        columns = self.self_attn_layer_norm(embedded) if self.pre_norm else embedded

        def attend_to_target(x: Tensor) -> Tensor:
            return self.self_attn.forward(x, self.self_attn.remember(columns), mask)

        def attend_to_source(x: Tensor) -> Tensor:
            return self.encoder_attn.forward(x, cache.source, cache.source_mask)

        states = self._residual(states, self.self_attn_layer_norm, attend_to_target)
        states = self._residual(states, self.encoder_attn_layer_norm, attend_to_source)
        return self._feed_forward(states)


class MaskCurrentDecoder(Decoder):
    def __init__(self, config: MaskCurrentConfig, vocabulary: int) -> None:
        super().__init__(config, vocabulary)
        self.neighbours = nn.ParameterList(
            torch.zeros(config.width, config.width) for _ in range(config.right_neighbours)
        )
        self.layers = nn.ModuleList(MaskCurrentLayer(config) for _ in range(config.decoder_layers))

    def cloze(
        self,
        ids: Tensor,
        source: list[LayerCache],
        rows: Tensor | None = None,
        last_hidden: Tensor | None = None,
    ) -> Tensor:
        """The states [batch, rows, width] that predict the piece after each of `rows`.

        `ids` is [batch, target] and starts with EOS. By default every row is computed, and
        hides only the piece that it predicts.
        """
        if rows is None:
            rows = torch.arange(ids.size(1), device=ids.device).expand_as(ids)
        if last_hidden is None:
            last_hidden = rows + 1
        mask = mask_current(ids, rows, last_hidden)
        embedded = self._embed(ids)
        states = embedded.take_along_dim(rows.unsqueeze(2), 1)
        # A row holds the piece on its left, but would be slow to learn to find those on its right.
        followed = pad(ids, (0, len(self.neighbours) + 1), value=PAD)
        for step, weight in enumerate(self.neighbours, 1):
            neighbours = self.embed_tokens(followed.gather(1, last_hidden + step))
            states = states + linear(self.width**0.5 * neighbours, weight)
        for layer, cache in zip(self.layers, source, strict=True):
            assert isinstance(layer, MaskCurrentLayer)
            states = layer.cloze(states, embedded, mask.unsqueeze(1), cache)
        output: Tensor = self.layer_norm(states)
        return output


class MaskCurrentTransformer(nn.Module):
    """Its weights have the Transformer's names, so that it can start from one."""

    def __init__(self, config: MaskCurrentConfig, source_size: int, target_size: int) -> None:
        super().__init__()
        self.encoder = Encoder(config, source_size)
        self.decoder = MaskCurrentDecoder(config, target_size)

    def read(self, source: Tensor) -> list[LayerCache]:
        return self.decoder.start(self.encoder(source))

    def forward(self, source: Tensor, target: Tensor, last_hidden: Tensor | None = None) -> Tensor:
        return self.decoder.cloze(target, self.read(source), last_hidden=last_hidden)
