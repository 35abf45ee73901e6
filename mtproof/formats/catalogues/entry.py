"""What the reader of every catalogue gives."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from mtproof.corpus.unit import State

PLAIN = ""
"""The one form of a message that has no plural."""


class Text(NamedTuple):
    """With the file's escapes decoded."""

    text: str
    line: int | None = None
    flaw: str = ""
    """A message, if the app would not read it as it is meant."""
    fixed: tuple[str, ...] = ()
    """The stretches that it marks as not to be translated."""


@dataclass(frozen=True)
class Entry:
    key: str
    forms: Mapping[str, Text]
    """By CLDR's names, by the keys of `counts`, or only PLAIN."""
    _: KW_ONLY
    source: Mapping[str, Text] | None = None
    """Its forms, where the file holds them too."""
    notes: tuple[str, ...] = ()
    context: str = ""
    state: State | None = None
    syntaxes: frozenset[str] = frozenset()
    counts: Mapping[str, Sequence[int]] | None = None
    """The counts that choose each form, where CLDR does not say."""
    form_is_in_key: bool = False
    """Whether a form's own key is `key` and its name, as `files_one` is."""


class Catalogue(NamedTuple):
    """The entries of one locale. The locales are those that the file itself states."""

    entries: Sequence[Entry]
    locale: str | None = None
    source_locale: str | None = None
