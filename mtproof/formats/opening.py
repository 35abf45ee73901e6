"""Opening a user's segments, whether in one file or in line-aligned ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import Additions, Document, ReadOptions, Writable, suffix_of
from mtproof.formats.lines import TextFile, count_aligned, open_all
from mtproof.formats.names import is_plain
from mtproof.formats.table import FORMATS, Format, format_in, format_of
from mtproof.formats.tabular import judgements
from mtproof.formats.tabular.base import Table
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, choose_pair


class AlignedFiles:
    """The source, the MT and perhaps what people made of it, with a segment on each line."""

    def __init__(self, files: Sequence[TextFile]) -> None:
        self.files = files

    def units(self) -> Iterator[Unit]:
        kind = judgements.kind_of(self.files[2]) if self.files[2:] else None
        for number, (source, mt, *third) in enumerate(zip(*self.files, strict=True), 1):
            if kind not in ("scores", "spans"):
                yield Unit(number, Segment(source, mt, "".join(third)), line=number)
                continue
            cells = (third[0], "") if kind == "scores" else ("", third[0])
            try:
                yield judgements.rated(Unit(number, Segment(source, mt), line=number), *cells)
            except ValueError as error:
                raise self.files[2].error(number, str(error)) from error


@dataclass(frozen=True)
class Input:
    """Checked from end to end, and readable any number of times."""

    name: str
    document: Document | AlignedFiles
    format: Format | None
    """None for line-aligned files."""
    pair: LocalePair | None
    count: int
    post_edited: Document | None = None
    copy_keeps_mt: bool = False
    """Whether the post-edited copy has the post-edit beside the MT, and not in its place."""

    def units(self) -> Iterator[Unit]:
        for unit in self._with_post_edits():
            own = unit.locales  # A memory's unit may run the other way.
            is_reversed = own and self.pair and not own.agrees_with(self.pair)
            yield replace(unit, locales=own if is_reversed else self.pair, file=self.name)

    def _with_post_edits(self) -> Iterator[Unit]:
        if not self.post_edited:
            yield from self.document.units()
            return
        for unit, edited in zip(self.document.units(), self.post_edited.units(), strict=True):
            text = edited.segment.reference if self.copy_keeps_mt else edited.mt
            yield replace(unit, segment=replace(unit.segment, reference=text))

    @property
    def writes_back(self) -> bool:
        return isinstance(self.document, Writable)

    def is_written_back_to(self, output: Path) -> bool:
        return bool(self.format and self.writes_back and format_of(output) == self.format.name)

    def check_output(self, output: Path) -> None:
        """Before any work, a format may refuse a name, as a workbook with macros refuses .xlsx."""
        if check := getattr(self.document, "check_output", None):
            check(output)

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        assert isinstance(self.document, Writable)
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

    def reading(self, **options: Any) -> Self:
        """With more of the `ReadOptions`."""
        return replace(self, options=replace(self.options, **options))

    def open(self, preferred: LocalePair | None = None) -> Input:
        """`preferred` is the pair to read if the file names several, and the user none."""
        if bool(self.file) == bool(self.source or self.mt) or bool(self.source) != bool(self.mt):
            raise InputError("Give either one FILE, or the source with -s and its MT with -t.")
        if self.source and self.mt and self._names_catalogues(self.mt):
            keyed = replace(self.options, source=self.source)
            return Location(self.mt, None, None, self.post_edit, self.format, keyed).open(preferred)
        given = self._open_reviews() if self.options.post_edits else None
        given = given or (
            self._open_file(self.file, preferred) if self.file else self._open_lines()
        )
        if self.options.post_edits and not any(x.is_rated or _is_edited(x) for x in given.units()):
            raise InputError(
                f"No post-edit in {self.paths[-1]} differs from its MT. Check the file."
            )
        return given

    def _format(self, file: TextFile, path: Path) -> Format | None:
        named = FORMATS.get((self.format or "").lower())
        return named if self.format else format_in(file, path, self.options)

    def _names_catalogues(self, mt: Path) -> bool:
        """Whether -s and -t are paired by key, and not by line."""
        keyed = self.reading(source=self.source)
        form = keyed._format(TextFile.at(mt), mt) if mt.is_file() else None
        return bool(form and form.is_catalogue)

    def _open_file(self, path: Path, preferred: LocalePair | None) -> Input:
        files, options = open_all(self.paths), self.options
        form = self._format(files[0], path)
        if not form:
            raise InputError(
                f"The format of {files[0].name} is not known. End its name as one of these does, "
                f"or give one with --format: {', '.join(FORMATS)}."
            )
        if self.post_edit:
            options = replace(options, post_edits=False)
        if preferred and form.name in ("tmx", "xliff"):
            options = replace(options, pair=options.pair or preferred)
        document = form.open(files[0], options)
        pair = choose_pair(files[0].name, filter(None, [document.pair]), options.pair)
        if pair and options.pair:
            pair = pair.refined_by(options.pair)
        count = (
            document.count() if isinstance(document, Table) else sum(1 for _ in document.units())
        )
        given = Input(files[0].name, document, form, pair, count)
        if not self.post_edit:
            return given
        if form.is_catalogue:  # The copy may lie anywhere, and has the same source.
            source = next(reversed(getattr(document, "sources", ())), None)
            options = replace(options, pair=pair, source=source)
        else:
            form = FORMATS[format_of(self.post_edit) or form.name]
        try:
            edited = form.open(files[1], replace(options, post_edits=True))
            keeps_mt = not any(unit.is_rated for unit in edited.units())
        except InputError:
            keeps_mt = False
        if not keeps_mt:
            edited = form.open(files[1], options)
        _check_same_sources(files, document, edited)
        return replace(given, post_edited=edited, copy_keeps_mt=keeps_mt)

    def _open_reviews(self) -> Input | None:
        """Where the post-edits are those that review pages saved, whatever the file's name."""
        from mtproof.formats.review import LINES, ReviewFile, open_reviews

        if not (path := self.post_edit or self.file) or not (file := open_reviews(path)):
            return None
        if not self.post_edit:
            reviews = ReviewFile(file, self.options)
            count = sum(1 for _ in reviews.units())
            return Input(file.name, reviews, FORMATS["review"], reviews.pair, count)
        given = replace(self, post_edit=None).reading(post_edits=False).open()
        reviews = ReviewFile(file, replace(self.options, pair=given.pair))
        reviews.align_with(list(given.units()), given.name, getattr(given.format, "name", LINES))
        return replace(given, pair=reviews.pair, post_edited=reviews, copy_keeps_mt=True)

    def _open_lines(self) -> Input:
        options = self.options
        files = [file.encoded_in(options.encoding) for file in open_lines(self.paths)]
        if options.columns or options.sheet or options.header is not None or self.format:
            raise InputError(
                "--columns, --header, --sheet and --format describe a FILE. "
                "-s and -t are text, with a segment on each line."
            )
        if options.post_edits and not self.post_edit:
            raise InputError("Give the post-edited translations with -r.")
        return Input(files[1].name, AlignedFiles(files), None, options.pair, count_aligned(files))


def open_lines(paths: Sequence[Path]) -> list[TextFile]:
    """Text with a segment on each line. The lines of another format would be its markup."""
    for path in paths:
        if not is_plain(path) and format_of(path) != "tsv":
            raise InputError(
                f"{path} is a {suffix_of(path)} file, but text with a segment on each line is "
                "needed here. Give a table, XLIFF or catalogue as FILE, or end the name in .txt."
            )
    return open_all(paths)


def _is_edited(unit: Unit) -> bool:
    return unit.segment.reference.strip() not in ("", unit.mt.strip())


def _check_same_sources(files: Sequence[TextFile], first: Document, second: Document) -> None:
    for number, units in enumerate(zip_longest(first.units(), second.units()), 1):
        if not all(units) or len({unit.source.strip() for unit in units}) > 1:
            raise InputError(
                f"Segment {number} of {files[0].name} is not that of {files[1].name}. "
                "The post-edited copy needs the same sources, in the same order."
            )
