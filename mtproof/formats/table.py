"""Every format of users' files that mtproof reads. A new one is a module, and a line here."""

from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from mtproof.formats.document import Document, ReadOptions, suffix_of
from mtproof.formats.lines import TextFile
from mtproof.support.extras import require_extra


class Format(NamedTuple):
    name: str
    suffixes: str
    reader: str
    """A class in this package. It is imported late, since a command needs only one."""
    extra: tuple[str, ...] = ()
    """The optional part of the install that it needs, and the modules that this brings."""

    def check_installed(self) -> None:
        if self.extra:
            require_extra(*self.extra)

    @property
    def is_catalogue(self) -> bool:
        return self.reader.startswith("catalogues.")

    def open(self, file: TextFile, options: ReadOptions) -> Document:
        self.check_installed()
        document: Document = resolve_name(f"mtproof.formats.{self.reader}")(file, options)
        return document


FORMATS = {
    each.name: each
    for each in (
        Format("csv", ".csv", "tabular.delimited:DelimitedFile"),
        Format("tsv", ".tsv .tab .txt", "tabular.delimited:TabbedFile"),
        Format("xlsx", ".xlsx .xlsm", "tabular.workbook:WorkbookFile"),
        Format("jsonl", ".jsonl .ndjson .json", "tabular.json_lines:JsonLinesFile"),
        Format("parquet", ".parquet .pq", "tabular.parquet:ParquetFile", ("parquet", "pyarrow")),
        Format("tmx", ".tmx", "bilingual.tmx:TmxFile"),
        Format("xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", "bilingual.xliff:XliffFile"),
        Format("review", "", "review:ReviewFile"),
        Format("po", ".po", "catalogues.po:PoFile"),
        Format("json", "", "catalogues.json_messages:JsonFile"),
        Format("arb", ".arb", "catalogues.arb:ArbFile"),
        Format("android", ".xml", "catalogues.android:AndroidFile"),
        Format("strings", ".strings", "catalogues.apple_strings:StringsFile"),
        Format("xcstrings", ".xcstrings", "catalogues.xcstrings:XcstringsFile"),
        Format("properties", ".properties", "catalogues.properties:PropertiesFile"),
        Format("yaml", ".yml .yaml", "catalogues.yaml_messages:YamlFile"),
        Format("fluent", ".ftl", "catalogues.fluent:FluentFile"),
    )
}


def format_of(path: Path) -> str | None:
    return next((x.name for x in FORMATS.values() if suffix_of(path) in x.suffixes.split()), None)


def format_in(file: TextFile, path: Path, options: ReadOptions) -> Format | None:
    """As `format_of`, but a .json file may hold records or be a catalogue, so it is looked into."""
    if suffix_of(path) == ".json":
        from mtproof.formats.catalogues.json_messages import holds_messages

        if holds_messages(file, options):
            return FORMATS["json"]
    return FORMATS.get(format_of(path) or "")
