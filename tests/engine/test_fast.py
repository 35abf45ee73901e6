"""The quick model that ships. These tests download its encoder."""

import pytest

import mtproof
from tests.meaning import planted_figures


@pytest.fixture(scope="module")
def fast():
    return mtproof.load("fast")


def test_it_finds_planted_errors_and_spares_right_sentences(fast):
    figures = planted_figures(fast)
    assert figures["auc"] > 0.87
    assert figures["major"] > 0.5
    assert figures["major_on_right"] < 0.08


def test_it_marks_one_wrong_sentence_in_a_paragraph(fast):
    source = "The shop opens at nine. We do not sell bread on Sundays. The coffee is free."
    mt = "Der Laden öffnet um neun. {} Der Kaffee ist kostenlos."
    middles = "Sonntags verkaufen wir kein Brot.", "Der Zug fährt um Mitternacht ab."
    right, wrong = fast.score([source] * 2, map(mt.format, middles), pair="en-de")
    assert right.score > 65 > wrong.score
    assert not any(error.is_serious for error in right.errors)
    marked = [x for x in wrong.errors if x.is_serious and x.side == "mt"]
    assert marked
    assert all(error.text in middles[1] for error in marked)
    assert len(wrong.gaps) == len(wrong.words) + 1
