"""The reports that give a finding in a line or a few: text, JSON and GitHub's annotations."""

from collections.abc import Iterator

from mtproof.report.check.outcome import Outcome, visible
from mtproof.support.output import json_line

_IN_MESSAGE = {"%": "%25", "\n": "%0A"}
_IN_PROPERTY = _IN_MESSAGE | {":": "%3A", ",": "%2C"}


def text(outcome: Outcome) -> Iterator[str]:
    for found in outcome.shown:
        finding, (message, *details) = found.finding, found.lines()
        place = visible(found.path) + (f":{found.unit.line}" if found.unit.line else "")
        name = finding.category + ", by the model" * (finding.by == "model")
        # GitHub's runner obeys `##[` anywhere in a log.
        lines = (f"{place}: {finding.severity}: {message} [{name}]", *(f"    {x}" for x in details))
        yield from (line.replace("##[", "##\\[") for line in lines)
    yield outcome.summary()


def json(outcome: Outcome) -> Iterator[str]:
    for found in outcome.found:
        unit = found.unit
        place = {"file": unit.file, "line": unit.line, "id": unit.id, "locale": found.locale}
        yield json_line(place | found.finding.to_dict())


def github(outcome: Outcome) -> Iterator[str]:
    for fault in outcome.faults:
        yield _command("error", visible(fault.message), file=fault.file, line=fault.line)
    # GitHub shows only the first few of a step.
    for found in sorted(outcome.shown, key=outcome.fails, reverse=True):
        yield _command(
            "error" if outcome.fails(found) else "warning",
            "\n".join(found.lines()),
            file=found.path,
            line=found.unit.line,
            title=f"{found.finding.category} ({found.finding.severity})",
        )


def _command(level: str, message: str, **properties: object) -> str:
    listed = ",".join(
        f"{name}={visible(str(value)).translate(str.maketrans(_IN_PROPERTY))}"
        for name, value in properties.items()
        if value
    )
    return f"::{level} {listed}::{message.translate(str.maketrans(_IN_MESSAGE))}"
