"""Whatever the rules alone decide of tests/cases/segments."""

import json
from pathlib import Path

import pytest

from mtproof.checks.checker import Checker
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.text.locales import parse_locales

FOLDER = Path(__file__).parents[1] / "cases" / "segments"
CASES = json.loads((FOLDER / "expected.json").read_bytes())


def found_in(name, pair):
    given = Location(FOLDER / name, options=ReadOptions(pair and parse_locales(pair))).open()
    return {str(x.id): Checker().findings(x) for x in given.units() if x.mt.strip()}


@pytest.mark.parametrize(
    "case", [x for x in CASES if {"flags", "caught"} & set(x)], ids=lambda case: case["file"]
)
def test_each_row_has_its_flags(case):
    pair = "".join(case["command"].partition(" -l ")[2].split()[:1])
    found = found_in(case["file"], pair or None)
    flags = {row: {x.category for x in own if x.is_serious} for row, own in found.items()}
    assert {row: sorted(flags[row]) for row in case.get("flags", ())} == case.get("flags", {})
    assert all(flags[row] for row in case.get("caught", ()))


def test_every_mechanical_fault_is_found_and_no_right_row_has_a_finding():
    found = found_in("mechanical.en-de.jsonl", "en-de")
    assert len(found) == 28
    assert [row for row, own in found.items() if bool(own) != row.startswith("bad")] == []
