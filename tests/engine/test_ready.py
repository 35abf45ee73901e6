"""The model that ships. These tests download its encoder."""

import json
import re
import warnings

import pytest

import mtproof
from mtproof.engine.folder import SHIPPED
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.text.locales import parse_locales
from tests.commands import ROOT, json_lines, run
from tests.meaning import planted_figures

OFFLINE = {"HF_HUB_OFFLINE": "1"}
CASES = ROOT / "tests/cases/segments"
JUDGED = [
    case
    for case in json.loads((CASES / "expected.json").read_bytes())
    if {"lower", "close"} & set(case)
]


@pytest.fixture(scope="module")
def ready():
    return mtproof.load()


def serious(result):
    return [error.text for error in result.errors if error.is_serious]


def test_the_shipped_weights_are_small():
    assert sum(file.stat().st_size for file in SHIPPED.glob("*/*")) < 40 * 10**6


def test_it_finds_planted_errors_and_spares_right_sentences(ready):
    figures = planted_figures(ready)
    assert figures["auc"] > 0.9
    assert figures["major"] > 0.65
    assert figures["major_on_right"] < 0.08


@pytest.mark.parametrize("case", JUDGED, ids=lambda case: case["file"])
def test_labels_are_judged_and_markup_changes_nothing(ready, case):
    pair = "".join(case["command"].partition(" -l ")[2].split()[:1])
    options = ReadOptions(parse_locales(pair) if pair else None)
    units = Location(CASES / case["file"], options=options).open().units()
    results = {result.id: result for result in ready.judge(units)}
    for better, worse in case.get("lower", ()):
        assert results[better].score > 80 > 60 > results[worse].score
        assert not serious(results[better])
        assert serious(results[worse])
    for first, second in case.get("close", ()):
        assert results[first].score == pytest.approx(results[second].score, abs=0.01)


def test_it_marks_the_name_that_changed(ready):
    source = "Sign in to Google with your work address."
    mts = [f"Melden Sie sich mit Ihrer Arbeitsadresse bei {x} an." for x in ("Google", "Microsoft")]
    right, wrong = ready.score([source] * 2, mts, pair="en-de")
    assert serious(right) == []
    assert "Microsoft" in serious(wrong)


@pytest.mark.parametrize(
    ("pair", "mt", "word"),
    [
        ("en-ja", "医者はピアノを売りました。", "ピアノ"),
        ("en-th", "หมอขายเปียโน", "ขาย"),
        (None, "医生出售了钢琴。", "钢琴"),
    ],
)
def test_text_without_spaces_has_words_and_a_good_score(ready, pair, mt, word):
    (result,) = ready.score(["The doctor sold the piano."], [mt], pair=pair)
    assert word in [each.text for each in result.words]
    assert result.score > 70


def test_one_wrong_sentence_is_found_in_a_long_segment(ready):
    days = {"Monday": "Montag", "Tuesday": "Dienstag", "Friday": "Freitag", "Sunday": "Sonntag"}
    english = "The shop is open on {}. We bake fresh bread, and the coffee is free. "
    german = "Der Laden ist am {} geöffnet. Wir backen frisches Brot, und der Kaffee ist gratis. "
    source, mt = "".join(map(english.format, days)), "".join(map(german.format, days.values()))
    faulty = mt.replace("Freitag geöffnet", "Freitag geschlossen")
    right, wrong = ready.score([source] * 2, [mt, faulty], pair="en-de")
    assert serious(right) == []
    assert "geschlossen" in serious(wrong)
    assert wrong.score < right.score - 10


def test_a_short_paragraph_is_judged_sentence_by_sentence(ready):
    source = (
        "Your files stay on the device. Do not unplug the charger. The screen may flash. "
        "Then sign in again."
    )
    mt = (
        "Ihre Dateien bleiben auf dem Gerät. {} Der Bildschirm kann blinken. "
        "Melden Sie sich dann erneut an."
    )
    middles = "Trennen Sie das Ladegerät nicht.", "Der Zug fährt um Mitternacht ab.", ""
    results = ready.score([source] * 3, map(mt.format, middles), pair="en-de")
    assert [bool(serious(result)) for result in results] == [False, True, True]


def test_check_reads_every_branch_of_a_plural_and_misses_no_emptied_tag(write):
    plural = "{{n, plural, one {{{}}} other {{{}}}}}".format
    english = plural("Save # file", "Save # files")
    right, wrong = (plural(f"# Datei {x}", "# Dateien speichern") for x in ("speichern", "löschen"))
    write(
        "en.json",
        json.dumps({"right": english, "wrong": english, "empty": "<b>Print</b>", "save": "Save"}),
    )
    german = write(
        "de.json",
        json.dumps({"right": right, "wrong": wrong, "empty": "<b></b>", "save": "Löschen"}),
    )
    result = run("mtproof", "check", german, "--report", "json", check=False)
    found = [x for x in json_lines(result.stdout) if x["severity"] != "minor"]
    assert {x["id"] for x in found} == {"wrong", "empty", "save"}
    assert "löschen" in [wrong[x["start"] : x["end"]] for x in found]


def test_only_an_untrained_pair_gets_a_warning(ready):
    with warnings.catch_warnings(action="error"):
        ready.score(["Good morning."], ["Bonjour."], pair="en-fr")
    with pytest.warns(UserWarning, match="not trained on en-is"):
        ready.score(["Good morning."], ["Góðan daginn."], pair="en-is")


@pytest.mark.usefixtures("ready")
def test_the_readmes_example_runs_without_the_network(tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8")
    example = re.search(r"pip install \.\n(.*?)```.*?```text\n(.*?)```", readme, re.S)
    texts = run("bash", "-ec", example[1], cwd=tmp_path, env=OFFLINE).stdout, example[2]
    found, expected = (list(map(float, re.findall(r"score (\S+)", x, re.I))) for x in texts)
    assert len(found) == 3
    assert found == pytest.approx(expected, abs=3)
    found, expected = (re.findall(r"⟦.*?⟧|major: .*", text) for text in texts)
    assert found == expected
    assert "⟦Do not⟧" in found


def test_a_first_run_without_a_network_says_what_to_download(write, tmp_path):
    empty = {name: str(tmp_path / name) for name in ("HF_HUB_CACHE", "MTPROOF_CACHE")}
    files = "-s", write("s", ["Hello"]), "-t", write("t", ["Hallo"])
    result = run("mtproof", "score", *files, check=False, env=OFFLINE | empty)
    assert re.search("error: .*model.safetensors.*LaBSE.*MTPROOF_ENCODER", result.stderr)
