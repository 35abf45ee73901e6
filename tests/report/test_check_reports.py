import json
from xml.etree.ElementTree import fromstring

import jsonschema
import pytest

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.report.check.outcome import Fault, Found, Outcome
from mtproof.report.check.table import REPORTS
from mtproof.results.finding import Finding, Severity
from mtproof.text.locales import LocalePair
from tests.commands import ROOT

ODD = "100% <b>]]>&{0}[a](b)\n::error::x\r\x1b[2J\x00\u2028##[error]"
FILE = "my app/a,b:c.po"


@pytest.fixture
def outcome():
    unit = Unit(ODD, Segment(ODD, ODD), locales=LocalePair("en", "de"), file=FILE, line=7)
    findings = [
        Finding("mt", 0, 4, "100%", Severity.MAJOR, "number", ODD),
        Finding("source", 0, 4, "100%", Severity.MINOR, "spaces", "A space"),
        Finding("mt", 0, 4, "100%", Severity.MINOR, "style", "Doubtful", "model", 0.4),
    ]
    return Outcome(
        Severity.MAJOR,
        found=[Found(unit, x) for x in findings],
        faults=[Fault("fr.po", f"fr.po, line 3: {ODD}")],
        files=[FILE, "clean.po"],
    )


def report(name, outcome):
    return "\n".join(REPORTS[name](outcome))


def test_text_commands_no_terminal_or_runner_and_hides_doubts(outcome):
    lines = report("text", outcome).splitlines()
    assert (len(lines), all(map(str.isprintable, lines))) == (9, True)
    assert lines[0].startswith(f"{FILE}:7: major: 100% <b>")
    assert not any(line.lstrip().startswith("::") or "##[" in line for line in lines)
    assert "--all shows: 1" in lines[-1]
    outcome.fail_on = Severity.MINOR
    assert "Doubtful" in report("text", outcome)


def test_json_has_every_finding_as_it_is(outcome):
    first, _, last = map(json.loads, report("json", outcome).splitlines())
    assert [first[x] for x in ("file", "line", "id", "message")] == [FILE, 7, ODD, ODD]
    assert last["by"] == "model"


def test_github_has_one_command_for_each(outcome):
    fault, major, minor = report("github", outcome).splitlines()
    assert fault.startswith("::error file=fr.po,line=3::")
    assert major.startswith("::error file=my app/a%2Cb%3Ac.po,line=7,title=number (major)::100%25 ")
    assert minor.startswith("::warning ")


def test_junit_parses_and_counts(outcome):
    root = fromstring(report("junit", outcome).encode())
    assert [root.get(x) for x in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert root.find(".//failure").get("message").startswith("100% <b>]]>&")


def test_sarif_places_each_finding_and_makes_no_link(outcome):
    (run,) = json.loads(report("sarif", outcome))["runs"]
    major, minor = run["results"]
    assert (major["ruleId"], major["level"], minor["level"]) == ("number", "error", "warning")
    assert major["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20app/a%2Cb%3Ac.po"},
        "region": {"startLine": 7},
    }
    assert r"{{0}}\[a\](b)" in major["message"]["text"]
    assert not run["invocations"][0]["executionSuccessful"]


def test_sarif_follows_the_schema(outcome):
    """The schema is OASIS's, as Microsoft's jest-sarif has it under the MIT licence."""
    schema = json.loads((ROOT / "tests/schemas/sarif-2.1.0-rtm.5.json").read_bytes())
    jsonschema.validate(json.loads(report("sarif", outcome)), schema)
