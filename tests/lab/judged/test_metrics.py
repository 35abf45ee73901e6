import pytest

from mtproof.lab.judged.metrics import MAIN_KINDS, measure
from mtproof.lab.judged.predictions import Prediction, cache_file, predictions
from mtproof.lab.judged.row import Row, Span, Tagged
from mtproof.tasks.scorer import Scorer
from tests.fakes import FakeModel


def major(start, end):
    return (Span("mt", start, end, "major", ""),)


def test_rated_rows_give_correlation_order_and_span_f1():
    human = [("a", 3, ()), ("a", 1, major(0, 2)), ("b", 2, ()), ("b", 0, major(0, 4))]
    rows = [Row("s", "en-de", group, "x", "abcd", score=s, errors=e) for group, s, e in human]
    found = [(9, ()), (5, major(1, 3)), (1, ()), (1, ())]
    figures = measure(rows, [Prediction(score, errors=errors) for score, errors in found])
    assert (figures["order"], figures["span_f1"]) == (0.75, 0.25)
    assert figures["en-de/spearman"] == pytest.approx(0.6325)


def test_each_planted_kind_is_held_against_all_right_rows():
    rows = [Row("planted", "en-de", "g", "x", "y", kind=k) for k in ("right", "right", *MAIN_KINDS)]
    found = [(90, ()), (50, major(0, 1)), (70, ()), *[(10, major(0, 1))] * 4]
    figures = measure(rows, [Prediction(score, errors=errors) for score, errors in found])
    wanted = {"auc": 0.9, "lowest_auc": 0.5, "major": 0.8, "major_on_right": 0.5}
    assert {name: figures[name] for name in wanted} == wanted


def test_predictions_are_kept_and_outlast_a_broken_line(tmp_path, monkeypatch):
    monkeypatch.setenv("MTPROOF_CACHE", str(tmp_path))
    asked = []
    scorer = Scorer(FakeModel(lambda text: asked.append(text) or 0.25))
    tags = {
        "words": (Tagged(0, 2, False), Tagged(2, 3, False)),
        "source_words": (Tagged(0, 3, False),),
    }
    rows = [Row("s", "en-de", "1", "No", "Nein"), Row("s", "en-de", "2", "Yes", "Ja!", **tags)]
    first = predictions("ready-hter", rows[:1], scorer)
    with cache_file("ready-hter").open("a") as file:
        file.write('\n["cut sh')
    both = predictions("ready-hter", rows, scorer)
    assert predictions("ready-hter", rows, scorer) == both
    assert (both[:1], both[0].hter, asked) == (first, 0.25, ["Nein", "Ja !"])
