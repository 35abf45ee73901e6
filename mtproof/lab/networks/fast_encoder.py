"""A pretrained encoder in 8 bits, run by CTranslate2."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import torch
from ctranslate2 import specs
from torch import Tensor, nn

from mtproof.lab.networks.ctranslate import fill_linear, fill_norm
from mtproof.lab.networks.weight_changes import quantize
from mtproof.support.errors import InputError

EXPORT_VERSION = 2
_ROWS_AT_ONCE = 1024
# With 127, sums of products overflow 16 bits on an x86 CPU that lacks VNNI.
_WEIGHT_STEPS = 63
_PROBES, _PROBE_LENGTH, _PROBE_STRIDE, _COMMON_PIECES = 8, 16, 7919, 20_000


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
    _centre(encoder, _usual_inputs(model))
    for target in encoder.layer:
        for linear in (*target.self_attention.linear, target.ffn.linear_0, target.ffn.linear_1):
            weight = torch.from_numpy(linear.weight)
            linear.weight, linear.weight_scale = _quantized(weight, _WEIGHT_STEPS)
    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary(list(map(str, range(shape.vocab_size))))
    spec.config.unk_token, spec.config.layer_norm_epsilon = "0", shape.layer_norm_eps
    spec.validate()
    spec.save(str(folder))


@torch.no_grad()
def _usual_inputs(model: Any) -> list[Any]:
    """The mean input of each attention and feed-forward block, over some common pieces."""
    means: list[Any] = []

    def record(_: nn.Module, inputs: tuple[Tensor]) -> None:
        means.append(inputs[0].mean((0, 1)).cpu().numpy())

    pieces = torch.arange(_PROBES * _PROBE_LENGTH, device=model.device) * _PROBE_STRIDE
    pieces = pieces % min(_COMMON_PIECES, model.config.vocab_size)
    with ExitStack() as hooks:
        for layer in model.encoder.layer:
            for block in (layer.attention.self.query, layer.intermediate.dense):
                hooks.enter_context(block.register_forward_pre_hook(record))
        model.eval()(pieces.view(_PROBES, -1))
    return means


def _centre(encoder: Any, means: Sequence[Any]) -> None:
    """Take the mean out of each block's input, and put it back through the block's biases.

    That changes no output. But a few dimensions are large for every piece, and would use up the
    range of 8 bits, leaving the others only a few steps.
    """
    blocks = []
    for layer in encoder.layer:
        attention, ffn = layer.self_attention, layer.ffn
        blocks += [(*attention.linear, attention.layer_norm)]
        blocks += [(ffn.linear_0, ffn.linear_1, ffn.layer_norm)]
    before = encoder.layernorm_embedding
    for (first, last, after), mean in zip(blocks, means, strict=True):
        before.beta = before.beta - mean
        first.bias = first.bias + first.weight @ mean
        last.bias = last.bias + mean  # For the residual
        before = after


def _quantized(table: Tensor, most_steps: int = 127) -> tuple[Any, Any]:
    """A block at a time and into place, since the embeddings are most of the model."""
    steps, sizes = torch.empty_like(table, dtype=torch.int8), torch.empty(len(table), 1)
    for first in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        steps[rows], sizes[rows] = quantize(table[rows], most_steps)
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
