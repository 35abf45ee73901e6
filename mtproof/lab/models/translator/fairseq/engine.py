"""Pretraining by real fairseq, on the token ids and settings that our own loop would use."""

import json
import math
import re
from collections import deque
from pathlib import Path
from typing import Any

import torch

from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.fairseq.architecture import fairseq_arguments, flag
from mtproof.lab.models.translator.fairseq.checkpoints import load_into, read_checkpoint
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import ParallelIds
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.training.batching import epoch_batches
from mtproof.lab.training.config import TrainingConfig
from mtproof.lab.training.fairseq.command import Options, run_fairseq
from mtproof.lab.training.fairseq.installation import require_fairseq
from mtproof.lab.training.loop import last_update_of
from mtproof.support.errors import InputError
from mtproof.support.output import staged, write_json, write_lines
from mtproof.support.processes import under_torchrun, worker_count
from mtproof.support.progress import report

_LOGGED = re.compile(r"\| (train_inner|train|valid) \| (\{.*\})$")
_PAIRS_A_WORKER = 20_000


def pretrain_with_fairseq(
    config: PretrainConfig, folder: Path, work: Path
) -> tuple[Translator, dict[str, Any]]:
    """Train on the vocabulary and ids in `folder`, and carry on from whatever `work` holds."""
    require_fairseq()
    if under_torchrun():
        raise InputError("fairseq starts its own process for each GPU. Run it without torchrun.")
    vocabulary, training_set = (
        Vocabulary.load(folder),
        ParallelIds(folder, "train", config.max_pairs),
    )
    if not (work / "data").exists():
        report("Writing the text in fairseq's format")
        preprocess(
            folder, {"train": training_set, "valid": ParallelIds(folder, "dev")}, work / "data"
        )
    batches = len(epoch_batches(training_set.lengths, config.training, 0))
    options = {**train_options(config, batches), "save-dir": work / "checkpoints"}
    curve = _train(options, work, batches)
    best = work / "checkpoints" / "checkpoint_best.pt"
    if not best.exists() or not curve:
        raise InputError("Training diverged before its first check. Lower the learning rate.")
    model, checkpoint = Translator(config, vocabulary), read_checkpoint(best)
    load_into(model, checkpoint)
    model.network.eval()
    return model, {
        "engine": "fairseq",
        "device": best_device().type,
        "updates": curve[-1]["update"],
        "best_update": checkpoint.updates,
        "curve": curve,
    }


def preprocess(folder: Path, splits: dict[str, ParallelIds], data: Path) -> None:
    """Make fairseq's binary files, with the dictionaries in `folder`."""
    vocabulary = Vocabulary.load(folder)
    source, target = vocabulary.pair
    with staged(data) as partial:
        for name, split in splits.items():
            sides = (source, vocabulary.source.pieces), (target, vocabulary.target.pieces)
            for side, (language, pieces) in enumerate(sides):
                lines = (" ".join([pieces[index] for index in ids]) for ids in split.side(side))
                write_lines(partial / "text" / f"{name}.{language}", lines)
        pairs = max(len(split.lengths) for split in splits.values())
        options = {
            "source-lang": source,
            "target-lang": target,
            "srcdict": folder / f"dict.{source}.txt",
            "tgtdict": folder / f"dict.{target}.txt",
            "destdir": partial,
            "workers": min(worker_count(), math.ceil(pairs / _PAIRS_A_WORKER)),
            **{f"{name}pref": partial / "text" / name for name in splits},
        }
        deque(run_fairseq("preprocess", options), 0)
        for file in (partial / "text").iterdir():
            file.unlink()


def train_options(config: PretrainConfig, batches_an_epoch: int) -> Options:
    """The arguments of `fairseq-train` that come closest to our loop."""
    training, on_gpu = config.training, best_device().type == "cuda"
    gpus = torch.cuda.device_count() if on_gpu else 1
    # fairseq's limits are those of one pass on one GPU.
    passes = math.ceil(training.batch_tokens / (training.tokens_at_once * gpus))
    segments = training.batch_segments and math.ceil(training.batch_segments / (passes * gpus))
    between_checks = math.ceil(batches_an_epoch / training.checks_per_epoch)
    return {
        **{flag(name): value for name, value in fairseq_arguments(config.network).items()},
        **_optimizer_options(training, last_update_of(training, batches_an_epoch)),
        "criterion": "label_smoothed_cross_entropy",
        "label-smoothing": config.label_smoothing,
        "seed": training.seed,
        "max-tokens": training.batch_tokens // (passes * gpus),
        "batch-size": segments,
        "required-batch-size-multiple": 1,
        "update-freq": passes,
        "max-epoch": training.max_epochs,
        "max-update": training.max_updates,
        "patience": training.patience,
        "best-checkpoint-metric": "nll_loss",
        "save-interval-updates": between_checks if training.checks_per_epoch > 1 else None,
        "keep-interval-updates": 1,
        "no-epoch-checkpoints": True,
        "skip-invalid-size-inputs-valid-test": True,
        "cpu": not on_gpu,
        "distributed-world-size": gpus,
        "fp16": on_gpu and training.mixed_precision,
        "num-workers": int(on_gpu),
        "log-format": "json",
        "log-interval": min(between_checks, 100),
    }


def _optimizer_options(training: TrainingConfig, last_update: int) -> Options:
    warmup = training.warmup_updates
    schedules: dict[str, Options] = {
        "constant": {"lr-scheduler": "fixed", "warmup-updates": warmup},
        "inverse_sqrt": {"lr-scheduler": "inverse_sqrt", "warmup-updates": max(warmup, 1)},
        "linear": {
            "lr-scheduler": "polynomial_decay",
            "warmup-updates": warmup,
            "total-num-update": last_update,
            "end-learning-rate": training.min_learning_rate,
        },
    }
    adam = {"adam-betas": training.betas, "adam-eps": training.epsilon}
    return {
        "optimizer": training.optimizer,
        **(adam if training.optimizer == "adam" else {}),
        "lr": training.learning_rate,
        "weight-decay": training.weight_decay,
        "clip-norm": training.clip_norm or 0,
        **schedules[training.schedule],
    }


def _train(options: Options, work: Path, batches_an_epoch: int) -> list[dict[str, Any]]:
    """Returns the learning curve, which is kept in `work` for a run that resumes."""
    saved = work / "curve.json"
    curve: list[dict[str, Any]] = json.loads(saved.read_bytes()) if saved.exists() else []
    train_loss = None
    for line in run_fairseq("train", options, work / "data"):
        if resumed := re.search(r"Loaded checkpoint .* @ (\d+) updates", line):
            report(f"Resuming after update {resumed[1]}")
        if not (logged := _LOGGED.search(line)):
            continue
        figures = json.loads(logged[2])
        if logged[1] == "train_inner":
            train_loss = _in_nats(figures["loss"])
            report(f"update {figures['num_updates']}  train_loss {train_loss}")
        elif logged[1] == "valid":
            update = int(figures["valid_num_updates"])
            row = {
                "update": update,
                "epoch": round(update / batches_an_epoch, 4),
                "train_loss": train_loss,
                "dev_loss": _in_nats(figures["valid_nll_loss"]),
                "dev_score": -_in_nats(figures["valid_nll_loss"]),
            }
            curve = [*(earlier for earlier in curve if earlier["update"] < update), row]
            write_json(saved, curve)
            report("  ".join(f"{name} {value}" for name, value in row.items()))
    return curve


def _in_nats(bits: str) -> float:
    return round(float(bits) * math.log(2), 4)
