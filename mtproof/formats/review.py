"""The file that the review page saves: a line about the job, then one for each reviewed segment.

Such files may be joined end to end. Of two reviews of one segment, the one saved later counts.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, PositiveInt

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError
from mtproof.support.settings import parse
from mtproof.text.locales import LocalePair, choose_pair, parse_locales

VERSION_KEY, VERSION = "mtproof_review", 1
LINES = "lines"
_START = re.compile(rb'\W*\{[^\n]*"%s"\s*:' % VERSION_KEY.encode())


class Job(BaseModel, frozen=True):
    """What was reviewed, and how it was read, so that `apply` needs no options."""

    name: str
    digest: str
    format: str
    """A format's name, or `lines` for the translations of line-aligned files."""
    languages: str | None = None
    columns: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None

    @property
    def identity(self) -> str:
        """One source goes out in many languages. Where they are unknown, the name tells."""
        return _digest((self.digest, self.languages or self.name), 16)

    @property
    def pair(self) -> LocalePair | None:
        return parse_locales(self.languages) if self.languages else None

    @property
    def options(self) -> ReadOptions:
        return ReadOptions(self.pair, self.columns, self.sheet, self.encoding, header=self.header)


class Entry(BaseModel, frozen=True):
    row: PositiveInt
    """Its place among the job's segments, from 1. Ids need not be unique."""
    id: int | str
    check: str
    state: Literal["accepted", "edited"]
    source: str
    mt: str
    post_edit: str
    tags: tuple[tuple[int, str], ...] = ()
    """The place in `post_edit`, and the key, of each inline tag of an edited segment."""
    tags_differ: bool = False
    """Whether the MT's tags were not the source's."""


class Review(NamedTuple):
    job: Job
    entries: list[Entry]


def _digest(content: object, size: int) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:size]


def job_digest(units: Iterable[Unit], form: str) -> str:
    """Of the ids and sources, so a review outlives changes to translations that it leaves alone."""
    return _digest([x.mt if form == LINES else (x.id, x.source) for x in units], 16)


def unit_check(unit: Unit) -> str:
    """Of all that the reviewer judged: both texts, and their inline tags."""
    tags = [[(x.position, x.role, x.key) for x in side] for side in (unit.source_tags, unit.tags)]
    return _digest((unit.source, unit.mt, tags), 10)


def is_review(file: TextFile) -> bool:
    with file.reading() as stream:
        return bool(_START.match(stream.read(4096).replace(b"\0", b"")))


def open_reviews(path: Path) -> TextFile | None:
    """A review, or all those in a folder as one. None for any other file, or a pipe."""
    if not path.is_dir():
        return TextFile.at(path) if path.is_file() and is_review(TextFile.at(path)) else None
    files = list(filter(is_review, map(TextFile.at, sorted(filter(Path.is_file, path.iterdir())))))
    if not files:
        raise InputError(f"{path} is a folder that holds no saved review. Name a file.")
    for file in files:  # So that a fault is reported with its own file and line
        read_reviews(file)
    joined = "\n".join(line for file in files for line in file).encode()
    return TextFile(str(path), lambda: BytesIO(joined))


def read_reviews(file: TextFile) -> list[Review]:
    """One for each job."""
    if not is_review(file):
        raise InputError(f"{file.name} is not a review. Give the file that the page saved.")
    saves: list[tuple[str, Review]] = []
    for number, line in enumerate(file, 1):
        if not (line := line.removeprefix("\ufeff")).strip():
            continue
        try:
            record = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError) as error:
            raise file.error(number, "this is no JSON object. Save the review again.") from error
        place = f"{file.name}, line {number}"
        if VERSION_KEY not in record and saves:
            saves[-1][1].entries.append(parse(Entry, record, place))
        elif record.get(VERSION_KEY) == VERSION:
            job = parse(Job, record.get("job"), place, "job")
            saves.append((str(record.get("saved", "")), Review(job, [])))
        else:
            cause = f"this review has format {record.get(VERSION_KEY)!r}, and this mtproof reads"
            raise file.error(number, f"{cause} {VERSION}. Upgrade mtproof.")
    jobs: dict[Job, dict[tuple[int, str], Entry]] = {}
    named: dict[tuple[str, str | None], Job] = {}
    for _, (job, entries) in sorted(saves, key=lambda save: save[0]):
        own = jobs.setdefault(named.setdefault((job.digest, job.languages), job), {})
        own.update({(entry.row, entry.check): entry for entry in entries})
    return [Review(job, [own[key] for key in sorted(own)]) for job, own in jobs.items()]


def entries_for(units: Sequence[Unit], name: str, form: str, review: Review) -> dict[int, Entry]:
    """By row from 1. It refuses a review of another job, or of text that has since changed."""
    again = "Score it again, load the review into the new page, and save it from there."
    if job_digest(units, form) != review.job.digest:
        if Path(name).name == review.job.name:
            raise InputError(f"The text of {name} has changed since it was reviewed. {again}")
        raise InputError(
            f"This is a review of another job ({review.job.name}), not of {name}. "
            f"If it is a later version of that job, {again.lower()}"
        )
    found = {}
    for entry in review.entries:
        if entry.row > len(units):
            raise InputError(f"The review has a row {entry.row}, and {name} has {len(units)}.")
        unit = units[entry.row - 1]
        if unit.mt == entry.mt and (form == LINES or unit_check(unit) == entry.check):
            found[entry.row] = entry
    if stale := list({x.row: x for x in review.entries if x.row not in found}.values()):
        others = f", and {len(stale) - 1} more," * (len(stale) > 1)
        if all(units[x.row - 1].mt == x.post_edit for x in stale):
            again = "It already holds this review: apply reviews to the job as it was scored."
        raise InputError(
            f"Segment {stale[0].id} of {name}{others} changed since it was reviewed. {again}"
        )
    return found


def review_of(units: Sequence[Unit], form: str, reviews: Sequence[Review]) -> Review | None:
    """The review of these units, or else that of an earlier version of them."""
    digest = job_digest(units, form)
    texts = {unit.mt if form == LINES else unit.source for unit in units}

    def likeness(review: Review) -> tuple[bool, float]:
        found = sum((x.mt if form == LINES else x.source) in texts for x in review.entries)
        return review.job.digest == digest, found / max(len(review.entries), 1)

    return max((x for x in reviews if likeness(x) >= (False, 0.5)), key=likeness, default=None)


def of_another_job(file: TextFile, reviews: Sequence[Review], name: str) -> InputError:
    names = ", ".join(dict.fromkeys(review.job.name for review in reviews))
    return InputError(f"{file.name} is a review of another job ({names}), not of {name}.")


class ReviewFile:
    """The reviewed segments with their post-edits: on their own, or in the rows of a job."""

    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file, reviews = file, read_reviews(file)
        pair = choose_pair(file.name, filter(None, (x.job.pair for x in reviews)), options.pair)
        self.pair = pair.refined_by(options.pair) if pair and options.pair else pair
        self._reviews = [x for x in reviews if x.job.pair in (None, pair)]
        self._units = [
            Unit(x.id, Segment(x.source, x.mt, x.post_edit), tags_differ=x.tags_differ)
            for review in self._reviews
            for x in review.entries
        ]

    def align_with(self, units: Sequence[Unit], name: str, form: str) -> None:
        """From now on it has a unit for each of these. Those not reviewed have no post-edit."""
        if not (review := review_of(units, form, self._reviews)):
            raise of_another_job(self._file, self._reviews, name)
        texts = {row: x.post_edit for row, x in entries_for(units, name, form, review).items()}
        self._units = [
            replace(unit, segment=replace(unit.segment, reference=texts.get(row, "")))
            for row, unit in enumerate(units, 1)
        ]

    def units(self) -> Iterator[Unit]:
        return iter(self._units)
