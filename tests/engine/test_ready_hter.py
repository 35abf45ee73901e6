"""The shipped model of post-editing, which was `ready` in 0.1.0. It downloads its encoder."""

import json
import shutil
from itertools import islice

import pytest

import mtproof
from mtproof.engine.folder import SHIPPED
from mtproof.stats.sentences import pearson
from tests.commands import ROOT, metrics

SOURCE = "The committee will publish its report in March."
MT = "Der Ausschuss wird seinen {} veröffentlichen."


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """As the folder of a user who kept a copy."""
    copy = shutil.copytree(SHIPPED / "ready-hter", tmp_path_factory.mktemp("kept") / "model")
    assert json.loads((copy / "model.json").read_bytes())["format_version"] == 1
    return mtproof.load(copy)


def test_it_gives_the_scores_and_tags_of_its_release(model):
    mts = [MT.format(words) for words in ("Bericht im März", "Sport im Marsch")]
    right, wrong = model.score([SOURCE] * 2, mts, pair="en-de")
    assert (right.hter, wrong.hter) == pytest.approx((0.08, 0.28), abs=0.03)
    assert {"Sport", "Marsch"} <= {word.text for word in wrong.words if word.tag == "BAD"}
    assert {word.tag for word in right.words} == {"OK"}


def test_it_gives_its_committed_scores_and_they_follow_the_labels(mirror, model, catalog):
    benchmark, test = ROOT / "benchmarks/ready-hter", list(catalog.read("mlqe-v2-ro-en-test"))
    file = benchmark / "predictions/ready-hter/ro-en/test.hter"
    kept = list(map(float, file.read_text().split()))
    expected = metrics(benchmark, "ready-hter")["ro-en"]["test_pearson"]
    assert round(pearson([x.hter for x in test], kept), 4) == expected
    results = model.stream(islice(test, 20), pair="ro-en", tokenized=True)
    assert [result.hter for result in results] == pytest.approx(kept[:20], abs=0.03)


def test_an_untrained_pair_gets_a_warning_that_names_its_pairs(model):
    with pytest.warns(UserWarning, match="not trained on en-fr.*en-de, en-zh, .*si-en"):
        model.score(["Good morning."], ["Bonjour."], pair="en-fr")


def test_without_languages_chinese_is_still_split_into_words(model):
    (result,) = model.score(["The doctor sold the piano."], ["医生出售了钢琴。"])
    assert [word.text for word in result.words] == ["医生", "出售", "了", "钢琴", "。"]
