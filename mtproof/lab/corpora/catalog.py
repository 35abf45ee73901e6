"""The named corpora of a project, read as segments whatever their format."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from itertools import chain, islice
from pathlib import Path

from mtproof.corpus.segment import Segment
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import TextFile, read_aligned
from mtproof.formats.table import FORMATS
from mtproof.formats.tabular.base import Table
from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.corpora.qe_layout import read_qe
from mtproof.lab.corpora.sgml import read_sgml
from mtproof.lab.corpora.spec import CorpusSpec
from mtproof.support.errors import InputError
from mtproof.support.processes import map_on_cores
from mtproof.support.settings import parse, read_yaml
from mtproof.support.streams import chunks
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import detokenize, split_words

TEXTS = ("source", "mt", "reference")


class Catalog:
    """The corpora that `corpora.yaml` in a data folder describes."""

    def __init__(self, folder: Path = Path("data")) -> None:
        self.data = DataFolder(folder)
        self.listing = folder / "corpora.yaml"
        self.specs = parse(dict[str, CorpusSpec], read_yaml(self.listing), self.listing)

    def spec(self, name: str, pair: LanguagePair | None = None) -> CorpusSpec:
        """The corpus's entry, which must be in `pair`'s languages, in either direction."""
        if name not in self.specs:
            close = get_close_matches(name, self.specs, n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Describe it there."
            raise InputError(f"{self.listing} has no corpus named {name}. {remedy}")
        spec = self.specs[name]
        if pair and set(pair) != set(spec.pair):
            raise InputError(f"The corpus {name} is {spec.pair}, but the project is {pair}.")
        return spec

    def read(self, name: str) -> Iterator[Segment]:
        """The segments as they are stored."""
        spec = self.spec(name)
        for number, row in self._numbered_rows(spec):
            count = min(spec.systems_per_source or len(row), len(row))
            yield from (
                row[(number + turn * len(row) // count) % len(row)] for turn in range(count)
            )

    def read_systems(self, name: str) -> dict[str, list[Segment]]:
        """Every row as each system translated it, by the name of the system's file."""
        spec = self.spec(name)
        files = self._all(spec, spec.mt) if spec.format == "lines" else []
        names = [Path(file.name).name for file in files] or [name]
        if len(set(names)) < len(names):  # Such as a/output.txt and b/output.txt
            names = [f"{number}-{file}" for number, file in enumerate(names, 1)]
        rows = [row for _, row in self._numbered_rows(spec)]
        return {file: [row[index] for row in rows] for index, file in enumerate(names)}

    def read_tokenized(self, name: str, pair: LanguagePair) -> Iterator[Segment]:
        """The segments from `pair`'s source to its target, with spaces between their words."""
        spec = self.spec(name, pair)
        tokenize = partial(_tokenized, spec, pair)
        return chain.from_iterable(map_on_cores(tokenize, chunks(self.read(name))))

    def _numbered_rows(self, spec: CorpusSpec) -> Iterator[tuple[int, list[Segment]]]:
        first, last = spec.rows or (1, None)
        try:
            for number, row in islice(enumerate(self._rows(spec)), first - 1, last):
                yield number, list(map(_unescaped, row)) if spec.unescape else row
        except InputError as error:
            if not spec.help:
                raise
            raise InputError(f"{error}\n{spec.help}") from error

    def _rows(self, spec: CorpusSpec) -> Iterator[list[Segment]]:
        """Each row's segments: several where several systems translated it."""
        if spec.format == "lines":
            return self._read_lines(spec)
        match spec.format:
            case "sgml":
                segments = read_sgml(self._one(spec, spec.source), self._one(spec, spec.reference))
            case "tsv" | "jsonl":
                segments = _read_table(self._one(spec, spec.file), spec)
            case "tmx":
                segments = _read_tmx(self._one(spec, spec.file), spec)
            case "qe":
                tokenized = set(spec.tokenized) == set(spec.pair)
                segments = read_qe(
                    str(spec.file), lambda name: self.data.find(name, spec.archive), tokenized
                )
        return ([segment] for segment in segments)

    def _read_lines(self, spec: CorpusSpec) -> Iterator[list[Segment]]:
        sources, references = self._all(spec, spec.source), self._all(spec, spec.reference)
        systems = self._all(spec, spec.mt) if spec.mt else []
        if len(sources) != len(references):
            raise InputError(
                f"{spec.source} matches {len(sources)} files but {spec.reference} matches "
                f"{len(references)}. They pair up in sorted order, so they must be as many."
            )
        for files in zip(sources, references, strict=True):
            for source, reference, *mts in read_aligned([*files, *systems]):
                yield [Segment(source, mt, reference) for mt in mts or [""]]

    def _all(self, spec: CorpusSpec, pattern: object) -> list[TextFile]:
        files = self.data.find(str(pattern), spec.archive)
        if not files:
            place = spec.archive or f"{self.data.folder} or its sources.yaml"
            raise InputError(f"There is no {pattern} in {place}. Check {self.listing}.")
        return files

    def _one(self, spec: CorpusSpec, pattern: object) -> TextFile:
        first, *others = self._all(spec, pattern)
        if others:
            raise InputError(f"{pattern} matches several files. Name one in {self.listing}.")
        return first


def _read_table(file: TextFile, spec: CorpusSpec) -> Iterator[Segment]:
    columns = {text: str(x) for text in TEXTS if (x := getattr(spec, text)) is not None}
    options = ReadOptions(columns=[*columns.values()], many=True, corpus=True)
    table = FORMATS[spec.format].open(file, options)
    assert isinstance(table, Table)
    for cells in table.texts():
        texts = dict(zip(columns, cells, strict=True))
        yield Segment(texts["source"], texts.get("mt", ""), texts.get("reference", ""))


def _read_tmx(file: TextFile, spec: CorpusSpec) -> Iterator[Segment]:
    try:
        document = FORMATS["tmx"].open(file, ReadOptions(spec.locales))
    except InputError as error:
        raise InputError(
            re.sub(r"with -l\b", "as its `pair` in corpora.yaml", str(error))
        ) from error
    return (Segment(unit.source, reference=unit.mt) for unit in document.units())


def _unescaped(segment: Segment) -> Segment:
    source, mt, reference = (html.unescape(getattr(segment, text)) for text in TEXTS)
    return replace(segment, source=source, mt=mt, reference=reference)


def _tokenized(spec: CorpusSpec, pair: LanguagePair, segments: list[Segment]) -> list[Segment]:
    def spaced(text: str, language: str) -> str:
        if not text:
            return text
        if spec.retokenize:
            text = detokenize(text.split(), language)
        tokenized = language in spec.tokenized and not spec.retokenize
        return " ".join(split_words(text, language, tokenized))

    if spec.pair != pair:
        segments = [Segment(segment.reference, reference=segment.source) for segment in segments]
    return [
        replace(
            segment,
            source=spaced(segment.source, pair.source),
            mt=spaced(segment.mt, pair.target),
            reference=spaced(segment.reference, pair.target),
        )
        for segment in segments
    ]
