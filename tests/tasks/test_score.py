import gzip
import json
import shutil
from itertools import count, islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mtproof as library
from mtproof import InputError
from mtproof.corpus.segment import Segment
from mtproof.lab.models.windows import cut
from mtproof.support.streams import CHUNK_ROWS
from tests.commands import json_lines, mtproof, probabilities, run

SOURCE = "The teacher bought the red computer."
GOOD, BAD = "老师购买了红色的电脑。", "医生出售了红色的雨伞。"


@pytest.fixture(scope="module", params=["linear", "tunqe", "rnn-baseline", "transformer-baseline"])
def scorer(request, project):
    return library.load(project / "models" / request.param)


@pytest.fixture
def score(project, write):
    """`mtproof score` on the given file contents."""

    def score(source, mt, *options, model=project / "models/linear", suffix=""):
        files = "-s", write(f"src{suffix}", source), "-t", write(f"mt{suffix}", mt)
        return mtproof("score", "-m", model, *files, *options)

    return score


def test_a_wrong_translation_scores_worse(scorer):
    good, bad = scorer.score([SOURCE] * 2, [GOOD, BAD])
    assert 0 <= good.hter < bad.hter - 0.1 < 0.9


def test_rows_that_cannot_be_scored_keep_their_place(scorer):
    rows = [
        (SOURCE, " \u200b", "empty_mt", 1),
        ("", GOOD, "empty_source", None),
        ("\t", "", "empty_source", None),
        (SOURCE, "好 " * 50_001, "too_long", None),
        ("a" * 90_000, GOOD, "too_long", None),
    ]
    *unscored, last = scorer.stream([*(Segment(*row[:2]) for row in rows), Segment(SOURCE, GOOD)])
    assert [(result.status, result.hter) for result in unscored] == [row[2:] for row in rows]
    assert (last.id, last.status) == (6, "ok")


def test_a_segment_scores_the_same_alone_and_in_a_batch(scorer):
    sources = [SOURCE, "Who?", SOURCE * 3, "a@@ </s> <unk> <pad> [SEP] &amp;"]
    translations = [BAD, "谁", GOOD * 3, "<pad> </s> @@ &amp; ０😀"]
    together = scorer.score(sources, translations)
    for source, mt, result in zip(sources, translations, together, strict=True):
        (alone,) = scorer.score([source], [mt])
        assert alone.hter == pytest.approx(result.hter, abs=1e-4)
        assert probabilities(alone) == pytest.approx(probabilities(result), abs=1e-4)


def test_a_long_segment_is_read_to_its_end(scorer):
    sources = [f"{SOURCE} " * 100] * 2
    good, bad_end = scorer.score(sources, [GOOD * 100, GOOD * 90 + BAD * 10])
    assert good.hter != pytest.approx(bad_end.hter, abs=1e-4)
    assert good.words is None or "".join(word.text for word in good.words) == GOOD * 100


@given(*[st.lists(st.sampled_from("ab."), min_size=1, max_size=40)] * 2, st.integers(1, 6))
def test_windows_fit_and_leave_out_no_word(source, mt, limit):
    def fits(segment):
        return max(len(segment.source.split()), len(segment.mt.split())) <= limit

    links = tuple((i, j) for i in range(len(source)) for j in range(len(mt)) if (i + j) % 3 == 0)
    features = tuple((str(j),) for j in range(len(mt)))
    windows = cut(Segment(" ".join(source), " ".join(mt), alignment=links, features=features), fits)
    for part, left, right in windows:
        assert part.features == tuple(features[j] for j in right)
        assert {(left[i], right[j]) for i, j in part.alignment} == set(links) & {
            *product(left, right)
        }
    assert all(fits(window.segment) for window in windows)
    assert all(w.segment.mt.split() == [mt[i] for i in w.mt_positions] for w in windows)
    assert {i for window in windows for i in window.mt_positions} == set(range(len(mt)))
    assert {i for window in windows for i in window.source_positions} == set(range(len(source)))


def test_scoring_reads_only_a_little_ahead(scorer):
    read = count()
    results = scorer.stream(Segment(SOURCE, GOOD) for _ in read)
    assert len(list(islice(results, 3))) == 3
    assert next(read) <= CHUNK_ROWS


def test_another_pair_gets_a_warning(scorer):
    with pytest.warns(UserWarning, match="not trained on en-de.*knows en-zh"):
        scorer.score(["Hello"], ["Hallo"], pair="en-de")


@pytest.mark.parametrize(
    ("sources", "translations", "message"),
    [
        (["a", "b"], ["x"], "2 sources but 1 translations"),
        ("ab", "xy", "is one string"),
        (["a"], [float("nan")], "Row 1 of `translations` is nan"),
    ],
)
def test_the_library_refuses_misuse(scorer, sources, translations, message):
    with pytest.raises(InputError, match=message):
        scorer.score(sources, translations)


def test_the_output_has_offsets_and_only_the_models_levels(score, project):
    mt = " 老师 购买了 😀\u00ad iPhone\u2028雨伞。"
    (row,) = json_lines(score([SOURCE], [mt]))
    assert " ".join(row) == "id status score hter flags decision errors words source"
    assert (row["id"], row["status"], row["flags"], row["decision"]) == (1, "ok", [], None)
    assert [mt[word["start"] : word["end"]] for word in row["words"]] == [
        w["text"] for w in row["words"]
    ]
    assert "".join(word["text"] for word in row["words"]) == "".join(mt.split())
    assert (row["words"][0]["tag"], row["words"][-2]["tag"]) == ("OK", "BAD")
    assert "words" not in json.loads(score([SOURCE], [mt], model=project / "models/tunqe"))


def test_files_saved_in_other_ways_score_the_same(score, project, write):
    clean = score([SOURCE] * 2, [GOOD, BAD])
    texts = f"\ufeff{SOURCE}\r\n{SOURCE}", f"{GOOD}\r\n{BAD}\r\n"
    assert score(*texts) == clean
    assert score(*(gzip.compress(text.encode()) for text in texts), suffix=".gz") == clean
    command = "mtproof", "score", "-m", project / "models/linear", "-t", write("mt", texts[1])
    assert (
        run(*command, "-s", "-", stdin=texts[0], env={"PYTHONIOENCODING": "ascii"}).stdout == clean
    )


def test_an_hter_file_has_one_number_a_row(score, tmp_path):
    score([SOURCE, SOURCE, ""], [GOOD, "", GOOD], "-o", tmp_path / "out.hter")
    good, *others = (tmp_path / "out.hter").read_text().split()
    assert float(good) < 0.3
    assert others == ["1.000000", "nan"]


def test_bad_input_is_refused_before_anything_is_written(score, project, tmp_path):
    with pytest.raises(InputError, match=r"src has 2 lines but .*mt has 1"):
        score([SOURCE] * 2, [GOOD], "-o", tmp_path / "out")
    with pytest.raises(InputError, match="also an input"):
        score([SOURCE], [GOOD], "-o", tmp_path / "mt")
    with pytest.raises(InputError, match=r"does not write \.xlf"):
        score([SOURCE], [GOOD], "-o", tmp_path / "out.xlf")
    with pytest.raises(InputError, match="translator model, which does not score"):
        score([SOURCE], [GOOD], model=project / "models/transformer")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["mt", "src"]
    assert (tmp_path / "mt").read_text("utf-8") == f"{GOOD}\n"


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("weights.safetensors", "cut short", "damaged or incomplete"),
        ("model.json", '{"format_version": 99, "kind": "tunqe"}', "Upgrade mtproof"),
    ],
)
def test_a_damaged_or_newer_model_is_refused(project, tmp_path, file, content, message):
    model = shutil.copytree(project / "models/tunqe", tmp_path / "model")
    (model / file).write_text(content)
    with pytest.raises(InputError, match=message):
        library.load(model)
