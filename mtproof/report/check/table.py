"""Every report. A new one is a function that yields lines, and a line here."""

from collections.abc import Callable, Iterator
from typing import Literal

from mtproof.report.check.junit import junit
from mtproof.report.check.lines import github, json, text
from mtproof.report.check.outcome import Outcome
from mtproof.report.check.sarif import sarif

Report = Literal["text", "json", "sarif", "github", "junit"]
REPORTS: dict[Report, Callable[[Outcome], Iterator[str]]] = {
    "text": text,
    "json": json,
    "sarif": sarif,
    "github": github,
    "junit": junit,
}
