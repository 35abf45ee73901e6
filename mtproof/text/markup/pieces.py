"""What the parser finds."""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Kind(Enum):
    VARIABLE = auto()
    OPENING = auto()
    CLOSING = auto()
    LONE_TAG = auto()
    LINE_BREAK = auto()
    ADDRESS = auto()
    """A URL or an e-mail address."""
    CODE = auto()
    CHARACTER = auto()
    """An entity, an escape or an invisible character."""
    STRUCTURE = auto()
    """What surrounds the branches of a choice, or the words of a link."""


TAGS = (Kind.OPENING, Kind.CLOSING, Kind.LONE_TAG)


class Piece(NamedTuple):
    kind: Kind
    start: int
    end: int
    key: str = ""
    """Equal in two pieces that do the same, such as a text's first `%s` and `%1$s`."""
    shown: str = ""
    """What a reader sees in its place. For a variable, a word that can stand for its value."""
    name: str = ""
    """Of a tag, what pairs it with its other half."""
    doubtful: bool = False
    """Whether it may be plain text, as `@home` may."""
    syntax: str = ""


class Branch(NamedTuple):
    selector: str
    selector_start: int
    start: int
    end: int


class Choice(NamedTuple):
    """A plural or select, of ICU or Fluent."""

    key: str
    """That of the variable that chooses."""
    type: str
    """`plural`, `selectordinal` or `select`, unless it is misspelt."""
    start: int
    head_end: int
    end: int
    branches: tuple[Branch, ...]
    default: Branch


class BrokenError(Exception):
    """A message with choices does not parse. The arguments are the cause and its offset."""


class Syntax(NamedTuple):
    name: str
    signs: tuple[str, ...]
    """It is looked for only in a text that holds one of these."""
    find: Callable[[str, frozenset[str]], Iterable[Piece]]
    """Takes the text and the hints."""


COUNT = "5"
_COUNTS = re.compile(r"(?i)n|num|number|total|.*count|num_.*")


def variable(span: tuple[int, int], key: str, name: str = "", doubtful: bool = False) -> Piece:
    return Piece(Kind.VARIABLE, *span, key, _stand_in(name), doubtful=doubtful)


@lru_cache(2**10)
def _stand_in(name: str) -> str:
    words = re.findall("[A-Za-z]{2,}", name)
    return COUNT if _COUNTS.fullmatch(name) else words[-1] if words else "X"


def around(choice: Choice) -> Iterable[Piece]:
    """All of a choice but the text of its branches."""
    edges = [choice.start, *(at for x in choice.branches for at in (x.start, x.end)), choice.end]
    return (Piece(Kind.STRUCTURE, a, b) for a, b in zip(edges[::2], edges[1::2], strict=True))
