"""SARIF 2.1.0, for code scanning."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mtproof import __version__
from mtproof.report.check.outcome import Found, Outcome, visible

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def sarif(outcome: Outcome) -> Iterator[str]:
    names = sorted({found.finding.category for found in outcome.shown})
    rules = [{"id": x, "shortDescription": {"text": f"Translation: {x}"}} for x in names]
    notifications = [
        {"level": "error", "message": _message(visible(x.message)), **_location(x.file, x.line)}
        for x in outcome.faults
    ]
    run = {
        "tool": {"driver": {"name": "mtproof", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": not outcome.faults, "toolExecutionNotifications": notifications}
        ],
        "results": [_result(found, outcome.fails(found)) for found in outcome.shown],
    }
    yield json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _result(found: Found, fails: bool) -> dict[str, Any]:
    finding, unit = found.finding, found.unit
    identity = (unit.id, found.locale, found.digest, finding.side, finding.start)
    return {
        "ruleId": finding.category,
        "level": "error" if fails else "warning",
        "message": _message("\n".join(found.lines())),
        **_location(found.path, unit.line),
        "partialFingerprints": {"entry/v1": sha256(json.dumps(identity).encode()).hexdigest()},
        "properties": {"id": unit.id, "locale": found.locale, **finding.to_dict()},
    }


def _message(text: str) -> dict[str, str]:
    """In a message, `[a](b)` is a link and `{0}` an argument."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[][\\]", r"\\\g<0>", text))}


def _location(file: str, line: int | None) -> dict[str, Any]:
    path = Path(file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {"region": {"startLine": line}} if line else {}
    return {"locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}]}
