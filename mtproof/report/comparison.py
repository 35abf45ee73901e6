"""A comparison of systems, in words, in a terminal and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mtproof.corpus.unit import Unit
from mtproof.results.finding import Severity
from mtproof.results.result import Result
from mtproof.stats.ranks import FEWEST_SEGMENTS, Standing

SEVERITIES = tuple(reversed(Severity))


class System(NamedTuple):
    name: str
    """Its file, or its column."""
    units: Sequence[Unit]
    results: Sequence[Result]


@dataclass(frozen=True)
class Comparison:
    systems: Sequence[System]
    standings: Sequence[Standing]
    compared: Sequence[int]
    """The segments that count: those that some system has a score for."""
    picks: Sequence[int]
    """A system for every segment."""
    signature: str

    def records(self) -> Iterator[dict[str, Any]]:
        """A system each, best first."""
        for own in self.standings:
            system = self.systems[own.system]
            errors = [error for result in system.results for error in result.errors]
            severities = Counter(error.severity for error in errors)
            yield {
                "file": system.name,
                "score": round(own.score, 2),
                "interval": [round(end, 2) for end in own.interval],
                "rank": own.rank,
                "better_than": [self.systems[other].name for other in own.beats],
                "segments": len(self.compared),
                "flagged": sum(is_flagged(system.results[row]) for row in self.compared),
                "errors": {severity.value: severities[severity] for severity in SEVERITIES},
                "categories": dict(Counter(error.category for error in errors).most_common()),
                "picked": self.picks.count(own.system),
                "signature": self.signature,
            }

    @property
    def verdict(self) -> str:
        (first, second, *_), count = self.standings, len(self.compared)
        best, next_best = (self.systems[x.system].name for x in (first, second))
        lead = f"{first.score - second.score:.1f} points"
        if len(first.beats) == len(self.systems) - 1:
            return f"{best} wins: it is {lead} ahead of {next_best}, which is beyond chance."
        sources = len({self.systems[0].units[row].source for row in self.compared})
        if sources < FEWEST_SEGMENTS:
            return (
                f"The sample is too small to name a winner: it takes at least {FEWEST_SEGMENTS} "
                f"different segments, and usually hundreds, and there are {sources}."
            )
        if len({tuple(unit.mt for unit in x.units) for x in self.systems}) == 1:
            return "No system wins: their translations are the same."
        close = [self.systems[x.system].name for x in self.standings if x.system not in first.beats]
        beaten = _listed([self.systems[x].name for x in first.beats])
        return (
            f"No system wins: {count:,} segments are too small a sample to tell {_listed(close)} "
            "apart, if they differ at all."
            + f" {best} leads by {lead}." * (first.score - second.score >= 0.05)
            + f" {best} is clearly better than {beaten}." * bool(beaten)
        )


def is_flagged(result: Result) -> bool:
    """An empty or unreadable translation is no cleaner than one that breaks a rule."""
    return bool(result.flags) or result.status != "ok"


def show_comparison(comparison: Comparison) -> None:
    records = list(comparison.records())
    counted = ("Flagged", *(severity.capitalize() for severity in SEVERITIES))
    numbers = (Column(name, justify="right") for name in ("Score", "95% interval", *counted))
    table = Table("Rank", "System", *numbers, box=None, pad_edge=False)
    for x in records:
        figures = f"{x['score']:.1f}", "{:.1f} to {:.1f}".format(*x["interval"]), x["flagged"]
        table.add_row(str(x["rank"]), Text(x["file"]), *map(str, (*figures, *x["errors"].values())))
    console = Console(width=10_000)  # Names and figures are never cut to fit.
    console.print(table)
    if any(x["categories"] for x in records):
        print("\nErrors by category")
        for x in records:
            listed = ", ".join(f"{name} {count}" for name, count in x["categories"].items())
            print(f"  {x['file']}: {listed or 'none'}")
    print(f"\n{comparison.verdict}")
    print(f"Scores are predicted, from 0 to 100, on {len(comparison.compared):,} segments.")
    print(f"Signature: {comparison.signature}")


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
