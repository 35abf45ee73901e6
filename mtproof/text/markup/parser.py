"""Parsing a text's markup. Every pattern is bounded, so time grows in line with the text."""

import re
from functools import lru_cache
from typing import NamedTuple

from mtproof.text.markup import addresses, braces, fluent, icu, markdown, printf, sigils, tags
from mtproof.text.markup.pieces import TAGS, BrokenError, Choice, Kind, Piece, Syntax, around

HINTS = frozenset({"printf", "brace", "icu", "i18next", "fluent", "ruby", "qt"})
"""What a file may say of its placeholders. Any hint turns off the guessing of `:name` and such."""

# Of two pieces that start at one place, the earlier syntax wins.
SYNTAXES = (
    Syntax("html", ("<",), tags.html_tags),
    Syntax("angled", ("<",), sigils.angled_names),
    Syntax("phrase", ("}", "{"), tags.phrase_tags),
    Syntax("shortcode", ("]",), tags.shortcodes),
    Syntax("entity", ("&",), tags.entities),
    Syntax("escape", ("\\n", "\\t"), tags.escapes),
    Syntax("url", ("://", "www.", "WWW."), addresses.urls),
    Syntax("e-mail", ("@",), addresses.e_mail),
    Syntax("domain", addresses.DOMAINS, addresses.domains),
    Syntax("enclosed", ("%", "$", "[", "__", "*|", "#", "\\("), sigils.enclosed_names),
    Syntax("markdown", ("](", "**", "__", "~~", "`"), markdown.marks),
    Syntax("template", ("{{", "{%", "$t(", "<%"), braces.templates),
    Syntax("fluent", ("{",), fluent.placeables),
    Syntax("brace", ("{",), braces.fields),
    Syntax("strftime", ("%",), printf.date_formats),
    Syntax("printf", ("%",), printf.directives),
    Syntax("qt", ("%",), printf.qt_arguments),
    Syntax("sigil", ("%", "$", "@", ":", " !"), sigils.prefixed_names),
)
_SIGNS = tuple(dict.fromkeys(sign for x in SYNTAXES for sign in x.signs))
_ANY_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
# Joiners stay, since Persian and Indic spelling needs them.
_INVISIBLE = re.compile(
    "[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff]"
)
_LONGEST_KEPT = 2_000


class Markup(NamedTuple):
    text: str
    pieces: tuple[Piece, ...] = ()
    """In order, and apart."""
    inner: tuple[Piece, ...] = ()
    """The variables and addresses inside tags."""
    choices: tuple[Choice, ...] = ()
    fault: tuple[str, int] | None = None
    """Why its choices do not parse, and where."""


def parse(text: str, hints: frozenset[str] = frozenset()) -> Markup:
    if not _ANY_SIGN.search(text) and not _INVISIBLE.search(text):
        return Markup(text)
    return (_parse if len(text) > _LONGEST_KEPT else _remembered)(text, hints)


def _parse(text: str, hints: frozenset[str]) -> Markup:
    choices, found, fault = list[Choice](), list[Piece](), None
    try:
        if "{" in text:
            choices, found = fluent.choices(text) or icu.choices(text) or (choices, found)
    except BrokenError as error:
        fault = error.args
    found += (piece for choice in choices for piece in around(choice))
    rest = _without(text, found)
    for syntax in _announced_by(tuple([sign for sign in _SIGNS if sign in rest])):
        found += [Piece(*x[:-1], syntax.name) for x in syntax.find(rest, hints)]
    found += (Piece(Kind.CHARACTER, *match.span()) for match in _INVISIBLE.finditer(rest))
    pieces, inner = list[Piece](), list[Piece]()
    for piece in sorted(found, key=lambda piece: piece.start):
        if not pieces or piece.start >= pieces[-1].end:
            pieces.append(piece)
        elif _belongs_inside(piece, pieces[-1]) and (not inner or piece.start >= inner[-1].end):
            inner.append(piece)
    return Markup(text, tuple(pieces), tuple(inner), tuple(choices), fault)


_remembered = lru_cache(2**10)(_parse)


@lru_cache(2**10)
def _announced_by(signs: tuple[str, ...]) -> list[Syntax]:
    return [x for x in SYNTAXES if not set(x.signs).isdisjoint(signs)]


def _belongs_inside(piece: Piece, outer: Piece) -> bool:
    may_hold = outer.kind in (*TAGS, Kind.CODE) and outer.syntax != "phrase"
    return may_hold and piece.kind in (Kind.VARIABLE, Kind.ADDRESS) and not piece.doubtful


def _without(text: str, pieces: list[Piece]) -> str:
    """Blanks in their place, so that the braces of a branch are not taken for a variable's."""
    if not pieces:
        return text
    characters = list(text)
    for piece in pieces:
        characters[piece.start : piece.end] = " " * (piece.end - piece.start)
    return "".join(characters)
