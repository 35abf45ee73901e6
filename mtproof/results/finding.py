"""An error that a rule or a model has found."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

Side = Literal["mt", "source"]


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

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"severity": self.severity.value}
