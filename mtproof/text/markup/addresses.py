"""URLs, e-mail addresses and bare domains."""

import re
from collections.abc import Iterator

from mtproof.text.markup.pieces import Kind, Piece

DOMAINS = (".com", ".org", ".net", ".gov", ".edu", ".io")
# Scripts that put no space after an address: Thai to Myanmar, Khmer, and those of East Asia
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\uffef"
_IN_URL = rf"(?:(?![{_UNSPACED}])[\w!#$%&*+,./:;=?@~{{}}-]|\([\w%-]{{1,100}}\))"
_URL = re.compile(
    rf"(?i)(?:(?<![a-z])(?:https?|s?ftp|wss?|file)://|(?<![a-z])www\.){_IN_URL}+(?<![.,;:!?*])"
)
_HOST = r"[a-zA-Z0-9-]{1,63}+(?:\.[a-zA-Z0-9-]{1,63}){0,8}"
_E_MAIL = re.compile(rf"(?<![a-zA-Z0-9._+-])[a-zA-Z0-9._+-]{{1,64}}+@{_HOST}\.[a-zA-Z]{{2,20}}")
_DOMAIN = re.compile(
    rf"(?<![a-zA-Z0-9.@-]){_HOST}(?:{'|'.join(map(re.escape, DOMAINS))})(?![a-zA-Z0-9])"
    r"(?:/[a-zA-Z0-9_/-]{1,200})?"
)


def urls(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _URL.finditer(text):
        scheme, mark, rest = match[0].partition("://") if "://" in match[0] else ("", "", match[0])
        host, slash, path = rest.partition("/")
        key = f"{scheme}{mark}{host}".lower() + f"{slash}{path}".rstrip("/")
        yield Piece(Kind.ADDRESS, *match.span(), key.replace("&amp;", "&"), match[0])


def e_mail(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    return (Piece(Kind.ADDRESS, *x.span(), x[0].lower(), x[0]) for x in _E_MAIL.finditer(text))


def domains(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _DOMAIN.finditer(text):
        yield Piece(
            Kind.ADDRESS, *match.span(), match[0].lower().rstrip("/"), match[0], doubtful=True
        )
