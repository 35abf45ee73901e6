"""Several systems' translations of the same segments: in lines, a table's columns, or files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import check_one_standard_input, count_aligned
from mtproof.formats.names import is_plain
from mtproof.formats.opening import AlignedFiles, Input, Location, open_lines
from mtproof.formats.tabular.headings import heading
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.locales import LocalePair

_HOW = (
    "Give the source with -s and two or more files of translations, a table with a column for "
    "each system, or each system's copy of one job."
)


class Output(NamedTuple):
    """One system's."""

    name: str
    given: Input
    """Its `format` is None unless the file holds this system's translations alone."""
    units: list[Unit]


def open_systems(
    files: Sequence[Path], source: Path | None, form: str | None, options: ReadOptions
) -> list[Output]:
    check_one_standard_input([*files, *filter(None, [source])])
    if source:
        outputs = _from_lines([source, *files], form, options)
    elif len(files) == 1:
        outputs = _from_columns(
            Location(files[0], format=form, options=replace(options, many=True))
        )
    else:
        outputs = _from_copies([Location(file, format=form, options=options) for file in files])
    if len(outputs) < 2:
        raise InputError(f"There is only one system to compare. {_HOW}")
    return outputs


def _from_lines(paths: Sequence[Path], form: str | None, options: ReadOptions) -> list[Output]:
    if options.columns or options.sheet or options.header is not None or form:
        raise InputError(
            "--columns, --header, --sheet and --format describe a table. Leave out -s."
        )
    source, *files = (file.encoded_in(options.encoding) for file in open_lines(paths))
    count = count_aligned([source, *files])
    inputs = (Input(x.name, AlignedFiles([source, x]), None, options.pair, count) for x in files)
    return [Output(given.name, given, list(given.units())) for given in inputs]


def _from_columns(location: Location) -> list[Output]:
    given = _opened(location)
    engines: dict[str, Iterable[Unit]] = getattr(given.document, "engines", dict)()
    options, locales = location.options, {heading(name).locale for name in engines}
    if len(locales) > 1 and not (options.pair or options.columns):
        raise InputError(
            f"These columns of {given.name} may hold different languages: {', '.join(engines)}. "
            "Give the languages with -l, or the systems with --columns."
        )
    outputs = [
        Output(name, replace(given, format=None), [replace(x, locales=given.pair) for x in units])
        for name, units in engines.items()
    ]
    texts = [x for x in outputs if options.columns or not _holds_labels(x.units)]
    outputs = texts if len(texts) > 1 else outputs
    if len(outputs) > 1:
        names = ", ".join(x.name for x in outputs)
        report(f"Comparing these columns of {given.name}: {names}. --columns chooses others.")
    return outputs


def _holds_labels(units: Sequence[Unit]) -> bool:
    """As a status or a domain does: a few short values, whatever the source says."""
    filled = [unit for unit in units if unit.mt.strip()]
    values, sources = {x.mt for x in filled}, {x.source for x in filled}
    return 2 * len(values) < len(sources) and all(len(x.split()) <= 2 for x in values)


def _from_copies(locations: Sequence[Location]) -> list[Output]:
    outputs = [Output(x.name, x, list(x.units())) for x in map(_opened, locations)]
    pair: LocalePair | None = None
    for name, given, units in outputs:
        first = outputs[0]
        if pair and given.pair and not pair.agrees_with(given.pair):
            raise InputError(f"{name} holds {given.pair}, and the files before it {pair}.")
        pair = pair or given.pair
        if len(units) != len(first.units):
            raise InputError(
                f"{first.name} has {len(first.units)} segments but {name} has {len(units)}. "
                "Each system's file needs the same segments, in the same order."
            )
        for own, other in zip(units, first.units, strict=True):
            if own.source.split() != other.source.split():
                raise InputError(
                    f"Segment {own.id} of {name} has another source than {other.id} of "
                    f"{first.name}. Each system's file needs the same segments, in the same order."
                )
    # A score may depend on the locales, which one tool names more fully than another.
    return [x._replace(units=[replace(unit, locales=pair) for unit in x.units]) for x in outputs]


def _opened(location: Location) -> Input:
    try:
        return location.open()
    except InputError as error:
        if location.file and location.file.is_file() and is_plain(location.file):
            raise InputError(f"{error} If it has a translation on each line, give -s.") from error
        raise
