"""The numbers that a segment is judged by. Filtering, approval and the page work on any."""

from typing import NamedTuple

from mtproof.results.result import Result


class Measure(NamedTuple):
    name: str
    """Its field in a result."""
    label: str
    best: float
    worst: float
    decimals: int
    """How many are worth showing."""

    def of(self, result: Result) -> float | None:
        value: float | None = getattr(result, self.name)
        return value

    @property
    def sign(self) -> int:
        """Times this, lower is better."""
        return 1 if self.best < self.worst else -1

    def badness(self, value: float) -> float:
        """From 0 for the best value to 1 for the worst."""
        return (value - self.best) / (self.worst - self.best)

    def at(self, badness: float) -> float:
        return self.best + badness * (self.worst - self.best)

    def show(self, value: float) -> str:
        return f"{self.label} {value:.{self.decimals}f}"


SCORE = Measure("score", "score", best=100, worst=0, decimals=0)
HTER = Measure("hter", "HTER", best=0, worst=1, decimals=2)
MEASURES = {measure.name: measure for measure in (SCORE, HTER)}
