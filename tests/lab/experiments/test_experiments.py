"""`mtproof experiments`, on commits made as DVC makes them. test_dvc.py runs a real sweep."""

import json
from hashlib import md5

import pytest
from dvc.repo import Repo
from scipy.stats import ttest_ind, tukey_hsd
from typer.testing import CliRunner

from mtproof import InputError
from mtproof.cli.main import app
from mtproof.lab.experiments.history import History
from mtproof.lab.pipeline.headlines import figures
from tests.commands import json_lines, run


def git(*arguments):
    return run("git", *arguments).stdout.strip()


def command(*options):
    return CliRunner().invoke(app, ["experiments", *options], catch_exceptions=False)


def records(*options):
    return json_lines(command("--json", *options).stdout)


@pytest.fixture
def add(tmp_path, monkeypatch, write):
    """Adds an experiment with the models `net` and `other`, which share a Transformer."""
    monkeypatch.chdir(tmp_path)
    write(".dvc/config", "")
    git("init")
    git("add", ".")
    git("commit", "--message", "Start")
    names = iter(range(100))

    def files(hashes):
        return [{"path": path, "hash": "md5", "md5": digest} for path, digest in hashes.items()]

    def stage(params, deps, outs):
        return {"params": {"params.yaml": params}, "deps": files(deps), "outs": files(outs)}

    def add(score, hidden=16, seed=1, other_seed=1, width=64, code="a", model="new", kind="tunqe"):
        stages = {
            "check": stage({}, {}, {"work/code": code}),
            "pretrain@base": stage({"pretrain.base": {"width": width}}, {}, {"models/base": "b"}),
        }
        size = {"hidden": hidden} if hidden else {}
        entries = {
            "net": (score, {"training": {"seed": seed} if seed else {}} | size),
            "other": (0.5, {"training": {"seed": other_seed}}),
        }
        for name, (own, entry) in entries.items():
            scores = {"dev_pearson": own, "dev_mae": own, "dev_words_f1_mult": own, "updates": 9}
            path = f"metrics/{name}.json"
            content = write(path, json.dumps(scores | {"test_pearson": -(own or 0)})).read_bytes()
            deps = {"models/base/weights": "w", "work/code/tunqe": code}
            stages[f"train_{kind}@{name}"] = stage(
                {f"{kind}.{name}": entry}, deps, {f"models/{name}": "new"}
            )
            stages[f"evaluate_{kind}@{name}"] = stage(
                {"evaluate": {"splits": ["dev", "test"][: 1 + (seed or 0) % 2]}},
                {f"models/{name}": model},
                {path: md5(content).hexdigest()},
            )
        write("dvc.lock", json.dumps({"schema": "2.0", "stages": stages}))
        git("add", "dvc.lock", "metrics")
        head = git("rev-parse", "HEAD")
        commit = git("commit-tree", git("write-tree"), "-p", head, "-m", "An experiment")
        git("update-ref", f"refs/exps/{head[:2]}/{head[2:]}/run-{next(names)}", commit)

    return add


def sweep(add, scores):
    for hidden, own in scores.items():
        for seed, score in enumerate(own, 1):
            add(score, hidden, seed)


def test_two_settings_by_three_seeds_say_which_is_better(add):
    low, high = [0.50, 0.52, 0.51], [0.60, 0.64, 0.62]
    sweep(add, {16: low, 32: high})
    best, worst = records()
    assert best == {
        "model": "net",
        "metric": "dev_pearson",
        "higher_is_better": True,
        "params": {"tunqe.net.hidden": 32},
        "mean": 0.62,
        "spread": 0.02,
        "count": 3,
        "p_value": None,
        "experiments": ["run-3", "run-4", "run-5"],
    }
    assert worst["p_value"] == round(ttest_ind(low, high, equal_var=False).pvalue, 4)
    result = command()
    assert "hidden=32 is best" in result.stdout
    assert result.stderr == ""
    for name in ("dev_mae", "net.dev_mae", "metrics/headline/net.json:dev_mae"):
        assert records("--metric", name)[0]["params"] == {"tunqe.net.hidden": 16}
    assert "warning: choose on dev" in command("--metric", "test_pearson").stderr
    with pytest.raises(InputError, match=r"dev_person for net\..*dev_pearson"):
        command("--metric", "dev_person")
    with pytest.raises(InputError, match="updates is not a score"):
        command("--metric", "updates")


def test_the_test_allows_for_picking_the_best_of_several(add):
    scores = {8: [0.60, 0.62, 0.61], 16: [0.57, 0.59, 0.585], 32: [0.5, 0.55, 0.45]}
    sweep(add, scores)
    expected = tukey_hsd(*scores.values(), equal_var=False).pvalue[0, 1:]
    assert [x["p_value"] for x in records()[1:]] == pytest.approx(expected, abs=1e-4)
    assert "No setting wins: hidden=8 leads, but seeds alone" in command().stdout


def test_a_tiny_p_value_is_not_zero(add):
    sweep(add, {16: [0.1, 0.1001, 0.1002], 32: [0.9, 0.9001, 0.9002]})
    assert records()[1]["p_value"] == 0.0001
    assert "< 0.001" in command().stdout


def test_repeats_and_another_models_seeds_are_not_more_seeds(add):
    for hidden, score in ((16, 0.5), (32, 0.6)):
        add(score, hidden)
        add(score + 0.01, hidden, seed=None)
        add(score + 0.02, hidden, other_seed=2)
    found = [(x["mean"], x["count"], x["spread"], x["p_value"]) for x in records()]
    assert found == [(0.61, 1, None, None), (0.51, 1, None, None)]
    result = command()
    assert "one seed cannot be tested" in result.stdout
    assert "seed: 4. Each seed counts once" in result.stderr


def test_a_stray_run_of_one_seed_changes_no_verdict(add):
    sweep(add, {16: [0.50, 0.52, 0.51], 32: [0.60, 0.64, 0.62]})
    before = records()
    add(0.7, hidden=64)
    add(0.1, hidden=8)
    assert records()[:2] == before
    shown = command().stdout
    assert "hidden=32 is best" in shown
    assert "more seeds to those that lead: hidden=64." in shown
    assert "-0.0800" in shown
    assert " \n" not in shown


def test_a_default_is_the_same_setting_whether_written_or_not(add):
    for seed, hidden in enumerate((None, 300, 16), 1):
        add(seed / 10, hidden, seed, kind="tagger")
    found = [(x["params"]["tagger.net.hidden"], x["count"]) for x in records()]
    assert found == [(16, 1), (300, 2)]


def test_an_experiment_on_another_model_is_not_offered_for_this_one(add):
    add(0.9)
    git("commit", "--message", "Run the pipeline")
    add(0.9, other_seed=2)
    sweep(add, {16: [0.9, 0.8], 32: [0.5, 0.6]})
    assert records()[0]["experiments"] == ["run-2", "run-3"]
    assert command().stderr == ""


def test_experiments_are_shown_while_a_run_holds_dvcs_lock(add):
    sweep(add, {16: [0.5], 32: [0.6]})
    with Repo() as repo, repo.lock:
        assert len(json_lines(run("mtproof", "experiments", "--json").stdout)) == 2


@pytest.mark.parametrize("running", [[], ["second"]])
def test_only_an_idle_queue_needs_starting(monkeypatch, running):
    history = History({}, {}, {"queued": ["first"], "running": running, "failed": []})
    monkeypatch.setattr("mtproof.lab.experiments.showing.read_history", lambda _: history)
    with pytest.raises(InputError, match="Still queued: first") as error:
        command()
    assert ("--run-all" in str(error.value)) == (not running)


def test_scores_that_no_seed_changes_are_not_tested(add):
    sweep(add, {16: [0.5, 0.5], 32: [0.6, 0.6]})
    assert "the same for every seed cannot be tested" in command().stdout


def test_an_undefined_or_stale_score_is_named_and_left_out(add):
    add(None)
    with pytest.raises(InputError, match="undefined or out of date"):
        command("--metric", "net")
    add(0.9, hidden=32, model="old")
    add(0.5, seed=2)
    result = command("--metric", "net")
    assert "out of date: run-0, run-1." in result.stderr
    assert "nothing to compare" in result.stdout
    assert "(unset)" not in result.stdout


def test_an_earlier_stages_setting_or_new_code_splits_every_model_that_it_reaches(add):
    add(0.5, kind="tagger")
    add(0.6, width=128, kind="tagger")
    add(0.7, code="b", kind="tagger")
    found = records()
    assert [x["model"] for x in found] == ["net"] * 3 + ["other"] * 3
    assert {x["metric"] for x in found} == {"dev_words_f1_mult"}
    assert {tuple(x["params"]) for x in found} == {("code", "pretrain.base.width")}


def test_experiments_belong_to_their_commit(add):
    add(0.5)
    git("commit", "--message", "Go on")
    with pytest.raises(InputError, match=r"No experiment on HEAD.*--rev"):
        command()
    assert records("--rev", "HEAD~1", "--metric", "net")[0]["mean"] == 0.5
    with pytest.raises(InputError, match="nowhere"):
        command("--rev", "nowhere")


def test_a_redecoders_gain_is_the_mean_over_systems_of_all_its_edits():
    dev = {"a": {"bleu_gain": 1, "floors": {"50%": {"bleu_gain": 9}}}, "out.b": {"bleu_gain": 2}}
    assert figures({"dev": dev})["dev_gain"] == 1.5


def test_a_folder_that_is_no_project_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="is not a project"):
        command()
