"""Published figures, from the public corpora."""

import json
import tarfile

import pytest

from mtproof.formats.label_files import format_tags
from mtproof.stats.sentences import pearson
from mtproof.stats.tags import GROUPS
from mtproof.support.output import write_lines
from mtproof.support.settings import read_yaml
from tests.commands import ROOT, json_lines, metrics, mtproof

pytestmark = pytest.mark.usefixtures("mirror")


@pytest.fixture(scope="module")
def wmt19(mirror, tmp_path_factory):
    """Finds a file of the test set or the submissions by the end of its name."""
    folder = tmp_path_factory.mktemp("wmt19")
    for name in ("task1_en-de_test", "submissions-qe2019"):
        with tarfile.open(mirror / "wmt19-qe" / f"{name}.tar.gz") as archive:
            archive.extractall(folder, filter="data")

    def find(ending):
        (file,) = (file for file in folder.rglob(f"*{ending}") if not file.name.startswith("."))
        return file

    return find


@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("EN-DE_NEURAL-CRF-RNN", "mipt-rnn"),
        ("EN-DE_NEURAL-CRF-TRANSFORMER", "mipt-transformer"),
        ("EN-DE_QE-BERT-Multitask-Word-A", "etri"),
        ("EN-DE_ENSEMBLE", "winner"),
    ],
)
def test_wmt19_word_level_submissions(wmt19, system, name):
    def scores(suffix, *options):
        files = wmt19(f"test.{suffix}"), wmt19(f"{system}.{suffix}")
        return json.loads(mtproof("evaluate", "tags", *files, "--json", *options))

    groups = scores("tags", "--gaps") | {"source": scores("source_tags")["all"]}
    published = read_yaml(ROOT / "benchmarks/published.yaml")["wmt19"][name]
    assert "test_all_f1_mult" in published
    for key in published.keys() - {"test_pearson"}:
        _, level, score = key.split("_", 2)
        assert round(groups[level][score], 4) == published[key], key


def test_wmt19_sentence_level_submissions(wmt19):
    files = map(wmt19, ("test.hter", "EN-DE_QE-BERT-Multitask-Sent-Word.hter", "DE_ENSEMBLE.hter"))
    results = json_lines(mtproof("evaluate", "sentences", *files, "--json"))
    assert [round(result["pearson"], 4) for result in results] == [0.5260, 0.5718]


@pytest.mark.parametrize(
    ("pair", "scheme", "bleu", "nist"),
    [
        ("en-zh", "paper", [42.42, 42.49], [9.1439, 9.2245]),
        ("en-zh", "standard", [42.41, 42.37], [9.1347, 9.2010]),
        ("zh-en", "paper", [40.22, 40.89], [9.0964, 9.2119]),
        ("zh-en", "standard", [37.46, 37.97], [8.7518, 8.8718]),
    ],
)
def test_ksai_and_baidu(mirror, pair, scheme, bleu, nist):
    news, language = mirror / "wmt-news/WMT19", pair[3:]
    reference = news / f"references/newstest2019-{pair.replace('-', '')}-ref.{language}"
    systems = [next(news.glob(f"system-outputs/{pair}/*{name}*")) for name in ("KSAI", "Baidu")]
    options = "-l", language, "--scheme", scheme, "--metrics", "bleu,nist", "--json"
    results = json_lines(mtproof("evaluate", "translations", reference, *systems, *options))
    assert [result["bleu"] for result in results] == pytest.approx(bleu, abs=0.02)
    assert [result["nist"] for result in results] == pytest.approx(nist, abs=0.002)


def write_texts(segments, folder):
    for name in ("source", "mt", "reference"):
        write_lines(folder / name, (getattr(segment, name) for segment in segments))
    return folder / "source", folder / "mt", folder / "reference"


def test_ter_of_untouched_translations(catalog, tmp_path):
    _, mt, post_edit = write_texts(list(catalog.read("mlqe-v2-en-zh-test")), tmp_path)
    options = "-l", "zh", "--tokenized", "--metrics", "ter", "--json"
    result = json.loads(mtproof("evaluate", "translations", post_edit, mt, *options))
    assert round(result["ter"], 2) == 33.46


@pytest.mark.parametrize("corpus", ["wmt19-qe", "mlqe-v1-en-zh", "mlqe-v2-en-zh", "mlqe-v2-en-de"])
def test_label_gives_the_official_labels(catalog, tmp_path, corpus):
    official = list(catalog.read(f"{corpus}-dev"))
    source, mt, post_edit = write_texts(official, tmp_path)
    files = "-s", source, "-t", mt, "-r", post_edit, "-o", tmp_path / "dev"
    mtproof("label", "-l", catalog.spec(f"{corpus}-dev").pair, *files, "--tokenized")
    scores, tags = ((tmp_path / name).read_text().splitlines() for name in ("dev.hter", "dev.tags"))
    agreeing = sum(
        abs(float(score) - segment.hter) < 1e-5 and line == format_tags(segment.tags)
        for segment, score, line in zip(official, scores, tags, strict=True)
    )
    assert agreeing >= 0.999 * len(official)


def test_every_corpus_reads(catalog):
    for name in (name for name in catalog.specs if not name.startswith(("ccmt-", "cwmt-"))):
        segments = list(catalog.read(name))
        assert len(segments) >= 10, name
        whole = sum(bool(x.source and (x.mt or x.reference)) for x in segments)
        assert whole > 0.99 * len(segments), name


def test_committed_predictions_give_the_committed_metrics(catalog):
    benchmark = ROOT / "benchmarks/wmt20-en-zh"
    gold = [segment.hter for segment in catalog.read("mlqe-v1-en-zh-test")]
    files = sorted(benchmark.glob("predictions/*/test.hter"))
    assert {"linear", "tunqe-sep", "tunqe", "tunqe-bert"} <= {file.parent.name for file in files}
    for file in files:
        found = pearson(gold, list(map(float, file.read_text().split())))
        assert round(found, 4) == metrics(benchmark, file.parent.name)["test_pearson"]


def test_committed_tags_give_the_committed_metrics(wmt19):
    benchmark = ROOT / "benchmarks/wmt19-en-de"
    folders = sorted(benchmark.glob("predictions/*/"))
    assert {"linear", "rnn-baseline-bert", "transformer-baseline-bert"} <= {x.name for x in folders}

    def scores(suffix, *options):
        files = wmt19(f"test.{suffix}"), *(folder / f"test.{suffix}" for folder in folders)
        return json_lines(mtproof("evaluate", "tags", *files, "--json", *options))

    targets, sources = scores("tags", "--gaps"), scores("source_tags")
    for folder, target, source in zip(folders, targets, sources, strict=True):
        has_own = (benchmark / f"metrics/{folder.name}.json").exists()
        kept = metrics(benchmark, folder.name if has_own else folder.name.removesuffix("-paper"))
        prefix = "test_viterbi" if folder.name.endswith("-paper") else "test"
        found = {level: target[level] for level in GROUPS} | {"source": source["all"]}
        for level, group in found.items():
            for score in ("f1_ok", "f1_bad", "f1_mult"):
                assert round(group[score], 4) == kept[f"{prefix}_{level}_{score}"], folder.name
