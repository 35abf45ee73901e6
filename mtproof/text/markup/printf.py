"""What starts with a percent sign: printf in its dialects, strftime, and Qt's arguments."""

import re
from collections.abc import Iterator
from itertools import count

from mtproof.text.markup.pieces import COUNT, Kind, Piece, variable

PERCENT_FIRST = "percent-first"
"""A hint that the text's language writes 1% as %1."""

_DIRECTIVE = re.compile(
    r"%%|%(?:(?P<place>[0-9]{1,2})\$|\((?P<name>[^()\s%]{1,100})\)|<(?P<ruby>\w{1,100})>)?"
    r"(?:#@(?P<plural>\w{1,100})@"
    r"|(?P<form>[+#0,]{0,3}(?:-?[0-9]{1,3}|\*)?(?P<precision>\.(?:[0-9]{1,2}|\*))?)"
    r"(?P<type>(?:hh?|ll?|[Lqzjt])?[diuxXo]|[lL]?[feEgG]|l?[sc]|[SrpD@]))"
)
_LETTERS = re.compile("[a-zA-Z]{0,3}")
_DATE = re.compile(r"%-?[a-zA-Z](?:[^%a-zA-Z]{0,3}%-?[a-zA-Z]){1,12}(?![a-zA-Z])")
_QT = re.compile(r"(?<![0-9])%L?([1-9][0-9]?+|n(?![a-zA-Z]))(?![0-9$]|[.,][0-9])")


def directives(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    places = count(1)
    for match in _DIRECTIVE.finditer(text):
        if match[0] == "%%":
            yield Piece(Kind.CHARACTER, *match.span(), shown="%")
        elif _is_meant(match, "printf" in hints):
            name = match["name"] or match["ruby"] or ""
            kind = match["plural"] or f"{match['precision'] or ''}{match['type']}".replace("i", "d")
            piece = variable(
                match.span(), f"%{name or match['place'] or next(places)}${kind}", name
            )
            is_number = match["plural"] or kind[-1] in "duf"
            yield piece._replace(shown=COUNT) if is_number else piece


def _is_meant(match: re.Match[str], is_expected: bool) -> bool:
    """`%dh` and `%sRead` hold a directive. `100%sure`, `5 %ige` and `%date` do not."""
    if any(match[x] for x in ("place", "name", "ruby", "plural", "precision")):
        return True
    before = match.string[max(match.start() - 2, 0) : match.start()]
    glued = _LETTERS.findall(match.string, match.end(), match.end() + 3)[0]
    if not glued or match["type"] == "@":
        return is_expected or not before[-1:].isdigit()
    if before.rstrip()[-1:].isdigit() or match["type"][-1] not in "sdiuf":
        return False
    return is_expected or (match["type"] in "sd" and (len(glued) < 3 or glued[0].isupper()))


def date_formats(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    """Each language chooses its own fields and their order."""
    for match in _DATE.finditer(text):
        if re.search("%-?[YyBbmHIM]", match[0]):
            yield variable(match.span(), "%date", "date")


def qt_arguments(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    """Without a first argument, %50 is a percentage."""
    matches = list(_QT.finditer(text))
    has_first = PERCENT_FIRST not in hints and any(match[1] in "1n" for match in matches)
    for match in matches if has_first or "qt" in hints else ():
        yield variable(match.span(), f"%{match[1]}", match[1], doubtful="qt" not in hints)
