"""The encoder-decoder Transformer, with fairseq's conventions and parameter names."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.packing import PADDED, Packing, Unpadded
from mtproof.lab.networks.tensors import attend
from mtproof.lab.words.subwords import PAD

FIRST_POSITION = PAD + 1


class KeysValues(NamedTuple):
    """Both are [batch, heads, positions, head width]."""

    keys: Tensor
    values: Tensor

    def select(self, rows: Tensor) -> "KeysValues":
        return KeysValues(self.keys.index_select(0, rows), self.values.index_select(0, rows))


class Encoded(NamedTuple):
    states: Tensor  # [batch, source, width]
    mask: Tensor  # [batch, 1, 1, source], true where there is a piece
    packing: Packing = PADDED


@dataclass
class LayerCache:
    """What a decoder layer attends to: the source, and the target so far.

    Each source may have several targets, in consecutive rows.
    """

    source: KeysValues
    source_mask: Tensor
    target: KeysValues | None = None

    def select(self, rows: Tensor) -> "LayerCache":
        target = self.target.select(rows) if self.target else None
        return LayerCache(self.source.select(rows), self.source_mask[rows], target)


def _linear(inputs: int, outputs: int, gain: float = 1.0) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.xavier_uniform_(layer.weight, gain)
    nn.init.zeros_(layer.bias)
    return layer


def _embedding(rows: int, width: int) -> nn.Embedding:
    table = nn.Embedding(rows, width, PAD)
    nn.init.normal_(table.weight, std=width**-0.5)
    nn.init.zeros_(table.weight[PAD])
    return table


class Attention(nn.Module):
    def __init__(self, config: TransformerConfig) -> None:
        super().__init__()
        self.heads = config.heads
        self.q_proj, self.k_proj, self.v_proj = (
            _linear(config.width, config.width, gain=2**-0.5) for _ in range(3)
        )
        self.out_proj = _linear(config.width, config.width)

    def remember(self, states: Tensor, packing: Packing = PADDED) -> KeysValues:
        keys, values = (packing.unpack(layer(states)) for layer in (self.k_proj, self.v_proj))
        return KeysValues(self._split(keys), self._split(values))

    def forward(
        self,
        states: Tensor,
        memory: KeysValues,
        mask: Tensor | None = None,
        causal: bool = False,
        packing: Packing = PADDED,
    ) -> Tensor:
        queries = packing.unpack(self.q_proj(states))  # [batch, length, width]
        # Queries do not depend on each other, so those of many rows can share one memory.
        grouped = queries.reshape(len(memory.keys), -1, queries.size(2))
        mixed = attend(self._split(grouped), *memory, mask, causal).transpose(1, 2)
        output: Tensor = self.out_proj(packing.pack(mixed.reshape(queries.shape)))
        return output

    def _split(self, states: Tensor) -> Tensor:
        """[batch, length, width] to [batch, heads, length, head width]"""
        return torch.unflatten(states, 2, (self.heads, -1)).transpose(1, 2)


class _Layer(nn.Module):
    def __init__(self, config: TransformerConfig) -> None:
        super().__init__()
        self.pre_norm = config.pre_norm
        self.dropout = nn.Dropout(config.dropout)
        self.self_attn = Attention(config)
        self.self_attn_layer_norm = nn.LayerNorm(config.width)
        self.fc1 = _linear(config.width, config.feed_forward)
        self.fc2 = _linear(config.feed_forward, config.width)
        self.final_layer_norm = nn.LayerNorm(config.width)

    def _residual(self, x: Tensor, norm: nn.Module, block: Callable[[Tensor], Tensor]) -> Tensor:
        output: Tensor = x + self.dropout(block(norm(x) if self.pre_norm else x))
        return output if self.pre_norm else norm(output)

    def _feed_forward(self, states: Tensor) -> Tensor:
        return self._residual(
            states, self.final_layer_norm, lambda x: self.fc2(self.fc1(x).relu_())
        )


class EncoderLayer(_Layer):
    def forward(self, states: Tensor, mask: Tensor, packing: Packing = PADDED) -> Tensor:
        def attend_to_source(x: Tensor) -> Tensor:
            memory = self.self_attn.remember(x, packing)
            return self.self_attn.forward(x, memory, mask, packing=packing)

        return self._feed_forward(
            self._residual(states, self.self_attn_layer_norm, attend_to_source)
        )


class DecoderLayer(_Layer):
    def __init__(self, config: TransformerConfig) -> None:
        super().__init__(config)
        self.encoder_attn = Attention(config)
        self.encoder_attn_layer_norm = nn.LayerNorm(config.width)

    def forward(self, states: Tensor, cache: LayerCache, packing: Packing = PADDED) -> Tensor:
        """`states` is a whole target, or one more position after those in the cache."""

        def attend_to_target(x: Tensor) -> Tensor:
            past, memory = cache.target, self.self_attn.remember(x, packing)
            if past:
                memory = KeysValues(*(torch.cat(p, 2) for p in zip(past, memory, strict=True)))
            cache.target = memory
            return self.self_attn.forward(x, memory, causal=past is None, packing=packing)

        def attend_to_source(x: Tensor) -> Tensor:
            return self.encoder_attn.forward(x, cache.source, cache.source_mask, packing=packing)

        states = self._residual(states, self.self_attn_layer_norm, attend_to_target)
        states = self._residual(states, self.encoder_attn_layer_norm, attend_to_source)
        return self._feed_forward(states)


class _Stack(nn.Module):
    def __init__(self, config: TransformerConfig, vocabulary: int) -> None:
        super().__init__()
        self.width = config.width
        self.embed_tokens = _embedding(vocabulary, config.width)
        self.embed_positions = None
        if config.learned_positions:
            self.embed_positions = _embedding(FIRST_POSITION + config.max_pieces, config.width)
        self.dropout = nn.Dropout(config.dropout)
        self.layer_norm = nn.LayerNorm(config.width) if config.pre_norm else nn.Identity()

    def _embed(self, ids: Tensor, offset: int = 0, packing: Packing = PADDED) -> Tensor:
        places = torch.arange(ids.size(1), device=ids.device) + (FIRST_POSITION + offset)
        tokens = self.width**0.5 * self.embed_tokens(ids)
        embedded: Tensor = self.dropout(packing.pack(tokens + self.positions(places)))
        return embedded

    def positions(self, places: Tensor) -> Tensor:
        if table := self.embed_positions:  # A translation may outgrow the table.
            return table.forward(places.clamp(max=table.num_embeddings - 1))
        half = self.width // 2
        steps = torch.arange(half, device=places.device)
        angles = places[:, None] * torch.exp(steps * (-math.log(10000) / (half - 1)))
        return torch.cat([angles.sin(), angles.cos()], 1)  # [length, width]


class Encoder(_Stack):
    def __init__(self, config: TransformerConfig, vocabulary: int) -> None:
        super().__init__(config, vocabulary)
        self.layers = nn.ModuleList(EncoderLayer(config) for _ in range(config.encoder_layers))

    def forward(self, ids: Tensor, packing: Packing = PADDED) -> Encoded:
        """`ids` is [batch, source], ending with EOS and padded on the right."""
        mask = (ids != PAD)[:, None, None, :]
        states = self._embed(ids, packing=packing)
        for layer in self.layers:
            states = layer(states, mask, packing)
        return Encoded(self.layer_norm(states), mask, packing)


class Decoder(_Stack):
    def __init__(self, config: TransformerConfig, vocabulary: int) -> None:
        super().__init__(config, vocabulary)
        self.layers = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))
        self.output_projection = None
        if not config.tie_output:
            self.output_projection = nn.Linear(config.width, vocabulary, bias=False)
            nn.init.normal_(self.output_projection.weight, std=config.width**-0.5)

    def start(self, source: Encoded) -> list[LayerCache]:
        layers = (layer for layer in self.layers if isinstance(layer, DecoderLayer))
        memories = (x.encoder_attn.remember(source.states, source.packing) for x in layers)
        return [LayerCache(memory, source.mask) for memory in memories]

    def forward(self, ids: Tensor, caches: list[LayerCache], packing: Packing = PADDED) -> Tensor:
        """The state at a position has seen the piece there, and predicts the next one."""
        past = caches[0].target
        states = self._embed(ids, past.keys.size(2) if past else 0, packing)
        for layer, cache in zip(self.layers, caches, strict=True):
            states = layer(states, cache, packing)
        output: Tensor = self.layer_norm(states)
        return output

    @property
    def output_weight(self) -> Tensor:
        return (self.output_projection or self.embed_tokens).weight

    def logits(self, states: Tensor) -> Tensor:
        return functional.linear(states, self.output_weight)


class Transformer(nn.Module):
    def __init__(self, config: TransformerConfig, source_size: int, target_size: int) -> None:
        super().__init__()
        self.encoder = Encoder(config, source_size)
        self.decoder = Decoder(config, target_size)

    def forward(self, source: Tensor, previous: Tensor) -> Tensor:
        """The decoder's states, [batch, target, width]. `previous` starts with EOS."""
        states: Tensor = self.decoder(previous, self.decoder.start(self.encoder(source)))
        return states

    def unpadded(self, source: Tensor, previous: Tensor) -> Tensor:
        """Only the states of `previous`'s real pieces, [pieces, width], for less work."""
        caches = self.decoder.start(self.encoder(source, Unpadded(source != PAD)))
        packing = Unpadded(previous != PAD)
        return packing.without_filler(self.decoder(previous, caches, packing))
