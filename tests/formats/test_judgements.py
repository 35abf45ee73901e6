"""Post-edits, people's scores and MQM spans in a table."""

import json

import pytest

from mtproof import InputError
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from tests.formats.test_tables import OURS, opened, scored

SPAN = {"start": 0, "end": 2, "severity": "Major", "category": "accuracy"}


def judged(path, **options):
    units = opened(path, post_edits=True, **options).units()
    return [(x.segment.reference, x.human_score, x.human_errors) for x in units]


@pytest.mark.parametrize("columns", [(), ("source", "mt", "score"), ("1", "2", "3")])
def test_numbers_are_scores_and_never_post_edits(write, columns):
    path = write("a.csv", ["source;mt;score", "a;b;80.0", "c;d;-2,5", "e;f;n/a", "g;h;0"])
    assert judged(path, columns=columns) == [("", x, None) for x in (80, -2.5, None, 0)]


def test_text_is_a_post_edit_whatever_its_name_and_comes_before_scores(write):
    path = write("a.csv", ["source,mt,score", "a,b,B", "7,8,7", "c,d,D"])
    assert [x[0] for x in judged(path, columns=["1", "2", "score"])] == ["B", "7", "D"]
    assert judged(write("b.csv", ["source,mt,score,pe", "a,b,80,B"])) == [("B", None, None)]


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_our_own_scores_are_not_peoples(fake_model, write, name):
    path = write(name, ["source,mt", "a,b"] if "csv" in name else ['{"src": "a", "mt": "b"}'])
    path = scored(path, path.with_stem("scored"))
    for columns in ((), ("1", "2", "score")):
        with pytest.raises(InputError, match=r"no column holds|mtproof's own results"):
            judged(path, columns=columns)
    beside = write("b.csv", [f"source,mt,{OURS},Human score", "a,b,0.1,ok,,,,90,,35"])
    assert judged(beside) == [("", 35, None)]


def test_spans_tell_faultless_from_unrated(write):
    omitted = {"start": 1, "end": 3, "severity": "minor", "side": "source"}
    lists = [[SPAN, omitted], [], None, [SPAN | {"severity": "neutral"}]]
    expected = [(("mt", 0, 2, "major", "accuracy"), ("source", 1, 3, "minor", "")), (), None, ()]
    records = [json.dumps({"source": "Yes", "mt": "Ja", "errors": x}) for x in lists]
    assert [x[2] for x in judged(write("a.jsonl", records))] == expected
    for spell in (json.dumps, repr):
        rows = ["source\tmt\tMQM", *(f"Yes\tJa\t{spell(x)}" for x in lists)]
        assert [x[2] for x in judged(write("a.tsv", rows))] == expected


def test_googles_rows_of_one_translation_are_joined(write):
    rows = [
        "rater\tsource\ttarget\tcategory\tseverity",
        "1\tA red cat\tEin <v>Hund</v>\tMistranslation\tMajor",
        "1\tYes\tJa\tNo-error\tNo-error",
        "2\tA <v>red</v> cat\tEin Hund\tOmission\tMinor",
    ]
    cat, yes = opened(write("a.tsv", rows), post_edits=True).units()
    assert (cat.source, cat.mt, yes.human_errors) == ("A red cat", "Ein Hund", ())
    assert cat.human_errors == (
        ("mt", 4, 8, "major", "Mistranslation"),
        ("source", 2, 5, "minor", "Omission"),
    )


@pytest.mark.parametrize(
    ("name", "good", "bad", "message"),
    [
        ("score", "1", "good", "'good' is no number"),
        ("errors", "[]", json.dumps([SPAN | {"end": 9}]), "the span from 0 to 9"),
        ("errors", "[]", json.dumps([SPAN | {"severity": "awful"}]), "'awful' is no severity"),
        ("errors", "[]", '[{"start": 0}]', "not MQM spans"),
    ],
)
def test_a_judgement_that_cannot_be_read_is_refused(write, name, good, bad, message):
    path = write("a.tsv", [f"source\tmt\t{name}", *(f"Yes\tJa\t{x}" for x in (good, good, bad))])
    with pytest.raises(InputError, match=f"line 4: .*{message}"):
        judged(path)


def test_an_edited_copy_may_have_a_column_of_scores(write):
    first, copy = (write(f"{mt}.csv", ["source,mt,score", f"a,{mt},5"]) for mt in ("b", "c"))
    (unit,) = Location(first, post_edit=copy, options=ReadOptions(post_edits=True)).open().units()
    assert (unit.mt, unit.segment.reference) == ("b", "c")
