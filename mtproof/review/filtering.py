"""Keeping the best pairs of a corpus, in constant memory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from mtproof import __version__
from mtproof.corpus.documents.document import Row
from mtproof.corpus.documents.opening import Location, is_plain
from mtproof.models.folder import READY, model_folder
from mtproof.review.filter_outputs import writer_for
from mtproof.review.scorer import Scorer
from mtproof.review.verdicts import FAULTS, MILLION, Verdicts, fault_bits, fault_names
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, json_line, write_lines
from mtproof.support.progress import report, track
from mtproof.text.checks import FLAGS


@dataclass(frozen=True)
class Selection:
    max_hter: float | None = None
    best: float | None = None
    """The share of all rows to keep, if that many are fit to."""
    ignored_flags: Sequence[str] = ()

    def __post_init__(self) -> None:
        if (self.max_hter is None) == (self.best is None):
            raise InputError("Give either --max-hter or --best.")
        if not 0 <= (share := self.max_hter or self.best or 0) <= 1:
            raise InputError(f"Give a share from 0 to 1, such as 0.3, in place of {share:g}.")
        if unknown := set(self.ignored_flags) - set(FLAGS):
            raise InputError(f"There is no flag {min(unknown)}. Choose from {', '.join(FLAGS)}.")

    def reasons(self, verdicts: Verdicts) -> Iterator[tuple[float, list[str]]]:
        """Each row's HTER, and why it is dropped."""
        fatal = fault_bits(set(FAULTS) - set(self.ignored_flags))
        limit, at_limit = self._limit(verdicts, fatal)
        for block in verdicts.blocks():
            for hter, faults in block.tolist():
                reasons = fault_names(faults & fatal) if faults & fatal else []
                at_limit -= hter == limit and not reasons
                if not reasons and (hter > limit or (hter == limit and at_limit < 0)):
                    reasons = ["hter"]
                yield hter / MILLION, reasons

    def _limit(self, verdicts: Verdicts, fatal: int) -> tuple[int, int]:
        """The highest score to keep, and how many of the first rows with that very score."""
        if self.best is None:
            return round((self.max_hter or 0) * MILLION), len(verdicts)
        counts, wanted = np.zeros(MILLION + 1, np.int64), round(self.best * len(verdicts))
        for block in verdicts.blocks():
            np.add.at(counts, block["hter"][block["faults"] & fatal == 0], 1)
        limit = int(np.searchsorted(counts.cumsum(), wanted))
        return limit, wanted - int(counts[:limit].sum())


def shard_rows(shard: str | None, rows: int) -> range:
    """A consecutive block, so that the shards' outputs join in order."""
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", shard or "1/1")
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard is i/n, from 1/n to n/n, such as 3/8, and {shard} is not.")
    index, count = map(int, match.groups())
    return range(rows * (index - 1) // count, rows * index // count)


def filter_input(
    location: Location,
    selection: Selection,
    outputs: Sequence[Path] = (),
    *,
    model: Path = Path(READY),
    shard: str | None = None,
    dropped: Path | None = None,
    tokenized: bool = False,
    exact: bool = False,
) -> Counter[str]:
    """Returns how many rows were kept, and how many were dropped first for each reason."""
    outputs, folder = outputs or [STANDARD_STREAM], model_folder(model)
    written = [*outputs, *filter(None, [dropped])]
    if len({path.resolve() for path in written}) < len(written):
        raise InputError("Two outputs have the same name. Give each its own.")
    for output in written:
        check_output(output, [*location.paths, *folder.rglob("*")])
    if dropped and not is_plain(dropped):
        raise InputError("--dropped writes JSON Lines. End its name in .jsonl.")
    shard_rows(shard, 0)
    given = location.open()
    own, write = shard_rows(shard, given.count), writer_for(outputs, given, bool(shard))
    scorer, pair = Scorer.load(folder, exact=exact), given.pair and str(given.pair)

    def rows(skipped: int = 0) -> Iterator[Row]:
        return islice(given.rows(), own.start + skipped, own.stop)

    names = [path.resolve() for path in outputs]
    verdicts = Verdicts(
        rows(), folder, (__version__, pair, tokenized, exact, own, selection, names)
    )
    if done := len(verdicts):
        report(f"Resuming after row {own.start + done}")
    results = scorer.judge(rows(done), pair=pair, tokenized=tokenized)
    verdicts.extend(track(results, "Scoring", len(own) - done))

    write(own, (not reasons for _, reasons in selection.reasons(verdicts)))
    if dropped:
        judged = zip(rows(), selection.reasons(verdicts), strict=True)
        write_lines(dropped, (_dropped(row, *verdict) for row, verdict in judged if verdict[1]))
    counts, highest = Counter[str](kept=0), 0.0
    for hter, reasons in selection.reasons(verdicts):
        counts[reasons[0] if reasons else "kept"] += 1
        highest = highest if reasons else max(highest, hter)
    verdicts.remove()
    causes = ", ".join(f"{name} {n}" for name, n in counts.most_common() if name != "kept")
    report(f"Kept {counts['kept']} of {len(own)}, up to HTER {highest:g}. Dropped: {causes or 0}.")
    return counts


def _dropped(row: Row, hter: float, reasons: list[str]) -> str:
    scored = reasons[0] in (*FLAGS, "hter", "empty_mt")
    texts = {"source": row.segment.source, "mt": row.segment.mt}
    return json_line({"id": row.id, "reasons": reasons, "hter": hter if scored else None, **texts})
