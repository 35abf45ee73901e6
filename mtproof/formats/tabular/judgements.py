"""What people made of each translation: a post-edit, a score, or MQM's errors."""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from mtproof.corpus.unit import HumanError, Unit
from mtproof.formats.tabular.headings import POST_EDIT
from mtproof.formats.tabular.rows import number_in
from mtproof.results.finding import Severity

_UNRATED = ("", "-", "na", "n/a", "#n/a", "nan", "none", "null")
_NO_ERROR = re.compile(r"no[-_ ]?error|neutral|hotw-test")
_SEVERITIES = frozenset(Severity)
_SAMPLE = 1000


def kind_of(cells: Iterable[str]) -> str | None:
    """The role that most of a column's cells fit. None if it is blank."""
    filled = (text for cell in cells if (text := cell.strip().lower()) not in _UNRATED)
    return next((x for x, _ in Counter(map(_kind, islice(filled, _SAMPLE))).most_common()), None)


def _kind(cell: str) -> str:
    if number_in(cell) is not None:
        return "scores"
    if re.match(r"\[\s*(\{\s*[\"']|\]$)", cell):
        return "spans"
    return "severity" if cell in _SEVERITIES or _NO_ERROR.fullmatch(cell) else POST_EDIT


def rated(unit: Unit, score: str, spans: str) -> Unit:
    """A ValueError says what is wrong with either."""
    return replace(unit, human_score=_score_in(score), human_errors=_errors_in(spans, unit))


def _score_in(cell: str) -> float | None:
    if (score := number_in(cell)) is None and cell.strip().lower() not in _UNRATED:
        raise ValueError(f"the score {cell[:30]!r} is no number. Correct it, or leave it empty.")
    return score


def _errors_in(cell: str, unit: Unit) -> tuple[HumanError, ...] | None:
    if cell.strip().lower() in _UNRATED:
        return None
    try:
        # pandas saves a list as Python writes it.
        spans = ast.literal_eval(cell.strip()) if re.match(r"\W*'", cell) else json.loads(cell)
        marked = [_error(span) for span in spans]
    except (ValueError, SyntaxError, LookupError, TypeError, RecursionError) as error:
        example = '[{"start": 0, "end": 4, "severity": "major"}]'
        raise ValueError(f"these are not MQM spans. Write a list like {example}.") from error
    for x in marked:
        if x.side not in ("mt", "source") or not 0 <= x.start <= x.end <= len(
            getattr(unit, x.side)
        ):
            cause = f"the span from {x.start} to {x.end} is not in the side {x.side!r}."
            raise ValueError(f"{cause} Count characters from 0, in the mt or the source.")
    return tuple(error for error in marked if _is_error(error.severity))


def _error(span: dict[str, Any]) -> HumanError:
    start, end, severity = int(span["start"]), int(span["end"]), str(span["severity"]).lower()
    side = str(span.get("side") or "mt").lower().replace("target", "mt")
    return HumanError(side, start, end, severity.strip(), str(span.get("category") or ""))


def _is_error(severity: str) -> bool:
    if severity not in _SEVERITIES and not _NO_ERROR.fullmatch(severity):
        cause = f"{severity[:30]!r} is no severity."
        raise ValueError(f"{cause} Write minor, major, critical, neutral or no-error.")
    return severity in _SEVERITIES


def unmarked(unit: Unit, severity: str, category: str) -> Unit:
    """A row of Google's MQM files has one error, between <v> and </v> in either text."""
    texts, spans = {}, []
    for side in ("mt", "source"):
        parts = re.split("</?v>", getattr(unit, side))
        texts[side] = "".join(parts)
        spans += [
            (side, len("".join(parts[:i])), len("".join(parts[: i + 1])))
            for i in range(1, len(parts), 2)
        ]
    errors = None
    if (severity := severity.strip().lower()) not in _UNRATED:
        places = (spans or [("mt", 0, 0)]) if _is_error(severity) else []
        errors = tuple(HumanError(*place, severity, category) for place in places)
    segment = replace(unit.segment, source=texts["source"], mt=texts["mt"])
    return replace(unit, segment=segment, human_errors=errors)


def merged(units: Iterable[Unit]) -> Iterator[Unit]:
    """One unit for each translation, with the errors of all its rows."""
    found: dict[tuple[str, str], Unit] = {}
    for unit in units:
        first = found.setdefault((unit.source, unit.mt), unit)
        if unit.human_errors is not None:
            errors = dict.fromkeys((*(first.human_errors or ()), *unit.human_errors))
            found[unit.source, unit.mt] = replace(first, human_errors=tuple(errors))
    return iter(found.values())
