"""Keeping the best pairs of a corpus, in constant memory."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat, tee
from pathlib import Path

from mtproof import __version__
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, model_files, model_folder
from mtproof.formats.names import is_plain
from mtproof.formats.opening import Location
from mtproof.formats.table import format_of
from mtproof.results.measure import Measure
from mtproof.results.result import Status
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, json_line, write_lines
from mtproof.support.progress import report, track
from mtproof.tasks.filter_outputs import filter_writer
from mtproof.tasks.scorer import Scorer, announced
from mtproof.tasks.selection import Fate, Selection
from mtproof.tasks.verdicts import LOCKED, Verdicts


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
    workers: int | None = None,
) -> Counter[str]:
    """Returns how many rows were kept, and how many were dropped first for each reason."""
    outputs = outputs or [STANDARD_STREAM]
    written = [*outputs, *filter(None, [dropped])]
    if len({path.resolve() for path in written}) < len(written):
        raise InputError("Two outputs have the same name. Give each its own.")
    for output in written:
        check_output(output, [*location.paths, *model_files(model)])
    if dropped and not is_plain(dropped) and format_of(dropped) != "jsonl":
        raise InputError("--dropped writes JSON Lines. End its name in .jsonl.")
    shard_rows(shard, 0)
    # In any other output, the two directions of a memory would mix their languages.
    both_ways = all(x == STANDARD_STREAM or format_of(x) == "tmx" for x in outputs)
    given = location.reading(both_ways=both_ways, skips_foreign=True).open()
    own, write = shard_rows(shard, given.count), filter_writer(outputs, given, bool(shard))
    scorer = Scorer.load(model, exact=exact, cores=Cores.for_rows(len(own), workers))
    given = replace(given, pair=given.pair or scorer.usual_locales)
    ignored = frozenset(selection.ignored_flags)

    def units(skipped: int = 0) -> Iterator[Unit]:
        return islice(given.units(), own.start + skipped, own.stop)

    names = [path.resolve() for path in outputs]
    settings = __version__, given.pair, tokenized, scorer.model.precision, own, selection, names
    verdicts = Verdicts(units(), model_folder(model), (*settings, bool(dropped)))
    if done := len(verdicts):
        report(f"Resuming after row {own.start + done}")
    # An ignored flag must not lower the score either.
    left, to_score = tee(replace(x, ignored_checks=x.ignored_checks | ignored) for x in units(done))
    results = announced(scorer.rate(to_score, tokenized=tokenized, skips_flagged=not dropped))
    verdicts.extend(zip(left, track(results, "Scoring", len(own) - done), strict=True))

    kept = (fate.kept for fate in selection.fates(verdicts))
    write(zip(given.units(), chain(repeat(False, own.start), kept, repeat(False)), strict=False))
    if dropped:
        judged = zip(units(), selection.fates(verdicts), strict=True)
        write_lines(dropped, (_dropped(unit, fate) for unit, fate in judged if not fate.kept))
    counts = _summarise(selection.fates(verdicts), selection.measure, len(own))
    verdicts.remove()
    return counts


def _summarise(fates: Iterable[Fate], measure: Measure, rows: int) -> Counter[str]:
    counts, worst = Counter[str](kept=0), measure.best
    for fate in fates:
        counts["kept" if fate.kept else fate.reasons[0]] += 1
        counts.update([LOCKED] * fate.locked)
        if not fate.reasons:
            worst = max(worst, fate.values[measure.name], key=measure.badness)
    causes = ", ".join(f"{x} {n}" for x, n in counts.most_common() if x not in ("kept", LOCKED))
    reach = f"{'up' if measure.sign > 0 else 'down'} to {measure.label} {worst:g}"
    locked = f" Kept as locked or signed off: {counts[LOCKED]}." if counts[LOCKED] else ""
    report(f"Kept {counts['kept']} of {rows}, {reach}. Dropped: {causes or 0}.{locked}")
    return counts


def _dropped(unit: Unit, fate: Fate) -> str:
    unscored = fate.reasons[0] in (Status.EMPTY_SOURCE, Status.TOO_LONG)
    values = dict.fromkeys(fate.values) if unscored else fate.values
    return json_line(
        {"id": unit.id, "reasons": fate.reasons, **values, "source": unit.source, "mt": unit.mt}
    )
