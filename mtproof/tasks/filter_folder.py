"""Filtering a folder of shards as one corpus, on this machine or on a cluster."""

import os
import secrets
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from mtproof.engine.folder import READY, SHIPPED, check_files, model_files, model_folder
from mtproof.formats.opening import Location
from mtproof.formats.shards import find_shards
from mtproof.formats.table import format_of
from mtproof.support.cluster import check_address, joined, map_on_cluster
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.output import (
    STANDARD_STREAM,
    check_output,
    open_binary_output,
    remove_partials,
    require_new_folder,
)
from mtproof.support.progress import report, track
from mtproof.tasks.filter_shards import Shard, ShardWork, install_of
from mtproof.tasks.filter_steps import Rating, Tally, check_dropped_name, summarise
from mtproof.tasks.selection import Selection

T = TypeVar("T")
R = TypeVar("R")
_ONE_CORE = Cores(1, 1)


def filter_folder(
    location: Location,
    selection: Selection,
    outputs: Sequence[Path],
    *,
    model: Path = Path(READY),
    dropped: Path | None = None,
    tokenized: bool = False,
    exact: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
) -> Counter[str]:
    """The output is a folder, with each shard under its own name. `cluster` is Ray's address."""
    if not (given := location.file) or not given.is_dir():
        raise InputError("--cluster shares out the files of a folder. Give a folder of shards.")
    if location.source or location.mt:
        raise InputError("Give either a folder, or the source with -s and its MT with -t.")
    paths, folder = find_shards(given, location.format), given.resolve()
    output = _checked_output(outputs, dropped, folder, paths)
    if dropped:
        check_output(dropped, [*paths, *model_files(model)])
    check_files(found := model_folder(model))
    if cluster is not None:
        check_address(cluster)
    with _beside(output) as (progress, attempt):
        work = ShardWork(
            folder,
            location.reading(both_ways=True, skips_foreign=True),
            selection,
            Rating(tokenized, tuple(selection.ignored_flags), not dropped),
            # Another machine may have mtproof at another path.
            Path(found.name) if found.parent == SHIPPED else found.resolve(),
            exact,
            install_of(model),
            progress,
            attempt,
            _ONE_CORE,
        )
        with joined(cluster) if cluster else nullcontext():
            names = [x.relative_to(given) for x in paths]
            shards, tallies = _run(work, names, bool(cluster), workers)
        with open_binary_output(dropped) if dropped else nullcontext() as stream:
            if stream:
                for shard in shards:
                    with work.dropped(shard).open("rb") as part:
                        shutil.copyfileobj(part, stream)
            _publish(work.kept, output)
    return summarise(tallies, selection.measure)


def _run(
    work: ShardWork, names: Sequence[Path], on_cluster: bool, workers: int | None
) -> tuple[list[Shard], list[Tally]]:
    each = map_on_cluster if on_cluster else _map_here
    shards = each(work.survey, names, "Checking shards")
    _introduce(shards)
    left = [x for x in shards if x.done < x.rows]
    if left and on_cluster:
        each(work.score, [[x] for x in left], "Scoring shards")
    elif left:
        cores = Cores.for_rows(sum(x.rows - x.done for x in left), workers)
        replace(work, cores=cores).score(left)
    limits = work.selection.limits([x.verdicts for x in shards])
    return shards, each(work.write, list(zip(shards, limits, strict=True)), "Writing shards")


def _map_here(function: Callable[[T], R], items: Sequence[T], description: str) -> list[R]:
    return list(track(map(function, items), description, len(items)))


def _checked_output(
    outputs: Sequence[Path], dropped: Path | None, folder: Path, shards: Sequence[Path]
) -> Path:
    # Readers of Parquet take a folder named kept.parquet for one table, if it holds nothing else.
    is_parquet = all(format_of(x) == "parquet" for x in shards)
    fitting = (None, "parquet") if is_parquet else (None,)
    names_a_file = any(x == STANDARD_STREAM or format_of(x) not in fitting for x in outputs)
    if len(outputs) != 1 or names_a_file:
        raise InputError(
            "A folder of shards is filtered into a new folder. Name one, as in -o kept."
        )
    output = outputs[0].resolve()
    for path in (outputs[0], *filter(None, [dropped])):
        if path != STANDARD_STREAM and path.resolve().is_relative_to(folder):
            raise InputError(f"{path} would be among the shards. Put it outside their folder.")
    check_dropped_name(dropped)
    if dropped and dropped != STANDARD_STREAM and dropped.resolve().is_relative_to(output):
        raise InputError(f"{dropped} would be among the kept shards. Put it outside their folder.")
    require_new_folder(outputs[0])
    if os.path.ismount(output) or output == Path.cwd():
        raise InputError(f"The output cannot take the place of {output}. Name a folder inside it.")
    return output


@contextmanager
def _beside(output: Path) -> Iterator[tuple[Path, Path]]:
    """Folders for the scores, which a failed run leaves, and for what this run writes."""
    user = os.getuid() if hasattr(os, "getuid") else 0
    progress = output.with_name(f".{output.name[:100]}.{user}.progress")
    attempt = progress / f"attempt-{secrets.token_hex(4)}"
    attempt.mkdir(parents=True)
    if output.exists():  # What is meant for a private folder stays private.
        shutil.copymode(output, progress)
    try:
        yield progress, attempt
        shutil.rmtree(progress, ignore_errors=True)
    finally:
        shutil.rmtree(attempt, ignore_errors=True)
        if not any(x.stat().st_size for x in progress.glob("*/verdicts")):
            shutil.rmtree(progress, ignore_errors=True)


def _introduce(shards: Sequence[Shard]) -> None:
    """Refuses shards in different languages, whose scores are on different scales."""
    filled = [x for x in shards if x.rows]
    named = {x.pair: x.name for x in reversed(filled)}
    if any(x != y and not (x and y and x.agrees_with(y)) for x in named for y in named):
        listed = ", ".join(f"{name} holds {pair or 'none'}" for pair, name in named.items())
        raise InputError(f"The shards name different languages: {listed}. Give one pair with -l.")
    for reading in dict.fromkeys(x.reading for x in filled if x.reading):
        report(reading)
    done = sum(x.done for x in shards)
    resumed = f" Resuming, with {done} scored." if done else ""
    report(f"Shards: {len(shards)}. Rows: {sum(x.rows for x in shards)}.{resumed}")


def _publish(kept: Path, output: Path) -> None:
    """At once, and never over anything: `rmdir` and `rename` both refuse a folder with files."""
    remove_partials(kept)
    try:
        with suppress(FileNotFoundError):
            shutil.copymode(output, kept)
            output.rmdir()
        kept.rename(output)
    except OSError as error:
        cause = f"The kept shards cannot become {output}: {error.strerror}."
        raise InputError(f"{cause} Move it away, and run the command again.") from error
