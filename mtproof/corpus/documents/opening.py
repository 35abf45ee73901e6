"""Opening a user's segments, whether in one file or in line-aligned ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from mtproof.corpus.documents.document import (
    Additions,
    Document,
    ReadOptions,
    Row,
    chosen_pair,
    suffix_of,
)
from mtproof.corpus.lines import TextFile, count_aligned, open_all
from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair

FORMATS = {
    "csv": (".csv",),
    "tsv": (".tsv", ".tab", ".txt"),
    "xlsx": (".xlsx", ".xlsm"),
    "jsonl": (".jsonl", ".ndjson", ".json"),
    "tmx": (".tmx",),
    "xliff": (".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"),
}


def format_of(path: Path) -> str | None:
    return next((name for name, own in FORMATS.items() if suffix_of(path) in own), None)


def is_plain(output: Path) -> bool:
    """Whether lines of text or JSON under this name would suit the program that opens it."""
    is_markup = suffix_of(output) in (".html", ".htm", ".xls")
    return not is_markup and (format_of(output) in (None, "jsonl") or suffix_of(output) == ".txt")


class AlignedFiles:
    """The source, the MT and perhaps its post-edit, with a segment on each line."""

    pair = None

    def __init__(self, files: Sequence[TextFile]) -> None:
        self.files = files

    def rows(self) -> Iterator[Row]:
        for number, texts in enumerate(zip(*self.files, strict=True), 1):
            yield Row(number, Segment(texts[0], texts[1], "".join(texts[2:])))


@dataclass(frozen=True)
class Input:
    """Checked from end to end, and readable any number of times."""

    document: Document | AlignedFiles
    format: str | None
    """None for line-aligned files."""
    pair: LanguagePair | None
    count: int
    post_edited: Document | None = None
    copy_keeps_mt: bool = False
    """Whether the post-edited copy has the post-edit beside the MT, and not in its place."""

    def rows(self) -> Iterator[Row]:
        if not self.post_edited:
            yield from self.document.rows()
            return
        for row, edited in zip(self.document.rows(), self.post_edited.rows(), strict=True):
            text = edited.segment.reference if self.copy_keeps_mt else edited.segment.mt
            yield row._replace(segment=replace(row.segment, reference=text))

    def is_written_back_to(self, output: Path) -> bool:
        return self.format is not None and format_of(output) == self.format

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        assert not isinstance(self.document, AlignedFiles)
        self.document.write(output, columns, additions)


@dataclass(frozen=True)
class Location:
    """Where the segments are: in `file`, or in `source` and `mt`."""

    file: Path | None = None
    source: Path | None = None
    mt: Path | None = None
    post_edit: Path | None = None
    """Lines, or with `file` a post-edited copy of it."""
    format: str | None = None
    options: ReadOptions = ReadOptions()  # noqa: RUF009 (it is frozen)

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.file, self.source, self.mt, self.post_edit) if path]

    def open(self, preferred: LanguagePair | None = None) -> Input:
        """`preferred` is the pair to read if the file names several, and the user none."""
        given = self._open(preferred)
        edited = (x.reference.strip() not in ("", x.mt.strip()) for _, x, *_ in given.rows())
        if self.options.post_edits and not any(edited):
            raise InputError(
                f"No post-edit in {self.paths[-1]} differs from its MT. Check the file."
            )
        return given

    def _open(self, preferred: LanguagePair | None) -> Input:
        if bool(self.file) == bool(self.source or self.mt) or bool(self.source) != bool(self.mt):
            raise InputError("Give either one FILE, or the source with -s and its MT with -t.")
        files, options = open_all(self.paths), self.options
        if not self.file:
            return self._open_lines(files)
        form = (self.format or "").lower() or format_of(self.file)
        if form not in FORMATS:
            raise InputError(
                f"The format of {files[0].name} is not known. End its name in one of "
                f".{', .'.join(FORMATS)}, or give one of those with --format."
            )
        if self.post_edit:
            options = replace(options, post_edits=False)
        if preferred and form in ("tmx", "xliff"):
            options = replace(options, pair=options.pair or preferred)
        document = _open(files[0], form, options)
        pair = chosen_pair(files[0].name, filter(None, [document.pair]), options.pair)
        given = Input(document, form, pair, sum(1 for _ in document.rows()))
        if self.post_edit:
            form = format_of(self.post_edit) or form
            try:
                edited, keeps_mt = _open(files[1], form, replace(options, post_edits=True)), True
            except InputError:
                edited, keeps_mt = _open(files[1], form, options), False
            _check_same_sources(files, document, edited)
            given = replace(given, post_edited=edited, copy_keeps_mt=keeps_mt)
        return given

    def _open_lines(self, files: Sequence[TextFile]) -> Input:
        options = self.options
        if options.columns or options.sheet or options.encoding or self.format:
            raise InputError(
                "--columns, --sheet, --format and --encoding describe a FILE. "
                "-s and -t are UTF-8 text, with a segment on each line."
            )
        if options.post_edits and not self.post_edit:
            raise InputError("Give the post-edited translations with -r.")
        return Input(AlignedFiles(files), None, options.pair, count_aligned(files))


def _open(file: TextFile, form: str, options: ReadOptions) -> Document:
    """Each reader is imported late, since a command needs only one."""
    match form:
        case "xlsx":
            from mtproof.corpus.documents.workbook import WorkbookFile

            return WorkbookFile(file, options)
        case "tmx" | "xliff":
            from mtproof.corpus.documents import tmx, xliff

            return (tmx.TmxFile if form == "tmx" else xliff.XliffFile)(file, options)
    from mtproof.corpus.documents import delimited, json_lines

    if form == "jsonl":
        return json_lines.JsonLinesFile(file, options)
    return delimited.DelimitedFile(file, options, tabs=form == "tsv")


def _check_same_sources(files: Sequence[TextFile], first: Document, second: Document) -> None:
    for number, rows in enumerate(zip_longest(first.rows(), second.rows()), 1):
        if not all(rows) or len({row.segment.source.strip() for row in rows}) > 1:
            raise InputError(
                f"Segment {number} of {files[0].name} is not that of {files[1].name}. "
                "The post-edited copy needs the same sources, in the same order."
            )
