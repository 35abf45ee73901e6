"""From the entries of a translation and of its source to units."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import State, Unit
from mtproof.formats.catalogues.entry import PLAIN, Entry, Text
from mtproof.formats.catalogues.notes import obeying_notes
from mtproof.formats.catalogues.plurals import cldr_name, general_form, source_form
from mtproof.text.keys import is_key
from mtproof.text.locales import LocalePair
from mtproof.text.plurals import FORMS, Counts, plural_forms

# i18next's contexts, which a translation may add. Any other ending could be an old key's.
CONTEXT = re.compile(r"_(?:(?:fe)?male|masculine|feminine|neuter|neutral|(?:in)?formal)(?=_|$)")


def units_of(
    entries: Sequence[Entry], sources: Sequence[Entry], pair: LocalePair, file: str
) -> Iterator[Unit]:
    """In the file's order, and then the source's entries that it lacks."""
    by_key = {(x.key, x.context): x for x in sources}
    latest = {(x.key, x.context): x for x in entries}
    absent = (replace(x, forms={}) for key, x in by_key.items() if key not in latest)
    for entry in (*latest.values(), *absent):
        keys = (entry.key, CONTEXT.sub("", entry.key)) if by_key else ()
        source = next(filter(None, (by_key.get((key, entry.context)) for key in keys)), None)
        own = source.forms if source and _has_text(source.forms) else entry.source
        if not own and " " in entry.key.strip():  # The key is the source, as many apps have it.
            own = {PLAIN: Text(entry.key.removesuffix("_" * entry.form_is_in_key))}
        untranslatable = source and source.state == State.UNTRANSLATABLE
        own = own or {PLAIN: Text("")}
        is_plain = entry.forms.keys() == own.keys() == {PLAIN}
        text, _, flaw, _ = entry.forms[PLAIN] if is_plain else Text("")
        whole = Unit(
            f"{entry.context}|{entry.key}" if entry.context else entry.key,
            Segment(general_form(own), text if text.strip() else ""),
            locales=pair,
            file=file,
            line=next((x.line for x in entry.forms.values()), None),
            context=entry.context,
            notes=tuple(dict.fromkeys((*entry.notes, *(source.notes if source else ())))),
            syntaxes=entry.syntaxes,
            state=State.UNTRANSLATABLE if untranslatable else entry.state,
            # If the source has the flaw too, the app reads its catalogues in another way.
            flaw=flaw and ("" if own[PLAIN].flaw else flaw),
            fixed=tuple(dict.fromkeys(x for form in own.values() for x in form.fixed)),
        )
        whole = obeying_notes(whole)
        yield from [whole] if is_plain else _forms(whole, entry, own, pair.target)


def keys_are_sources(entries: Sequence[Entry]) -> bool:
    """Whether the catalogue needs no other file, because its keys are text."""
    prose = sum(" " in x.key.strip() and not is_key(x.key) for x in entries)
    return 2 * prose >= len(entries)


def _forms(whole: Unit, entry: Entry, source: Mapping[str, Text], locale: str) -> Iterator[Unit]:
    written = {form: x for form, x in entry.forms.items() if x.text.strip()}
    if not written:
        yield whole
        return
    counts = entry.counts or plural_forms(locale, entry.key.endswith("_ordinal_"))
    missing = [form for form in counts if form not in written]
    # A key without a form stands in for those that are missing, which is right for one, or all.
    covered = PLAIN in written and (len(missing) == 1 or len(written) == 1)
    lacking = () if covered else tuple(_described(entry, x, counts, locale) for x in missing)
    for form, (text, line, flaw, _) in written.items():
        chosen = missing[0] if form == PLAIN and len(missing) == 1 else form
        own_counts = counts.get(chosen, ())
        name = chosen if chosen in FORMS else cldr_name(own_counts, locale)
        yield replace(
            whole,
            id=_form_id(str(whole.id), form, entry.form_is_in_key),
            segment=Segment(source_form(source, name, own_counts), text),
            line=line,
            flaw=flaw,
            plural_form=name,
            plural_source=whole.source,
            # Not simply the first, so that a baseline holds when a tool sorts the keys.
            missing_forms=lacking if form == min(written) else (),
        )


def _form_id(key: str, form: str, form_is_in_key: bool) -> str:
    if form_is_in_key:
        return key + form if form else key[:-1]
    return f"{key}[{form}]" if form else key


def _described(entry: Entry, form: str, counts: Counts, locale: str) -> str:
    name = entry.key + form if entry.form_is_in_key else form
    if name.isdecimal():
        name = f"{cldr_name(counts[form], locale)}, as msgstr[{form}]"
    return f"{name} (for {', '.join(map(str, counts[form][:3]))})"


def _has_text(forms: Mapping[str, Text]) -> bool:
    return any(x.text.strip() for x in forms.values())
