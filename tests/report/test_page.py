"""The review page, in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.commands import mtproof
from tests.documents import as_csv

SOURCE, GOOD, WRONG = (
    "The doctor sold the red piano.",
    "医生出售了红色的钢琴。",
    "医生出售了红色的雨伞。",
)
HOSTILE = '</script><script>window.ran = 1</script><img src=x onerror="window.ran = 1"><!-- $data'
ROWS = [
    (SOURCE, GOOD),
    (SOURCE, f"😀{WRONG}"),
    (HOSTILE, HOSTILE),
    (SOURCE, ""),
    ("Hi", "مرحبا بك"),
]


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("MTPROOF_BROWSER") or shutil.which("chromium")
    if not program:
        pytest.skip("needs chromium on the PATH, or MTPROOF_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser, project, write, tmp_path):
    page, problems, output = browser.new_page(), [], tmp_path / "report.html"
    page.on("pageerror", problems.append)
    page.on("request", lambda request: request.url == output.as_uri() or problems.append(request))

    def open_page(rows, *options, model="rnn-baseline"):
        path = write("a<i>&.csv", as_csv(rows))
        mtproof("score", "-m", project / "models" / model, path, "-o", output, *options)
        page.goto(output.as_uri())
        return page

    yield open_page
    page.close()
    assert not problems


def ids(page):
    return page.locator("tbody th").all_inner_texts()


def row(page, number):
    return page.locator(f"tbody tr:has(th:text-is('{number}'))")


def test_text_stays_text_and_marks_fall_on_their_words(open_page, project):
    page = open_page([*ROWS, (SOURCE, WRONG)], "--redecoder", project / "models/guarded")
    assert page.evaluate("window.ran") is None
    assert page.inner_text("h1") == "a<i>&.csv"
    assert row(page, 3).locator(".text").all_text_contents()[:2] == [HOSTILE] * 2
    assert "雨伞" in row(page, 2).locator("mark").all_inner_texts()
    assert row(page, 4).locator(".gap").count() == 1
    assert row(page, 6).locator("del, ins").all_inner_texts() == ["雨伞", "钢琴"]
    directions = (
        row(page, 5).locator(".text").evaluate_all("x => x.map(y => y.matches(':dir(rtl)'))")
    )
    assert directions[:2] == [False, True]


def test_it_sorts_filters_and_searches_by_keyboard(open_page):
    page = open_page(ROWS)
    assert (ids(page)[0], ids(page)[-1]) == ("4", "1")
    page.select_option("#order", "file")
    assert ids(page) == list("12345")
    page.select_option("#show", "Flag: script")
    assert ids(page) == ["5"]
    page.select_option("#show", "All")
    page.click("h1")
    page.keyboard.type("/PIANO\njj")
    assert ids(page) == ["1", "2", "4"]
    assert page.inner_text(":focus th") == "4"
    page.locator("#histogram button").first.press("Enter")
    assert "1" in ids(page)
    assert "4" not in ids(page)


def test_twenty_thousand_segments_are_drawn_a_page_at_a_time(open_page):
    page = open_page([("Yes", "是")] * 19_999 + [("No", "不")], model="linear")
    page.select_option("#order", "file")
    page.click("h1")
    page.keyboard.press("n")
    assert ids(page) == list(map(str, range(101, 201)))
    page.fill("#search", "不")
    assert ids(page) == ["20000"]
