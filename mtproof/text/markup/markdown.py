"""Markdown's links, code and strong emphasis."""

import re
from collections.abc import Iterator

from mtproof.text.markup.pieces import Kind, Piece

_LINK = re.compile(
    r"(!?\[)[^\[\]]{0,500}+"
    r"""(\]\(((?:[^\s()]|\([^\s()]{0,100}\)){1,2000}+)(?: "[^"]{0,200}")?\))"""
)
_CODE = re.compile(r"(?<!`)(`{1,3})([^`\n]{1,200})\1(?!`)")
_STRONG = re.compile(
    r"(?<![*~])(\*\*|~~)(?![\s*~])(?:(?!\1).){1,500}+(?<!\s)(\1)"
    r"|(?<![a-zA-Z0-9_])(__)(?![\s_])[^_\n]{1,500}+(?<!\s)(__)(?![a-zA-Z0-9_])"
)


def marks(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _LINK.finditer(text):
        yield Piece(Kind.STRUCTURE, *match.span(1))
        target = "" if "://" in match[3] else match[3]  # A URL is a piece itself.
        yield Piece(Kind.LONE_TAG, *match.span(2), f"]({target})")
    for match in _CODE.finditer(text):
        if not re.search(r"\w'(\s|$)", match[2]):  # `Old' quotation marks
            yield Piece(Kind.CODE, *match.span(), match[2], match[2], doubtful=True)
    for match in _STRONG.finditer(text):
        first = 1 if match[1] else 3
        yield from (Piece(Kind.LONE_TAG, *match.span(x), match[x]) for x in (first, first + 1))
