"""The work on each shard of a folder. Any step may run on any machine, and more than once."""

import socket
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from dataclasses import dataclass, replace
from functools import cached_property
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mtproof import __version__
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import file_hashes, model_folder
from mtproof.formats.document import Addition
from mtproof.formats.opening import Input, Location
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.output import write_lines
from mtproof.tasks.filter_outputs import check_dropping
from mtproof.tasks.filter_steps import Rating, Tally, dropped_lines
from mtproof.tasks.scorer import Scorer
from mtproof.tasks.selection import Limit, Selection
from mtproof.tasks.verdicts import Verdicts
from mtproof.text.locales import LocalePair


class Shard(NamedTuple):
    name: Path
    """Within the corpus's folder."""
    stamp: tuple[int, int]
    """Its size, and when it was changed."""
    rows: int
    pair: LocalePair | None
    reading: str
    """What was said of its columns."""
    verdicts: Verdicts
    done: int
    """The rows that an earlier run scored."""


@dataclass(frozen=True)
class ShardWork:
    folder: Path
    location: Location
    """How each shard is read."""
    selection: Selection
    rating: Rating
    model: Path
    exact: bool
    install: object
    """The `install_of` the machine that gives out the work."""
    progress: Path
    """A folder that every machine sees. It outlives a run that fails."""
    attempt: Path
    """In that, this run's own."""
    cores: Cores

    @cached_property
    def _scorer(self) -> Scorer:
        self._check_machine()
        return Scorer.load(self.model, exact=self.exact, cores=self.cores)

    def _check_machine(self) -> None:
        host = socket.gethostname()
        if unseen := [x for x in (self.folder, self.attempt) if not x.is_dir()]:
            cause = f"The machine {host} does not see {unseen[0]}."
            raise InputError(f"{cause} Every node needs the shards and the output, at one path.")
        if install_of(self.model) != self.install:
            cause = f"The machine {host} has another version of mtproof, or of {self.model}."
            raise InputError(f"{cause} Install the same on every node.")

    def _stamp(self, name: Path) -> tuple[int, int]:
        status = (self.folder / name).stat()
        return status.st_size, status.st_mtime_ns

    def _open(self, name: Path) -> tuple[Input, str]:
        with redirect_stderr(StringIO()) as said:  # Or each shard would say the same.
            given = replace(self.location, file=self.folder / name).open()
        return given, said.getvalue().replace(given.name, "shards").strip()

    def _check_unchanged(self, shard: Shard) -> None:
        if self._stamp(shard.name) != shard.stamp:
            cause = f"{self.folder / shard.name} changed while it was being filtered."
            raise InputError(f"{cause} Run the command again.")

    def survey(self, name: Path) -> Shard:
        """Checks it from end to end."""
        self._check_machine()
        stamp, (given, reading) = self._stamp(name), self._open(name)
        if not given.writes_back:
            raise InputError(f"{given.name} cannot be written back. Take it out of the folder.")
        check_dropping(given)
        settings = __version__, str(name), given.pair, self.rating, self.exact
        verdicts = Verdicts(given.units(), model_folder(self.model), settings, self.progress)
        return Shard(name, stamp, given.count, given.pair, reading, verdicts, len(verdicts))

    def score(self, shards: Sequence[Shard]) -> None:
        """As one stream, so that no core waits at the end of a shard."""

        def parts() -> Iterator[tuple[Verdicts, int, Iterator[Unit]]]:
            for shard in shards:
                self._check_unchanged(shard)
                done, (given, _) = len(shard.verdicts), self._open(shard.name)
                yield shard.verdicts, done, islice(given.units(), done, None)

        self.rating.record(self._scorer, parts(), sum(x.rows - x.done for x in shards))

    def write(self, share: tuple[Shard, Limit]) -> Tally:
        shard, limit = share
        self._check_machine()
        self._check_unchanged(shard)
        (given, _), fates = self._open(shard.name), self.selection.fates
        additions = (Addition() if x.kept else None for x in fates(shard.verdicts, limit))
        given.write(self.kept / shard.name, (), additions)
        if not self.rating.skips_flagged:
            name = shard.name.as_posix()
            lines = dropped_lines(given.units(), fates(shard.verdicts, limit), file=name)
            write_lines(self.dropped(shard), lines)
        self._check_unchanged(shard)
        return Tally.of(fates(shard.verdicts, limit), self.selection.measure)

    @property
    def kept(self) -> Path:
        return self.attempt / "kept"

    def dropped(self, shard: Shard) -> Path:
        return self.attempt / f"{shard.verdicts.folder.name}.jsonl"


def install_of(model: Path) -> object:
    return __version__, file_hashes(model_folder(model))
