"""Checking catalogues: from paths to an outcome."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mtproof.checks.checker import Checker
from mtproof.corpus.unit import State, Unit
from mtproof.formats.document import ReadOptions
from mtproof.report.check.outcome import CHECKED, Fault, Found, Outcome
from mtproof.support.errors import InputError
from mtproof.tasks.check.baseline import MODEL, Baseline
from mtproof.tasks.check.inputs import Inputs
from mtproof.tasks.check.settings import CheckSettings
from mtproof.text.keys import keys_among
from mtproof.text.locales import parse_locale, parse_locales
from mtproof.text.screening import MOST_CHARACTERS, is_blank

_KEYS, _SOURCELESS, _TOO_LONG = "with a key for a source", "without a source", "too long"
_STATES = {State.FUZZY: "fuzzy", State.UNTRANSLATABLE: "do-not-translate"}


def check(settings: CheckSettings, update_baseline: bool = False, changed: bool = False) -> Outcome:
    """With `changed`, the paths are any files of a commit, and none need be a catalogue."""
    if not settings.paths:
        raise InputError("Name the files or folders to check, as in: mtproof check locales")
    if update_baseline and not settings.baseline:
        raise InputError("--update-baseline needs a file to write. Give --baseline FILE.")
    baseline = settings.baseline and Baseline(settings.baseline, must_exist=not update_baseline)
    off = {*settings.ignore, *[MODEL] * settings.rules_only}
    checker = _checker(settings, frozenset(off - {MODEL}))
    outcome = Outcome(settings.fail_on, settings.all)
    units: list[Unit] = []
    read: set[tuple[str, str]] = set()
    for catalogue in _catalogues(settings, changed, outcome):
        read.update((x.file, x.locales.target) for x in catalogue[:1] if x.locales)
        own = _to_check(catalogue, outcome.entries)
        outcome.found += (Found(unit, x) for unit in own for x in checker.findings(unit))
        outcome.found += (Found(*x) for x in checker.findings_across(own))
        units += own
    if not (outcome.entries or outcome.faults or changed):
        raise InputError(
            f"No catalogue of translations was found in {', '.join(map(str, settings.paths))}. "
            "Name one with its locales and source, as in: -l en-de --source SOURCE FILE"
        )
    if units and MODEL not in off:
        outcome.found += _of_model(units, settings)
    order = {file: number for number, file in enumerate(outcome.files)}
    found = sorted(
        filter(_is_heeded, outcome.found), key=lambda x: (order[x.unit.file], x.unit.line or 0)
    )
    if baseline and update_baseline:
        baseline.update(found, read, off)
    outcome.found = [x for x in found if not baseline or x not in baseline]
    outcome.known = len(found) - len(outcome.found)
    return outcome


def _checker(settings: CheckSettings, off: frozenset[str]) -> Checker:
    if not settings.glossary:
        return Checker(off=off)
    from mtproof.checks.glossary import Glossary

    return Checker(Glossary.read(settings.glossary), off)


def _catalogues(settings: CheckSettings, changed: bool, outcome: Outcome) -> Iterator[list[Unit]]:
    """Each locale of each file. One that cannot be read is noted, and the rest go on."""
    options = ReadOptions(
        parse_locales(settings.languages) if settings.languages else None,
        encoding=settings.encoding,
        source=settings.source,
        source_locale=settings.source_locale and parse_locale(settings.source_locale),
    )
    inputs = Inputs(options, settings.root, settings.exclude)
    for candidate in inputs.candidates(settings.paths, changed):
        name = str(candidate.path)
        try:
            catalogues = inputs.read(candidate)
            for units in catalogues:
                translated = [x for x in units if x.mt and not x.state]
                if settings.source and translated and not any(x.source for x in translated):
                    raise InputError(f"{name} has no key of {settings.source}. Check --source.")
        except (InputError, OSError) as error:
            message = (
                f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
            )
            culprit, is_located, _ = message.partition(", line ")  # It may be the source.
            if (fault := Fault(culprit if is_located else name, message)) not in outcome.faults:
                outcome.faults.append(fault)
            continue
        outcome.files += dict.fromkeys(units[0].file if units else name for units in catalogues)
        yield from catalogues


def _to_check(units: Sequence[Unit], counts: Counter[str]) -> list[Unit]:
    keys = keys_among([x.source for x in units if x.source])
    reasons = [_reason(unit, keys) for unit in units]
    counts.update(reasons)
    if not {CHECKED, _TOO_LONG} & {*reasons} or _TOO_LONG in reasons or reasons.count(_KEYS) > 1:
        remedies = {
            _KEYS: "Give the catalogue of their texts with --source.",
            _SOURCELESS: "Give the right one with --source.",
            _TOO_LONG: f"The limit is {MOST_CHARACTERS:,} characters.",
        }
        for reason in sorted(remedies.keys() & reasons):
            notice = f"Entries {reason} are not checked: {reasons.count(reason)}."
            warnings.warn(f"{units[0].file}: {notice} {remedies[reason]}", stacklevel=2)
    return [unit for unit, reason in zip(units, reasons, strict=True) if reason == CHECKED]


def _reason(unit: Unit, keys: set[str]) -> str:
    if unit.state:
        return _STATES[unit.state]
    if is_blank(unit.mt):
        return "untranslated"
    if is_blank(unit.source):
        return _SOURCELESS
    if unit.source in keys:
        return _KEYS
    return _TOO_LONG if max(len(unit.source), len(unit.mt)) > MOST_CHARACTERS else CHECKED


def _of_model(units: Iterable[Unit], settings: CheckSettings) -> list[Found]:
    from mtproof.tasks.check.modelled import model_findings  # Late: the rules need none of it.

    wanted = [x for x in units if not x.ignored_checks & {MODEL, "all"}]
    findings = model_findings(wanted, settings.model)
    return [Found(unit, x) for unit, own in zip(wanted, findings, strict=True) for x in own]


def _is_heeded(found: Found) -> bool:
    return not found.unit.ignored_checks & {found.finding.category, "all"}
