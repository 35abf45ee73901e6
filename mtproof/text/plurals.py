"""The plural forms of each locale, and the counts that choose them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from mtproof.text.cldr import cldr

FORMS = ("zero", "one", "two", "few", "many", "other")
Counts = Mapping[str, Sequence[int]]
# Forms that only fractions or millions choose, such as French's `many`, are seldom written.
_USUAL_COUNTS = range(200)


def counts_by_form(form_of: Callable[[int], object]) -> Counts:
    counts: dict[str, list[int]] = {}
    for count in _USUAL_COUNTS:
        counts.setdefault(str(form_of(count)), []).append(count)
    return counts


@cache
def plural_forms(locale: str, ordinal: bool = False) -> Counts:
    """Empty for a language that CLDR lacks."""
    data = cldr(locale)
    counts = counts_by_form(data.ordinal_form if ordinal else data.plural_form) if data else {}
    return {name: counts[name] for name in FORMS if name in counts}
