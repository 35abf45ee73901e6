"""Writing a saved review into the job that it was made of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from mtproof.checks.checker import Checker
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Revision, Value
from mtproof.formats.lines import TextFile, check_one_standard_input
from mtproof.formats.names import is_plain
from mtproof.formats.opening import AlignedFiles, Input, Location, open_lines
from mtproof.formats.review import (
    LINES,
    Entry,
    Job,
    Review,
    entries_for,
    of_another_job,
    open_reviews,
    read_reviews,
    review_of,
)
from mtproof.formats.writing import Outputs
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, open_output
from mtproof.support.progress import report

Rows = Iterable[tuple[Unit, Entry | None]]
_COLUMNS = ("source", "mt", "post_edit", "state")
_MOST_WARNINGS = 10


def apply_review(job: Path, review_path: Path, output: Path) -> None:
    check_one_standard_input([job, review_path])
    check_output(output, [job, review_path, *review_path.glob("*")])
    given, units, review = _open(job, open_reviews(review_path) or TextFile.at(review_path))
    entries = entries_for(units, given.name, review.job.format, review)
    rows = [(unit, entries.get(row)) for row, unit in enumerate(units, 1)]
    reviewed = [(unit, entry) for unit, entry in rows if entry]
    for unit, entry in reviewed:
        _check(unit, entry, given.name)
    _write(given, output, rows)
    _warn_of_new_faults(reviewed)
    states = Counter(entry.state for _, entry in reviewed)
    report(
        f"Edited: {states['edited']}. Accepted: {states['accepted']}. "
        f"Left as they were: {len(rows) - len(reviewed)}."
    )


def _open(path: Path, file: TextFile) -> tuple[Input, list[Unit], Review]:
    """Reviews that were joined may have read their jobs in different ways."""
    reviews, failure = read_reviews(file), None
    if path != STANDARD_STREAM and not path.is_dir() and not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    readings = [(review.job.format, review.job.options) for review in reviews]
    for reading in dict.fromkeys(readings):
        alike = [review for review, own in zip(reviews, readings, strict=True) if own == reading]
        try:
            given = _read_as(alike[0].job, path)
        except InputError as error:
            failure = error
            continue
        units = list(given.units())
        if review := review_of(units, reading[0], alike):
            return given, units, review
    refusal = of_another_job(file, reviews, str(path))
    raise InputError(f"{refusal} It cannot be read as that was: {failure}") if failure else refusal


def _read_as(job: Job, path: Path) -> Input:
    if job.format != LINES:
        return Location(path, format=job.format, options=job.options).open()
    file = open_lines([path])[0].encoded_in(job.encoding)
    return Input(file.name, AlignedFiles([file, file]), None, job.pair, sum(1 for _ in file))


def _check(unit: Unit, entry: Entry, name: str) -> None:
    where = f"Segment {unit.id} of {name}"
    if entry.state == "accepted":
        if entry.post_edit != entry.mt:
            raise InputError(f"{where} is accepted, yet has other text. Save the review again.")
        return
    if unit.locked:
        raise InputError(f"{where} has been locked since. Undo its edit in the page, and save.")
    keys, places = [key for _, key in entry.tags], [place for place, _ in entry.tags]
    own, sources = ({tag.key for tag in side} for side in (unit.tags, unit.source_tags))
    in_order = places == sorted(places) and all(0 <= x <= len(entry.post_edit) for x in places)
    if not (
        own & sources <= set(keys) <= own | sources and len(set(keys)) == len(keys) and in_order
    ):
        raise InputError(f"{where} would lose or misplace an inline tag. Edit it in the page.")


def _write(given: Input, output: Path, rows: Sequence[tuple[Unit, Entry | None]]) -> None:
    if given.is_written_back_to(output) or (given.writes_back and output == STANDARD_STREAM):
        given.check_output(output)
        return given.write(output, (), (_revised(*row) for row in rows))
    if given.format and (is_plain(output) or output.suffix == Path(given.name).suffix):
        remedy = "End OUT as the job's name ends, or in"
        if not given.writes_back:
            remedy = f"mtproof does not write {given.format.name} files. End OUT in"
        raise InputError(f"{remedy} .csv, .tsv, .xlsx or .jsonl for a table of the review.")
    lines = given.document if isinstance(given.document, AlignedFiles) else None
    plain = partial(_write_lines, lines.files[1]) if lines else None
    outputs = Outputs(_COLUMNS, _listed, plain=plain, leading=("id",))
    return outputs.writer(output, given)(rows)


def _revised(unit: Unit, entry: Entry | None) -> Addition:
    if not entry or unit.locked:
        return Addition()
    if entry.state == "accepted":
        return Addition(revision=Revision(unit.mt, unit.tags))
    known = {tag.key: tag for tag in (*unit.source_tags, *unit.tags)}
    tags = [known[key]._replace(position=place) for place, key in entry.tags]
    return Addition(revision=Revision(entry.post_edit, tags))


def _listed(unit: Unit, entry: Entry | None) -> Addition | None:
    if not entry:
        return None
    values: dict[str, Value] = {name: getattr(entry, name) for name in _COLUMNS}
    return Addition(values, {"id": unit.id, **values})


def _write_lines(file: TextFile, output: Path, rows: Rows) -> None:
    with open_output(output, file.codec()) as stream:
        for (unit, entry), line in zip(rows, file.lines(), strict=True):
            if entry and "\n" in entry.post_edit:
                raise InputError(f"The edit of line {unit.id} has a line break. Take it out.")
            stream.write(line.start + (entry.post_edit if entry else line.text) + line.end)


def _warn_of_new_faults(reviewed: Iterable[tuple[Unit, Entry]]) -> None:
    """Reviewers slip too, and nothing reads a segment after them."""
    checker, warnings = Checker(), []
    for unit, entry in reviewed:
        if entry.state == "edited" and entry.source.strip() and entry.post_edit.strip():
            edited = replace(
                unit, segment=Segment(entry.source, entry.post_edit), tags_differ=False
            )
            found = (x for x in checker.findings(edited) if x.is_serious)
            warnings += [f"warning: segment {unit.id}, as edited: {x.message}" for x in found]
    for warning in warnings[:_MOST_WARNINGS]:
        report(warning)
    if len(warnings) > _MOST_WARNINGS:
        report(f"warning: and {len(warnings) - _MOST_WARNINGS} more. Score the output to see all.")
