"""What every catalogue shares: finding its locales and its source, and giving units."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from mtproof.corpus.unit import State, Unit
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.pairing import keys_are_sources, units_of
from mtproof.formats.catalogues.places import USUAL_SOURCE, Place, place_of
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import BOM, TextFile
from mtproof.support.errors import InputError
from mtproof.text.keys import keys_among
from mtproof.text.locales import LocalePair, agree, choose_pair

MOST_MEGABYTES = 100


def source_locale_in(options: ReadOptions) -> str:
    stated = options.pair.source if options.pair else options.source_locale
    named = options.source and place_of(options.source, USUAL_SOURCE).locale
    return stated or named or USUAL_SOURCE


def whole_text(file: TextFile) -> str:
    """Without its byte order mark, and with LF for every line end."""
    return "".join(file.decoded()).removeprefix(BOM).replace("\r\n", "\n").replace("\r", "\n")


def joined_surrogates(text: str) -> str:
    """An escape can spell an emoji only as two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


class CatalogueFile(ABC):
    """A file in the source's own locale has no pairs."""

    holds_source = False

    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        if options.post_edits:
            raise InputError(
                f"{file.name} has one translation of each segment. Give the MT's file as FILE, "
                "and its post-edited copy with -r."
            )
        self._file, self._options = file, options
        self._catalogues = self._read(file)
        self._source_locale = source_locale_in(options)
        self._place = place_of(Path(file.name), self._source_locale)
        self.sources = (options.source,) if options.source else self._place.sources
        self._by_pair = {pair: x for x in self._catalogues if (pair := self._pair_of(x))}
        self.pairs = list(self._by_pair)

    @classmethod
    @abstractmethod
    def parse(cls, file: TextFile) -> Sequence[Catalogue]:
        """One for each locale in the file. Its `encoding` is the user's, if they named one."""

    @property
    def pair(self) -> LocalePair:
        name, wanted = self._file.name, self._options.pair
        if not self.pairs:
            raise InputError(
                f"{name} is in the source's locale, {self._source_locale}. Give a translation, "
                "or name both locales with -l."
            )
        return choose_pair(name, self.pairs, wanted) or self.pairs[0]

    def units(self) -> Iterator[Unit]:
        units = [x for x in self.units_in(self.pair) if x.mt or x.state != State.UNTRANSLATABLE]
        if len(keys := keys_among([x.source for x in units])) > 1:
            warnings.warn(
                f"{self._file.name} has keys for sources, such as {min(keys)}, so those scores "
                "mean nothing. Give the catalogue of their texts with -s, and this one with -t.",
                stacklevel=1,
            )
        return iter(units)

    def units_in(self, pair: LocalePair) -> Iterator[Unit]:
        entries, sources = self._matched(self._by_pair[pair].entries, pair)
        return units_of(entries, sources, pair, self._file.name)

    def _matched(
        self, entries: Sequence[Entry], pair: LocalePair
    ) -> tuple[Sequence[Entry], Sequence[Entry]]:
        """The entries and their source's, under the keys that pair them."""
        if self.holds_source:
            return entries, ()
        if not self.sources and not all(x.source for x in entries):
            if not keys_are_sources([x for x in entries if not x.source]):
                raise InputError(
                    f"{self._file.name} has no source in {pair.source} beside it. Give that with "
                    "--source, or its locale with -l."
                )
            entries = [replace(x, source=x.source or {PLAIN: Text(x.key)}) for x in entries]
        keys, name = {x.key for x in entries}, Path(self._file.name).name
        sources = [
            entry
            for path, catalogue in zip(self.sources, self._source_catalogues, strict=True)
            for entry in catalogue.entries
            if entry.key in keys or not self._may_be_elsewhere(path, name)
        ]
        return entries, sources

    def _may_be_elsewhere(self, source: Path, name: str) -> bool:
        """Whether another file may translate that source's entries, as in Android's folders."""
        return not self._options.source and source.suffix == ".xml" and source.name != name

    @cached_property
    def _source_catalogues(self) -> list[Catalogue]:
        return [next(iter(self._read(TextFile.at(path))), Catalogue([])) for path in self.sources]

    def _pair_of(self, catalogue: Catalogue) -> LocalePair | None:
        wanted, name = self._options.pair, self._file.name
        target = self._locale_of(catalogue, self._place) or (wanted and wanted.target)
        if not target:
            raise InputError(
                f"{name} does not say which locale it is in. Name the pair, as in -l en-de."
            )
        if self._options.source and Path(name).exists() and self.sources[0].exists():
            if self.sources[0].samefile(name):
                return None
        elif self._place.is_source and target == self._place.locale:
            return None
        stated = catalogue.source_locale
        if not stated and not self.holds_source:
            stated = next((x.locale for x in self._source_catalogues if x.locale), None)
        source = stated or self._source_locale
        return LocalePair(source, target) if source != target else None

    def _locale_of(self, catalogue: Catalogue, place: Place) -> str | None:
        """An app finds a catalogue by its path, so that counts for more than a copied header."""
        stated, named = catalogue.locale, place.locale
        if not stated or not named:
            return stated or named
        if agree(stated, named):
            return max(stated, named, key=len)
        return named if place.is_plain else stated

    def _read(self, file: TextFile) -> Sequence[Catalogue]:
        with file.reading() as stream:
            content = stream.read(MOST_MEGABYTES * 10**6 + 1)
        if len(content) > MOST_MEGABYTES * 10**6:
            raise InputError(f"{file.name} holds over {MOST_MEGABYTES} MB. Split it.")
        return _parsed(type(self), file.name, content, self._options.encoding)


@lru_cache(maxsize=32)  # One source serves many locales.
def _parsed(
    reader: type[CatalogueFile], name: str, content: bytes, encoding: str | None
) -> Sequence[Catalogue]:
    file = TextFile(name, lambda: BytesIO(content))
    try:
        catalogues = reader.parse(file.encoded_in(encoding) if encoding else file)
    except RecursionError as error:
        raise file.error(1, "it is nested too deeply. Flatten it.") from error
    for entry in (entry for catalogue in catalogues for entry in catalogue.entries):
        for text, line, *_ in entry.forms.values():
            try:
                "".join((entry.key, text, *entry.notes)).encode()
            except UnicodeEncodeError as error:
                raise file.error(line or 1, "an escape is half of a character. Mend it.") from error
    return catalogues
