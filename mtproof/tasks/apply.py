"""Writing a saved review into the job that it was made of."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from mtproof.checks.checker import Checker
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, ReadOptions, Revision, Value, suffix_of
from mtproof.formats.lines import TextFile, check_one_standard_input
from mtproof.formats.names import is_plain
from mtproof.formats.opening import AlignedFiles, Input
from mtproof.formats.review import (
    LINES,
    Entry,
    Review,
    entries_for,
    of_another_job,
    open_reviews,
    read_reviews,
    review_of,
)
from mtproof.formats.reviewed_po import write_reviewed_po
from mtproof.formats.table import FORMATS
from mtproof.formats.writing import Outputs
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, open_output
from mtproof.support.progress import report

Rows = Iterable[tuple[Unit, Entry | None]]
_COLUMNS = ("source", "mt", "post_edit", "state")
_MOST_WARNINGS = 10


def apply_review(job: Path, review_path: Path, output: Path, source: Path | None = None) -> None:
    """`source` is a catalogue's, where that was named for scoring."""
    check_one_standard_input([job, review_path])
    check_output(output, [job, review_path, *review_path.glob("*"), *filter(None, [source])])
    file = TextFile.at(job)
    given, units, review = _open(
        file, source, open_reviews(review_path) or TextFile.at(review_path)
    )
    entries = entries_for(units, given.name, review.job.format, review)
    rows = [(unit, entries.get(row)) for row, unit in enumerate(units, 1)]
    reviewed = [(unit, entry) for unit, entry in rows if entry]
    for unit, entry in reviewed:
        _check(unit, entry, given.name)
    is_same_kind = output == STANDARD_STREAM or suffix_of(output) == suffix_of(job)
    if review.job.format == "po" and is_same_kind:
        texts = ((unit, entry.post_edit if entry else None) for unit, entry in rows)
        write_reviewed_po(file, review.job.encoding, texts, output)
    elif given.is_written_back_to(output) or (given.writes_back and is_same_kind):
        given.check_output(output)
        given.write(output, (), (_revised(*row) for row in rows))
    elif given.format and (is_same_kind or is_plain(output)):
        remedy = "End OUT as the job's name ends, or in"
        if is_same_kind:
            remedy = f"mtproof does not write {given.format.name} files. End OUT in"
        raise InputError(f"{remedy} .csv, .tsv, .xlsx or .jsonl for a table of the review.")
    else:
        lines = partial(_write_lines, file.encoded_in(review.job.encoding))
        own = {suffix_of(job): lines} if is_same_kind and suffix_of(job) else {}
        Outputs(_COLUMNS, _listed, own, lines, leading=("id",)).writer(output, given)(rows)
    _warn_of_new_faults(reviewed)
    states = Counter(entry.state for _, entry in reviewed)
    report(
        f"Edited: {states['edited']}. Accepted: {states['accepted']}. "
        f"Left as they were: {len(rows) - len(reviewed)}."
    )


def _open(job: TextFile, source: Path | None, file: TextFile) -> tuple[Input, list[Unit], Review]:
    """Reviews that were joined may have read their jobs in different ways."""
    reviews, failure = read_reviews(file), None
    readings = [(review.job.format, review.job.options) for review in reviews]
    for form, options in dict.fromkeys(readings):
        alike = [x for x, own in zip(reviews, readings, strict=True) if own == (form, options)]
        try:
            given = _read_as(job, form, replace(options, source=source))
            units = list(given.units())
        except InputError as error:
            failure = error
            continue
        if review := review_of(units, form, alike):
            return given, units, review
    if failure and len(reviews) == 1:
        cause = f"{file.name} is a review of {reviews[0].job.name}, and this job is not read alike"
        raise InputError(f"{cause}: {failure}")
    raise of_another_job(file, reviews, job.name)


def _read_as(job: TextFile, form: str, options: ReadOptions) -> Input:
    if form == LINES:
        lines = job.encoded_in(options.encoding)
        return Input(
            job.name, AlignedFiles([lines, lines]), None, options.pair, sum(1 for _ in lines)
        )
    if form not in FORMATS:
        raise InputError(f"This mtproof does not know the format {form}. Upgrade it.")
    document = FORMATS[form].open(job, options)
    return Input(job.name, document, FORMATS[form], options.pair, sum(1 for _ in document.units()))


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
