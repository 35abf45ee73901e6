"""Every format of users' files that mtproof reads. A new one is a module, and a line here."""

from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from mtproof.formats.document import Document, ReadOptions, suffix_of
from mtproof.formats.lines import TextFile


class Format(NamedTuple):
    name: str
    suffixes: str
    reader: str
    """A class in this package. It is imported late, since a command needs only one."""
    writes_back: bool = True
    """Whether results can be added to a copy of the file."""

    def open(self, file: TextFile, options: ReadOptions) -> Document:
        document: Document = resolve_name(f"mtproof.formats.{self.reader}")(file, options)
        return document


FORMATS = {
    each.name: each
    for each in (
        Format("csv", ".csv", "tabular.delimited:DelimitedFile"),
        Format("tsv", ".tsv .tab .txt", "tabular.delimited:TabbedFile"),
        Format("xlsx", ".xlsx .xlsm", "tabular.workbook:WorkbookFile"),
        Format("jsonl", ".jsonl .ndjson .json", "tabular.json_lines:JsonLinesFile"),
        Format("tmx", ".tmx", "bilingual.tmx:TmxFile"),
        Format("xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", "bilingual.xliff:XliffFile"),
        Format("review", "", "review:ReviewFile", writes_back=False),
    )
}


def format_of(path: Path) -> str | None:
    return next((x.name for x in FORMATS.values() if suffix_of(path) in x.suffixes.split()), None)
