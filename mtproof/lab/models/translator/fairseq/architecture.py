"""Our network's sizes as fairseq's arguments, and back."""

from collections.abc import Mapping
from typing import Any

from mtproof.lab.networks.config import TransformerConfig
from mtproof.support.errors import InputError
from mtproof.support.settings import parse

_ARCHITECTURES = (
    "transformer",
    "transformer_tiny",
    "transformer_iwslt_de_en",
    "transformer_wmt_en_de",
    "transformer_wmt_en_de_big",
    "transformer_wmt_en_de_big_t2t",
    "transformer_vaswani_wmt_en_de_big",
    "transformer_vaswani_wmt_en_fr_big",
)
_UNSUPPORTED = (
    "adaptive_input",
    "adaptive_softmax_cutoff",
    "cross_self_attention",
    "layernorm_embedding",
    "no_cross_attention",
    "no_scale_embedding",
    "no_token_positional_embeddings",
    "scale_attn",
    "scale_fc",
    "scale_heads",
    "scale_resids",
)
_STACKS = ("encoder", "decoder")
# fairseq sets each of these for the encoder and for the decoder.
_OF_BOTH_STACKS = {
    "width": "embed_dim",
    "feed_forward": "ffn_embed_dim",
    "heads": "attention_heads",
    "pre_norm": "normalize_before",
    "learned_positions": "learned_pos",
}
_POSITIONS = ("max_source_positions", "max_target_positions")
_DEFAULT_POSITIONS = 1024


def fairseq_arguments(sizes: TransformerConfig) -> dict[str, Any]:
    positions = sizes.max_pieces
    if not sizes.learned_positions:  # fairseq skips a longer sentence, where we cut it in parts.
        positions = max(positions, _DEFAULT_POSITIONS)
    return {
        "arch": "transformer",
        "encoder_layers": sizes.encoder_layers,
        "decoder_layers": sizes.decoder_layers,
        "dropout": sizes.dropout,
        "share_decoder_input_output_embed": sizes.tie_output,
        **dict.fromkeys(_POSITIONS, positions),
        **{
            f"{stack}_{theirs}": getattr(sizes, ours)
            for ours, theirs in _OF_BOTH_STACKS.items()
            for stack in _STACKS
        },
    }


def network_config(arguments: Mapping[str, Any], origin: object) -> TransformerConfig:
    """Refuses, by its name in fairseq, whatever our network cannot compute exactly."""
    given = dict(arguments)
    for stack in _STACKS:  # fairseq-hydra-train nests them.
        given |= {f"{stack}_{key}": value for key, value in (given.get(stack) or {}).items()}

    def refusal(feature: str) -> InputError:
        return InputError(
            f"{origin} has {feature}, which mtproof does not support. "
            "It takes fairseq's plain encoder-decoder Transformer."
        )

    if (name := given.get("arch") or given.get("_name")) not in _ARCHITECTURES:
        raise refusal(f"the architecture {name}")
    for key in _UNSUPPORTED:
        if given.get(key):
            raise refusal(f"--{flag(key)}")
    if (activation := given.get("activation_fn") or "relu") != "relu":
        raise refusal(f"--activation-fn {activation}")
    sizes = {key: given.get(key) for key in ("encoder_layers", "decoder_layers")}
    for ours, theirs in _OF_BOTH_STACKS.items():
        encoder, decoder = (given.get(f"{stack}_{theirs}", False) for stack in _STACKS)
        if encoder != decoder:
            raise refusal(
                f"--encoder-{flag(theirs)} {encoder} but --decoder-{flag(theirs)} {decoder}"
            )
        sizes[ours] = encoder
    tied = given.get("share_decoder_input_output_embed") or given.get("share_all_embeddings")
    sizes |= {
        "dropout": given.get("dropout") or 0.0,
        "tie_output": bool(tied),
        "max_pieces": min(given.get(key) or _DEFAULT_POSITIONS for key in _POSITIONS),
    }
    return parse(TransformerConfig, sizes, origin)


def flag(argument: str) -> str:
    return argument.replace("_", "-")
