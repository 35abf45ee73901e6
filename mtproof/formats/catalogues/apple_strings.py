"""Apple's .strings files. The libraries that read them give no lines."""

import re

from mtproof.formats.catalogues.base import CatalogueFile, joined_surrogates, whole_text
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.lines import TextFile

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"|[\w.$:/-]+'
_GAP = r"(?:\s|/\*.*?\*/)*+"
_ITEM = re.compile(
    r"\s+|/\*(?P<block>.*?)\*/|//(?P<comment>[^\n]*)"
    rf"|(?P<key>{_STRING}){_GAP}(?:={_GAP}(?P<value>{_STRING}){_GAP})?;"
    r"(?:[ \t]*//(?P<beside>[^\n]*))?",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\([Uu][0-9a-fA-F]{4}|.)", re.DOTALL)
# A storyboard's text has no source file. Xcode quotes it in the comment.
_STORYBOARD = re.compile(r'Class = "\w+"; .+? = (".*"); ObjectID = ', re.DOTALL)


class StringsFile(CatalogueFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        text = whole_text(file.encoded_in(file.encoding))
        entries: list[Entry] = []
        notes: list[str] = []
        position, line = 0, 1
        while position < len(text):
            if not (item := _ITEM.match(text, position)):
                raise file.error(line, 'this is not "key" = "text"; Look at its quotes and its ;')
            notes += (x.strip() for x in item.group("block", "comment", "beside") if x)
            if key := item["key"]:
                own_line = line + text.count("\n", position, max(item.start("value"), position))
                quoted = next(filter(None, map(_STORYBOARD.match, notes)), None)
                entries.append(
                    Entry(
                        _decoded(key),
                        {PLAIN: Text(_decoded(item["value"] or key), own_line)},
                        source={PLAIN: Text(_decoded(quoted[1]))} if quoted else None,
                        notes=tuple(notes),
                        syntaxes=frozenset({"printf"}),
                    )
                )
                notes = []
            position, line = item.end(), line + item[0].count("\n")
        return [Catalogue(entries)]


def _decoded(string: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1]
        return (
            chr(int(code[1:], 16))
            if code[1:]
            else {"n": "\n", "t": "\t", "r": "\r"}.get(code, code)
        )

    return joined_surrogates(_ESCAPE.sub(character, string[1:-1] if string[0] == '"' else string))
