"""Telling a program's keys, such as `cart.checkout.button`, from text."""

import re
from collections.abc import Collection

_NAME = r"[A-Za-z][A-Za-z0-9]*"
_JOINED = re.compile(rf"{_NAME}([._:][A-Za-z0-9-]+)+|[a-z]+([A-Z][a-z0-9]+)+")
# Unlike Node.js, a.k.a and www.example.com
_UNMISTAKABLE = re.compile(
    rf"{_NAME}([._][A-Za-z0-9]+)*_[\w.]+|(?!www\.)[a-z]\w+(\.[a-z]\w+){{2,}}"
)
_LONGEST = 300


def is_key(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_UNMISTAKABLE.fullmatch(text))


def keys_among(sources: Collection[str]) -> set[str]:
    """Where most of a file's sources look like keys, so do its doubtful ones."""
    likely = [x for x in sources if len(x) <= _LONGEST and _JOINED.fullmatch(x)]
    sure = set(filter(is_key, likely))
    if 2 * len(likely) > len(sources) and (sure or len(likely) > 2):
        return {*likely, *(x for x in sources if x.isidentifier() and x.islower())}
    return sure
