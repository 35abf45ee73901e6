"""A pretrained encoder in 8 bits, run by CTranslate2."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import torch
from ctranslate2 import specs
from torch import Tensor

from mtproof.nn.ctranslate import fill_linear, fill_norm
from mtproof.nn.weight_changes import quantize
from mtproof.support.errors import InputError

_ROWS_AT_ONCE = 1024


def export_encoder(model: Any, folder: Path) -> None:
    """`model` is a transformers model of the BERT family."""
    shape, embeddings = model.config, model.embeddings
    if shape.hidden_act != "gelu":
        raise InputError(f"The fast path has no {shape.hidden_act} activation. Use --exact.")
    encoder = specs.TransformerEncoderSpec(
        shape.num_hidden_layers,
        shape.num_attention_heads,
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    tables = embeddings.word_embeddings, embeddings.token_type_embeddings
    for target, table in zip(encoder.embeddings, tables, strict=True):
        target.weight, target.weight_scale = _quantized(table.weight.detach().cpu())
    positions = embeddings.position_embeddings
    # RoBERTa counts positions from after its padding symbol.
    first = 0 if positions.padding_idx is None else positions.padding_idx + 1
    encoder.position_encodings.encodings = positions.weight.detach().cpu()[first:].numpy()
    fill_norm(encoder.layernorm_embedding, embeddings.LayerNorm)
    for target, layer in zip(encoder.layer, model.encoder.layer, strict=True):
        own, mixed = layer.attention.self, layer.attention.output
        fill_linear(target.self_attention.linear[0], own.query, own.key, own.value)
        fill_linear(target.self_attention.linear[1], mixed.dense)
        fill_norm(target.self_attention.layer_norm, mixed.LayerNorm)
        fill_linear(target.ffn.linear_0, layer.intermediate.dense)
        fill_linear(target.ffn.linear_1, layer.output.dense)
        fill_norm(target.ffn.layer_norm, layer.output.LayerNorm)
    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary(list(map(str, range(shape.vocab_size))))
    spec.config.unk_token, spec.config.layer_norm_epsilon = "0", shape.layer_norm_eps
    spec.validate()
    # One by one: the whole would quantise the embeddings again, and a layer would link its equal
    # tensors by names that hold only within it.
    for target in encoder.layer:
        for linear in (*target.self_attention.linear, target.ffn.linear_0, target.ffn.linear_1):
            linear.optimize(quantization="int8")
    spec.save(str(folder))


def _quantized(table: Tensor) -> tuple[Any, Any]:
    """A block at a time and into place, since the embeddings are most of the model."""
    steps, sizes = torch.empty_like(table, dtype=torch.int8), torch.empty(len(table), 1)
    for first in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        steps[rows], sizes[rows] = quantize(table[rows])
    return steps.numpy(), (1 / sizes).flatten().numpy()


class FastEncoder:
    """Each piece is quantised by itself, so a segment's states do not depend on its batch."""

    def __init__(self, folder: Path) -> None:
        threads = torch.get_num_threads()
        self._engine = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=threads)

    def __call__(self, ids: Sequence[list[int]], types: Sequence[list[int]]) -> Tensor:
        """[batch, pieces, width]"""
        output = self._engine.forward_batch(list(ids), token_type_ids=list(types))
        # What the padding holds is not defined.
        return torch.from_numpy(np.nan_to_num(np.array(output.last_hidden_state), copy=False))
