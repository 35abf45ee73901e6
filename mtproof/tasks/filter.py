"""Keeping the best pairs of a corpus, in constant memory."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, repeat
from pathlib import Path

from mtproof import __version__
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, model_files, model_folder
from mtproof.formats.opening import Location
from mtproof.formats.table import format_of
from mtproof.support.cache import writable_cache
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, write_lines
from mtproof.support.progress import report
from mtproof.tasks.filter_folder import filter_folder
from mtproof.tasks.filter_outputs import filter_writer
from mtproof.tasks.filter_steps import Rating, Tally, check_dropped_name, dropped_lines, summarise
from mtproof.tasks.scorer import Scorer
from mtproof.tasks.selection import Selection
from mtproof.tasks.verdicts import Verdicts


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
    cluster: str | None = None,
) -> Counter[str]:
    """Returns how many rows were kept, and how many were dropped first for each reason."""
    outputs = outputs or [STANDARD_STREAM]
    if cluster is not None or (location.file and location.file.is_dir()):
        if shard:
            raise InputError("--shard takes a block of one file, on one machine. Leave it out.")
        return filter_folder(
            location,
            selection,
            outputs,
            model=model,
            dropped=dropped,
            tokenized=tokenized,
            exact=exact,
            workers=workers,
            cluster=cluster,
        )
    written = [*outputs, *filter(None, [dropped])]
    if len({path.resolve() for path in written}) < len(written):
        raise InputError("Two outputs have the same name. Give each its own.")
    for output in written:
        check_output(output, [*location.paths, *model_files(model)])
    check_dropped_name(dropped)
    shard_rows(shard, 0)
    # In any other output, the two directions of a memory would mix their languages.
    both_ways = all(x == STANDARD_STREAM or format_of(x) == "tmx" for x in outputs)
    given = location.reading(both_ways=both_ways, skips_foreign=True).open()
    own, write = shard_rows(shard, given.count), filter_writer(outputs, given, bool(shard))
    scorer = Scorer.load(model, exact=exact, cores=Cores.for_rows(len(own), workers))
    given = replace(given, pair=given.pair or scorer.usual_locales)
    rating = Rating(tokenized, tuple(selection.ignored_flags), not dropped)

    def units(skipped: int = 0) -> Iterator[Unit]:
        return islice(given.units(), own.start + skipped, own.stop)

    names = [path.resolve() for path in outputs]
    settings = __version__, given.pair, rating, scorer.model.precision, own, selection, names
    verdicts = Verdicts(units(), model_folder(model), settings, writable_cache("filter"))
    if done := len(verdicts):
        report(f"Resuming after row {own.start + done}")
    rating.record(scorer, [(verdicts, done, units(done))], len(own) - done)

    fates = partial(selection.fates, verdicts, *selection.limits([verdicts]))
    kept = (fate.kept for fate in fates())
    write(zip(given.units(), chain(repeat(False, own.start), kept, repeat(False)), strict=False))
    if dropped:
        write_lines(dropped, dropped_lines(units(), fates()))
    counts = summarise([Tally.of(fates(), selection.measure)], selection.measure)
    verdicts.remove()
    return counts
