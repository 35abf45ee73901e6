"""What `filter` does with each file, be it the whole corpus or a shard."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, tee
from pathlib import Path

from mtproof.corpus.unit import Unit
from mtproof.formats.names import is_plain
from mtproof.formats.table import format_of
from mtproof.results.measure import Measure
from mtproof.results.result import Status
from mtproof.support.errors import InputError
from mtproof.support.output import json_line
from mtproof.support.progress import report, track
from mtproof.tasks.scorer import Scorer, announced
from mtproof.tasks.selection import Fate
from mtproof.tasks.verdicts import LOCKED, Verdicts


@dataclass(frozen=True)
class Rating:
    """What decides a row's verdict, beside the model."""

    tokenized: bool
    ignored_flags: tuple[str, ...]
    skips_flagged: bool
    """Whether a flagged row needs no score, as nothing lists it."""

    def record(
        self, scorer: Scorer, parts: Iterable[tuple[Verdicts, int, Iterable[Unit]]], rows: int
    ) -> None:
        """Each part has its verdicts, how many rows are done, and the rest. `rows` are to do."""
        left, ahead = tee(((own, done), x) for own, done, units in parts for x in units)
        # An ignored flag must not lower the score either.
        ignored = frozenset(self.ignored_flags)
        units = (replace(x, ignored_checks=x.ignored_checks | ignored) for _, x in ahead)
        results = scorer.rate(units, tokenized=self.tokenized, skips_flagged=self.skips_flagged)
        scored = zip(left, track(announced(results), "Scoring", rows), strict=True)
        for (verdicts, done), own in groupby(scored, lambda x: x[0][0]):
            verdicts.write(done, ((unit, result) for (_, unit), result in own))


@dataclass(frozen=True)
class Tally:
    counts: Counter[str]
    """How many rows were kept, and how many were dropped first for each reason."""
    worst: float
    """Of the rows that were kept on their merits."""

    @classmethod
    def of(cls, fates: Iterable[Fate], measure: Measure) -> "Tally":
        counts, worst = Counter[str](kept=0), measure.best
        for fate in fates:
            counts["kept" if fate.kept else fate.reasons[0]] += 1
            if fate.locked:
                counts[LOCKED] += 1
            if not fate.reasons:
                worst = max(worst, fate.values[measure.name], key=measure.badness)
        return cls(counts, worst)


def summarise(tallies: Sequence[Tally], measure: Measure) -> Counter[str]:
    counts, worst = Counter[str](), max((x.worst for x in tallies), key=measure.badness)
    for tally in tallies:
        counts.update(tally.counts)
    rows = counts.total() - counts[LOCKED]
    causes = ", ".join(f"{x} {n}" for x, n in counts.most_common() if x not in ("kept", LOCKED))
    reach = f"{'up' if measure.sign > 0 else 'down'} to {measure.label} {worst:g}"
    locked = f" Kept as locked or signed off: {counts[LOCKED]}." if counts[LOCKED] else ""
    report(f"Kept {counts['kept']} of {rows}, {reach}. Dropped: {causes or 0}.{locked}")
    return counts


def check_dropped_name(dropped: Path | None) -> None:
    if dropped and not is_plain(dropped) and format_of(dropped) != "jsonl":
        raise InputError("--dropped writes JSON Lines. End its name in .jsonl.")


def dropped_lines(units: Iterable[Unit], fates: Iterable[Fate], **place: str) -> Iterator[str]:
    for unit, fate in zip(units, fates, strict=True):
        if not fate.kept:
            unscored = fate.reasons[0] in (Status.EMPTY_SOURCE, Status.TOO_LONG)
            values = dict.fromkeys(fate.values) if unscored else fate.values
            texts = {"source": unit.source, "mt": unit.mt}
            yield json_line({**place, "id": unit.id, "reasons": fate.reasons, **values, **texts})
