import csv

import pytest

from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.support.errors import InputError
from tests.commands import json_lines, mtproof
from tests.documents import FORMATS, as_csv, as_xliff_1, as_xliff_2, xliff_1

pytestmark = pytest.mark.usefixtures("fake_model")
SOURCES = [f"The room has {n} chairs." for n in range(20, 40)]
GOOD = [f"Der Raum hat {n} Stühle." for n in range(20, 40)]
# The best system gets one number wrong, and one word. The other gets only those two lines right.
BEST = ["Der Raum hat 99 Stühle.", "Der Raum hat 21 WRONG.", *GOOD[2:]]
POOR = [*GOOD[:2], *(text.replace("Stühle", "WRONG") for text in GOOD[2:])]


@pytest.fixture
def lines(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, texts in {"src.en": SOURCES, "poor.de": POOR, "best.de": BEST}.items():
        write(name, texts)
    return "compare", "-l", "en-de", "-s", "src.en", "poor.de", "best.de"


def test_it_ranks_the_systems_and_counts_their_errors(lines):
    best, poor = json_lines(mtproof(*lines, "--json"))
    assert [(x["file"], x["rank"]) for x in (best, poor)] == [("best.de", 1), ("poor.de", 2)]
    assert poor["score"] == (2 * 90 + 18 * 5) / 20
    assert poor["interval"][0] < poor["score"] < poor["interval"][1] < best["interval"][0]
    assert (poor["errors"]["major"], poor["categories"]) == (18, {"accuracy": 18})
    assert (best["flagged"], best["categories"]) == (1, {"number": 1, "accuracy": 1})
    *_, verdict, _, signature = mtproof(*lines).splitlines()
    assert verdict.startswith("best.de wins")
    assert signature == f"Signature: {best['signature']}"


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (GOOD[2:5], POOR[2:5], "The sample is too small"),
        (GOOD, GOOD, "translations are the same"),
        (GOOD, BEST, "too small a sample to tell poor.de and best.de apart"),
    ],
)
def test_it_names_no_winner_that_chance_could_explain(lines, write, first, second, verdict):
    write("src.en", SOURCES[2:5] if len(first) == 3 else SOURCES)
    write("poor.de", first)
    write("best.de", second)
    assert verdict in mtproof(*lines)
    assert [x["rank"] for x in json_lines(mtproof(*lines, "--json"))] == [1, 1]


def test_an_empty_translation_counts_and_an_empty_source_does_not(lines, write, tmp_path):
    write("src.en", [*SOURCES[:2], ""])
    write("poor.de", [GOOD[0], "", ""])
    write("best.de", ["", "Der Raum hat 21 WRONG.", ""])
    found = json_lines(mtproof(*lines, "--json", "--pick", "out.de"))
    assert [(x["score"], x["segments"]) for x in found] == [(45, 2), (2.5, 2)]
    assert (tmp_path / "out.de").read_text("utf-8") == f"{GOOD[0]}\nDer Raum hat 21 WRONG.\n\n"


def test_it_picks_and_says_whose(lines, tmp_path):
    mtproof(*lines, "--pick", "out.de", "--pick", "out.csv")
    assert (tmp_path / "out.de").read_text("utf-8").splitlines() == GOOD
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [x["system"] for x in rows] == ["poor.de"] * 2 + ["best.de"] * 18
    assert [x["mt"] for x in rows] == GOOD


def test_a_table_has_a_column_for_each_engine(write):
    rows = [(str(n), *texts) for n, texts in enumerate(zip(SOURCES, POOR, BEST, strict=True))]
    path = write("a.csv", as_csv(rows, ("id", "Source", "Old engine", "New engine")))
    for options in ((), ("--columns", "source,3,new engine")):
        found = json_lines(mtproof("compare", "-l", "en-de", path, "--json", *options))
        assert [(x["file"], x["rank"]) for x in found] == [("New engine", 1), ("Old engine", 2)]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Source", "MS", "HT", "Status"), ["HT", "MS"]),
        (("English", "MS", "DeepL", "Domain"), ["DeepL", "MS"]),
        (("en", "de-DE", "DeepL", "fr"), ["DeepL", "de-DE"]),
    ],
)
def test_only_systems_count_as_systems(write, names, expected):
    last = SOURCES if "fr" in names else ["done", "in review"] * 10
    path = write("a.csv", as_csv(list(zip(SOURCES, POOR, BEST, last, strict=True)), names))
    found = json_lines(mtproof("compare", "-l", "en-de", path, "--json"))
    assert [x["file"] for x in found] == expected
    with pytest.raises(InputError, match="different languages"):
        mtproof("compare", path)


@pytest.mark.parametrize("end", ["csv", "xlsx"])
def test_copies_of_a_table_say_whose_each_pick_is(lines, write, tmp_path, end):
    as_table = next(x for name, x in FORMATS.items() if name.endswith(end))
    for name, texts in (("poor", POOR), ("best", BEST)):
        write(f"{name}.{end}", as_table(list(zip(SOURCES, texts, strict=True))))
    mtproof("compare", f"poor.{end}", f"best.{end}", "--pick", f"out.{end}")
    options = ReadOptions(columns=("system", "mt"))
    units = Location(tmp_path / f"out.{end}", options=options).open().units()
    assert [(x.source, x.mt) for x in units][1:3] == [
        (f"poor.{end}", GOOD[1]),
        (f"best.{end}", GOOD[2]),
    ]


def test_a_pick_loses_no_tag_and_no_locked_text(write, tmp_path):
    def job(name, tag, word):
        unit = f"<source>See {tag}.</source><target>{word} {tag}.</target>"
        good = (
            "<source>Yes</source><target>Ja</target>" if word == "WRONG" else "<source>Yes</source>"
        )
        units = (f'<trans-unit id="{n}">{x}</trans-unit>' for n, x in enumerate((unit, good, good)))
        return write(name, xliff_1("".join(units)).replace("zh-Hans", "de"))

    output, locked = tmp_path / "out.xlf", '<mrk mtype="protected">Acme</mrk>'
    first, second = job("a.xlf", '<x id="1"/>', "WRONG"), job("b.xlf", '<x id="2"/>', "Siehe")
    with pytest.raises(InputError, match="other inline tags"):
        mtproof("compare", first, second, "--pick", output)
    first, second = job("a.xlf", locked, "WRONG"), job("b.xlf", locked, "Siehe")
    second.write_text(second.read_text().replace("Acme</mrk>.</t", "Akme</mrk>.</t"))
    mtproof("compare", first, second, "--pick", output)
    assert output.read_bytes() == first.read_bytes()


@pytest.mark.parametrize("as_xliff", [as_xliff_1, as_xliff_2])
def test_copies_of_a_job_are_picked_into_one(write, tmp_path, as_xliff):
    def job(name, texts):
        text = as_xliff(list(zip(SOURCES, texts, strict=True)))
        return write(name, text.replace("zh-Hans", "de").replace("zh-CN", "de"))

    output = tmp_path / "out.xlf"
    mtproof("compare", job("poor.xlf", POOR), job("best.xlf", BEST), "--pick", output)
    written = output.read_text("utf-8")
    assert all(text in written for text in GOOD)
    assert "reviewed" not in written
    assert "signed-off" not in written


def test_what_does_not_line_up_is_refused(lines, write):
    first = write("a.xlf", as_xliff_1([("One", "一"), ("Two", "二")]))
    write("short.de", GOOD[1:])
    for arguments, message in (
        ((*lines, "short.de"), "src.en has 20 lines but short.de has 19"),
        (lines[:-1], "only one system"),
        ((*lines, "--pick", "best.de"), "also an input"),
        ((*lines, "-o", "page.csv"), r"\.html"),
        (("compare", "poor.de", "best.de"), "give -s"),
        (("compare", first, write("b.xlf", as_xliff_1([("One", "一")]))), "2 segments but .* 1"),
        (("compare", first, write("c.xlf", as_xliff_1([("One", "一")] * 2))), "another source"),
    ):
        with pytest.raises(InputError, match=message):
            mtproof(*arguments)
