"""What an entry's comments and flags ask of the checks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mtproof.corpus.unit import State, Unit

_IGNORE = re.compile(r"\bmtproof[-: ]+ignore\b[=: \t]*([\w-]+(?: *, *[\w-]+)*)?", re.IGNORECASE)
_MAX_LENGTH = re.compile(r"\b(?:max[- _]?length|char[- _]?limit)[=: ]+(\d{1,6})\b", re.IGNORECASE)
# The whole comment, since "Do not translate %s" is about one word.
_UNTRANSLATABLE = re.compile(r"\W*(do not|don't) translate\W*", re.IGNORECASE)


def obeying_notes(unit: Unit) -> Unit:
    if not unit.notes:
        return unit
    notes = "\n".join(unit.notes)
    lists = (names.lower() or "all" for names in _IGNORE.findall(notes))
    limit = _MAX_LENGTH.search(notes)
    return replace(
        unit,
        ignored_checks=unit.ignored_checks | {x.strip() for y in lists for x in y.split(",")},
        max_length=int(limit[1]) if limit else unit.max_length,
        state=State.UNTRANSLATABLE if _is_untranslatable(unit.notes) else unit.state,
    )


def _is_untranslatable(notes: Sequence[str]) -> bool:
    return any(map(_UNTRANSLATABLE.fullmatch, notes))
