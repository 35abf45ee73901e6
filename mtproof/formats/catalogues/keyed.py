"""Catalogues whose plural forms are keys: i18next's `files_one`, and Rails' `files.one`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mtproof.formats.catalogues.base import CatalogueFile
from mtproof.formats.catalogues.entry import PLAIN, Entry
from mtproof.formats.catalogues.pairing import CONTEXT
from mtproof.formats.catalogues.plurals import customary_counts
from mtproof.text.locales import LocalePair
from mtproof.text.plurals import FORMS

_FORM = re.compile(rf"(.+[._])({'|'.join(FORMS)}|plural|[0-5])", re.DOTALL)
_COUNT = re.compile(r"\{\s*count\b")


class KeyedFile(CatalogueFile):
    def _matched(
        self, entries: Sequence[Entry], pair: LocalePair
    ) -> tuple[Sequence[Entry], Sequence[Entry]]:
        entries, sources = super()._matched(entries, pair)
        texts = {x.key: x.forms[PLAIN].text for x in sources} or {x.key: x.key for x in entries}
        stems = {
            match[1]: match[2] == "plural" or f"{match[1]}plural" in texts
            for x in (*sources, *entries)
            if (match := _FORM.fullmatch(x.key)) and _is_plural(match[1], match[2], texts)
        }
        sources = [_named_by_cldr(x) for x in _grouped(sources, stems, pair.source)]
        return _grouped(entries, stems, pair.target), sources


def _is_plural(stem: str, form: str, source: dict[str, str]) -> bool:
    """`gender_other` and `step_one` are not, so the source decides."""
    stem = stem if f"{stem}other" in source else CONTEXT.sub("", stem)
    if f"{stem}plural" in source and stem[:-1] in source:
        return True
    general = source.get(f"{stem}other", source.get(stem[:-1], ""))
    has_both = f"{stem}one" in source and f"{stem}other" in source
    return form in FORMS and (has_both or bool(_COUNT.search(general)))


def _grouped(entries: Sequence[Entry], stems: dict[str, bool], locale: str) -> list[Entry]:
    """`stems` tells of each whether it is in i18next's old style, `_plural` or `_0` to `_5`."""
    grouped: dict[str, Entry] = {}
    for entry in entries:
        match = _FORM.fullmatch(entry.key)
        if match and match[1] in stems:
            stem, form = match.groups()
        elif stem := next((x for x in (f"{entry.key}_", f"{entry.key}.") if x in stems), ""):
            form = PLAIN
        else:
            grouped[entry.key] = entry
            continue
        group = grouped.get(stem) or replace(
            entry, key=stem, forms={}, source=None, form_is_in_key=True
        )
        counts = group.counts
        if stems[stem] and form == "plural" and len(customary_counts(locale)) < 3:
            counts = {PLAIN: [1], form: [0, 2, 3]}
        elif stems[stem] and form not in (PLAIN, *FORMS):
            counts = customary_counts(locale)
        grouped[stem] = replace(
            group,
            forms={**group.forms, form: entry.forms[PLAIN]},
            notes=(*group.notes, *entry.notes),
            counts=counts,
        )
    return list(grouped.values())


def _named_by_cldr(source: Entry) -> Entry:
    forms = {"other" if form == "plural" else form: text for form, text in source.forms.items()}
    return replace(source, forms=forms)
