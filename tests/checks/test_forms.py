"""Many forms of each fault, and of right translations. All are model-written."""

from pathlib import Path

import pytest

from tests.checks import findings, flags

LINES = Path(__file__).with_name("forms.tsv").read_text("utf-8").splitlines()[1:]
ROWS = [line.replace("\\n", "\n").replace("␣", " ").split("\t") for line in LINES]


def holds(pair, expected, source, mt):
    if expected == "nothing":
        return not findings(source, mt, pair)
    if expected == "no flag":
        return not flags(source, mt, pair)
    if expected.startswith("minor "):
        return expected in {f"{x.severity} {x.category}" for x in findings(source, mt, pair)}
    return expected in flags(source, mt, pair)


@pytest.mark.parametrize("expected", sorted({row[1] for row in ROWS}))
def test_each_form_gets_what_is_expected(expected):
    assert [row for row in ROWS if row[1] == expected and not holds(*row)] == []
