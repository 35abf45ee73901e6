import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import mtproof
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import HumanError, Unit
from mtproof.engine.meaning.encoder import Encoder, usual_states
from mtproof.engine.meaning.network import OUTPUTS, Output
from mtproof.engine.meaning.pieces import Splitter
from mtproof.engine.meaning.saved import USUAL, Blend, encoder_of, open_encoder, read_model
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.config import Config
from mtproof.lab.models.meaning.dev import Judged, dev_check
from mtproof.lab.models.meaning.distilling import distil
from mtproof.lab.models.meaning.examples import examples_of, forward
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.gathering import rated_rows
from mtproof.lab.models.meaning.lessons import text_of, with_misaligned
from mtproof.lab.models.meaning.network import saved_network
from mtproof.lab.models.meaning.student import Student
from mtproof.lab.models.meaning.training import train_meaning
from mtproof.lab.project.own_data import create_own_project
from mtproof.support.errors import InputError
from mtproof.support.settings import read_yaml
from mtproof.text.languages import LanguagePair
from mtproof.text.locales import LocalePair
from tests import commands
from tests.commands import edit_params, metrics
from tests.meaning import toy_rows, write_encoder
from tests.pipeline import repro

TEST = toy_rows(40, seed=3)
RIGHT, WRONG = TEST[::2], TEST[1::2]
QUICK = {"warmup_updates": 5, "batch_tokens": 500, "learning_rate": 0.01, "max_epochs": 3}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("meaning")
    write_encoder(folder / "encoder")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MTPROOF_CACHE", str(folder / "cache"))
        patch.delenv("MTPROOF_ENCODER", raising=False)
        yield folder


def trained(home, name, rows, dev, start=None, **training):
    shape = {"encoder": str(home / "encoder"), "layers": [1, 2], "width": 16, "blocks": 1}
    config = Config(**shape, start=start and str(start), training=QUICK | training)
    train_meaning(config, rows, dev, home / name)
    return home / name


@pytest.fixture(scope="module")
def model(home):
    rows = toy_rows(300, 1) + toy_rows(100, 1, "post-edits")
    return trained(
        home, "model", rows, toy_rows(100, 2) + toy_rows(30, 2, "post-edits"), max_epochs=6
    )


@pytest.fixture(scope="module")
def untrained(home):
    return trained(home, "untrained", TEST[:4], TEST[:4], learning_rate=1e-9, max_epochs=1)


def estimates(folder, pairs, exact=False):
    """Without the rules, which would find the toy language odd."""
    scorer = replace(mtproof.load(folder, exact=exact), checker=_NoRules())
    return scorer.score(*zip(*pairs, strict=True), pair="en-de")


class _NoRules:
    def findings(self, _):
        return []


def texts(rows):
    return [(row.source, row.mt) for row in rows]


def auc(folder):
    scores = np.array([result.score for result in estimates(folder, texts(TEST))])
    return (scores[::2, None] > scores[1::2]).mean()


def majors(result):
    return [(x.side, x.start, x.end) for x in result.errors if x.severity == "major"]


def test_it_learns_what_an_untrained_model_cannot_do(model, untrained):
    assert auc(untrained) < 0.8 < 0.95 < auc(model)
    right, wrong = estimates(model, texts(RIGHT)), estimates(model, texts(WRONG))
    found = [majors(x) == [row.errors[0][:3]] for x, row in zip(wrong, WRONG, strict=True)]
    assert np.mean(found) > 0.8
    assert np.mean([bool(majors(x)) for x in right]) < 0.15
    assert np.median([x.score for x in right]) > 90 > 75 > np.median([x.score for x in wrong])
    assert np.mean([x.hter for x in right]) < np.mean([x.hter for x in wrong]) - 0.05
    tags = [x.words[row.errors[0].start // 4].tag for x, row in zip(wrong, WRONG, strict=True)]
    assert tags.count("BAD") > 0.8 * len(tags)


@pytest.mark.parametrize("labels", ["scores", "spans", "post-edits"])
def test_fine_tuning_learns_from_each_kind_of_label(home, untrained, labels, monkeypatch):
    # By chance, an untrained start may prefer the wrong rows.
    monkeypatch.setattr("mtproof.lab.models.meaning.training._SURELY_REVERSED", np.inf)
    rows, dev = toy_rows(200, 1, labels), toy_rows(30, 2, labels)
    assert auc(trained(home, labels, rows, dev, untrained)) > 0.85


def test_a_start_is_kept_if_fine_tuning_does_harm(home, model):
    reversed_scores = [replace(x, score=-x.score) for x in toy_rows(100, 1, "scores")]
    kept = trained(home, "kept", reversed_scores, toy_rows(30, 2, "scores"), model)
    assert json.loads((kept / "training.json").read_text())["best_update"] == 0
    assert estimates(kept, texts(TEST)) == estimates(model, texts(TEST))


def test_scores_that_are_penalties_are_refused(home, model):
    penalties = [replace(x, score=-x.score) for x in toy_rows(30, 1, "scores")]
    with pytest.raises(InputError, match="put a minus sign"):
        trained(home, "refused", penalties, penalties, model)


def judged_file(labels, write):
    rows = toy_rows(500, 4, labels)
    records = [{"source": row.source, "mt": row.mt} for row in rows]
    for record, row, right in zip(records, rows, np.repeat(rows[::2], 2), strict=True):
        record |= {
            "spans": {"errors": [error._asdict() for error in row.errors or ()]},
            "scores": {"score": row.score},
            "post-edits": {"reference": right.mt},
        }[labels]
    return write("judged.jsonl", list(map(json.dumps, records)))


def test_a_project_fine_tunes_and_calibrates_on_a_users_spans(untrained, write, tmp_path):
    project = tmp_path / "own"
    commands.mtproof("init", project, "--data", judged_file("spans", write), "-l", "en-de")
    edit_params(project, {"meaning.own.start": str(untrained), "meaning.own.training": QUICK})
    repro(project)
    figures = metrics(project, "own")["own/test.jsonl"]
    assert figures["models/own"]["order"] > 0.9 > figures[str(untrained)]["order"]
    assert metrics(project, "calibrated")["measure"] == "score"


def test_a_users_scores_get_a_passing_mark_on_their_own_scale(write, tmp_path):
    options = ReadOptions(LocalePair("en", "de"), post_edits=True)
    create_own_project(tmp_path / "own", Location(judged_file("scores", write), options=options))
    params = read_yaml(tmp_path / "own/params.yaml")
    assert params["calibration"]["calibrated"]["min_score"] == 95
    assert list(params["meaning"]["own"]["rows"]["train"]) == ["own/train.jsonl"]


def test_a_users_span_keeps_its_words_when_markup_is_taken_out():
    mt = "<p>Der <b>Zug</b> kommt.</p>"
    error = HumanError("mt", mt.index("Zug"), mt.index("Zug") + 3, "major", "Accuracy/Addition")
    unit = Unit(1, Segment("The bus comes.", mt), human_errors=(error,))
    (row,) = rated_rows("own", [unit], LanguagePair("en", "de"))
    assert [(row.mt[x.start : x.end], x.category) for x in row.errors] == [("Zug", "addition")]
    assert row.penalty == 5


def test_the_engine_runs_the_network_that_torch_trained(model):
    description, weights = read_model(model)
    encoder = FrozenEncoder(open_encoder(description.encoder), description.layers, weights[USUAL])
    examples = examples_of(TEST, encoder, "test")
    logits, hter = forward(saved_network(weights, 0), examples, encoder.cache)
    outputs = [parts[0].output for parts in mtproof.load(model).model.read(texts(TEST))]
    assert (
        np.abs(np.concatenate([x.pieces for x in outputs]) - logits.detach().numpy()).mean() < 0.03
    )
    assert [x.hter for x in outputs] == pytest.approx(hter.tolist(), abs=0.01)


@pytest.mark.parametrize("kind", ["bert", "xlm-roberta"])
def test_the_encoder_gives_the_states_that_transformers_does(tmp_path, kind):
    import torch
    from transformers import AutoModel

    folder = write_encoder(tmp_path / kind, kind=kind)
    checkpoint, split = open_encoder(str(folder)), Splitter(folder)
    usual, ids = usual_states(checkpoint, split), split(TEST[0].source).ids
    theirs = AutoModel.from_pretrained(folder)(torch.tensor([ids]), output_hidden_states=True)
    expected = torch.stack(theirs.hidden_states[1:], 2)[0].detach().numpy() - usual[[2, 4]]
    for exact, tolerance in ((True, 1e-4), (False, 0.1)):
        ((_, states),) = Encoder(checkpoint, [1, 2], usual, exact, threads=1)([ids])
        assert states == pytest.approx(expected, abs=tolerance)


def test_a_result_is_the_same_alone_in_a_batch_and_among_threads(model):
    scorer = mtproof.load(model)

    def alone(row):
        return replace(scorer.score([row.source], [row.mt])[0], id=None)

    together = [replace(x, id=None) for x in scorer.score(*zip(*texts(TEST), strict=True))]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(alone, TEST)) == together


def test_exact_scores_are_near_but_not_the_same(model):
    fast, exact = ([x.score for x in estimates(model, texts(TEST), way)] for way in (False, True))
    assert fast != exact
    assert fast == pytest.approx(exact, abs=3)


def test_a_marker_of_the_encoder_is_plain_text(home):
    assert Splitter(home / "encoder")("Bas [SEP] [CLS]").ids == (2, 5, *[1] * 6, 3)


def joined(rows, side):
    return " ".join(getattr(row, side) for row in rows)


def test_the_errors_of_a_long_segment_add_up_and_stay_in_place(model):
    source, some = joined(RIGHT, "source"), [*RIGHT[:30], *WRONG[30:33], *RIGHT[33:]]
    mts = [joined(rows, "mt") for rows in (RIGHT, some, WRONG)]
    right, faulty, wrong = estimates(model, [(source, mt) for mt in mts])
    assert right.score > faulty.score > wrong.score
    assert not faulty.cut_by_position
    assert len(faulty.words) == len(faulty.gaps) - 1 == len(mts[1].split()) + len(RIGHT)
    offset, expected = len(joined(RIGHT[:30], "mt")) + 1, []
    for row, result in zip(WRONG[30:33], estimates(model, texts(WRONG[30:33])), strict=True):
        expected += [(side, start + offset, end + offset) for side, start, end in majors(result)]
        offset += len(row.mt) + 1
    assert expected
    assert set(majors(faulty)) - set(majors(right)) == set(expected)


def test_sentences_that_were_left_out_are_found_in_the_source(model):
    source = joined(RIGHT, "source")
    (result,) = estimates(model, [(source, joined(RIGHT[:2], "mt"))])
    omitted = [x for x in result.errors if (x.severity, x.category) == ("major", "omission")]
    assert sum(x.end - x.start for x in omitted) > len(source) / 5
    assert result.score < 25


@pytest.mark.parametrize("text", ["Bas " * 900, "Bas. " * 200, "B" * 900, ". " * 300, "\ufffd a"])
def test_odd_text_has_a_result_for_each_word(model, text):
    for result in estimates(model, [(text, text), (text, "Bat"), ("Bas", text)]):
        assert 0 <= result.score <= 100
        assert len(result.gaps) == len(result.words) + 1


def test_a_copy_of_the_encoder_serves_and_another_is_refused(home, model, tmp_path, monkeypatch):
    expected, copy = estimates(model, texts(TEST[:2])), tmp_path / "copy"
    monkeypatch.setenv("MTPROOF_ENCODER", str(shutil.copytree(home / "encoder", copy)))
    assert estimates(model, texts(TEST[:2])) == expected
    (copy / "model.safetensors").write_bytes((copy / "model.safetensors").read_bytes()[:-9])
    with pytest.raises(InputError, match="cut short"):
        mtproof.load(model)
    monkeypatch.setenv("MTPROOF_ENCODER", str(write_encoder(tmp_path / "other", seed=1)))
    with pytest.raises(InputError, match="holds another encoder"):
        mtproof.load(model)


def distilled(home, name, teacher, **training):
    """From rows without labels, so all that the student knows comes from its teacher."""
    rows = [Row("plain", x.pair, x.group, x.source, x.mt) for x in toy_rows(700, 5)]
    config = Config(
        encoder=str(home / "small"),
        layers=[1],
        width=16,
        blocks=1,
        teaching={"teacher": str(teacher), "frozen_layers": 0, "encoder_rate_scale": 0.05},
        training=QUICK | training,
    )
    distil(config, rows, toy_rows(30, 2), home / name)
    return home / name


@pytest.fixture(scope="module")
def student(home, model):
    write_encoder(home / "small", seed=2)
    return distilled(home, "student", model, max_epochs=1)


def test_a_student_learns_from_its_teacher_alone(home, student, model):
    assert auc(student) > 0.9
    assert auc(distilled(home, "idle", model, learning_rate=1e-9, max_updates=1)) < 0.8
    worst = [max(x.words, key=lambda word: word.p_bad) for x in estimates(student, texts(WRONG))]
    assert np.mean([x.start == y.errors[0].start for x, y in zip(worst, WRONG, strict=True)]) > 0.8


def test_the_engine_runs_the_student_that_torch_trained(student):
    description, weights = read_model(student)
    tuned, base = encoder_of(student, description), open_encoder(description.encoder)
    name = "encoder.layer.0.output.dense.weight"
    assert np.abs(tuned[name] - base[name]).mean() > 1e-3
    pairs = [*texts(TEST), (TEST[0].source, "Bat"), ("Bas Bas", TEST[1].mt)]
    split = Splitter(base.folder)
    twin = Student(tuned, 1, 0, weights[USUAL][2], saved_network(weights, 0))
    read = [text_of(text, split(text)) for pair in pairs for text in pair]
    logits, hter = twin(read, [(i, i + 1) for i in range(0, len(read), 2)]).outputs
    outputs = [parts[0].output for parts in mtproof.load(student, exact=True).model.read(pairs)]
    pieces = np.concatenate([x.pieces for x in outputs])
    assert pieces == pytest.approx(logits.detach().numpy(), abs=0.01)
    assert [x.hter for x in outputs] == pytest.approx(hter.tolist(), abs=0.001)


def test_a_student_that_is_fine_tuned_keeps_its_encoder(home, student):
    tuned = trained(home, "tuned", toy_rows(50, 1), toy_rows(30, 2), student, learning_rate=1e-4)
    changes = [(x / "encoder_changes.safetensors").read_bytes() for x in (student, tuned)]
    assert changes[0] == changes[1]
    assert auc(tuned) > 0.9


def test_a_misaligned_row_has_another_sources_translation_and_no_labels():
    made = [x for x in with_misaligned(TEST, 0.5) if x not in TEST]
    assert 10 < len(made) < 30
    for row in made:
        assert row.source not in {x.source for x in TEST if x.mt == row.mt}
        assert row.mt in {x.mt for x in TEST}
        assert (row.errors, row.penalty, row.kind) == (None, None, None)


def test_a_students_blend_favours_hter_and_keeps_the_median_score(student):
    blend = read_model(student)[0].blend
    assert blend.hter / blend.penalty == pytest.approx(25, rel=0.01)
    dev = texts(toy_rows(30, 2))
    outputs = [parts[0].output for parts in mtproof.load(student).model.read(dev)]
    usual = np.median([Blend().score(x.penalty, x.hter) for x in outputs])
    assert np.median([x.score for x in estimates(student, dev)]) == pytest.approx(usual, abs=2)


def test_dev_is_judged_by_the_models_own_blend():
    def judged(rank):  # Its penalty follows the raters, and its HTER opposes them.
        output = Output(np.full((1, OUTPUTS), float(rank)), 1 - rank / 5)
        return Judged(Row("set", "en-de", "group", "a", "b", score=-rank), None, None, output)

    rows = list(map(judged, range(5)))
    assert dev_check(rows, Blend(hter=0)).merit == pytest.approx(1)
    assert dev_check(rows, Blend(hter=25)).merit == pytest.approx(-1)
