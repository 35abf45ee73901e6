"""That each model learns the sample's task, and that saved models keep working."""

import json
import shutil

import pytest
import torch
from transformers import BertModel

import mtproof as library
from mtproof.corpus.segment import read_segments
from mtproof.lab.models.estimator import load_estimator
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import fine_tune
from mtproof.lab.networks.config import EncoderConfig
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.stats.sentences import pearson
from mtproof.text.languages import parse_pair
from tests.commands import SAVED_MODELS, metrics, mtproof, probabilities


@pytest.mark.parametrize("name", ["linear", "tunqe-sep", "tunqe"])
def test_each_estimator_learns_the_sample(project, name):
    assert metrics(project, name)["test_pearson"] > 0.7


def test_the_transformer_learns_to_translate(project, write):
    assert metrics(project, "transformer")["dev_bleu"] > 80
    lines = ["The doctor sold the red piano.", "", "a" * 100_001, "Ж </s> <unk> @@", "the " * 300]
    with pytest.warns(UserWarning, match="Line 3 is too long"):
        output = mtproof("translate", "-m", project / "models/transformer", "-s", write("s", lines))
    *short, unknown, long = output.splitlines()
    assert short == ["医生出售了红色的钢琴。", "", ""]
    assert unknown
    assert long
    assert "<" not in output


@pytest.mark.parametrize(("name", "frozen"), [("tunqe-sep", True), ("tunqe", False)])
def test_only_the_joint_model_trains_its_transformer(project, name, frozen):
    before = Translator.load(project / "models/transformer").network.state_dict()
    after = load_estimator(project / "models" / name).network.transformer.state_dict()
    assert all(torch.equal(before[key], after[key]) for key in before) == frozen


@pytest.mark.parametrize("trained_layers", range(4))
def test_the_encoder_gives_the_mean_of_its_last_layers(bert, trained_layers):
    config = EncoderConfig(
        name=str(bert), layers=3, averaged_layers=2, trained_layers=trained_layers
    )
    encoder = PretrainedEncoder.download(config).eval()
    short, long = (encoder.prepare([], mt, parse_pair("en-zh")) for mt in (["老师"], ["医生"] * 5))
    peer = BertModel.from_pretrained(bert)(torch.tensor([short.ids]), output_hidden_states=True)
    ours = encoder(encoder.frozen([short, long]))[:1, : len(short.ids)]
    torch.testing.assert_close(ours, torch.stack(peer.hidden_states[-2:]).mean(0))


def test_the_encoder_reads_markers_as_text_and_keeps_a_place_for_dropped_words(bert):
    config = EncoderConfig(name=str(bert), layers=3, averaged_layers=1, sees_source=True)
    encoder = PretrainedEncoder.download(config)
    prepared = encoder.prepare(["[SEP]"], ["老师", "\u00ad", "了"], parse_pair("en-zh"))
    assert prepared.ids.count(encoder.tokenizer.sep_token_id) == 2
    assert [end - start for start, end in prepared.mt_spans] == [2, 0, 1]


@pytest.mark.parametrize("departures", [{}, {"sees_source": True, "trained_layers": 2}])
def test_tunqe_bert_learns_and_its_folder_stands_alone(project, bert, tmp_path, departures):
    training = {"learning_rate": 0.003, "warmup_updates": 10, "batch_tokens": 512, "max_epochs": 3}
    training |= {"optimizer": "adam", "schedule": "inverse_sqrt"}
    encoder = {"name": str(bert), "layers": 3, "averaged_layers": 2, **departures}
    config = Config(bert=encoder, hidden=32, surprise=True, joint=False, training=training)
    train, dev = (
        list(read_segments(project / f"work/labelled/{s}.jsonl")) for s in ("train", "dev")
    )
    model, record = fine_tune(config, Translator.load(project / "models/transformer"), train, dev)
    model.save(tmp_path / "model", record)
    shutil.rmtree(bert)

    scorer = library.load((tmp_path / "model").rename(tmp_path / "moved"))
    scores = [result.hter for result in scorer.stream(dev, tokenized=True)]
    assert pearson([segment.hter for segment in dev], scores) > 0.55
    assert scores == pytest.approx([estimate.hter for estimate in model.predict(dev)], abs=1e-5)
    (alone,) = scorer.stream(dev[:1], tokenized=True)
    assert alone.hter == pytest.approx(scores[0], abs=1e-4)
    assert scorer.score(["the doctor " * 50], ["医生" * 50])[0].status == "ok"


@pytest.mark.parametrize(
    "folder", sorted(SAVED_MODELS.glob("*/*/")), ids=lambda x: "/".join(x.parts[-2:])
)
def test_a_saved_model_of_each_format_gives_its_old_output(folder, write, monkeypatch):
    monkeypatch.setenv("MTPROOF_ENCODER", str(folder / "encoder"))
    expected = json.loads(folder.with_suffix(".json").read_bytes())
    if "hter" in expected:
        texts = expected["sources"], expected["translations"]
        results = library.load(folder, exact=True).score(*texts, pair=expected.get("pair"))
        if "score" in expected:
            assert [x.score for x in results] == pytest.approx(expected["score"], abs=0.11)
        assert [x.decision for x in results] == expected.get("decisions", [None] * len(results))
        assert [result.hter for result in results] == pytest.approx(expected["hter"], abs=1e-4)
        for result, old in zip(results, expected.get("p_bad", ()), strict=False):
            assert probabilities(result) == pytest.approx(old, abs=1e-4)
    elif "mended" in expected:
        texts = expected["sources"], expected["translations"]
        results = library.load_redecoder(folder).redecode(*texts, mode=expected["mode"])
        assert [result.text for result in results] == expected["mended"]
        confidences = [edit.confidence for result in results for edit in result.edits]
        assert confidences == pytest.approx(expected["confidences"], abs=1e-3)
    else:
        output = mtproof("translate", "-m", folder, "-s", write("source", expected["sources"]))
        assert output.splitlines() == expected["translations"]
