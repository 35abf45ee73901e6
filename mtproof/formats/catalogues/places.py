"""What a catalogue's path says: its locale, and where its source is."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import localedata

from mtproof.formats.document import suffix_of
from mtproof.text.locales import bare, in_full, locale_of

USUAL_SOURCE = "en"
_CODE = re.compile(r"([a-z]{2,3})((?:[-_](?:[a-z]{4}|[a-z]{2}|\d{3})){0,2})(?:@(\w+))?", re.I)
_ANDROID = re.compile(r"values(?:-m[cn]c\d+)*-(?:b\+([\w+]+)|([a-z]{2,3})(?:-r(\w{2,3}))?)(?:-.*)?")
_SCRIPTS = {"latin": "-Latn", "cyrillic": "-Cyrl"}
# Bundles whose source has no locale in its name. Others, such as tsconfig.es.json, only look so.
_BUNDLE = re.compile(r".*_\.properties|.*(messages|strings|nls|translations?)\.\.json", re.I)
_MOST_FOLDERS_UP = 4


class Place(NamedTuple):
    locale: str | None = None
    sources: tuple[Path, ...] = ()
    """Those that exist. A later one's entries overrule an earlier one's."""
    is_source: bool = False
    is_plain: bool = False
    """Whether the locale is the whole name of the file or its folder, and so hardly chance."""


class _Slot(NamedTuple):
    """A part of a path that reads as a locale."""

    locale: str
    part: int
    before: str
    after: str
    default: str | None = None
    """The part's name in the source that has no locale."""


@cache
def locale_in(name: str) -> str | None:
    """Stricter than a language tag, since `app`, `nav` and `res` are codes of languages too."""
    match = _CODE.fullmatch(name)
    if not match or (len(match[1]) == 3 and not localedata.exists(match[1].lower())):
        return None
    return locale_of(match[1] + _SCRIPTS.get(match[3], "") + match[2])


def place_of(path: Path, source_locale: str) -> Place:
    path = Path(os.path.abspath(path))
    slots = list(_slots(path))
    places = [_place(path, slot, slots, source_locale) for slot in slots]
    # A name can read in several ways, as locales/de/sign_in.json does. The source decides.
    near = [x for x, slot in zip(places, slots, strict=True) if x.is_plain or slot.part == -1]
    ranked = (
        *(x for x in places if x.sources and not x.is_source),
        *(x for x in near if x.is_source),
        *near,
        *(x for x in places if x.is_source),
    )
    return next(iter(ranked), Place())


def translations_of(source: Path, source_locale: str) -> list[Path]:
    source = Path(os.path.abspath(source))
    if (own := place_of(source, source_locale)).locale and not own.is_source:
        return []
    nearby = {*source.parent.glob(f"*{source.suffix}")}
    for folder in source.parents[:_MOST_FOLDERS_UP]:
        if folder.name.lower() in ("values", "base", "base.lproj") or locale_in(folder.stem):
            inner = source.parent.relative_to(folder)
            nearby.update(folder.parent.glob(str("*" / inner / f"*{source.suffix}")))
    return [
        _shown(x) for x in sorted(nearby) if _shown(source) in place_of(x, source_locale).sources
    ]


def _slots(path: Path) -> Iterator[_Slot]:
    """The likeliest first."""
    folder, suffix = path.parent.name, suffix_of(path)
    if suffix == ".xml" and re.match("values(-|$)", folder):
        match = _ANDROID.fullmatch(folder)
        code = match and "-".join(filter(None, match.groups())).replace("+", "-")
        if locale := code and locale_in(code):
            yield _Slot(locale, -2, "values-", "", "values")
        return
    stem = path.name[: path.name.lower().rfind(suffix)]
    ending = path.name[len(stem) :]
    if locale := locale_in(stem):
        yield _Slot(locale, -1, "", ending)
    for part, parent in enumerate(path.parents[:_MOST_FOLDERS_UP], 2):
        code = parent.name.removesuffix(".lproj")
        if locale := locale_in(code):
            after = parent.name[len(code) :]
            default = f"Base{after}" if after else "base" if suffix == ".xml" else None
            yield _Slot(locale, -part, "", after, default)
    for mark in re.finditer("[-_.]", stem):
        before = stem[: mark.end()]
        if locale := locale_in(stem[mark.end() :]):
            default = before[:-1] + ending if _BUNDLE.fullmatch(before + suffix) else None
            yield _Slot(locale, -1, before, ending, default)


def _place(path: Path, slot: _Slot, slots: list[_Slot], source_locale: str) -> Place:
    def renamed(names: dict[int, str]) -> Path:
        return Path(*(names.get(i, x) for i, x in enumerate(path.parts, -len(path.parts))))

    # The locale may stand twice, as in locales/de/models.de.yml.
    twice = [x for x in slots if x.locale == slot.locale]
    spelt = (
        renamed({x.part: x.before + code + x.after for x in changed})
        for code in _spellings(source_locale)
        for changed in ([slot], twice)
    )
    named = next(filter(Path.is_file, spelt), None)
    default = renamed({slot.part: slot.default}) if slot.default else None
    sources = [x for x in (default, named) if x and x.is_file()]
    if default and slot.default == "values":  # Android merges all the files of a folder.
        sources = [*sorted(set(default.parent.glob("*.xml")) - {default}), *sources]
    is_plain = slot.default == "values" or (not slot.before and slot.part >= -2)
    is_plain |= slot.part == -3 and path.parent.name == "LC_MESSAGES"
    is_source = slot.locale == source_locale or bool(named and named.samefile(path))
    return Place(slot.locale, tuple(map(_shown, sources)), is_source, is_plain)


@cache
def _spellings(locale: str) -> tuple[str, ...]:
    language, full = bare(locale), in_full(locale)
    tags = [locale, language, f"{language}-{full.territory}", f"{language}-{full.script}"]
    tags += ["en-GB"] * (language == "en")
    tags = [x for tag in tags for x in (tag, tag.replace("-", "_"))]
    return tuple(dict.fromkeys(x for tag in tags for x in (tag, tag.lower(), tag.upper())))


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
