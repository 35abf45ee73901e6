"""Which plural forms a locale needs, and which form of the source each one translates."""

import gettext
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from babel.messages.plurals import get_plural

from mtproof.formats.catalogues.entry import PLAIN, Text
from mtproof.text.locales import bare
from mtproof.text.plurals import Counts, counts_by_form, plural_forms


@cache
def gettext_counts(expression: str) -> Counts:
    """The same by the forms' numbers, from an expression such as `n != 1`."""
    return counts_by_form(gettext.c2py(expression))


def customary_counts(locale: str) -> Counts:
    """The numbered forms that gettext's users give the language."""
    return gettext_counts(get_plural(bare(locale) if plural_forms(locale) else "en").plural_expr)


def cldr_name(counts: Sequence[int], locale: str) -> str:
    return _cldr_name(tuple(counts), locale)


@cache
def _cldr_name(counts: tuple[int, ...], locale: str) -> str:
    shared = Counter({name: len({*own} & {*counts}) for name, own in plural_forms(locale).items()})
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
