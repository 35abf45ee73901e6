import shutil
import subprocess
import time

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mtproof import InputError
from mtproof.lab.training.adadelta import Adadelta
from mtproof.lab.training.batching import token_batches
from mtproof.lab.training.config import TrainingConfig
from mtproof.lab.training.loop import Check, train
from mtproof.lab.training.optimizer import learning_rate
from tests.commands import ENVIRONMENT, edit_params
from tests.pipeline import run_stage


@given(st.lists(st.integers(1, 80)), st.integers(1, 200), st.booleans())
def test_batches_hold_every_item_once_within_their_limit(lengths, limit, shuffled):
    batches = token_batches(lengths, limit, np.random.default_rng(0) if shuffled else None)
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    assert all(len(b) == 1 or len(b) * max(lengths[i] for i in b) <= limit for b in batches)


def test_the_default_schedule_is_the_papers():
    rates = [learning_rate(TrainingConfig(), update, 10**6) for update in (2000, 4000, 16000)]
    assert rates == pytest.approx([3.5e-4, 7e-4, 3.5e-4])


@pytest.mark.parametrize(("weight_decay", "sparse"), [(0, True), (0, False), (0.1, False)])
def test_adadelta_gives_torchs_weights_also_after_resuming(weight_decay, sparse):
    def trained(kind):
        torch.manual_seed(0)
        table = torch.nn.Embedding(30, 4, sparse=sparse and kind is Adadelta)
        network = torch.nn.Sequential(table, torch.nn.Linear(4, 1))
        optimizer = kind(network.parameters(), 2.0, weight_decay=weight_decay)
        for update in range(60):
            if update == 30:
                state, optimizer = optimizer.state_dict(), kind(network.parameters())
                optimizer.load_state_dict(state)
            network(torch.randint(20, (3,))).square().sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        return network.state_dict()

    torch.testing.assert_close(trained(Adadelta), trained(torch.optim.Adadelta))


class Drifting:
    """A weight that rises by one with each update, and is best at 3."""

    lengths = (1,)

    def __init__(self, best=3.0):
        self.best = best
        self.network = torch.nn.Linear(1, 1, bias=False)
        torch.nn.init.zeros_(self.network.weight)

    def loss(self, batch):
        return -self.network.weight.sum()

    def check(self):
        return Check(-abs(self.network.weight.item() - self.best), {})


SGD = TrainingConfig(
    optimizer="sgd", learning_rate=1, schedule="constant", warmup_updates=0, patience=2
)


def test_training_stops_early_and_keeps_the_best_weights():
    task = Drifting()
    record = train(task, SGD)
    assert (record["best_update"], record["updates"], task.network.weight.item()) == (3, 5, 3)


def test_divergence_is_an_error():
    with pytest.raises(InputError, match="Lower the learning rate"):
        train(Drifting(best=float("nan")), SGD)


@pytest.mark.parametrize(
    ("stage", "name", "key", "dropout"),
    [
        ("pretrain", "transformer", "pretrain.transformer", "network.dropout"),
        ("train_tunqe", "tunqe", "tunqe.tunqe", "transformer_dropout"),
    ],
)
def test_a_killed_run_resumes_to_the_same_model(copy, capsys, stage, name, key, dropout):
    changes = {dropout: 0.1, "training.max_epochs": 2, "training.average": 0.9}
    if stage == "pretrain":
        changes["max_pairs"] = 800
    else:
        rows = copy / "work/labelled/train.jsonl"
        rows.write_bytes(b"".join(rows.read_bytes().splitlines(keepends=True)[:500]))
    edit_params(copy, {f"{key}.{setting}": value for setting, value in changes.items()})
    command, model = ["python", "-m", f"stages.{stage}", name], copy / "models" / name
    run_stage(copy, stage, name)
    unbroken = {file.name: file.read_bytes() for file in model.iterdir()}
    shutil.rmtree(model)

    environment = ENVIRONMENT | {"MTPROOF_CHECKPOINT_SECONDS": "0.1"}
    with subprocess.Popen(command, cwd=copy, env=environment) as process:
        while process.poll() is None and not list(copy.glob(".resume/*/state.pt")):
            time.sleep(0.02)
        process.kill()
    assert not model.exists()

    run_stage(copy, stage, name)
    assert "Resuming after update" in capsys.readouterr().err
    assert {file.name: file.read_bytes() for file in model.iterdir()} == unbroken
    assert not list(copy.glob(".resume/*"))
