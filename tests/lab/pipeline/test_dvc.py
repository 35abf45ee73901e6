"""The pipeline, through the real `dvc`."""

import csv
import json

import pytest

from mtproof import InputError
from mtproof.corpus.segment import read_segments
from mtproof.lab.corpora.cleaning import sentence_keys
from mtproof.lab.models.vocabulary import Vocabulary
from tests.commands import dvc, edit_params, json_lines, metrics, mtproof, run, stages_run
from tests.pipeline import StageError, repro, run_stage


def test_a_tunqe_setting_reruns_only_that_model_and_shows_in_the_diff(copy):
    edit_params(copy, {"tunqe.tunqe.training.max_epochs": 1})
    assert repro(copy) == {"train_tunqe@tunqe", "evaluate_tunqe@tunqe", "compare"}
    changes = json.loads(dvc(copy, "metrics", "diff", "--json").stdout)
    assert list(changes) == ["metrics/headline/tunqe.json"]
    assert changes["metrics/headline/tunqe.json"]["dev_pearson"]["diff"] < 0


def test_dvc_shows_a_narrow_table_with_a_dev_score_for_each_model(copy):
    header, *rows = dvc(copy, "metrics", "show").stdout.strip().splitlines()
    assert header.split() == ["Path", "dev_bleu", "dev_gain", "dev_pearson", "dev_words_f1_mult"]
    assert len(rows) == 8
    assert all(set(row.split()[1:]) != {"-"} for row in rows)


def test_the_sample_has_split_words_in_both_languages(project):
    vocabulary = Vocabulary.load(project / "work/bpe/transformer")
    assert vocabulary.target.split("红色") == ["红@@", "色"]  # The models' tests use this word.
    assert len(vocabulary.source.split("red")) > 1


def test_a_queued_sweep_gives_a_row_for_each_value(copy, monkeypatch):
    monkeypatch.chdir(copy)
    key = "linear.linear.min_count"
    dvc(copy, "exp", "run", "--queue", "-S", f"{key}=0,2,40", "evaluate_linear")
    with pytest.raises(InputError, match="Still queued"):
        mtproof("experiments")
    dvc(copy, "exp", "run", "--run-all")
    assert dvc(copy, "queue", "status").stdout.count("Success") == 2
    table = csv.DictReader(dvc(copy, "exp", "show", "--csv").stdout.splitlines())
    rows = {row[key]: row for row in table if row["State"] == "Success"}
    assert sorted(rows) == ["2", "40"]
    scores = [float(row["metrics/headline/linear.json:dev_pearson"]) for row in rows.values()]
    result = run("mtproof", "experiments", "--json", cwd=copy / "data")
    assert [x["mean"] for x in json_lines(result.stdout)] == sorted(set(scores), reverse=True)
    assert sorted(x["params"][key] for x in json_lines(result.stdout)) == [2, 40]
    assert "Failed, and left out" in result.stderr
    names = [row["Experiment"] for row in rows.values()]
    assert "dev_words_f1_mult" in dvc(copy, "metrics", "diff", *names).stdout


def test_test_stays_unseen_if_evaluate_leaves_it_out(copy):
    edit_params(copy, {"evaluate.splits": ["dev"]})
    assert repro(copy, "evaluate_linear") == {"evaluate_linear@linear"}
    assert {key.partition("_")[0] for key in metrics(copy, "linear")} == {"dev"}


def test_bad_params_stop_the_run_before_any_work(copy):
    edit_params(copy, {"bpe.merges": 100, "tunqe.tunqe.hiden": 8})
    result = dvc(copy, "repro", check=False)
    assert result.returncode != 0
    assert stages_run(result) == {"check"}
    assert "tunqe.tunqe.hiden: no such setting" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_bad_training_file_stops_the_run_before_pretraining(copy):
    (copy / "data/sample/train.tsv").write_text("source\tmt\n")
    with pytest.raises(StageError, match=r"^hold_out: .*train\.tsv.*post_edit"):
        repro(copy)


def test_a_tiny_p_value_is_not_written_as_zero(project):
    assert min(metrics(project, "comparison").values()) == 0.0001


def test_plots_show_curves_and_predictions(copy):
    plots = json.loads(dvc(copy, "plots", "show", "--json").stdout)
    assert not plots.get("errors")
    drawn = json.dumps(plots["data"])
    for expected in ("curves/transformer.csv", "curves/tunqe.csv", "hter/linear.csv", "predicted"):
        assert expected in drawn
    assert "dev_score" in drawn
    with (copy / "plots/curves/tunqe.csv").open() as file:
        best = max(csv.DictReader(file), key=lambda row: float(row["dev_score"]))
    assert int(best["update"]) == metrics(copy, "tunqe")["best_update"]


def test_dev_and_test_sentences_stay_out_of_all_training(copy):
    leak = (copy / "data/sample/test.tsv").read_text("utf-8").splitlines()[1].upper()
    for name, row in (("parallel", leak.rpartition("\t")[0]), ("train", leak)):
        with (copy / f"data/sample/{name}.tsv").open("a", encoding="utf-8") as file:
            print(row, file=file)
    repro(copy, "tokenize_parallel", "tokenize_qe", "gather_systems")
    assert metrics(copy, "systems-text")["dropped_held_out"] == 1
    test = sentence_keys(next(read_segments(copy / "work/qe/test.jsonl")))
    for name in ("parallel", "qe"):
        assert metrics(copy, f"{name}-text")["dropped_held_out"] == 1
        training_set = read_segments(copy / f"work/{name}/train.jsonl")
        assert not any(test & sentence_keys(segment) for segment in training_set)


@pytest.mark.parametrize(("changes", "dropped"), [({}, 1), ({"parallel.exclude_qe": False}, 0)])
def test_the_post_edits_of_qe_rows_stay_out_of_pretraining(copy, changes, dropped):
    post_edit = (copy / "data/sample/train.tsv").read_text("utf-8").splitlines()[1].split("\t")[2]
    with (copy / "data/sample/parallel.tsv").open("a", encoding="utf-8") as file:
        print(f"Quite another sentence is here.\t{post_edit}", file=file)
    edit_params(copy, changes)
    run_stage(copy, "tokenize_parallel")
    assert metrics(copy, "parallel-text")["dropped_held_out"] == dropped
