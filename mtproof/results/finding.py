"""An error that a rule or a model has found."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

Side = Literal["mt", "source"]
# In a model's message, it stands for the user's own words, since a note or a cell marks none.
OWN_TEXT = "{text}"


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"
    CRITICAL = "critical"

    def reaches(self, other: "Severity") -> bool:
        order = list(Severity)
        return order.index(self) >= order.index(other)


@dataclass(frozen=True)
class Finding:
    """`text` is the slice of that side from `start` to `end`, in code points."""

    side: Side
    """`source` is for what the translation left out."""
    start: int
    end: int
    text: str
    severity: Severity
    category: str
    """A rule's name, or one of MQM's categories."""
    message: str
    by: Literal["rule", "model"] = "rule"
    confidence: float = 1.0

    @property
    def is_serious(self) -> bool:
        return self.severity != Severity.MINOR

    def repeats(self, other: "Finding") -> bool:
        """Whether it marks the other's words and little more, or some of them, and is no graver."""
        around = self.start <= other.start < other.end <= self.end
        close = len(self.text) <= 3 * len(other.text)
        within = other.start <= self.start < self.end <= other.end
        is_there = self.side == other.side and (within or (around and close))
        return is_there and other.severity.reaches(self.severity)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"severity": self.severity.value}
