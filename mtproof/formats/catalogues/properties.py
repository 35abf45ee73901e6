"""Java's resource bundles."""

import re

import javaproperties

from mtproof.formats.catalogues.base import CatalogueFile, whole_text
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError


class PropertiesFile(CatalogueFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        try:
            text = whole_text(file)
        except InputError:
            if file.encoding:
                raise
            text = whole_text(file.encoded_in("latin-1"))  # As Java itself reads a bundle.
        entries: list[Entry] = []
        notes: tuple[str, ...] = ()
        line = 1
        try:
            for item in javaproperties.parse(text):
                if isinstance(item, javaproperties.KeyValue):
                    entries.append(Entry(item.key, {PLAIN: _text(item.value, line)}, notes=notes))
                is_comment = isinstance(item, javaproperties.Comment)
                notes = (*notes, item.source.lstrip("#! \t").strip()) if is_comment else ()
                line += item.source.count("\n")
        except javaproperties.InvalidUEscapeError as error:
            raise file.error(line, "\\u needs four hexadecimal digits. Mend it.") from error
        return [Catalogue(entries)]


def _text(value: str, line: int) -> Text:
    """To MessageFormat, all from one apostrophe to the next is plain text."""
    quoted = value.replace("''", "").split("'")[1::2]
    is_hidden = any(re.search(r"\{[0-9]+[,}]", x) for x in quoted)
    return Text(
        value, line, "A lone apostrophe switches the placeholder off. Write ''." * is_hidden
    )
