"""Which plural forms a locale needs, and which form of the source each one translates."""

import gettext
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from babel import Locale, localedata
from babel.messages.plurals import get_plural

from mtproof.formats.catalogues.entry import PLAIN, Text
from mtproof.text.locales import bare

FORMS = ("zero", "one", "two", "few", "many", "other")
Counts = Mapping[str, Sequence[int]]
# Forms that only fractions or millions choose, such as French's `many`, are seldom written.
_USUAL_COUNTS = range(200)


def _grouped(form_of: Callable[[int], object]) -> Counts:
    counts: dict[str, list[int]] = {}
    for count in _USUAL_COUNTS:
        counts.setdefault(str(form_of(count)), []).append(count)
    return counts


@cache
def cldr_counts(locale: str, ordinal: bool = False) -> Counts:
    """The counts that choose each form. Empty for a language that CLDR lacks."""
    names = (locale.replace("-", "_"), bare(locale))
    if not (name := next(filter(localedata.exists, names), None)):
        return {}
    rules = Locale.parse(name)
    counts = _grouped(rules.ordinal_form if ordinal else rules.plural_form)
    return {name: counts[name] for name in FORMS if name in counts}


@cache
def gettext_counts(expression: str) -> Counts:
    """The same by the forms' numbers, from an expression such as `n != 1`."""
    return _grouped(gettext.c2py(expression))


def customary_counts(locale: str) -> Counts:
    """The numbered forms that gettext's users give the language."""
    return gettext_counts(get_plural(bare(locale) if cldr_counts(locale) else "en").plural_expr)


def cldr_name(counts: Sequence[int], locale: str) -> str:
    return _cldr_name(tuple(counts), locale)


@cache
def _cldr_name(counts: tuple[int, ...], locale: str) -> str:
    shared = Counter({name: len({*own} & {*counts}) for name, own in cldr_counts(locale).items()})
    return next((name for name, size in shared.most_common(1) if size), "other")


def source_form(source: Mapping[str, Text], name: str, counts: Sequence[int]) -> str:
    """The text that a form translates, given its CLDR name and the counts that choose it."""
    general = general_form(source)
    if name == "other" or (name == "zero" and len(counts) > 1):
        return general
    own = source.get(name) or (source.get(PLAIN) if name == "one" else None)
    if not own or not own.text:
        return general
    # Russian's `one` is also for 21, so it cannot translate "One file" or "1 file".
    also_for_many = name == "one" and max(counts, default=0) > 1
    return general if also_for_many and _slots(own.text) < _slots(general) else own.text


def general_form(source: Mapping[str, Text]) -> str:
    return (source.get("other") or source.get(PLAIN) or [*source.values()][-1]).text


def _slots(text: str) -> int:
    return text.count("%") + text.count("{")
