"""Reading and writing fairseq's checkpoints, without fairseq."""

import re
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from mtproof.lab.models.translator.fairseq.architecture import fairseq_arguments
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.training.checkpoint import save_tensors
from mtproof.lab.training.fairseq.pickles import harmless_globals
from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder, staged

CHECKPOINT = "checkpoint.pt"
_OUTPUT = "decoder.output_projection.weight"
# Markers, and the copies that an encoder layer keeps for its fast path.
_NOT_WEIGHTS = re.compile(r"\.(version|_float_tensor)$|^encoder\.layers\.\d+\.\w+_(weight|bias)$")
_OLD_NAMES = {
    "layer_norms.0": "self_attn_layer_norm",
    "layer_norms.1": "final_layer_norm",
    "decoder.embed_out": _OUTPUT,
}


class FairseqCheckpoint(NamedTuple):
    path: Path
    arguments: dict[str, Any]
    """Those of the task and of the model."""
    weights: dict[str, Tensor]
    updates: int


def read_checkpoint(path: Path) -> FairseqCheckpoint:
    with path.open("rb") as file, torch.serialization.safe_globals(harmless_globals()):
        try:
            state = torch.load(file, "cpu", weights_only=True)
        except Exception as error:  # A damaged pickle can raise almost anything.
            if refused := re.search(r"GLOBAL (\S+)", str(error)):
                raise InputError(
                    f"{path} holds a pickled {refused[1]}. Loading that could run code, so it is "
                    "refused. Save the checkpoint again with only tensors and plain settings."
                ) from error
            cause = f"{path} is not a whole checkpoint. Name fairseq's .pt file, or copy it again."
            raise InputError(cause) from error
    try:
        config = state.get("cfg") or {"task": {}, "model": state["args"]}
        task, model = (
            vars(x) if isinstance(x, Namespace) else x for x in (config["task"], config["model"])
        )
        arguments = task | {key: value for key, value in model.items() if value is not None}
        updates = state["optimizer_history"][-1].get("num_updates", 0)
        return FairseqCheckpoint(path, arguments, dict(_renamed(state["model"])), updates)
    except (AttributeError, KeyError, IndexError, TypeError) as error:
        raise InputError(
            f"{path} is not a fairseq checkpoint: it lacks the model or its settings. "
            "Name a file that fairseq-train wrote, like checkpoint_best.pt."
        ) from error


def _renamed(weights: Mapping[str, Tensor]) -> Iterator[tuple[str, Tensor]]:
    for name, weight in weights.items():
        if _NOT_WEIGHTS.search(name):
            continue
        for old, new in _OLD_NAMES.items():
            name = name.replace(old, new)
        if "in_proj_" in name:  # fairseq 0.8 and earlier stacked the three.
            for role, part in zip("qkv", weight.chunk(3), strict=True):
                yield name.replace("in_proj_", f"{role}_proj."), part
        else:
            yield name, weight


def load_into(model: Translator, checkpoint: FairseqCheckpoint) -> None:
    wanted, weights = model.network.state_dict(), dict(checkpoint.weights)
    if model.config.network.tie_output:
        weights.pop(_OUTPUT, None)
    if odd := sorted(wanted.keys() ^ weights.keys()):
        verb = "has" if odd[0] in weights else "lacks"
        raise InputError(f"{checkpoint.path} {verb} {odd[0]}, so it is not a plain Transformer.")
    for stack, language in zip(("encoder", "decoder"), model.vocabulary.pair, strict=True):
        ours, theirs = (len(x[f"{stack}.embed_tokens.weight"]) for x in (wanted, weights))
        if ours != theirs:
            raise InputError(
                f"{checkpoint.path} has {theirs} {language} symbols, but dict.{language}.txt makes "
                f"{ours}. Use the dictionaries that it was trained with."
            )
    for name, weight in weights.items():
        if "embed_positions" in name:  # One stack's table may be longer than the other's.
            weights[name] = weight = weight[: len(wanted[name])]
        if weight.shape != wanted[name].shape:
            raise InputError(f"{checkpoint.path}: {name} does not have the size of its settings.")
    model.network.load_state_dict(weights)


def export_folder(model: Path, folder: Path) -> Path:
    """Returns the checkpoint's path."""
    export_model(Translator.load(model), folder)
    return folder / CHECKPOINT


def export_model(model: Translator, folder: Path) -> None:
    """Write a checkpoint, with the dictionaries and BPE codes beside it."""
    require_new_folder(folder)
    weights = {name: weight.cpu() for name, weight in model.network.state_dict().items()}
    weights.setdefault(_OUTPUT, weights["decoder.embed_tokens.weight"])
    # fairseq drops the last layer norms of a checkpoint that has no version.
    weights |= {f"{stack}.version": torch.tensor([3.0]) for stack in ("encoder", "decoder")}
    source, target = model.vocabulary.pair
    state = {
        "args": None,
        "cfg": {
            "model": Namespace(_name="transformer", **fairseq_arguments(model.config.network)),
            "task": {
                "_name": "translation",
                "data": ".",
                "source_lang": source,
                "target_lang": target,
            },
        },
        "model": weights,
        "optimizer_history": [
            {
                "criterion_name": "LabelSmoothedCrossEntropyCriterion",
                "optimizer_name": "FairseqAdam",
                "lr_scheduler_state": {"best": None},
                "num_updates": 0,
            }
        ],
        "extra_state": {"train_iterator": {"epoch": 1}},
    }
    with staged(folder) as partial:
        model.vocabulary.save(partial)
        with (partial / CHECKPOINT).open("wb") as file:
            save_tensors(state, file)
