"""The review page, in which someone accepts or edits each segment of a job."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from mtproof.corpus.unit import Tag, Unit
from mtproof.formats.opening import Input, Location
from mtproof.formats.review import LINES, VERSION, VERSION_KEY, Job, job_digest, unit_check
from mtproof.report.html_file import result_data, without_blanks, write_html
from mtproof.results.calibration import Calibration
from mtproof.results.measure import SCORE, Measure
from mtproof.results.result import Mended, Result
from mtproof.support.streams import chunks
from mtproof.text.edits import Edit
from mtproof.text.locales import LocalePair
from mtproof.text.markup.parser import parse
from mtproof.text.markup.pieces import TAGS, Kind

Suggest = Callable[[Sequence[Unit]], Iterable[Mended]]
_SCRIPTS = ("search", "parts", "work", "editor", "row", "list", "summary")


def write_page(
    output: Path,
    location: Location,
    given: Input,
    pair: LocalePair | None,
    calibration: Calibration | None,
    suggest: Suggest | None,
    scored: Iterable[tuple[Unit, Result]],
    measure: Measure = SCORE,
) -> None:
    segments = []
    for chunk in chunks(scored):
        edits: list[Sequence[Edit]] = [()] * len(chunk)
        if suggest:
            edits = [x.edits for x in suggest([unit for unit, _ in chunk])]
        for (unit, result), own in zip(chunk, edits, strict=True):
            segments.append(_segment(unit, own) | result_data(result, measure))
            segments[-1] |= without_blanks({"decision": result.decision})
    decided = any("decision" in segment for segment in segments)
    promise = _promise(calibration) if calibration and decided else ""
    data = {"job": _job(location, given), "promise": promise, "segments": segments}
    write_html(output, "review", _SCRIPTS, Path(given.name).name, pair, measure, data)


def _promise(own: Calibration) -> str:
    return (
        f"With {own.confidence:.0%} confidence, at most {100 * own.risk:g}% of approved segments "
        f"{own.failure}, in text like the calibration sample."
    )


def _job(location: Location, given: Input) -> dict[str, Any]:
    path, options = Path(Path(given.name).name.removesuffix(".gz")), location.options
    form = given.format.name if given.format else LINES
    job = Job(
        name=Path(given.name).name,
        digest=job_digest(given.units(), form),
        format=form,
        languages=given.pair and str(given.pair),
        columns=tuple(options.columns),
        sheet=options.sheet,
        encoding=options.encoding,
        header=options.header,
    )
    review = f"{path.name}.review.jsonl"
    suffix = path.suffix if given.writes_back or form in (LINES, "po") else ".xlsx"
    output = f"{path.stem}.reviewed{suffix}"
    return {
        "store": job.identity,
        "header": {VERSION_KEY: VERSION, "job": job.model_dump(exclude_defaults=True)},
        "oneLine": form == LINES,
        "reviewName": review,
        "command": shlex.join(("mtproof", "apply", job.name, review, "-o", output)),
    }


def _segment(unit: Unit, edits: Sequence[Edit]) -> dict[str, Any]:
    known = {
        "context": unit.context,
        "notes": unit.notes,
        "plural": unit.plural_form,
        "maxLength": unit.max_length,
        "locked": unit.locked,
        "tagsDiffer": unit.tags_differ,
        "placeholders": _placeholders(unit),
        "edits": [(edit.start, edit.end, edit.text) for edit in edits],
        **_tags(unit),
    }
    texts = {"id": unit.id, "check": unit_check(unit), "source": unit.source, "mt": unit.mt}
    return texts | without_blanks(known)


def _placeholders(unit: Unit) -> list[str]:
    """Those written in the text itself. A plural form may leave out its count."""
    markup = parse(unit.source, unit.syntaxes)
    pieces = (x for x in markup.pieces if x.kind in (Kind.VARIABLE, *TAGS) and not x.doubtful)
    written = dict.fromkeys(unit.source[x.start : x.end] for x in pieces)
    return [x for x in written if x in unit.mt or not (unit.plural_form or markup.choices)]


def _tags(unit: Unit) -> dict[str, Any]:
    """Each tag once, numbered as a CAT tool would, and where each side has it."""
    tags = list({tag.key: tag for tag in (*unit.source_tags, *unit.tags)}.values())
    places = {tag.key: place for place, tag in enumerate(tags)}
    closers = {_opener(x): x.key for x in tags if x.role == "close" and _opener(x) in places}
    partners = closers | {closer: opener for opener, closer in closers.items()}
    required = {tag.key for tag in unit.tags}
    if unit.tags_differ:  # One that the source lacks may be the very fault.
        required &= {tag.key for tag in unit.source_tags}
    numbers, records = dict[str, int](), []
    for tag in tags:
        number = numbers.get(partners.get(tag.key, "")) or max(numbers.values(), default=0) + 1
        numbers[tag.key] = number
        name = {"open": "{}", "close": "/{}", "whole": "{}/"}[tag.role].format(number)
        record: dict[str, Any] = {
            "key": tag.key,
            "kind": tag.role,
            "label": tag.label,
            "name": name,
        }
        record |= {"partner": places[partners[tag.key]]} if tag.key in partners else {}
        records.append(record | without_blanks({"required": tag.key in required}))

    def tag_before(start: int) -> int | None:
        return next((places[x.key] for x in reversed(unit.tags) if x.position <= start), None)

    return {
        "tags": records,
        "sourceTags": [(tag.position, places[tag.key]) for tag in unit.source_tags],
        "mtTags": [(tag.position, places[tag.key]) for tag in unit.tags],
        "protected": [(tag_before(a), unit.mt[a:b]) for a, b in unit.protected if a < b],
    }


def _opener(closer: Tag) -> str:
    if closer.key.startswith("close "):
        return closer.key.replace("close", "open", 1)
    return closer.key.rpartition(" end")[0]  # A code that holds text of its own
