"""One batch in several passes or processes, 16-bit training, and stages cached across machines."""

import json
import shutil
import subprocess
import time

import psutil
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import pretrain
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import fine_tune
from mtproof.lab.training.batching import split_batch
from tests.commands import ENVIRONMENT, dvc, edit_params, run, stages_run
from tests.pipeline import run_stage

NETWORK = {"encoder_layers": 1, "decoder_layers": 1, "width": 32, "feed_forward": 32, "dropout": 0}
# Adam would blow the rounding of a gradient that should be zero up to a whole step.
SGD = {"optimizer": "sgd", "learning_rate": 0.3, "schedule": "constant", "warmup_updates": 0}
BRIEF = SGD | {"batch_tokens": 256, "max_updates": 8, "clip_norm": 1.0}
TWO = {"MTPROOF_LAUNCHER": "torchrun --standalone --local-addr 127.0.0.1 --nproc-per-node 2"}


@given(st.integers(1, 50), st.integers(1, 30), st.none() | st.integers(1, 200), st.integers(1, 5))
def test_parts_hold_the_batch_within_their_limit(size, longest, limit, processes):
    parts = split_batch(list(range(size)), longest, limit, processes)
    assert [index for part in parts for index in part] == list(range(size))
    assert len(parts) % processes == 0
    assert all(len(part) <= 1 or not limit or len(part) * longest <= limit for part in parts)


def pretrained(project, **training):
    config = PretrainConfig(network=NETWORK, training=BRIEF | training)
    return pretrain(config, project / "work/bpe/transformer")


def fine_tuned(project, **training):
    config = Config(dropout=0, transformer_dropout=0, tag_weight=1, training=BRIEF | training)
    splits = (list(read_segments(project / f"work/labelled/{x}.jsonl")) for x in ("train", "dev"))
    return fine_tune(config, Translator.load(project / "models/transformer"), *splits)


@pytest.mark.parametrize("trained", [pretrained, fine_tuned])
def test_accumulating_gives_the_weights_of_whole_batches(project, trained):
    (whole, record), (parts, _) = trained(project), trained(project, pass_tokens=70)
    assert record["updates"] == record["best_update"] == 8
    torch.testing.assert_close(parts.network.state_dict(), whole.network.state_dict())


def test_float16_trains_with_a_scaled_loss(project, monkeypatch):
    _, exact = pretrained(project)
    for module in ("networks.tensors", "training.optimizer"):  # As on a GPU without bfloat16
        monkeypatch.setattr(f"mtproof.lab.{module}.half_type", lambda _: torch.float16)
    model, half = pretrained(project, mixed_precision=True)
    untrained, _ = pretrained(project, max_updates=1)
    assert half["curve"][0]["dev_loss"] == pytest.approx(exact["curve"][0]["dev_loss"], rel=0.002)
    assert not model.network.decoder.output_weight.allclose(untrained.network.decoder.output_weight)


def test_two_processes_give_the_weights_of_one_also_after_a_kill(project, tmp_path):
    folder = shutil.copytree(project, tmp_path / "copy")
    # With so few tokens, some batches leave the second process without an example.
    training = BRIEF | {"batch_tokens": 26, "pass_tokens": 20, "max_updates": 60, "average": 0.9}
    training["learning_rate"] = 0.02
    edit_params(folder, {"pretrain.transformer": {"network": NETWORK, "training": training}})
    command, model = (
        ["python", "-m", "stages.pretrain", "transformer"],
        folder / "models/transformer",
    )
    run_stage(folder, "pretrain", "transformer")
    alone = shutil.move(model, tmp_path / "alone")

    often = ENVIRONMENT | TWO | {"MTPROOF_CHECKPOINT_SECONDS": "0"}
    with subprocess.Popen(command, cwd=folder, env=often) as launcher:
        while launcher.poll() is None and not list(folder.glob(".resume/*/state.pt")):
            time.sleep(0.01)
        workers = psutil.Process(launcher.pid).children()
        for process in (*workers, launcher):
            process.kill()
    assert len(workers) == 2
    assert not model.exists()

    assert run(*command, cwd=folder, env=TWO).stderr.count("Resuming after update") == 1
    torch.testing.assert_close(*(load_file(x / "weights.safetensors") for x in (model, alone)))
    ours, theirs = (json.loads((x / "training.json").read_bytes()) for x in (model, alone))
    assert ours["curve"][-1] == pytest.approx(theirs["curve"][-1], abs=1e-3)
    assert not list(folder.glob(".resume/*"))


def test_a_tagger_learns_on_two_processes_what_it_does_on_one(copy, tmp_path):
    edit_params(copy, {"tagger.rnn-baseline.training": BRIEF | {"learning_rate": 0.05}})
    for split in ("train", "dev"):
        rows = copy / f"work/labelled/{split}.jsonl"
        rows.write_bytes(b"".join(rows.read_bytes().splitlines(keepends=True)[:100]))
    model = copy / "models/rnn-baseline"
    run_stage(copy, "train_tagger", "rnn-baseline")
    alone = shutil.move(model, tmp_path / "alone")
    run("python", "-m", "stages.train_tagger", "rnn-baseline", cwd=copy, env=TWO)
    torch.testing.assert_close(*(load_file(x / "weights.safetensors") for x in (model, alone)))


def test_another_clone_pulls_the_models_and_reruns_nothing(project, tmp_path):
    first, second = shutil.copytree(project, tmp_path / "first"), tmp_path / "second"
    dvc(first, "remote", "add", "--default", "shared", tmp_path / "remote")
    run("git", "commit", "--all", "--message", "Add a remote", cwd=first)
    dvc(first, "push")
    run("git", "clone", first, second)
    other = TWO | {"MTPROOF_DEVICE": "cuda", "OMP_NUM_THREADS": "3", "MTPROOF_WORKERS": "5"}
    dvc(second, "pull", env=other)
    result = dvc(second, "repro", env=other)
    assert stages_run(result) == {"check"}
    assert str(project.parent) not in (second / "dvc.lock").read_text()
    weights = "models/transformer/weights.safetensors"
    assert (second / weights).read_bytes() == (first / weights).read_bytes()
