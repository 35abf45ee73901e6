"""Neither the number of processes nor what is left uncomputed changes a result."""

from dataclasses import replace
from itertools import chain, repeat, takewhile

import pytest

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import numbered
from mtproof.engine import reading
from mtproof.support import workers
from mtproof.support.cores import Cores
from mtproof.tasks import scorer as scoring
from mtproof.tasks.scorer import Scorer
from mtproof.text.locales import parse_locales
from tests.commands import SAVED_MODELS, json_lines, mtproof, run
from tests.meaning import toy_rows

MODEL = SAVED_MODELS / "format-2/meaning"
ODD = [
    ("Bas 12 Bes.", "Bat 13 Bet."),
    ("", "Bat."),
    ("Bas.", " "),
    ("<b></b>", "Bat."),
    ("Bas.", "<br>"),
    ("!", "?"),
    ("a" * 2001, "Bat."),
    ("Bas 1. " * 600, "Bat 2. " * 600),
]
TEXTS = [*ODD, *((row.source, row.mt) for row in toy_rows(10, seed=0))]
UNITS = list(numbered((Segment(*texts) for texts in TEXTS), parse_locales("en-de")))


@pytest.fixture(autouse=True)
def beside_the_encoder(monkeypatch):
    monkeypatch.chdir(MODEL)


def test_a_worker_gives_the_same_results(monkeypatch, write):
    monkeypatch.setattr(scoring, "_BATCH_CHARACTERS", 100)
    glossary = write("terms.csv", ["en,de", "Bas,Zzz"])
    expected = list(Scorer.load(MODEL, exact=True, glossary=glossary).judge(UNITS))
    answers, ask = [], workers.Worker.__call__
    monkeypatch.setattr(
        workers.Worker, "__call__", lambda *x: answers.append(answer := ask(*x)) or answer
    )
    # Again and again, until the worker has loaded and done its share
    units = takewhile(
        lambda _: len(answers) < 20, chain(UNITS, *repeat(UNITS[:6] + UNITS[8:], 10**4))
    )
    shared = Scorer.load(MODEL, exact=True, glossary=glossary, cores=Cores(2, 1))
    for result in shared.judge(units):
        assert result == expected[result.id - 1]
    assert len(answers) >= 20


def test_the_library_starts_no_process(monkeypatch):
    monkeypatch.setenv("MTPROOF_WORKERS", "2")
    monkeypatch.setattr(workers, "Worker", None)
    assert len(list(Scorer.load(MODEL).judge(UNITS[8:9] * 3_000))) == 3_000


def test_rating_gives_the_scores_and_flags_of_judging_without_finding_words(monkeypatch):
    scorer = Scorer.load(MODEL)
    left_out = dict.fromkeys(("words", "gaps", "source", "decision")) | {"errors": ()}
    expected = [replace(result, **left_out) for result in scorer.judge(UNITS)]
    assert list(scorer.rate(UNITS)) == expected
    first, *others = scorer.rate(UNITS, skips_flagged=True)
    assert (first.flags, first.score) == (("number",), None)
    assert [x.status for x in others] == [x.status for x in expected[1:]]
    monkeypatch.setattr(reading, "readable_tokens", None)
    assert list(scorer.rate(UNITS[len(ODD) :])) == expected[len(ODD) :]


def test_filter_keeps_the_same_rows_with_a_list_of_the_dropped(write, tmp_path):
    source, mt = (
        write(name, list(side)) for name, side in zip("st", zip(*TEXTS, strict=True), strict=True)
    )
    command = "filter", "-m", MODEL, "-l", "en-de", "-s", source, "-t", mt, "--best", 0.5
    kept = mtproof(*command, "--workers", 2)
    assert len(kept.splitlines()) == len(TEXTS) // 2
    assert mtproof(*command, "--dropped", tmp_path / "dropped.jsonl") == kept
    flagged = json_lines((tmp_path / "dropped.jsonl").read_text())[0]
    assert flagged["reasons"] == ["number"]
    assert flagged["score"] > 0


def test_a_command_can_still_limit_numpys_threads_when_it_starts():
    program = (
        "import sys, typer; from mtproof.cli.main import app; group = typer.main.get_command(app)\n"
        "assert all(group.get_command(None, name) for name in ('score', 'filter', 'serve'))\n"
        "print('numpy' in sys.modules)"
    )
    assert run("python", "-c", program).stdout.split() == ["False"]
