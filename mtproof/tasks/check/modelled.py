"""The model's findings, kept in the cache so that an unchanged entry is not scored again."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

from mtproof import __version__
from mtproof.checks.checker import RULE_NAMES, Checker
from mtproof.checks.rule import Pair
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import file_hashes, loading, model_folder
from mtproof.results.finding import Finding, Severity
from mtproof.results.result import Result, Status
from mtproof.support.cache import cache_folder
from mtproof.support.errors import InputError
from mtproof.support.progress import track
from mtproof.tasks.scorer import Scorer, announced
from mtproof.text.prose import Prose

# A false alarm stops a pull request, so a gate asks more of a major error than `score` does.
_SURE_ENOUGH = 0.94
_SAVED_AT_ONCE = 500


def model_findings(units: Sequence[Unit], model: Path) -> list[list[Finding]]:
    """For each unit. A model reads the default branch of a plural, so others go as plain text."""
    branches = [(place, x) for place, unit in enumerate(units) for x in _other_branches(unit)]
    plain = [
        replace(units[place], segment=Segment(x["source"].text, x["mt"].text))
        for place, x in branches
    ]
    found = _remembered([*units, *plain], model)
    for (place, sides), own in zip(branches, found[len(units) :], strict=True):
        if not any(x.is_serious for x in found[place]):
            for finding in (x for x in own if x.is_serious):
                start, end = sides[finding.side].raw_span(finding.start, finding.end)
                text = getattr(units[place], finding.side)[start:end]
                found[place].append(replace(finding, start=start, end=end, text=text))
    return found[: len(units)]


def _other_branches(unit: Unit) -> Iterator[dict[str, Prose]]:
    if "{" not in unit.mt:  # Branches need braces, and most entries need not be read again.
        return
    for pair in Pair.of(unit, None).other_branches():
        yield {text.side: Prose.read(text.markup) for text in (pair.source, pair.mt)}


def _remembered(units: Sequence[Unit], model: Path) -> list[list[Finding]]:
    """The model is not even loaded if all are known."""
    with loading(folder := model_folder(model)):
        identity = _digest(__version__, file_hashes(folder))
    cache = cache_folder() / "check" / f"{identity}.sqlite"
    keys = [_digest(x.locales, x.source, x.mt, sorted(x.syntaxes)) for x in units]
    known = _read(cache, keys)
    new = {key: unit for key, unit in zip(keys, units, strict=True) if key not in known}
    if new:
        scorer = replace(Scorer.load(model), checker=Checker(off=frozenset(RULE_NAMES)))
        results = track(announced(scorer.judge(new.values())), "Scoring", len(new))
        scored = zip(new, results, strict=True)
        while part := dict(islice(scored, _SAVED_AT_ONCE)):
            if any(map(_is_of_edits, part.values())):
                cause = f"{model} predicts edits, and finds no errors."
                raise InputError(f"{cause} Name another model, or give --rules-only.")
            rows = {key: json.dumps([x.to_dict() for x in y.errors]) for key, y in part.items()}
            _write(cache, rows)
            known |= rows
    return [list(map(_finding, json.loads(known[key]))) for key in keys]


def _finding(record: dict[str, Any]) -> Finding:
    is_sure = record["confidence"] >= _SURE_ENOUGH
    record["severity"] = Severity(record["severity"] if is_sure else "minor")
    return Finding(**record)


def _is_of_edits(result: Result) -> bool:
    was_read = result.status == Status.OK and result.source != ()  # Not so if it is only markup
    return was_read and not result.errors_are_modelled


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _read(cache: Path, keys: Sequence[str]) -> dict[str, str]:
    query = "SELECT key, findings FROM entries WHERE key = ?"
    try:
        with closing(sqlite3.connect(f"{cache.absolute().as_uri()}?mode=ro", uri=True)) as database:
            return dict(row for key in keys for row in database.execute(query, (key,)))
    except sqlite3.OperationalError:  # It is not there yet, or is busy.
        return {}
    except sqlite3.DatabaseError:
        with suppress(OSError):
            cache.unlink()
        return {}


def _write(cache: Path, rows: Mapping[str, str]) -> None:
    """A cache that is read-only or full only costs time."""
    with suppress(OSError, sqlite3.Error):
        cache.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(cache)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, findings)")
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows.items())
