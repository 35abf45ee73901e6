"""The sample's re-decoder, through the command, the library and the pipeline."""

import json
import shutil
from collections import defaultdict

import pytest

import mtproof as library
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.guard.edit_table import EditTable
from mtproof.lab.models.guard.gains import BleuGains, ter_gains
from mtproof.lab.models.guard.margins import MARGINS, best_margin
from mtproof.lab.words.draft import Change
from mtproof.lab.words.protected import protected_texts
from mtproof.stats.translations import Metric, corpus_merit
from mtproof.text.edits import Edit, apply_edits
from tests.commands import edit_params, json_lines, metrics, mtproof, run
from tests.pipeline import repro

SOURCE = "The doctor sold the red piano."
GOOD = "医生出售了红色的钢琴。"
WRONG = "医生出售了红色的雨伞。"


@pytest.fixture(scope="module")
def model(project):
    return project / "models/guarded"


@pytest.fixture(scope="module")
def mender(model):
    return library.load_redecoder(model)


@pytest.fixture
def redecode(model, write):
    def redecode(sources, translations, *options):
        files = "-s", write("source", sources), "-t", write("mt", translations)
        return mtproof("redecode", "-m", model, *files, *options)

    return redecode


@pytest.mark.parametrize("name", ["transredecoder", "guarded"])
def test_each_mode_mends_the_sample_and_its_edits_give_its_score(project, catalog, name):
    measured = metrics(project, name)["test"]["sample"]
    assert measured["redecoded"]["bleu"] > measured["untouched"]["bleu"] + 15
    edits = defaultdict(list)
    for edit in json_lines((project / f"predictions/{name}/sample.edits.jsonl").read_text("utf-8")):
        edits[edit.pop("line")].append(Edit(**edit))
    segments = list(catalog.read("sample-test"))
    bleu = corpus_merit([x.reference for x in segments], "zh", Metric.BLEU)
    mended = [apply_edits(x.mt, edits[line]) for line, x in enumerate(segments, 1)]
    assert bleu(mended) == pytest.approx(measured["redecoded"]["bleu"], abs=1e-4)


def test_our_own_transformer_is_a_system(project):
    assert metrics(project, "guarded")["test"]["ours"]["untouched"]["bleu"] > 80
    assert len((project / "predictions/transformer/test.txt").read_bytes().splitlines()) == 200


def test_guarded_replaces_deletes_and_inserts_and_leaves_good_text(mender):
    faulty = [WRONG, "医生出售了红色红色的钢琴。", "医生出售了红色钢琴。", GOOD]
    results = mender.redecode([SOURCE] * 4, faulty)
    assert [result.text for result in results] == [GOOD] * 4
    shapes = [[(x.end - x.start, x.text) for x in result.edits] for result in results]
    assert shapes == [[(2, "钢琴")], [(2, "")], [(0, "的")], []]


def test_a_higher_margin_only_leaves_edits_out_and_batching_changes_nothing(mender, catalog):
    segments = list(catalog.read("sample-dev"))[:30]
    low, high, none = (list(mender.stream(segments, margin=x)) for x in (0.01, 0.99, 1))
    assert sum(len(x.edits) for x in low) > sum(len(x.edits) for x in high)
    assert [x.edits for x in high] == [
        tuple(e for e in x.edits if e.confidence > 0.99) for x in low
    ]
    assert [x.text for x in none] == [x.mt for x in segments]
    together = [x.text for x in mender.stream(segments, mode="paper")]
    assert together == [next(mender.stream([x], mode="paper")).text for x in segments]


@pytest.mark.parametrize(
    "part", ["12.5%", "https://example.org/a", "{0}", "%s", "<b>", "<unk>", "Жук"]
)
def test_even_without_a_margin_guarded_keeps_what_is_protected(mender, part):
    text = f"{GOOD * 3}医生 {part} 出售了红色的雨伞。"
    (result,) = mender.redecode([SOURCE], [text], margin=0)
    assert result.edits
    assert result.text.count(part) == 1
    assert protected_texts(result.text) == protected_texts(text)


def test_paper_mode_keeps_the_spelling_of_an_unknown_word(mender):
    (result,) = mender.redecode([SOURCE], ["Жук出售了红色的雨伞。"], mode="paper")
    assert result.text == "Жук出售了红色的钢琴。"


@pytest.mark.parametrize("mode", ["guarded", "paper"])
def test_what_is_not_edited_comes_back_byte_for_byte(redecode, tmp_path, mode):
    frame = "\ufeff {0}\t\r\n\r\n{1}\n医生 出售了\u2028红色的{2}。"
    mt = frame.format(WRONG, "钢琴" * 300, "雨伞")
    outputs = [tmp_path / name for name in ("out.txt", "out.jsonl", "out.edits.jsonl")]
    redecode([SOURCE] * 4, mt, "--mode", mode, *(x for path in outputs for x in ("-o", path)))
    text, segments, edits = (path.read_bytes().decode() for path in outputs)
    assert text == frame.format(GOOD, "钢琴" * 300, "钢琴")
    assert [x["status"] for x in json_lines(segments)] == ["ok", "empty_mt", "too_long", "ok"]
    places = [(x["line"], x["start"], x["end"], x["text"]) for x in json_lines(edits)]
    assert places == [(1, 9, 11, "钢琴"), (4, 10, 12, "钢琴")]


def test_the_diff_the_edits_and_tokenised_text(redecode):
    assert "红色的[-雨伞-]{+钢琴+}。" in redecode([SOURCE], [WRONG], "--show")
    assert json.loads(redecode([SOURCE], [WRONG], "--edits"))["confidence"] > 0.5
    spaced = redecode(
        ["The doctor sold the red piano ."], ["医生  出售 了 红色 钢琴 。"], "--tokenized"
    )
    assert spaced == "医生  出售 了 红色 的 钢琴 。\n"


def test_a_segment_that_passes_through_is_named(model, write):
    files = "-s", write("source", [SOURCE, "", GOOD]), "-t", write("mt", [WRONG, WRONG, SOURCE])
    result = run("mtproof", "redecode", "-m", model, *files)
    assert result.stdout == f"{GOOD}\n{WRONG}\n{SOURCE}\n"
    assert "line 2 is left as it was: empty_source" in result.stderr
    assert "line 3 is left as it was: unknown_text. This model reads en-zh" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--margin", "1.5"], "from 0 to 1"),
        (["--margin", "nan"], "from 0 to 1"),
        (["--mode", "paper", "--margin", "0.5"], "no margin"),
        (["--show", "--edits"], "takes standard output"),
        (["-o", "out.xlf"], "does not write .xlf"),
    ],
)
def test_bad_options_are_refused(redecode, options, message):
    with pytest.raises(library.InputError, match=message):
        redecode([SOURCE], [WRONG], *options)


def test_the_wrong_model_or_a_damaged_one_is_refused(project, model, tmp_path):
    with pytest.raises(library.InputError, match="does not re-decode"):
        library.load_redecoder(project / "models/tunqe")
    with pytest.raises(library.InputError, match="only --mode paper"):
        library.load_redecoder(project / "models/transredecoder").redecode([SOURCE], [WRONG])
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "edit_table.json").unlink()
    with pytest.raises(library.InputError, match="damaged or incomplete"):
        library.load_redecoder(copy)


def test_a_judges_setting_reruns_neither_the_network_nor_the_proposals(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    edit_params(copy, {"guard.guarded.metric": "ter"})
    assert repro(copy, "train_guard") == {"train_guard@guarded"}
    assert metrics(copy, "guarded.training")["dev"]["sample"]["gain"] > 8


def test_the_default_margin_gains_most_among_those_that_harm_no_system():
    weak = {margin: 1 - margin for margin in MARGINS}
    strong = {margin: min(margin - 0.8, 0) / 2 - 1e-9 * (margin < 1) for margin in MARGINS}
    both = {"weak": weak, "strong": strong}
    assert best_margin(both, 0.06, ["weak", "strong"]) == 0.7
    assert best_margin(both, 0.06, ["strong"]) == 1
    assert best_margin({"weak": weak}, 0.05, ["weak"]) == min(MARGINS)


def test_gains_have_the_sign_of_the_change_in_the_metric():
    mt, reference = (
        ["we", "go", "go", "hiking", "on", "the", "hill"],
        ["we", "went", "hiking", "on", "the", "hill"],
    )
    changes = [
        Change(1, 2, ("went",)),
        Change(1, 2, ()),
        Change(4, 5, ("in",)),
        Change(0, 0, ("so",)),
    ]
    assert ter_gains(mt, reference, changes) == [1, 1, -1, -1]
    gains = BleuGains([(mt, reference)], "en")(mt, reference, changes)
    assert [gain > 0 for gain in gains] == [True, False, False, False]


def test_the_table_baseline_makes_only_the_usual_edits():
    pairs = [("a b c .", "a x c 。"), ("d c .", "d c 。"), ("c e .", "c e 。"), ("a .", "a .")]
    table = EditTable.learn((mt.split(), reference.split()) for mt, reference in pairs * 2)
    changes = table.likeliest_changes(["b", "d", ".", "a"])
    assert [change[:3] for change in changes] == [(2, 3, ("。",))]


def test_each_file_of_a_corpus_is_a_system_with_every_row(write, tmp_path):
    for name in ("src", "ref", "out.a", "out.b"):
        write(name, [f"{name} {row}" for row in range(4)])
    write("sources.yaml", "{}")
    entry = "source: src, reference: ref, mt: out.*, rows: [2, 3], systems_per_source: 1"
    write("corpora.yaml", f"mine: {{format: lines, pair: en-de, {entry}}}")
    systems = Catalog(tmp_path).read_systems("mine")
    assert {name: [x.mt for x in rows] for name, rows in systems.items()} == {
        name: [f"{name} 1", f"{name} 2"] for name in ("out.a", "out.b")
    }
