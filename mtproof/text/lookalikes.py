"""Latin, Cyrillic and Greek letters that look the same, and so break searches and speech."""

from collections.abc import Iterator

import regex

# Each script, with other scripts' letters that pass for its own. Chechen has a use for Latin I.
_TWINS = (
    ("Cyrillic", "aceijopxyABCEHKMOPTX"),
    ("Latin", "асеіјорѕхуАВСЕНІЈКМОРЅТХ"),
    ("Greek", "ovABEHIKMNOPTXYZ"),
    ("Latin", "οΑΒΕΗΙΚΜΝΟΡΤΧΥΖ"),
)
_MIXED = regex.compile(
    r"(?<!\p{L})(?=[\p{Cyrillic}\p{Greek}]++\p{Latin}|\p{Latin}++[\p{Cyrillic}\p{Greek}])\p{L}+"
)
_DISGUISED = regex.compile(
    "|".join(
        rf"(?=(?:[{twins}]*+\p{{{host}}}){{2}})[{twins}\p{{{host}}}]+" for host, twins in _TWINS
    )
)


def words_with_lookalikes(text: str) -> Iterator[tuple[int, int]]:
    """The spans of those that are in one script, but for letters that only look so."""
    return (x.span() for x in _MIXED.finditer(text) if _DISGUISED.fullmatch(x[0]))


def has_lookalikes(text: str) -> bool:
    return any(words_with_lookalikes(text))
