"""What a check of catalogues found, as every report takes it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity

# These would command a terminal, end a line of a log or reorder it, and XML cannot hold some.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_QUOTED_CHARACTERS = 200
CHECKED = "checked"


class Found(NamedTuple):
    unit: Unit
    finding: Finding

    @property
    def path(self) -> str:
        """From the current folder where it can be, since a CI service wants it from the root."""
        path = Path(self.unit.file)
        inside = path.is_absolute() and path.is_relative_to(Path.cwd())
        return (path.relative_to(Path.cwd()) if inside else path).as_posix()

    @property
    def locale(self) -> str:
        return self.unit.locales.target if self.unit.locales else ""

    @property
    def digest(self) -> str:
        """Of the two texts, and so the same on any line."""
        return sha256(f"{self.unit.source}\0{self.unit.mt}".encode()).hexdigest()[:16]

    def lines(self) -> list[str]:
        """The finding in words, with both texts."""
        finding, unit = self.finding, self.unit
        return [
            visible(finding.message),
            f"key:    {_excerpt(str(unit.id), None)}",
            f"source: {_excerpt(unit.source, finding if finding.side == 'source' else None)}",
            f"{self.locale + ':':7} {_excerpt(unit.mt, finding if finding.side == 'mt' else None)}",
        ]


class Fault(NamedTuple):
    """A file that could not be checked."""

    file: str
    message: str

    @property
    def line(self) -> int | None:
        match = re.match(rf"{re.escape(self.file)}, line (\d+)", self.message)
        return int(match[1]) if match else None


@dataclass
class Outcome:
    fail_on: Severity
    shows_all: bool = False
    found: list[Found] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    """Those that were checked."""
    entries: Counter[str] = field(default_factory=Counter)
    """How many were CHECKED, and how many were not for each reason."""
    known: int = 0
    """How many findings the baseline hid."""

    def fails(self, found: Found) -> bool:
        return found.finding.severity.reaches(self.fail_on)

    @property
    def shown(self) -> list[Found]:
        """A model's minor findings are many and often doubtful, so they would bury the rest."""
        return [x for x in self.found if self.shows_all or self.fails(x) or not _is_doubtful(x)]

    @property
    def status(self) -> int:
        return 2 if self.faults else int(any(map(self.fails, self.found)))

    def summary(self) -> str:
        shown = Counter(x.finding.severity for x in self.shown)
        found = ", ".join(f"{shown[x]} {x}" for x in reversed(Severity) if shown[x]) or "none"
        others = ", ".join(f"{n} {why}" for why, n in self.entries.items() if why != CHECKED)
        hidden = len(self.found) - shown.total()
        parts = (
            f"Files: {len(self.files)}. Entries checked: {self.entries[CHECKED]}.",
            others and f"Not checked: {others}.",
            f"Findings: {found}.",
            self.known and f"In the baseline: {self.known}.",
            hidden and f"Minor ones of the model, which --all shows: {hidden}.",
            self.faults and f"Files that could not be checked: {len(self.faults)}.",
        )
        return " ".join(str(part) for part in parts if part)


def visible(text: str) -> str:
    """On one line, with each control character as its escape."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def _is_doubtful(found: Found) -> bool:
    return found.finding.by == "model" and not found.finding.is_serious


def _excerpt(text: str, marked: Finding | None) -> str:
    start = 0
    if marked and 0 < marked.end - marked.start < len(text):
        text = f"{text[: marked.start]}⟦{marked.text}⟧{text[marked.end :]}"
        start = max(0, min(marked.start - _QUOTED_CHARACTERS // 4, len(text) - _QUOTED_CHARACTERS))
    end = start + _QUOTED_CHARACTERS
    return "…" * bool(start) + visible(text[start:end]) + "…" * (end < len(text))
