"""A calibration approves only what it covers."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import mtproof as library
from mtproof import InputError
from mtproof.engine import memo
from mtproof.engine.folder import read_calibration, save_calibrated
from mtproof.tasks.scorer import Scorer
from tests.commands import SAVED_MODELS, json_lines, mtproof
from tests.fakes import WRONG, FakeModel

OLD = SAVED_MODELS / "format-1"
ENGLISH, GERMAN = (
    "The committee will publish its report.",
    "Der Ausschuss wird den Bericht vorlegen.",
)
FRENCH = "Le comité publiera son rapport la semaine prochaine."
CALIBRATION = read_calibration(OLD / "multitask").model_copy(update={"precision": "int8"})


def scorer(pair, **model):
    return Scorer(FakeModel(**model), CALIBRATION.model_copy(update={"pair": pair}))


def decision(own, source=ENGLISH, mt=GERMAN, **options):
    return own.score([source], [mt], **options)[0].decision


@pytest.mark.parametrize("pair", [None, "en-de", "en-US:de-DE"])
def test_the_same_locales_are_approved(pair):
    assert decision(scorer("en-de"), pair=pair) == "approve"


@pytest.mark.parametrize(
    ("fitted", "given", "mt"),
    [
        ("en:zh-CN", "en:zh-TW", "委員會將發表報告。"),
        ("en-zh", "en:zh-Hant", "委員會將發表報告。"),
        ("en:zh-TW", "en-zh", "委员会将发表报告。"),
        ("en-de", "en:de-CH", GERMAN),
        ("en:de-CH", None, GERMAN),
    ],
)
def test_another_region_or_script_gets_no_decision(fitted, given, mt):
    with pytest.warns(UserWarning, match=f"calibrated on {fitted}"):
        assert decision(scorer(fitted), mt=mt, pair=given) is None


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("fitted", "source", "mt"),
    [
        ("en-de", ENGLISH, FRENCH),
        ("en-de", FRENCH, GERMAN),
        ("en-zh", ENGLISH, "委員會將發表報告。"),
    ],
)
def test_without_a_pair_other_languages_are_not_approved(fitted, source, mt):
    assert decision(scorer(fitted), source, mt) != "approve"


def test_a_major_error_is_never_approved_whatever_the_threshold():
    own = scorer("en-de")
    own = replace(own, calibration=own.calibration.model_copy(update={"threshold": 1.0}))
    assert decision(own, mt=f"{GERMAN} {WRONG}", pair="en-de") == "edit"


@pytest.mark.parametrize("fitted", ["int8", "float32"])
def test_a_calibration_brings_its_precision(fitted, tmp_path):
    save_calibrated(
        OLD / "multitask", CALIBRATION.model_copy(update={"precision": fitted}), tmp_path
    )
    assert library.load(tmp_path).model.precision == fitted


def test_exact_decides_nothing_with_an_int8_calibration():
    with pytest.warns(UserWarning, match="calibrated in int8"):
        assert decision(scorer("en-de", precision="float32"), pair="en-de") is None


def test_a_segment_that_was_cut_by_position_is_not_approved():
    own = library.load(OLD / "multitask", exact=True)
    own = replace(own, calibration=own.calibration.model_copy(update={"threshold": 1.0}))
    source, mt = "The teacher bought the red computer. ", "老师购买了红色的电脑。"
    short, long = own.score([source, source * 80], [mt, mt * 80], pair="en-zh")
    assert (short.decision, long.flags, long.decision) == ("approve", (), "edit")


def test_threads_share_a_model_past_the_size_of_its_memo(monkeypatch):
    monkeypatch.setattr(memo, "_MOST_CHARACTERS", 500)
    own, texts = (
        scorer("en-de", hter_of=lambda x: len(x) / 1000),
        ["a" * n for n in range(1, 300)] * 2,
    )

    def scores(_):
        return [x.hter for x in own.score(["b"] * len(texts), texts, pair="en-de")]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(scores, range(4))) == [[len(x) / 1000 for x in texts]] * 4


@pytest.fixture
def judged(fake_model, write):
    """The longer a translation, the worse the model and people find it."""
    fake_model.hter_of = lambda text: len(text) / 400
    major = [{"start": 0, "end": 1, "severity": "major"}]

    def judged(name, form="alone"):
        values = {"score": lambda n: 100 - n / 3, "errors": lambda n: major * (n > 150)}[name]
        edits = {"pe": "c"} if form == "beside post-edits" else {}
        rows = [{"source": "b", "mt": "a" * n, name: values(n), **edits} for n in range(1, 300)]
        files = [write("a.jsonl", list(map(json.dumps, rows)))]
        if form == "lines":
            files = ["-r", write("people", [json.dumps(row[name]) for row in rows])]
            files += [x for key in ("source", "mt") for x in lines(key, rows)]
        return *files, "-l", "en-de", "-m", OLD / "linear"

    def lines(key, rows):
        return "-s" if key == "source" else "-t", write(key, [row[key] for row in rows])

    return judged


@pytest.mark.parametrize(
    ("column", "options", "said"),
    [("score", ["--min-score", 50], "scored under 50"), ("errors", ["--major-errors"], "a major")],
)
@pytest.mark.parametrize("form", ["alone", "beside post-edits", "lines"])
def test_peoples_scores_or_errors_calibrate_a_model(
    judged, column, options, said, form, write, tmp_path
):
    assert said in mtproof("calibrate", *judged(column, form), *options, "-o", tmp_path / "model")
    files = "-s", write("s", ["b"] * 2), "-t", write("t", ["a" * 100, "a" * 200])
    rows = json_lines(mtproof("score", "-m", tmp_path / "model", "-l", "en-de", *files))
    assert [row["decision"] for row in rows] == ["approve", "edit"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "with --min-score"),
        (["--min-score", 0.1], "on their scale"),
        (["--max-hter", 0.2], "No row has a post-edit"),
        (["--major-errors"], "No row has a list of errors"),
    ],
)
def test_a_limit_that_the_sample_cannot_show_is_refused(judged, options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        mtproof("calibrate", *judged("score"), *options, "-o", tmp_path / "model")
