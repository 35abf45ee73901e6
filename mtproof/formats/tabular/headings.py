"""What a column's name says: its role, and its language."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from mtproof.text.locales import bare, locale_of

SOURCE, MT, POST_EDIT = "source", "MT", "post-edit"
_OF_TEXTS = {
    SOURCE: r"source|src|original",
    MT: r"mt|machine ?translat(?:ion|ed)|raw mt|target|tgt|trg|translation|hyp(?:othesis)?",
    POST_EDIT: r"pe|mtpe|post ?edit(?:ed|s)?(?: mt| translation| target)?|ref(?:erence)?",
}
_OF_OTHERS = {
    "id": r"(?:segment |seg |string |unit )?id|key",
    "notes": r"(?:developer |translator )?(?:notes?|comments?)|description",
    "context": r"context|msgctxt",
    "max_length": r"max(?:imum)? ?(?:len(?:gth)?|char(?:acter)?s)|(?:char(?:acter)?|length) limit",
    "scores": r"(?:human |da |esa |mqm |quality )?(?:scores?|ratings?)|human|da|esa|z mean",
    "spans": r"(?:human |mqm )?(?:errors|(?:error )?spans|annotations)|mqm",
    "severity": r"(?:error )?severity",
    "category": r"(?:error )?category|error type",
}
_CODE = re.compile(r"[a-z]{2,3}(?: [a-z]{4})?(?: [a-z]{2}| \d{3})?")
# These are also the codes of languages or regions.
_NOT_A_LOCALE = re.compile(r"id|no|nr|mt|ts|to|(?!id ).* id")
_WITHOUT_TWO_LETTERS = ("fil", "yue")


class Heading(NamedTuple):
    plain: str
    role: str | None = None
    locale: str | None = None
    inner: str | None = None
    """Of a nested key, its last part as a locale, even one like `id` that may mean other things."""

    @property
    def language(self) -> str | None:
        """Three bare letters, as in `translation.url`, are more likely a word."""
        return self.locale or (self.inner if len(self.inner or "") != 3 else None)


def heading(name: str) -> Heading:
    """Of `Target (de-DE)`, `Portuguese (Brazil)`, `Notes`, or the nested key `translation.de`."""
    return _heading(name[:200])


@lru_cache(maxsize=4096)
def _heading(name: str) -> Heading:
    plain = _plain(name)
    if "." in name.strip(". ") and " " not in name:
        outer, _, last = name.strip(".").rpartition(".")
        words, holder = _plain(last).split(), _plain(outer.rpartition(".")[2])
        if holder in ("translation", "translations") and (inner := locale_of(last)):
            return Heading(plain, None, _locale(words), inner)
        has_role = words[1:] and any(re.fullmatch(x, holder) for x in _OF_TEXTS.values())
        if not has_role and (own := _locale(words)):
            return Heading(plain, None, own, own)
    for role, names in _OF_TEXTS.items():
        pattern = rf"(?:{names})(?: ?(?:text|segment|sentence|string|output))?(?: (.+))?"
        match = re.fullmatch(pattern, plain)
        if match and (not match[1] or _locale(match[1].split())):
            return Heading(plain, role, match[1] and _locale(match[1].split()))
    other = next((role for role, names in _OF_OTHERS.items() if re.fullmatch(names, plain)), None)
    return Heading(plain, other, _locale(plain.split()))


def _plain(name: str) -> str:
    return " ".join(re.sub(r"[-_()\[\]:.,\"\ufeff]", " ", name).lower().split())


def _locale(words: list[str]) -> str | None:
    if len(words) > 1 and words[-1] in ("mt", "pe") and words != ["es", "pe"]:
        words = words[:-1]  # Not Malta or Peru
    if _NOT_A_LOCALE.fullmatch(name := " ".join(words)):
        return None
    if _CODE.fullmatch(name) and (len(name) != 3 or name in _WITHOUT_TWO_LETTERS):
        locale = locale_of("-".join(words))
        if locale and (len(bare(locale)) == 2 or bare(locale) in _WITHOUT_TWO_LETTERS):
            return locale
    languages, varieties = _english_names()
    for cut in (3, 2, 1):
        if not (language := languages.get(" ".join(words[:cut]))):
            continue
        rest = words[cut:]
        if rest[:1] == [language]:  # German (de-DE)
            return _locale(rest)
        for parts in ([" ".join(rest)], [*rest[:1], " ".join(rest[1:])]):  # Traditional, Taiwan
            codes = [varieties.get(part) for part in parts if part]
            if all(codes):
                return locale_of("-".join([language, *filter(None, codes)]))
    return None


@cache
def _english_names() -> tuple[dict[str, str], dict[str, str]]:
    """The codes of languages, and of scripts and regions."""
    from babel import Locale

    english = Locale("en")
    languages = {
        _plain(name): code.replace("_", "-")
        for code, name in english.languages.items()
        if len(code.partition("_")[0]) == 2 or code in _WITHOUT_TWO_LETTERS
    }
    codes = {**english.territories, **english.scripts}
    varieties = {_plain(x): code for code, name in codes.items() for x in (code, name)}
    return languages, varieties | {"uk": "GB", "usa": "US", "prc": "CN", "hong kong": "HK"}
