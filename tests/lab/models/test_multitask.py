"""The multitask model, on a tiny encoder that it trains from nothing."""

import shutil
from dataclasses import replace
from random import Random

import pytest
import torch
from transformers import AutoModel, XLMRobertaConfig

import mtproof as library
from mtproof import InputError
from mtproof.corpus.segment import Segment, read_segments
from mtproof.lab.models.multitask import exports
from mtproof.lab.models.multitask.config import Config
from mtproof.lab.models.multitask.damage import DAMAGES, added_segments, damaged_words
from mtproof.lab.models.multitask.saved import read_description
from mtproof.lab.models.multitask.synthesis import synthetic_segments
from mtproof.lab.models.multitask.training import MultitaskTask, fine_tune, starting_network
from mtproof.lab.networks.fast_encoder import FastEncoder, export_encoder
from mtproof.lab.pipeline.estimator_metrics import Scored, tag_metrics
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.stats.sentences import pearson
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import as_written
from tests.commands import edit_params, metrics, mtproof, probabilities, run
from tests.documents import as_xlsx
from tests.encoders import write_tiny_bert
from tests.pipeline import repro

PAIR = parse_pair("en-zh")
SOURCE, GOOD = "The teacher bought the red computer.", "老师购买了红色的电脑。"
TRAINING = {"learning_rate": 0.003, "schedule": "linear", "warmup_updates": 20, "batch_tokens": 512}


def splits(project):
    return [list(read_segments(project / f"work/labelled/{x}.jsonl")) for x in ("train", "dev")]


def settings(encoder, epochs, **changes):
    sizes = {"encoder": str(encoder), "layers": 2, "trained_layers": 2, "hidden": 32}
    training = TRAINING | {"max_epochs": epochs}
    return sizes | {"head_rate_scale": 1, "damaged_share": 0.2, "training": training} | changes


@pytest.fixture(scope="module")
def encoder(project, tmp_path_factory):
    return write_tiny_bert(project, tmp_path_factory.mktemp("encoder"), width=48)


@pytest.fixture(scope="module")
def model(project, encoder, tmp_path_factory):
    (train, dev), folder = splits(project), tmp_path_factory.mktemp("multitask") / "model"
    fine_tune(Config(**settings(encoder, 6)), {PAIR: train}, {PAIR: dev}).save(folder)
    return folder


def test_it_learns_all_four_levels(project, model):
    _, dev = splits(project)
    results = list(library.load(model).stream(dev, tokenized=True))
    assert pearson([x.hter for x in dev], [x.hter for x in results]) > 0.6
    tags = tag_metrics("dev", Scored(dev, results))
    assert min(tags[f"dev_{level}_f1_mult"] for level in ("words", "gaps", "source")) > 0.35


@pytest.mark.parametrize("kind", DAMAGES)
def test_a_damaged_translation_scores_worse(project, model, kind):
    dev, random = [x for x in splits(project)[1] if not x.hter], Random(0)
    damaged = [Segment(x.source, " ".join(damaged_words(kind, x, dev, random))) for x in dev]
    before, after = (library.load(model).stream(x, tokenized=True) for x in (dev, damaged))
    assert sum(b.hter > a.hter for a, b in zip(before, after, strict=True)) > 0.85 * len(dev)


def test_added_segments_have_a_tag_for_each_word(project):
    added = added_segments(splits(project)[1], 1, 0.5, Random(0))
    assert {x.hter == 0 for x in added} == {True, False}
    for x in added:
        assert len(x.tags) == 2 * len(x.mt.split()) + 1
        assert x.source_tags is None or len(x.source_tags) == len(x.source.split())


def test_the_fast_path_agrees_with_the_exact_one_and_with_itself_in_any_batch(project, model):
    dev = splits(project)[1][:40]
    fast, exact = (list(library.load(model, exact=x).stream(dev, tokenized=True)) for x in (0, 1))
    assert [x.hter for x in fast] == pytest.approx([x.hter for x in exact], abs=0.05)
    assert [x.hter for x in fast] != [x.hter for x in exact]
    for is_exact, together, margin in ((False, fast, 0.01), (True, exact, 1e-4)):
        (alone,) = library.load(model, exact=is_exact).stream(dev[:1], tokenized=True)
        assert probabilities(alone) == pytest.approx(probabilities(together[0]), abs=margin)


def test_the_export_counts_positions_as_xlm_roberta_does(tmp_path):
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    torch.manual_seed(0)
    shape = XLMRobertaConfig(vocab_size=50, num_hidden_layers=2, type_vocab_size=1, **sizes)
    peer, ids = AutoModel.from_config(shape).eval(), [0, 9, 8, 7, 2]
    export_encoder(peer, tmp_path)
    ours = FastEncoder(tmp_path)([ids, ids * 2], [[0] * 5, [0] * 10])[:1, :5]
    torch.testing.assert_close(ours, peer(torch.tensor([ids]))[0], atol=0.05, rtol=0)


def test_a_repeated_segment_is_encoded_once_and_the_export_is_reused(model, monkeypatch):
    library.load(model)
    monkeypatch.setattr(exports, "load_encoder", None)
    encoded, call = [], FastEncoder.__call__
    monkeypatch.setattr(FastEncoder, "__call__", lambda *x: encoded.extend(x[1]) or call(*x))
    assert len({x.hter for x in library.load(model).score([SOURCE] * 1200, [GOOD] * 1200)}) == 1
    assert len(encoded) == 1


def test_awkward_text_keeps_a_tag_for_every_word(model):
    texts = ["[SEP] \u00ad 老师 \u200b 😀０", GOOD * 60]
    for result, mt in zip(
        library.load(model).score([SOURCE, SOURCE * 60], texts), texts, strict=True
    ):
        assert "".join(word.text for word in result.words) == mt.replace(" ", "")
        assert len(result.gaps) == len(result.words) + 1
        assert all(0 <= p <= 1 for p in probabilities(result))


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("He ( a cook ) didn 't , no .", "He (a cook) didn't, no."),
        ("他 ， 用 Mac Pro , 好", "他，用Mac Pro ,好"),
    ],
)
def test_words_are_spaced_as_a_writer_would(tokens, text):
    assert as_written(tokens.split())[0] == text


def test_a_batch_in_parts_has_the_same_loss(project, encoder):
    config, data = Config(**settings(encoder, 1, cache_frozen=True)), {PAIR: splits(project)[1]}
    task, batch = MultitaskTask(config, starting_network(config)[0].eval(), data, data), [*range(7)]
    parts = task.loss_of_part(batch[:2], batch) + task.loss_of_part(batch[2:], batch)
    assert parts.item() == pytest.approx(task.loss(batch).item(), rel=1e-4)


def test_the_base_encoder_comes_from_a_folder_and_must_be_the_right_one(
    model, encoder, bert, tmp_path, monkeypatch
):
    (expected,) = library.load(model, exact=True).score([SOURCE], [GOOD])
    for wrong, message in ((tmp_path / "none", "set MTPROOF_ENCODER"), (bert, "is not the one")):
        monkeypatch.setenv("MTPROOF_ENCODER", str(wrong))
        with pytest.raises(InputError, match=message):
            library.load(model, exact=True)
    moved = shutil.copytree(model, tmp_path / "moved")
    shutil.copytree(encoder, moved / "encoder")
    assert library.load(moved, exact=True).score([SOURCE], [GOOD]) == [expected]


def test_one_file_of_post_edits_becomes_a_trained_and_calibrated_model(
    catalog, model, encoder, write, tmp_path, capsys
):
    rows = [(x.source, x.mt, x.reference) for x in catalog.read("sample-train")]
    project = tmp_path / "own"
    mtproof("init", project, "--data", write("a.xlsx", as_xlsx(rows)), "-l", "en:zh-CN")
    assert run("git", "status", "--short", cwd=project).stdout == ""
    sources = [{x.source for x in read_segments(file)} for file in project.glob("data/own/*")]
    assert sum(map(len, sources)) == len({source for source, _, _ in rows})

    second_pair = {"format": "jsonl", "pair": "de-zh", "file": "own/train.jsonl"}
    second_pair |= {text: text for text in ("source", "mt", "reference")}
    with (project / "data/corpora.yaml").open("a") as file:
        for split, part in (("train", [1, 40]), ("dev", [41, 50])):
            file.write(f"second-{split}: {second_pair | {'rows': part}}\n")
    changes = {
        "meaning": {},
        "multitask": {"own": settings(encoder, 2, start=str(model))},
        "saved_models": {"start": str(model)},
        "more_pairs": {"de-zh": {"train": ["second-train"], "dev": ["second-dev"]}},
        "memory": {"memory": {}},
        "stack": {"stacked": {"members": ["own", "memory"]}},
        "calibration.calibrated.model": "stacked",
        "calibration.calibrated.risk": 0.3,
    }
    edit_params(project, changes)
    repro(project)
    shown = capsys.readouterr().err
    run("git", "add", "--all", cwd=project)
    assert "data/own/" not in run("git", "ls-files", cwd=project).stdout
    assert (project / "data/own.dvc").exists()
    assert metrics(project, "calibrated")["pair"] == "en:zh-CN"
    assert all(f"\n{name} " in f"\n{shown}" for name in ("own", "start", "linear", "stacked"))
    assert metrics(project, "own")["test_pearson"] > 0.6
    assert metrics(project, "own")["best_update"] > 0
    assert "dev_pearson" in metrics(project, "own")["de-zh"]["linear"]
    files = "-s", write("s", [SOURCE] * 2), "-t", write("t", [GOOD, SOURCE])
    decided = mtproof(
        "score", "-m", project / "models/calibrated", *files, "-l", "en:zh-CN"
    ).splitlines()
    assert ['"approve"' in line for line in decided] == [True, False]


@pytest.mark.parametrize("synthetic_rounds", [0, 1])
def test_a_start_that_fine_tuning_spoils_is_kept_with_its_thresholds(
    project, model, encoder, tmp_path, synthetic_rounds
):
    train, dev = splits(project)
    wrong = [replace(x, hter=1 - min(x.hter, 1), tags=(False,) * len(x.tags)) for x in train[:400]]
    changes = {"start": str(model), "damaged_share": 0, "synthetic_rounds": synthetic_rounds}
    trained = fine_tune(Config(**settings(encoder, 2, **changes)), {PAIR: wrong}, {PAIR: dev[:60]})
    trained.save(tmp_path / "tuned")
    at_start, *_, at_end = trained.record["curve"]
    assert at_end["dev_pearson"] < at_start["dev_pearson"]
    assert trained.record["best_update"] == 0
    assert trained.description.pairs == read_description(model).pairs
    kept, start = (
        [x.hter for x in library.load(folder, exact=True).stream(dev[:60], tokenized=True)]
        for folder in (tmp_path / "tuned", model)
    )
    assert kept == pytest.approx(start, abs=0.01)


def test_synthetic_errors_are_those_that_the_system_makes():
    made = [Segment(f"s{i}", f"the bank {i}", f"the shore {i}") for i in range(4)]
    made += [Segment(f"s{i}", f"the shore {i}", f"the shore {i}") for i in range(4, 20)]
    fine = Segment("other", "a shore", "a shore")
    segments = synthetic_segments([*made, fine, Segment("no", "post-edit")], 30, Random(0))
    assert len(segments) == 30 * 21
    assert {(x.mt, x.hter, x.tags[3]) for x in segments if x.source == "other"} == {
        ("a bank", 0.5, True),
        ("a shore", 0, False),
    }
    assert all(len(x.tags) == 2 * len(x.mt.split()) + 1 for x in segments)


def test_synthetic_errors_alone_teach_the_tags_and_are_not_learnt_twice(
    project, encoder, tmp_path, monkeypatch
):
    train, dev = splits(project)
    train = train[:900]
    config = Config(**settings(encoder, 1, synthetic_rounds=4, damaged_share=0))
    record = fine_tune(config, {PAIR: train}, {PAIR: dev}, Checkpoint(tmp_path)).record
    data = {PAIR: dev}
    _, untrained = MultitaskTask(config, starting_network(config)[0].eval(), data, data).check()
    for figure in ("dev_words_f1_mult", "dev_gaps_f1_mult"):
        assert record["synthetic"]["curve"][-1][figure] > untrained[figure] + 0.1
    losses, loss = [], MultitaskTask.loss_of_part
    monkeypatch.setattr(MultitaskTask, "loss_of_part", lambda *x: losses.append(x) or loss(*x))
    assert fine_tune(config, {PAIR: train}, {PAIR: dev}, Checkpoint(tmp_path)).record == record
    assert 0 < len(losses) <= record["updates"]
    unedited = [replace(x, reference=x.mt) for x in dev]
    with pytest.raises(InputError, match="needs post-edits"):
        fine_tune(config, {PAIR: unedited}, {PAIR: dev})
