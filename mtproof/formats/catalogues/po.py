"""gettext's PO files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import polib

from mtproof.corpus.unit import State
from mtproof.formats.catalogues.base import CatalogueFile, whole_text
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.places import locale_in
from mtproof.formats.catalogues.plurals import customary_counts, gettext_counts
from mtproof.formats.lines import TextFile
from mtproof.text.keys import keys_among
from mtproof.text.locales import LocalePair
from mtproof.text.plurals import Counts, plural_forms

_LINE = re.compile(r'\s*(?:#.*|(?:(msg\w+)(?:\[\d\])?\s+)?"[^"\\]*(?:\\.[^"\\]*)*"\s*)?')
_SYNTAXES = {
    **dict.fromkeys(("c", "objc", "python", "php", "javascript", "java-printf", "perl"), "printf"),
    **dict.fromkeys(("python-brace", "perl-brace", "java", "csharp"), "brace"),
    **{"qt": "qt", "ruby": "ruby", "icu-message": "icu"},
}


class _Content(str):
    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")  # polib would also end a line at U+2028.


class PoFile(CatalogueFile):
    holds_source = True

    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        with file.reading() as stream:
            text = whole_text(
                file.encoded_in(file.encoding or polib.detect_encoding(stream.read()))
            )
        lines = iter(list(_lines_of_translations(file, text)))
        try:
            parsed = polib.pofile(_Content(text + "\n"), encoding="utf-8")
        except OSError as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            cause = "this line is out of place in a PO entry. Mend it."
            raise file.error(int(line[1]) if line else 1, cause) from error
        counts = _counts(file, text, parsed.metadata.get("Plural-Forms", ""))
        entries = [_entry(x, next(lines), counts) for x in parsed if x.msgid and not x.obsolete]
        names = (parsed.metadata.get(key, "") for key in ("Language", "X-Source-Language"))
        return [Catalogue(entries, *(locale_in(name.partition(".")[0]) for name in names))]

    def _matched(
        self, entries: Sequence[Entry], pair: LocalePair
    ) -> tuple[Sequence[Entry], Sequence[Entry]]:
        entries = [x if PLAIN in x.forms else _with_counts(x, pair.target) for x in entries]
        if not self._options.source and not keys_among([x.key for x in entries]):
            return entries, ()
        # Where msgid is a key, the source's own PO file translates it.
        keys = {x.key for x in entries}
        sources = (x for each in self._source_catalogues for x in each.entries if x.key in keys)
        return entries, [_as_source(x) for x in sources]


def _lines_of_translations(file: TextFile, text: str) -> Iterator[list[int]]:
    """For each entry, the line of each msgstr. It also refuses what polib would read amiss."""
    lines: list[int] | None = None
    start, has_id, in_id = 0, False, False
    for number, line in enumerate([*text.split("\n"), 'msgid ""'], 1):
        if not (match := _LINE.fullmatch(line)):
            raise file.error(number, "this is no PO line. Look for a missing or unescaped quote.")
        if match[1] == "msgid":
            if lines == []:
                raise file.error(start, "this msgid has no msgstr. Add one.")
            if lines and has_id:
                yield lines
            lines, start, has_id = [], number, False
        elif match[1] == "msgstr" and lines is not None:
            lines.append(number)
        in_id = match[1] == "msgid" if match[1] else in_id
        has_id |= in_id and line.strip().removeprefix("msgid").lstrip()[:2] not in ('""', "")


def _counts(file: TextFile, text: str, header: str) -> Counts | None:
    expression = re.search(r"\bplural\s*=([^;]*)", header)
    if not expression or "EXPRESSION" in header:
        return None
    try:
        return gettext_counts(expression[1].replace("\n", " "))
    except (ValueError, ArithmeticError, SyntaxError) as error:
        line = text.count("\n", 0, text.find("Plural-Forms")) + 1
        raise file.error(line, f"Plural-Forms cannot be used ({error}). Mend it.") from error


def _entry(entry: polib.POEntry, lines: list[int], counts: Counts | None) -> Entry:
    forms, source = {PLAIN: Text(entry.msgstr, lines[0])}, {PLAIN: Text(entry.msgid)}
    if entry.msgid_plural:
        written = zip((entry.msgstr_plural or {0: entry.msgstr}).items(), lines, strict=False)
        forms = {str(index): Text(text, line) for (index, text), line in written}
        source = {"one": Text(entry.msgid), "other": Text(entry.msgid_plural)}
    flags = [f"mtproof: ignore {x[7:]}" if x.startswith("ignore-") else x for x in entry.flags]
    states = {"read-only": State.UNTRANSLATABLE, "fuzzy": State.FUZZY}
    kinds = (_SYNTAXES.get(flag.removesuffix("-format")) for flag in flags)
    notes = (entry.comment, entry.tcomment, *(x for x in flags if ":" in x or "mtproof" in x))
    return Entry(
        entry.msgid,
        forms,
        source=source,
        notes=tuple(filter(None, notes)),
        context=entry.msgctxt or "",
        state=next((state for flag, state in states.items() if flag in flags), None),
        syntaxes=frozenset(filter(None, kinds)),
        counts=counts,
    )


def _with_counts(entry: Entry, locale: str) -> Entry:
    """One form for Turkish is custom, but two for Polish is a header copied from English."""
    if entry.counts and (len(entry.counts) > 2 or "few" not in plural_forms(locale)):
        return entry
    return replace(entry, counts=customary_counts(locale))


def _as_source(entry: Entry) -> Entry:
    if PLAIN in entry.forms:
        return entry
    forms = [*entry.forms.values()]
    return replace(entry, forms={"one": forms[0], "other": forms[-1]})
