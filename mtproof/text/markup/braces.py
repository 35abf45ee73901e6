"""Variables in braces: of Python, .NET, Java, ICU, Ruby, i18next, Jinja, Mustache and ERB."""

import re
from collections.abc import Iterator
from itertools import count

from mtproof.text.markup.pieces import COUNT, Kind, Piece, variable

_TEMPLATE = re.compile(
    r"\{\{\{?(?P<value>[^{}]{1,200}+)\}\}\}?|\{%(?P<statement>[^{}]{1,200})%\}"
    r"|\$t\((?P<nested>[^(),]{1,200}+)(?:,[^()]{0,200})?\)|<%[=-]?(?P<embedded>[^<>%]{1,200})%>"
)
_FIELD = re.compile(
    r"(?P<sigil>[$%#]?)\{\s{0,9}(?P<name>[\w.\[\]-]{0,100}+)\s{0,9}"
    r"(?:(?P<format>[:!][^{}]{1,40})|,\s{0,9}(?P<type>[\w-]{1,20})\s{0,9}(?:[,:][^{}]{0,100})?)?\}"
)
_ICU_TYPES = re.compile(r"number|date|time|spellout|ordinal|duration|choice|list|-?[0-9]+")
_DATE = re.compile("yy|MM|dd|HH|mm|%[a-zA-Z]")


def templates(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _TEMPLATE.finditer(text):
        if match["nested"]:
            yield variable(match.span(), f"$t({match['nested'].strip()})", match["nested"])
        elif match["statement"]:
            yield Piece(Kind.LONE_TAG, *match.span(), "".join(match[0].split()))
        elif match["embedded"]:
            yield variable(match.span(), "".join(match[0].split()), match["embedded"])
        else:  # What follows a comma is i18next's format, which each language may choose.
            value = "".join(match["value"].partition(",")[0].split())
            unescaped = "&" * (match[0].startswith("{{{") and match[0].endswith("}}}"))
            yield variable(match.span(), f"{{{{{unescaped}{value}}}}}", value.partition("|")[0])


def fields(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    places = count()
    for match in _FIELD.finditer(text):
        name, kind, form = match["name"] or str(next(places)), match["type"], match["format"] or ""
        detail = f",{kind}" if kind and not _ICU_TYPES.fullmatch(kind) else ""
        detail += "" if _DATE.search(form) else form
        # In ICU, Python and .NET the sign before a brace is text, as in ${price} or #{rank}.
        sigil = "" if hints & {"icu", "brace"} else match["sigil"]
        span = match.end("sigil") - len(sigil), match.end()
        piece = variable(span, f"{sigil}{{{name}{detail}}}", name)
        yield piece._replace(shown=COUNT) if kind == "number" else piece
