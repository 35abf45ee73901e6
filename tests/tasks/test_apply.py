"""Saved reviews: applied to their jobs, and read as post-edits."""

import json
import re

import pytest

from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.support.errors import InputError
from tests.commands import ROOT, mtproof
from tests.documents import FORMATS, as_csv

pytestmark = pytest.mark.usefixtures("fake_model")
ROWS = [("One", "一"), ("Two", "三"), ("Four", "四")]
SAMPLE = ROOT / "tests" / "saved_reviews" / "format-1"
PO = """msgid ""
msgstr "Content-Type: text/plain; charset=ISO-8859-1\\nLanguage: de\\n"

#, fuzzy, c-format
#| msgid "Old"
msgid "Big %s"
msgstr ""
"Grün "
"%s"

#, fuzzy
msgid "A file"
msgid_plural "Files"
msgstr[0] "Eine Datei"
msgstr[1] "Dateien"

#, fuzzy
msgid "The end"
msgstr "Das Ende"
""".replace("\n", "\r\n")


@pytest.fixture
def review(write, tmp_path):
    """What the page would save of a job: by row, a new text or None to accept."""

    def review(name, texts, *job, saved="2026"):
        mtproof("score", *job, "-o", tmp_path / "page.html")
        page = (tmp_path / "page.html").read_text("utf-8")
        data = json.loads(re.search('"application/json">(.*)</script>', page)[1])
        records = [data["job"]["header"] | {"saved": saved}]
        for row, text in texts.items():
            own = {key: data["segments"][row - 1][key] for key in ("id", "check", "source", "mt")}
            state = "edited" if text else "accepted"
            records.append(own | {"row": row, "state": state, "post_edit": text or own["mt"]})
        return write(name, list(map(json.dumps, records)))

    return review


def post_edits(file, post_edit=None):
    given = Location(file, post_edit=post_edit, options=ReadOptions(post_edits=True)).open()
    return str(given.pair), [(x.mt, x.segment.reference) for x in given.units()]


def test_a_review_of_format_1_is_applied_and_read(tmp_path):
    job, review = SAMPLE.with_suffix(".xlf"), SAMPLE.with_suffix(".jsonl")
    mtproof("apply", job, review, "-o", tmp_path / "out.xlf")
    expected = job.read_text("utf-8").replace("<segment>", '<segment state="reviewed">', 2)
    expected = expected.replace('<pc id="1">Jetzt</pc> zählen', 'Zahlen Sie <pc id="1">jetzt</pc>')
    assert (tmp_path / "out.xlf").read_text("utf-8") == expected
    edits = [("Jetzt zählen", "Zahlen Sie jetzt"), ("Danke.", "Danke.")]
    assert post_edits(review) == ("en-de", edits)
    assert post_edits(job, review) == ("en-de", [*edits, ("Hilfe", "")])


@pytest.mark.parametrize("name", FORMATS)
def test_only_what_was_edited_changes(name, review, write, tmp_path):
    job, output = write(name, FORMATS[name](ROWS)), tmp_path / f"out-{name}"
    mtproof("apply", job, review("r.jsonl", {1: None, 2: '二, "<&>"'}, job), "-o", output)
    found = [(x.source, x.mt) for x in Location(output).open().units()]
    assert found == [ROWS[0], ("Two", '二, "<&>"'), ROWS[2]]


def test_a_job_is_read_as_it_was_for_scoring(review, write, tmp_path):
    job = write("a.csv", "x;y\r\nGreen;Grau\r\nBig;Groß\r\n".encode("cp1252"))
    saved = review("r.jsonl", {1: "Grün"}, job, "--columns", "x,y", "--encoding", "cp1252")
    mtproof("apply", job, saved, "-o", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == job.read_bytes().replace(b"au", b"\xfcn")


def test_lines_keep_their_ends(review, write, tmp_path):
    source, mt = write("a.en", ["One", "Two"]), write("a.de", "\ufeffEins\r\nDrei")
    saved = review("r.jsonl", {2: "Zwei"}, "-s", source, "-t", mt)
    mtproof("apply", mt, saved, "-o", tmp_path / "out.de")
    assert (tmp_path / "out.de").read_bytes().decode() == "\ufeffEins\r\nZwei"


def test_a_po_entry_that_is_reviewed_in_full_is_no_longer_fuzzy(review, write, tmp_path):
    job = write("de.po", PO.encode("latin-1"))
    saved = review("r.jsonl", {1: 'Groß\n"%s"', 3: "Akten", 4: None}, job)
    mtproof("apply", job, saved, "-o", tmp_path / "out.po")
    assert (tmp_path / "out.po").read_bytes().decode("latin-1") == (
        PO.replace('fuzzy, c-format\r\n#| msgid "Old"', "c-format")
        .replace('"Grün "\r\n"%s"', '"Groß\\n"\r\n"\\"%s\\""')
        .replace("Dateien", "Akten")
        .replace('#, fuzzy\r\nmsgid "The', 'msgid "The')
    )


def test_a_catalogue_that_is_not_written_gives_a_table(review, write, tmp_path):
    write("en.json", '{"colour.green": "Green"}')
    job = write("de.json", '{"colour.green": "Grau"}')
    saved = review("r.jsonl", {1: "Grün"}, job)
    with pytest.raises(InputError, match=r"does not write json files.*\.csv"):
        mtproof("apply", job, saved, "-o", tmp_path / "out.json")
    mtproof("apply", job, saved, "-o", tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text("utf-8").splitlines() == [
        "id\tsource\tmt\tpost_edit\tstate",
        "colour.green\tGreen\tGrau\tGrün\tedited",
    ]


@pytest.mark.parametrize(
    ("changed", "old", "new", "message"),
    [
        (".xlf", "Danke", "Dank", "Segment thanks .* changed since"),
        (".xlf", '<pc id="1">Jetzt</pc> zählen', 'Jetzt <pc id="1">zählen</pc>', "changed since"),
        (".xlf", "Help", "Aid", "review of another job .* later version"),
        (".xlf", "<source>", "<source>Not: ", "review of another job"),
        (".xlf", 'trgLang="de"', 'trgLang="fr"', "holds en-fr"),
        (".xlf", "<segment>", '<segment state="final">', "locked since"),
        (".jsonl", '[11,"open 1 1"],', "", "lose or misplace an inline tag"),
        (".jsonl", '"mtproof_review":1', '"mtproof_review":2', "line 1: .* Upgrade"),
        (".jsonl", '"mtproof_review"', '"other"', "is not a review"),
        (".jsonl", '"row":2', '"row":"two"', "line 3: row"),
        (".jsonl", '"Danke."}', '"Dan', "line 3: this is no JSON"),
    ],
)
def test_what_does_not_fit_is_refused(changed, old, new, message, write, tmp_path):
    texts = {end: SAMPLE.with_suffix(end).read_text("utf-8") for end in (".xlf", ".jsonl")}
    assert old in texts[changed]
    texts[changed] = texts[changed].replace(old, new)
    with pytest.raises(InputError, match=message):
        mtproof(
            "apply", *(write(f"a{end}", x) for end, x in texts.items()), "-o", tmp_path / "o.xlf"
        )
    assert not (tmp_path / "o.xlf").exists()


def test_a_job_whose_source_changed_is_refused(review, write, tmp_path):
    saved = review("r.jsonl", {1: None}, write("a.csv", as_csv(ROWS)))
    with pytest.raises(InputError, match=r"text of .* has changed since"):
        mtproof("apply", write("a.csv", as_csv(ROWS[:2])), saved, "-o", tmp_path / "out.csv")


def test_several_days_reviews_are_joined_and_the_later_one_counts(review, write, tmp_path):
    first, second = write("a.csv", as_csv(ROWS)), write("b.csv", as_csv([("Five", "六")]))
    days = [
        review("days/a (1).jsonl", {1: None, 2: "二"}, first, "-l", "en-zh", saved="2026-01-02"),
        review("days/a.jsonl", {2: "两", 3: None}, first, "-l", "en-zh", saved="2026-01-01"),
        review("days/b.jsonl", {1: "五"}, second, "-l", "en-zh", saved="2026-01-03"),
    ]
    joined = write("all.txt", b"".join(day.read_bytes() for day in days))
    for reviews in (joined, tmp_path / "days"):
        edits = [("一", "一"), ("三", "二"), ("四", "四"), ("六", "五")]
        assert post_edits(reviews) == ("en-zh", edits)
        mtproof("apply", second, reviews, "-o", tmp_path / "out.csv")
        assert "Five,五" in (tmp_path / "out.csv").read_text("utf-8")


def test_calibrate_learns_from_a_review(review, write, tmp_path, monkeypatch, fake_model):
    fake_model.hter_of = lambda text: len(text) / 1000
    saved = []
    monkeypatch.setattr("mtproof.tasks.calibrate.save_calibrated", lambda *x: saved.append(x[1]))
    job = write(
        "a.csv",
        as_csv(
            [("It is so.", f"Es ist s{'o' * (1 + n % 3)}.") for n in range(90)]
            + [("It is red.", "WRONG")]
        ),
    )
    texts = dict.fromkeys(range(2, 91)) | {91: "Es ist rot."}
    mtproof("calibrate", review("r.jsonl", texts, job, "-l", "en-de"), "-o", tmp_path / "model")
    assert [(x.pair, x.rows, x.rows_over_limit) for x in saved] == [("en-de", 90, 1)]
