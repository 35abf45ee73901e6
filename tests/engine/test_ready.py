"""The model that ships. These tests download its encoder."""

import re
from itertools import islice

import pytest

import mtproof as library
from mtproof.engine.folder import READY, model_folder
from mtproof.stats.sentences import pearson
from tests.commands import ROOT, metrics, run

OFFLINE = {"HF_HUB_OFFLINE": "1"}


@pytest.fixture(scope="module")
def ready(mirror):
    return library.load()


def test_it_is_small():
    assert sum(file.stat().st_size for file in model_folder(READY).iterdir()) < 40 * 10**6


def test_it_gives_its_committed_scores_and_they_follow_the_labels(ready, catalog):
    benchmark, test = ROOT / "benchmarks/ready-hter", list(catalog.read("mlqe-v2-ro-en-test"))
    kept = list(
        map(float, (benchmark / "predictions/ready-hter/ro-en/test.hter").read_text().split())
    )
    assert (
        round(pearson([x.hter for x in test], kept), 4)
        == metrics(benchmark, "ready-hter")["ro-en"]["test_pearson"]
    )
    results = ready.stream(islice(test, 20), pair="ro-en", tokenized=True)
    assert [result.hter for result in results] == pytest.approx(kept[:20], abs=0.03)


def test_an_untrained_pair_gets_a_warning_that_names_its_pairs(ready):
    with pytest.warns(UserWarning, match="trained on en-de, en-zh, .*si-en"):
        ready.score(["Good morning."], ["Bonjour."], pair="en-fr")


def test_without_languages_chinese_is_still_split_into_words(ready):
    (result,) = ready.score(["The doctor sold the piano."], ["医生出售了钢琴。"])
    assert [word.text for word in result.words] == ["医生", "出售", "了", "钢琴", "。"]


@pytest.mark.usefixtures("ready")
def test_the_readmes_example_runs_again_without_the_network_or_the_encoder(tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8")
    script, shown = re.search(
        r"pip install \.\n(.*?)```.*?```text\n(.*?)```", readme, re.S
    ).groups()
    result = run("bash", "-ec", script, cwd=tmp_path, env=OFFLINE | {"HF_HUB_CACHE": str(tmp_path)})
    found, expected = (
        list(map(float, re.findall(r"HTER (\S+)", x))) for x in (result.stdout, shown)
    )
    assert found == pytest.approx(expected, abs=0.03)
    assert found[0] < found[1]


def test_a_first_run_without_a_network_says_what_to_download(write, tmp_path):
    empty = {name: str(tmp_path / name) for name in ("HF_HUB_CACHE", "MTPROOF_CACHE")}
    files = "-s", write("s", ["Hello"]), "-t", write("t", ["Hallo"])
    result = run("mtproof", "score", *files, check=False, env=OFFLINE | empty)
    assert re.search("error: .*model.safetensors.*xlm-roberta-base.*MTPROOF_ENCODER", result.stderr)
