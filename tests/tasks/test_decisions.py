"""From a user's file to scores, approvals and a filtered corpus."""

import csv
import json

import numpy as np
import pytest

import mtproof as library
from mtproof import InputError
from mtproof.formats.opening import Location
from mtproof.stats import risk
from mtproof.tasks.scorer import Scorer
from tests.commands import json_lines, mtproof
from tests.documents import FORMATS, as_csv, as_tmx, as_tsv, xliff_1

SOURCE, GOOD, WRONG = (
    "The doctor sold the red piano.",
    "医生出售了红色的钢琴。",
    "医生出售了红色的雨伞。",
)


@pytest.fixture(scope="module")
def linear(project):
    return project / "models/linear"


@pytest.fixture(scope="module")
def post_edits(catalog):
    names = "sample-dev", "sample-test"
    return [(x.source, x.mt, x.reference) for name in names for x in catalog.read(name)]


def texts(path):
    return [(row.segment.source, row.segment.mt) for row in Location(path).open().units()]


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_scores_and_takes_them_back(linear, write, tmp_path, name):
    rows = [(SOURCE, GOOD), (SOURCE, ""), ("=1", WRONG)]
    lines = "-s", write("s", [x for x, _ in rows]), "-t", write("t", [x for _, x in rows])
    expected = json_lines(mtproof("score", "-m", linear, *lines))
    path, back, table = write(name, FORMATS[name](rows)), tmp_path / f"b{name}", tmp_path / "c.tsv"
    found = json_lines(mtproof("score", "-m", linear, path, "-o", "-", "-o", back, "-o", table))
    assert [x | {"id": int(x["id"])} for x in found] == expected
    assert texts(back) == rows
    *_, last = csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t")
    assert (float(last["hter"]), last["flags"]) == (expected[-1]["hter"], "number")
    assert last.get("source") == (None if name == "a.tsv" else "'=1")


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_mended_in_place_or_in_a_new_column(project, write, tmp_path, name):
    path, output = write(name, FORMATS[name]([(SOURCE, WRONG)])), tmp_path / f"b{name}"
    mtproof("redecode", "-m", project / "models/guarded", path, "-o", output)
    if name.endswith(("tmx", "xlf", "xliff")):
        assert texts(output) == [(SOURCE, GOOD)]
        assert f"before: {WRONG}" in output.read_text("utf-8")
    else:
        column = "source,text" if name == "a.jsonl" else "source,mended"
        (row,) = json_lines(
            mtproof("score", "-m", project / "models/linear", output, "--columns", column)
        )
        assert "".join(word["text"] for word in row["words"]) == GOOD


def test_the_chosen_threshold_keeps_its_promise_and_approves_much():
    random = np.random.default_rng(0)
    scores = random.random(20_000).round(2)
    bad = random.random(len(scores)) < scores / 2
    outcomes = []
    for _ in range(300):
        drawn = random.integers(len(scores), size=1000)
        chosen = risk.safe_candidate(risk.candidates(scores[drawn], bad[drawn]), 0.15)
        outcomes.append(risk.share_and_risk(scores, bad, chosen.threshold if chosen else 0))
    shares, risks = np.array(outcomes).T
    assert np.mean(risks > 0.15) <= 0.05
    assert np.median(shares) > 0.3  # The whole population allows 0.6.


def test_a_small_sample_is_told_how_many_rows_it_needs():
    scores = np.arange(30) / 30
    found = risk.candidates(scores, scores > 0.5)
    assert risk.safe_candidate(found, 0.1) is None
    larger = np.arange(needed := risk.rows_needed(found, 30, 0.1)) / needed
    assert 80 < needed < 140
    assert risk.safe_candidate(risk.candidates(larger, larger > 0.5), 0.1)
    assert risk.rows_needed(risk.candidates(scores, scores >= 0), 30, 0.1) is None


def test_a_calibrated_model_approves_only_what_is_scored_and_unflagged(
    linear, post_edits, write, tmp_path
):
    model, options = tmp_path / "model", ("--max-hter", 0.2, "--risk", 0.2)
    said = mtproof(
        "calibrate", "-m", linear, write("a.csv", as_csv(post_edits)), *options, "-o", model
    )
    assert "at most 20%" in said
    rows = [
        (SOURCE, GOOD),
        (SOURCE, "老师购买雨伞"),
        (SOURCE, ""),
        ("", GOOD),
        (f"{SOURCE} 5", GOOD),
    ]
    results = library.load(model).score(*zip(*rows, strict=True))
    assert [result.decision for result in results] == ["approve", *["edit"] * 4]
    unit = f'<trans-unit id="a"><source>{SOURCE}<x id="1"/></source><target>{GOOD}</target>'
    (row,) = json_lines(
        mtproof("score", "-m", model, write("a.xlf", xliff_1(f"{unit}</trans-unit>")))
    )
    assert (row["flags"], row["decision"]) == (["placeholder"], "edit")
    with pytest.warns(UserWarning, match="on en-zh"):
        assert library.load(model).score([SOURCE], [GOOD], pair="en-de")[0].decision is None

    job = write("job.tsv", as_tsv([row[:2] for row in post_edits]))
    command = "calibrate", "-m", linear, job, *options, "-o"
    assert mtproof(*command, tmp_path / "copy", "-r", tmp_path / "a.csv") == said
    with pytest.raises(InputError, match="differs from its MT"):
        mtproof(*command, tmp_path / "unedited", "-r", job)
    before, after = (as_tmx([(row[0], row[side]) for row in post_edits]) for side in (1, 2))
    files = write("a.tmx", before), "-r", write("b.tmx", after)
    again = mtproof("calibrate", "-m", linear, *files, *options, "-o", tmp_path / "again")
    assert again == said.replace("en-zh", "en-US:zh-CN")


@pytest.mark.parametrize(
    ("rows", "width", "options", "message"),
    [
        (20, 3, [], "too small"),
        (20, 2, [], "no column holds the post-edit"),
        (20, 3, ["--risk", 10], "share between 0 and 1"),
    ],
)
def test_calibrating_fails_clearly(
    linear, post_edits, write, tmp_path, rows, width, options, message
):
    path = write("a.csv", as_csv([row[:width] for row in post_edits[:rows]]))
    with pytest.raises(InputError, match=message):
        mtproof("calibrate", "-m", linear, path, *options, "-o", tmp_path / "model")
    assert not (tmp_path / "model").exists()


@pytest.fixture
def corpus(post_edits, write):
    rows = [(SOURCE, SOURCE), ("", GOOD), *(row[:2] for row in post_edits * 3)]
    return rows, ("-s", write("s", [x for x, _ in rows]), "-t", write("t", [x for _, x in rows]))


def test_filter_keeps_order_and_says_why_it_dropped_the_rest(linear, corpus, tmp_path):
    (rows, files), dropped = corpus, tmp_path / "dropped.jsonl"
    kept = mtproof("filter", "-m", linear, *files, "--max-hter", 0.1, "--dropped", dropped)
    results = library.load(linear).score(*zip(*rows, strict=True))
    good = [
        x
        for x, own in zip(rows, results, strict=True)
        if x[0] and own.hter <= 0.1 and not own.flags
    ]
    assert kept.splitlines() == ["\t".join(row) for row in good]
    reasons = [row["reasons"] for row in json_lines(dropped.read_text("utf-8"))]
    assert reasons[:3] == [["copy", "script"], ["empty_source"], ["hter"]]
    assert len(reasons) == len(rows) - len(good) > len(rows) / 10

    shards = (("--max-hter", 0.1, "--shard", f"{index}/3") for index in (1, 2, 3))
    assert "".join(mtproof("filter", "-m", linear, *files, *own) for own in shards) == kept


def test_best_keeps_exactly_its_share_although_scores_tie(linear, corpus, tmp_path):
    (rows, files), sides = corpus, (tmp_path / "kept.en", tmp_path / "kept.zh")
    options = "--best", 0.25, "-o", sides[0], "-o", sides[1], "--dropped", "-"
    dropped = json_lines(mtproof("filter", "-m", linear, *files, *options))
    kept = library.load(linear).score(*(side.read_text("utf-8").splitlines() for side in sides))
    assert len(kept) == round(len(rows) / 4)
    assert min(x.score for x in kept) >= max(
        x["score"] for x in dropped if x["reasons"] == ["score"]
    )


@pytest.mark.parametrize("name", FORMATS)
def test_filter_writes_each_format_back(linear, write, tmp_path, name):
    path = write(name, FORMATS[name]([(SOURCE, SOURCE), (SOURCE, GOOD)]))
    mtproof("filter", "-m", linear, path, "--max-hter", 1, "-o", tmp_path / f"b{name}")
    assert [row for row in texts(tmp_path / f"b{name}") if row[1]] == [(SOURCE, GOOD)]


def test_filter_resumes_where_it_was_interrupted(linear, corpus, write, tmp_path, monkeypatch):
    rows, _ = corpus
    path, output = write("a.tsv", as_tsv(rows)), tmp_path / "kept.tsv"
    command = "filter", "-m", linear, path, "--max-hter", 0.1
    expected, judge, scored = mtproof(*command), Scorer.rate, []

    def judge_until_the_700th(*arguments, **options):
        for result in judge(*arguments, **options):
            scored.append(result.id)
            if len(scored) == 700:
                raise MemoryError
            yield result

    monkeypatch.setattr(Scorer, "rate", judge_until_the_700th)
    with pytest.raises(MemoryError):
        mtproof(*command, "-o", output)
    assert not output.exists()
    mtproof(*command, "-o", output)
    assert scored[700:] == list(range(501, len(rows) + 1))
    assert output.read_text("utf-8") == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "one of --min-score, --max-hter and --best"),
        (["--best", 30], "from 0 to 1"),
        (["--best", 0.3, "--shard", "0/4"], "from 1/n to n/n"),
        (["--best", 0.3, "-o", "a.tmx"], "does not write .tmx"),
        (["--best", 0.3, "a.csv"], "either one FILE"),
    ],
)
def test_filter_refuses_bad_options(linear, corpus, options, message):
    with pytest.raises(InputError, match=message):
        mtproof("filter", "-m", linear, *corpus[1], *options)


def test_a_scored_json_lines_file_is_still_json(linear, write, tmp_path):
    path = write("a.jsonl", [json.dumps({"id": "k", "src": SOURCE, "mt": GOOD})])
    mtproof("score", "-m", linear, path, "-o", tmp_path / "b.jsonl")
    (row,) = json_lines((tmp_path / "b.jsonl").read_text("utf-8"))
    assert (row["id"], row["src"], row["status"], row["source"][0]["text"]) == (
        "k",
        SOURCE,
        "ok",
        "The",
    )
