"""Reading the review page, in a real browser."""

from dataclasses import replace

from mtproof.formats.opening import Location
from mtproof.report.page import write_page
from mtproof.results.calibration import Calibration
from mtproof.results.measure import HTER
from mtproof.results.result import Mended, Result, Status, Word
from mtproof.text.edits import Edit
from tests.commands import mtproof
from tests.documents import as_csv
from tests.report.pages import HOSTILE, current, ids, row

ROWS = [
    ("We fly to Iași.", "Wir fliegen nach Iași."),
    ("The piano is red.", "😀 Das Klavier ist WRONG."),
    ("Pay within 30 days.", "Zahlen Sie binnen 90 Tagen."),
    ("The street is wide.", ""),
    ("The piano is old.", "Das Klavier ist alt."),
]
CALIBRATION = Calibration(
    threshold=0.4,
    max_hter=0.3,
    risk=0.2,
    confidence=0.95,
    pair="en-de",
    rows=9,
    rows_over_limit=1,
    approved=5,
    approved_over_limit=0,
)


def test_text_stays_text_and_errors_are_marked_and_explained(open_page):
    page = open_page([*ROWS, (HOSTILE, HOSTILE)])
    assert page.evaluate("window.ran") is None
    assert page.inner_text("h1") == "a<i>&.csv"
    assert row(page, 6).locator(".text").all_text_contents() == [HOSTILE] * 2
    assert row(page, 2).locator("mark").all_inner_texts() == ["WRONG"]
    assert "90" in row(page, 3).locator(".mt mark").inner_text()
    assert "The translation is empty" in row(page, 4).inner_text()
    assert "empty_mt" not in page.inner_text("body")


def test_flags_come_first_and_the_keyboard_never_sticks(open_page):
    page = open_page(ROWS)
    assert ids(page) == list("43215")
    page.focus("#show")
    page.select_option("#show", "Flagged")
    page.keyboard.type("jj")
    assert (ids(page), current(page)) == (["4", "3"], "3")
    page.select_option("#show", "All")
    page.keyboard.type("/PIANO\nj")
    assert (ids(page), current(page)) == (["2", "5"], "5")
    page.keyboard.type("/iasi")
    page.keyboard.press("Escape")
    assert current(page) == "1"
    assert page.locator("mark.hit").all_inner_texts() == ["Iași"] * 2


def test_the_filter_shows_and_outlives_a_reload_and_back(open_page, write):
    page = open_page(ROWS)
    page.select_option("#order", "file")
    page.select_option("#show", "Not yet reviewed")
    page.locator("#histogram button").last.click()
    page.keyboard.type("jj")
    page.reload()
    assert current(page) == "5"
    page.goto(write("other.html", "Elsewhere").as_uri())
    page.go_back()
    assert (page.input_value("#show"), ids(page)) == ("Not yet reviewed", ["1", "5"])
    page.get_by_text("Predicted score 90 to 100 ✕").click()
    assert ids(page) == list("12345")


def test_a_language_runs_its_own_way(open_page):
    rows = [("iPhone is new", "iPhone Pro Max חדש"), ("{name} is here", "{name} כאן")]
    page = open_page(rows, pair="en-he")
    directions = page.locator(".text").evaluate_all("x => x.map(y => y.matches(':dir(rtl)'))")
    assert directions == [False, True] * 2


def show(page, write, rows, result, **options):
    """Without a scorer, which would be slow for many rows."""
    location = Location(write("a.csv", as_csv(rows)))
    given, output = location.open(), write("report.html", "")
    scored = ((unit, replace(result, id=unit.id)) for unit in given.units())
    options = {"pair": None, "calibration": None, "suggest": None} | options
    write_page(output, location, given, scored=scored, **options)
    page.goto(output.as_uri())


def test_any_measure_is_said_to_be_predicted_and_a_suggestion_can_be_used(page, write):
    words = (Word("rot", 4, 7, 0.8, "BAD"),)
    result = Result(id=1, status=Status.OK, score=45, hter=0.55, decision="approve", words=words)
    mended = Mended(id=1, status=Status.OK, text="", edits=(Edit(4, 7, "alt", 1),))
    options = {"measure": HTER, "calibration": CALIBRATION, "suggest": lambda units: [mended]}
    show(page, write, [("Is old", "Ist rot")], result, **options)
    assert (page.inner_text("#measure"), page.inner_text(".meter")) == ("Predicted HTER", "0.55")
    assert f"at most 20% of approved segments {CALIBRATION.failure}" in page.inner_text("#promise")
    assert row(page, 1).locator("mark, ins").all_inner_texts() == ["rot", "alt"]
    page.get_by_role("button", name="Use").click()
    assert page.input_value("textarea") == "Ist alt"


def test_twenty_thousand_segments_on_a_phone(page, write):
    page.set_viewport_size({"width": 390, "height": 700})
    rows = [("Yes", "Ja")] * 19_850 + [("No", "Nein")] * 150
    show(page, write, rows, Result(id=1, status=Status.OK, score=90, hter=0.1))
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator(".text").first.bounding_box()["width"] > 300
    page.keyboard.press("n")
    assert ids(page) == list(map(str, range(101, 201)))
    for keys, expected in (("k", "100"), ("kkkkkk", "94")):
        page.keyboard.type(keys)
        controls, own = (page.locator(x).bounding_box() for x in ("#controls", "tr:focus"))
        assert current(page) == expected
        assert controls["y"] + controls["height"] - 1 <= own["y"] <= 700 - own["height"]
    page.fill("#search", "nein")
    assert 0 < row(page, 19851).bounding_box()["y"] < 700
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert len(ids(page)) == 150


def test_the_comparison_plots_the_systems_and_shows_their_widest_gaps(
    page, fake_model, write, tmp_path
):
    sources = write("src.en", ["One is here.", "Two are here.", HOSTILE, "Four are here."])
    first = write("a<b>.de", ["Eins ist da.", "Zwei sind da.", "Drei WRONG.", "Vier sind da."])
    second = write("b.de", ["Eins ist da.", "", "Drei sind da.", "WRONG sind da."])
    mtproof("compare", "-l", "en-de", "-s", sources, second, first, "-o", tmp_path / "a.html")
    page.goto((tmp_path / "a.html").as_uri())
    assert page.locator("#plot tbody th").all_inner_texts() == [str(first), str(second)]
    better, worse = (x.bounding_box()["x"] for x in page.locator(".mean").all())
    assert better > worse
    assert page.locator("article > bdi").all_inner_texts() == [f"Segment {n}" for n in (2, 4, 3)]
    assert page.locator("article > .text").last.text_content() == HOSTILE
    assert page.evaluate("window.ran") is None
