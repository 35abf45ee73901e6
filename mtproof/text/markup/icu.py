"""The plurals and selects of an ICU message."""

import re
from dataclasses import dataclass, field

from pyicumessageformat import Parser

from mtproof.text.markup.pieces import COUNT, Branch, BrokenError, Choice, Kind, Piece

_HEAD = re.compile(
    r"\{\s{0,99}[\w.]{1,100}+\s{0,9},\s{0,9}"
    r"(?:(?:plural|select|selectordinal)\b|\w{1,30}+\s{0,9},\s{0,99}=?\w{1,30}+\s{0,9}\{)"
)
# Runtimes disagree on whether an apostrophe quotes what follows, so only '{' and '}' do here.
_APOSTROPHE = re.compile(r"('[{}#]')|'")
_PARSER = Parser({"loose_submessages": True, "maximum_depth": 10})


@dataclass
class _Argument:
    start: int
    name: str = ""
    type: str = ""
    head_end: int = 0
    selector: tuple[str, int] = ("", 0)
    branch_start: int | None = None
    branches: list[Branch] = field(default_factory=list)


def choices(text: str) -> tuple[list[Choice], list[Piece]] | None:
    """Also the `#` signs, which stand for a plural's number. None if the text has no choice."""
    if not _HEAD.search(text):
        return None
    found, counts, opened, end = list[Choice](), list[Piece](), list[_Argument](), 0
    for kind, token in _tokens(text):
        start, end = end, end + len(token)
        if kind == "syntax" and token == "{":
            if opened and opened[-1].selector[0] and opened[-1].branch_start is None:
                opened[-1].branch_start = end
            else:
                opened.append(_Argument(start))
        elif kind == "syntax" and token == "}":
            last = opened[-1]
            if last.branch_start is not None:
                last.branches.append(Branch(*last.selector, last.branch_start, start))
                last.branch_start = None
            elif branches := tuple(opened.pop().branches):
                default = next((x for x in branches if x.selector == "other"), branches[-1])
                span = last.start, last.head_end, end
                found.append(Choice(f"{{{last.name}}}", last.type, *span, branches, default))
        elif kind == "name":
            opened[-1].name = token
        elif kind == "type":
            opened[-1].type, opened[-1].head_end = token, end
        elif kind == "selector":
            opened[-1].selector = token, start
        elif kind == "hash":
            counts.append(Piece(Kind.VARIABLE, start, end, f"{{{opened[-1].name}}}", COUNT))
    return found, counts


def _tokens(text: str) -> list[tuple[str, str]]:
    tokens: list[dict[str, str]] = []
    try:
        _PARSER.parse(_APOSTROPHE.sub(lambda match: match[1] or "’", text), tokens)
    except SyntaxError as error:
        cause = re.sub(r" at position \d+", "", str(error)).replace('"<EOF>"', "the end")
        if "sub-message other" in cause:
            cause = "It has no branch named other"
        raise BrokenError(cause, sum(len(token["text"]) for token in tokens)) from None
    return [(token["type"], token["text"]) for token in tokens]
