"""The Transformer's beam search in CTranslate2, which is faster than torch on a CPU."""

from collections.abc import Sequence
from tempfile import TemporaryDirectory
from typing import Any

import ctranslate2
import torch
from ctranslate2.specs import TransformerSpec
from torch import Tensor, nn

from mtproof.lab.networks.beam import length_limit
from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.transformer import FIRST_POSITION, Decoder, Encoder, Transformer
from mtproof.lab.words.subwords import BOS, EOS, PAD, UNK


class FastSearch:
    """Holds a copy of the weights, in float32. Its tokens are our ids, written as numbers."""

    def __init__(self, network: Transformer, sizes: TransformerConfig) -> None:
        layers = sizes.encoder_layers, sizes.decoder_layers
        spec = TransformerSpec.from_config(layers, sizes.heads, pre_norm=sizes.pre_norm)
        positions = length_limit(sizes.max_pieces) + 1
        _fill_stack(spec.encoder, spec.encoder.embeddings[0], network.encoder, positions)
        _fill_stack(spec.decoder, spec.decoder.embeddings, network.decoder, positions)
        spec.decoder.projection.weight = _array(network.decoder.output_weight)
        spec.register_source_vocabulary(_tokens(range(network.encoder.embed_tokens.num_embeddings)))
        spec.register_target_vocabulary(_tokens(range(network.decoder.embed_tokens.num_embeddings)))
        config = spec.config
        config.bos_token, config.eos_token, config.unk_token = _tokens([BOS, EOS, UNK])
        config.decoder_start_token = config.eos_token
        spec.validate()
        spec.optimize()
        with TemporaryDirectory() as folder:
            spec.save(folder)
            self._engine = ctranslate2.Translator(
                folder, compute_type="float32", intra_threads=torch.get_num_threads()
            )

    def __call__(self, sources: Sequence[Sequence[int]], beam: int) -> list[list[int]]:
        """As `beam_search`, except that a translation past its limit is cut, not made to end."""
        limits = [length_limit(len(source)) for source in sources]
        results = self._engine.translate_batch(
            list(map(_tokens, sources)),
            beam_size=beam,
            max_input_length=0,
            max_decoding_length=max(limits),
            suppress_sequences=[[token] for token in _tokens([BOS, PAD, UNK])],
        )
        pairs = zip(results, limits, strict=True)
        return [list(map(int, result.hypotheses[0][: limit - 1])) for result, limit in pairs]


def _fill_stack(spec: Any, embeddings: Any, stack: Encoder | Decoder, positions: int) -> None:
    embeddings.weight = _array(stack.embed_tokens.weight)
    places = torch.arange(positions, device=stack.embed_tokens.weight.device) + FIRST_POSITION
    spec.position_encodings.encodings = _array(stack.positions(places))
    if isinstance(stack.layer_norm, nn.LayerNorm):
        fill_norm(spec.layer_norm, stack.layer_norm)
    layer: Any
    for target, layer in zip(spec.layer, stack.layers, strict=True):
        own = layer.self_attn
        fill_linear(target.self_attention.linear[0], own.q_proj, own.k_proj, own.v_proj)
        fill_linear(target.self_attention.linear[1], own.out_proj)
        fill_norm(target.self_attention.layer_norm, layer.self_attn_layer_norm)
        if isinstance(stack, Decoder):
            other = layer.encoder_attn
            fill_linear(target.attention.linear[0], other.q_proj)
            fill_linear(target.attention.linear[1], other.k_proj, other.v_proj)
            fill_linear(target.attention.linear[2], other.out_proj)
            fill_norm(target.attention.layer_norm, layer.encoder_attn_layer_norm)
        fill_linear(target.ffn.linear_0, layer.fc1)
        fill_linear(target.ffn.linear_1, layer.fc2)
        fill_norm(target.ffn.layer_norm, layer.final_layer_norm)


def fill_linear(spec: Any, *layers: nn.Linear) -> None:
    spec.weight = _array(torch.cat([layer.weight for layer in layers]))
    spec.bias = _array(torch.cat([layer.bias for layer in layers]))


def fill_norm(spec: Any, norm: nn.LayerNorm) -> None:
    spec.gamma, spec.beta = _array(norm.weight), _array(norm.bias)


def _array(weight: Tensor) -> Any:
    return weight.detach().cpu().numpy()


def _tokens(ids: Sequence[int]) -> list[str]:
    return list(map(str, ids))
