"""Fluent's placeables and selects."""

import re
from collections.abc import Iterator

from mtproof.text.markup.pieces import Branch, BrokenError, Choice, Kind, Piece, variable

_EXPRESSION = (
    r"\{\s{0,99}(?:[A-Z]{1,30}\(\s?(?P<argument>\$[\w-]{1,100})?[^(){}]{0,200}\)"
    r"|(?P<name>[$-]\w[\w.-]{0,100}?)(?:\([^(){}]{0,200}\))?)\s{0,9}"
)
_PLACEABLE = re.compile(rf'{_EXPRESSION}\}}|\{{ ?"(?P<literal>[^"]{{0,100}})" ?\}}')
_HEAD = re.compile(f"{_EXPRESSION}->")
_MARK = re.compile(
    rf'(?P<head>{_HEAD.pattern})|\{{ ?"[^"]{{0,100}}" ?\}}|[{{}}]'
    r"|(?<!\S)(?P<default>\*?)\[ ?(?P<selector>[\w.-]{1,50}) ?\] ?"
)
_PLURAL = re.compile(r"zero|one|two|few|many|other|[0-9.]+")
_DEEPEST = 10


def placeables(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _PLACEABLE.finditer(text):
        if match["literal"] is not None:
            yield Piece(Kind.CHARACTER, *match.span(), shown=match["literal"])
        else:
            yield variable(match.span(), _key(match), _key(match).strip("{$}"))


def choices(text: str) -> tuple[list[Choice], list[Piece]] | None:
    if "->" not in text or not _HEAD.search(text):
        return None
    found = []
    opened: list[list[re.Match[str]]] = []  # Each open brace, and the variants that follow it
    for mark in _MARK.finditer(text):
        if mark["head"] or mark[0] == "{":
            opened.append([mark])
        elif mark["selector"] and opened:
            opened[-1].append(mark)
        elif mark[0] == "}" and opened and (marks := opened.pop())[0]["head"]:
            found.append(_choice(marks[0], marks[1:], mark))
        if len(opened) > _DEEPEST:
            break
    if opened:
        raise BrokenError("A brace is never closed", opened[-1][0].start())
    return found, []


def _choice(head: re.Match[str], variants: list[re.Match[str]], closing: re.Match[str]) -> Choice:
    defaults = [at for at, variant in enumerate(variants) if variant["default"]]
    if len(defaults) != 1:
        raise BrokenError("One variant must be marked with * as the default", head.start())
    branches = []
    for variant, following in zip(variants, [*variants[1:], closing], strict=True):
        end = variant.end() + len(head.string[variant.end() : following.start()].rstrip())
        branches.append(Branch(variant["selector"], variant.start("selector"), variant.end(), end))
    kind = "plural" if all(_PLURAL.fullmatch(x.selector) for x in branches) else "select"
    kind = "selectordinal" if "ordinal" in head[0] else kind
    span = head.start(), head.end(), closing.end()
    return Choice(_key(head), kind, *span, tuple(branches), branches[defaults[0]])


def _key(match: re.Match[str]) -> str:
    return f"{{{match['argument'] or match['name'] or match[0].strip('{ ->}')}}}"
