"""Finding the catalogues among files and folders, and reading each into units."""

import os
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.formats.catalogues.base import CatalogueFile, source_locale_in
from mtproof.formats.catalogues.notes import obeying_notes
from mtproof.formats.catalogues.places import place_of, translations_of
from mtproof.formats.document import ReadOptions, suffix_of
from mtproof.formats.lines import TextFile
from mtproof.formats.opening import Location
from mtproof.formats.table import FORMATS, format_in, format_of
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, agree

_NAME_THEIR_LOCALES = ("xcstrings", "xliff", "tmx")
_OTHERS_FOLDERS = re.compile(
    r"\..*|node_modules|bower_components|site-packages|vendor|Pods|Carthage|DerivedData|"
    r"build|dist|target|__pycache__"
)
_OTHER_FILES = re.compile(
    r"(package(-lock)?|composer|[tj]sconfig(\..*)?|\..*)\.json|AndroidManifest\.xml|pubspec\.yaml"
)
_OF_TRANSLATIONS = re.compile(r"_?locales?|i18n|l10n|intl|lang(uage)?s?|translations|.*\.lproj")


class Candidate(NamedTuple):
    path: Path
    is_named: bool
    """Whether the user asked for this very file. If not, it may be no catalogue."""
    is_at_top: bool = False
    """Whether it lies directly in a folder that the user asked for."""


@dataclass(frozen=True)
class Inputs:
    options: ReadOptions
    root: Path
    exclude: Sequence[str]

    def candidates(self, paths: Sequence[Path], changed: bool) -> list[Candidate]:
        """A source stands for its translations if it has `changed`, or nothing else is named."""
        files = [x for x in paths if not x.is_dir() and not _OTHER_FILES.fullmatch(x.name)]
        locale = source_locale_in(self.options)
        found = {x: translations_of(x, locale) for x in files if x.is_file() and format_of(x)}
        named = [x for x in files if not found.get(x)]
        folders = [x for x in paths if x.is_dir()]
        every = [Candidate(x, not changed or not x.exists()) for x in named]
        if changed or not (named or folders):
            every += (Candidate(x, False) for each in found.values() for x in each)
        every += (Candidate(x, False, x.parent == top) for top in folders for x in self._walk(top))
        wanted = (x for x in every if x.is_named or self._is_translation(x))
        unique: dict[str, Candidate] = {}
        for candidate in wanted:
            unique.setdefault(os.path.realpath(candidate.path), candidate)
        return list(unique.values())

    def read(self, candidate: Candidate) -> list[list[Unit]]:
        """The units of each locale in the file."""
        path = candidate.path
        file = TextFile.at(path) if path.is_file() else None
        form = format_in(file, path, self.options) if file else None
        if not file or not form or not form.is_catalogue:
            return self._read_bilingual(candidate)
        catalogue = form.open(file, self.options)
        assert isinstance(catalogue, CatalogueFile)
        pairs = list(filter(self._is_wanted, catalogue.pairs))
        if candidate.is_named and catalogue.pairs and not pairs:
            pairs = [catalogue.pair]  # It refuses, and says which pairs the file holds.
        return [list(catalogue.units_in(pair)) for pair in pairs]

    def _read_bilingual(self, candidate: Candidate) -> list[list[Unit]]:
        path, options = candidate.path, self.options
        if not candidate.is_named:
            if format_of(path) not in _NAME_THEIR_LOCALES:
                return []
            with suppress(InputError):
                own = Location(path, options=replace(options, pair=None)).open().pair
                if own and not self._is_wanted(own):
                    return []
        given = Location(path, options=options).open()
        units = list(map(obeying_notes, given.units()))
        if not given.pair and any(unit.mt for unit in units):
            raise InputError(f"{path} does not say its locales. Name them, as in -l en-de.")
        return [units] if given.pair else []

    def _is_wanted(self, pair: LocalePair) -> bool:
        return not self.options.pair or pair.agrees_with(self.options.pair)

    def _is_translation(self, candidate: Candidate) -> bool:
        """By its path alone, since a file of another kind need not even parse."""
        path, name = candidate.path, format_of(candidate.path)
        pair, source = self.options.pair, self.options.source
        if not name or _OTHER_FILES.fullmatch(path.name) or self._is_excluded(path):
            return False
        if name in _NAME_THEIR_LOCALES:
            return True
        if not FORMATS[name].is_catalogue and suffix_of(path) != ".json":
            return False
        place = place_of(path, source_locale_in(self.options))
        if pair and place.locale and place.is_plain and not agree(place.locale, pair.target):
            return False
        if name == "po":
            return True
        if not place.locale or place.is_source:
            return False
        if source or place.sources:
            return not source or suffix_of(source) == suffix_of(path)
        if name == "android":
            return path.parent.name.startswith("values-")
        # Without a source, it may be data/id.json or templates/sa.yaml.
        folders = (x.name.lower() for x in path.absolute().parents[:3])
        if name == "arb" or any(map(_OF_TRANSLATIONS.fullmatch, folders)):
            return True
        if place.is_plain and not candidate.is_at_top:
            warnings.warn(f"Skipped {path}, which has no source beside it.", stacklevel=2)
        return place.is_plain and candidate.is_at_top

    def _is_excluded(self, path: Path) -> bool:
        own = Path(os.path.relpath(path, self.root))
        names = (*own.parts, *(x.as_posix() for x in (own, *own.parents)))
        return any(fnmatch(name, x.strip("/")) for name in names for x in self.exclude)

    def _walk(self, top: Path) -> Iterator[Path]:
        for folder, folders, files in os.walk(top, onerror=_refuse):
            folders[:] = sorted(x for x in folders if self._is_own(Path(folder, x)))
            yield from (Path(folder, name) for name in sorted(files))

    def _is_own(self, folder: Path) -> bool:
        is_environment = any((folder / x).exists() for x in ("pyvenv.cfg", "conda-meta"))
        return not (
            _OTHERS_FOLDERS.fullmatch(folder.name) or is_environment or self._is_excluded(folder)
        )


def _refuse(error: OSError) -> None:
    raise error
