"""Telling a name, which may stay as it is, from words to translate."""

import re

# Interfaces put English phrases in title case.
_NEVER_IN_A_NAME = frozenset(
    re.findall(
        r"\w+",
        "you your my our this not is are to all please add cancel change choose create delete edit"
        " enter get learn log manage remove reset save select send show sign try update view"
        " forgot invalid required failed details history settings password changes account",
    )
)
# Unlike Reset or Update, no language has borrowed these.
_COMMANDS = frozenset(
    re.findall(
        r"\w+",
        "add apply cancel choose close confirm continue create delete discard next previous remove"
        " rename retry save search select settings submit undo yes",
    )
)
_OFTEN_BORROWED = frozenset(
    re.findall(
        r"\w+",
        "back copy description done download error help language loading login logout name open"
        " options profile share status title upload username warning welcome",
    )
)
_LONGEST_NAME = 5


def is_name(words: list[str]) -> bool:
    """A single word, a few with capitals, or a few characters."""
    lower = [word for word in words if word.islower()]
    if len(words) < 2:
        return True
    if any(len(word) > 3 for word in lower) or 2 * len(lower) > len(words):
        return False
    if words[-1] in lower or not _NEVER_IN_A_NAME.isdisjoint(map(str.lower, words)):
        return False
    caseless = sum(len(word) > 1 for word in words if word.lower() == word.upper())
    return caseless < 3 and len(words) - len(lower) <= _LONGEST_NAME


def is_plain_word(words: list[str], is_latin: bool) -> bool:
    """One word that the target language, which may be in Latin script, would not keep."""
    known = _COMMANDS if is_latin else _COMMANDS | _NEVER_IN_A_NAME | _OFTEN_BORROWED
    return len(words) == 1 and words[0].lower() in known
