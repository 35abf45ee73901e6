"""Working in the review page, in a real browser, and applying what it saves."""

import re

from tests.commands import json_lines, mtproof
from tests.documents import as_csv, xliff_1
from tests.report.pages import HOSTILE, current, row, saved
from tests.schemas import validate

JOB = xliff_1("""
<trans-unit id="pay"><source>Pay <g id="1">now</g>.<x id="2"/></source>
  <target state="needs-review-translation">😀 Zahlen Sie <g id="1">WRONG</g>.<x id="2"/></target>
  <note>On a button</note></trans-unit>
<trans-unit id="fine"><source>Thank you.</source><target state="new">Danke.</target></trans-unit>
<trans-unit id="done"><source>Goodbye.</source><target state="final">Tschüs.</target></trans-unit>
<trans-unit id="new"><source>See <g id="1">more</g></source></trans-unit>
<trans-unit id="unread"><source>Help</source><target state="new">Hilfe</target></trans-unit>
""").replace("zh-Hans", "de")


def select(page, text):
    start = "x.value.indexOf(text)"
    script = f"(x, text) => x.setSelectionRange({start}, {start} + text.length)"
    page.locator("textarea").evaluate(script, text)


def test_a_segment_with_tags_is_edited_reloaded_saved_and_applied(open_page, write, tmp_path):
    job = write("job.xlf", JOB)
    page = open_page(job)
    assert "On a button" in row(page, "pay").inner_text()
    page.select_option("#order", "file")
    page.keyboard.type("je")
    assert page.input_value("textarea") == "😀 Zahlen Sie ⟦1⟧WRONG⟦/1⟧.⟦2/⟧"
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    assert "Put back ⟦2/⟧" in page.inner_text(".problem")
    page.keyboard.press("Control+,")
    select(page, "WRONG")
    page.keyboard.type("jetzt & <hier>")
    page.reload()  # Not even confirmed
    page.keyboard.type("e\n")
    page.keyboard.type("a")
    assert current(page) == "done"
    page.keyboard.type("ea")
    assert (current(page), page.locator("textarea").count()) == ("new", 0)
    page.keyboard.type("e")
    page.fill("textarea", "⟦/1⟧Mehr⟦1⟧ sehen")
    page.keyboard.press("Enter")
    assert "must come before" in page.inner_text(".problem")
    page.fill("textarea", "⟦1⟧Mehr⟦/1⟧ sehen")
    page.keyboard.press("Enter")
    page.reload()
    assert page.inner_text("#reviewed") == "3 of 4 done"

    mtproof("apply", job, saved(page, tmp_path), "-o", tmp_path / "out.xlf")
    validate(tmp_path / "out.xlf")
    new = '<target state="signed-off"><g id="1">Mehr</g> sehen</target>'
    expected = (
        re.sub('unit id="(pay|fine|new)"', r'\g<0> approved="yes"', JOB)
        .replace("needs-review-translation", "signed-off")
        .replace("WRONG", "jetzt &amp; &lt;hier&gt;")
        .replace('"new">Danke', '"signed-off">Danke')
        .replace("more</g></source>", f"more</g></source>{new}")
    )
    assert (tmp_path / "out.xlf").read_text("utf-8") == expected


def test_work_carries_over_to_a_job_that_has_changed(open_page, write, tmp_path):
    rows = [("One", "Eins"), ("Hello, {name}!", "Hallo, {name}!"), ("Three", "Drei")]
    page = open_page(rows)
    page.keyboard.type("jae")
    page.fill("textarea", HOSTILE)
    page.keyboard.press("Enter")
    assert "{name}" in page.inner_text(".problem")
    page.keyboard.type("\nakuu")
    review = saved(page, tmp_path)
    found = [(x["state"], x["post_edit"]) for x in json_lines(review.read_text("utf-8"))[1:]]
    assert found == [("accepted", "Eins"), ("edited", HOSTILE), ("accepted", "Drei")]

    page = open_page(write("new.csv", as_csv([("Zero", "Null"), *rows[:2], ("Three", "Vier")])))
    assert page.inner_text("#reviewed") == "0 of 4 done"
    page.set_input_files("#file", review)
    page.get_by_text("Loaded 2 segments. Left out 1").wait_for()
    assert row(page, 3).locator(".mt .text").first.text_content() == HOSTILE
    assert page.evaluate("window.ran") is None


def test_another_language_of_the_same_job_gets_none_of_the_work(open_page, tmp_path):
    page = open_page([("Goodbye", "")])
    page.keyboard.type("jeBis bald\n")
    review = saved(page, tmp_path)
    page = open_page([("Goodbye", "")], pair="en-zh")
    page.set_input_files("#file", review)
    page.get_by_text("That is a review in en-de, and this job is in en-zh").wait_for()
    assert page.inner_text("#reviewed") == "0 of 1 done"


def test_a_translation_that_lacks_a_tag_is_accepted_only_on_insisting(open_page, write):
    page = open_page(write("job.xlf", JOB.replace('.<x id="2"/></target>', ".</target>")))
    page.select_option("#order", "file")
    page.keyboard.type("ja")
    assert "Confirm again to leave out ⟦2/⟧" in page.inner_text(".problem")
    page.keyboard.press("Escape")
    assert (page.inner_text("#reviewed"), page.locator("textarea").count()) == ("0 of 4 done", 0)
    page.keyboard.type("aa")
    assert (page.inner_text("#reviewed"), current(page)) == ("1 of 4 done", "fine")


def test_a_full_store_is_emptied_of_other_jobs_and_then_keeps_the_work(open_page):
    page = open_page([("One", "Eins")])
    page.evaluate("""() => {
      for (let size = 2 ** 23, text = ""; size >= 1; size /= 2) {
        try { localStorage["mtproof:old:unsaved"] = text + "x".repeat(size); } catch { continue; }
        text += "x".repeat(size);
      }
    }""")
    page.keyboard.type("ja?")
    assert "cannot keep your work" in page.inner_text("#notice")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.click("#others")
    assert "1 other job, 1 with unsaved work" in asked[0]
    page.reload()
    assert page.inner_text("#reviewed") == "1 of 1 done"
