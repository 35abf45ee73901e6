import re
from collections import Counter
from random import Random

import pytest

from mtproof.lab.judged.planting import meaning
from mtproof.lab.judged.planting.changes import Change, both_ways, right_row
from mtproof.lab.judged.planting.lexicon import Lexicon
from mtproof.lab.judged.planting.pair import Pair
from mtproof.lab.judged.planting.plant import lexicons, plant
from mtproof.lab.judged.planting.wordlists import LISTS, swaps
from mtproof.lab.judged.planting.written import reading, written
from mtproof.lab.judged.right import Right


def pair_of(english, language, text):
    return Pair(english, text, Lexicon(language, []), Counter(), Random(0))


def marked(row):
    return [(e.side, getattr(row, e.side)[e.start : e.end]) for e in row.errors]


@pytest.fixture(scope="module")
def rights():
    table = (line.split("|") for line in (LISTS / "sentences.txt").read_text("utf-8").splitlines())
    return [Right(reading(a, set()), to, reading(b, set())) for to, a, b in table]


@pytest.mark.parametrize(
    ("language", "negative", "positive"),
    [
        ("de", "Das ist keine Katze.", "Das ist eine Katze."),
        ("fr", "Ce n'est pas un chat.", "C'est un chat."),
        ("es", "No es un gato.", "Es un gato."),
        ("ru", "Это не кошка.", "Это кошка."),
        ("ja", "猫ではありません。", "猫です。"),
        ("zh", "这不是猫。", "这是猫。"),
    ],
)
def test_a_negation_is_dropped_on_both_sides(language, negative, positive):
    change = meaning.negation(pair_of("This isn't a cat.", language, negative))
    assert (change.english, change.other) == ("This is a cat.", positive)


def test_a_question_is_not_negated():
    assert meaning.negation(pair_of("Isn't it a cat?", "ru", "Это не кошка?")) is None


def test_an_opposite_keeps_its_ending():
    change = meaning.listed("opposite", pair_of("A cheap hat.", "de", "Ein billiger Hut."))
    assert (change.english, change.other) == ("An expensive hat.", "Ein teuerer Hut.")


def test_a_pronoun_stays_where_the_language_has_one_for_both():
    assert meaning.pronoun(pair_of("She is ill.", "fi", "Hän on sairas.")) is None
    assert meaning.pronoun(pair_of("She is ill.", "de", "Sie ist krank.")).other == "Er ist krank."


def test_a_change_of_both_sides_is_wrong_only_when_made_to_one():
    right = right_row("s", "g", Right("A red hat.", "de", "Ein roter Hut."))
    rows = both_ways(right, [Change("length", "A hat.", "Ein Hut.")])
    found = {(row.source, row.mt): (row.kind, row.penalty, marked(row)) for row in rows}
    assert len(found) == 8
    assert found["A hat.", "Ein Hut."] == ("harmless-both", 0, [])
    assert found["A red hat.", "Ein Hut."] == ("dropped", 5, [("source", "red")])
    assert found["A hat.", "Ein roter Hut."] == ("added", 5, [("mt", "roter")])
    assert found["Ein roter Hut.", "A hat."] == ("dropped", 5, [("source", "roter")])


def test_a_preamble_is_never_put_in_the_source():
    right = right_row("s", "g", Right("A hat.", "de", "Ein Hut."))
    (row,) = (r for r in both_ways(right, [Change("preamble", None, "Gern: Ein Hut.")]) if r.errors)
    assert (row.pair, marked(row)) == ("en-de", [("mt", "Gern:")])


def test_planting_repeats_itself_and_gives_sound_rows_of_every_kind(rights):
    known = lexicons(rights)
    rows = list(plant("s", rights, known, 1))
    assert rows == list(plant("s", reversed(rights), known, 1))
    kinds = "negation opposite name modal pronoun word dropped added untranslated copy unrelated"
    assert {row.kind for row in rows} >= {*kinds.split(), "harmless-synonym", "harmless-both"}
    good = {(row.source, row.mt) for row in rows if not row.errors}
    for row in rows:
        assert bool(row.errors) == (row.penalty > 0) == ((row.source, row.mt) not in good)
        assert all(0 <= e.start <= e.end <= len(getattr(row, e.side)) for e in row.errors)


def test_written_pairs_have_the_same_places_on_both_sides():
    for line in (LISTS / "sentences.txt").read_text("utf-8").splitlines():
        english, other = (set(re.findall(r"\{(\w):", side)) for side in line.split("|")[1:])
        assert english - {"H"} == other - {"H"}, line  # A paraphrase may be on one side.
    assert not [row.mt for row in written("s") if re.search(r"[{}/]|  | \.$", row.mt)]


def test_listed_verbs_are_inflected():
    found = swaps("start stop +; agree deny +")
    assert [found[word] for word in ("started", "agreeing", "agrees")] == [
        ["stopped"],
        ["denying"],
        ["denies"],
    ]
