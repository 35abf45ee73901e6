"""What people read of a result where no page marks it: in a terminal, and in a note."""

from dataclasses import replace

import pytest

from mtproof.results.finding import OWN_TEXT, Finding, Severity
from mtproof.results.result import Result, Status
from tests.commands import mtproof
from tests.documents import as_xliff_1


def test_a_message_names_its_words_and_no_code_is_shown(fake_model, write, tmp_path, monkeypatch):
    def estimate(source, mt, usual=fake_model._estimate):
        found = usual(source, mt)
        found.errors[:] = [replace(x, start=0, message=f"{OWN_TEXT}?") for x in found.errors]
        return found

    monkeypatch.setattr(fake_model, "_estimate", estimate)
    rows = [("To {name} alone", "An {name} WRONG"), ("Two", ""), ("Three", "Drei")]
    job = write("a.xlf", as_xliff_1(rows).replace("zh-Hans", "de"))
    shown = mtproof("score", job, "--show", "-o", tmp_path / "out.xlf")
    notes = (tmp_path / "out.xlf").read_text("utf-8").split("<note")[1:]
    for message, note in zip(("An {name} WRONG?", "The translation is empty"), notes, strict=True):
        assert message in shown
        assert message in note.partition("</note>")[0]


@pytest.mark.parametrize(
    ("words", "severity", "count"),
    [("in 90", "major", 1), ("in 90", "minor", 2), ("Zahl in 90", "major", 2), ("in", "major", 2)],
)
def test_an_error_that_a_rule_and_the_model_both_find_counts_once(words, severity, count):
    def finding(text, severity, by):
        start = "Zahl in 90".index(text)
        return Finding("mt", start, start + len(text), text, Severity(severity), "", "", by)

    errors = (finding(words, "major", "model"),)
    result = Result(id=1, status=Status.OK, score=50, hter=0.1, errors=errors)
    assert len(result.with_findings([finding("90", severity, "rule")]).errors) == count
