"""Names that a sign marks as variables, in Laravel, Drupal, Symfony, shells and the like."""

import re
from collections.abc import Iterator

from mtproof.text.markup.pieces import Piece, variable
from mtproof.text.markup.printf import PERCENT_FIRST

_NAME = r"[a-zA-Z_][a-zA-Z0-9_]{1,60}+"
_ENCLOSED = re.compile(
    rf"(?<![0-9%])%(?![sd]_){_NAME}(?:\.{_NAME})*%(?![a-zA-Z0-9(@])|\${_NAME}\$|\$\({_NAME}\)"
    rf"|\[\[{_NAME}\]\]|\[[A-Z]{{1,30}}_[A-Z_0-9]{{1,30}}\](?!\()|\*\|[\w:]{{1,60}}\|\*"
    rf"|##{_NAME}##|\{{#{_NAME}#\}}"
    # Swift's \(name), and __userName__, which is no word that Markdown makes bold
    rf"|\\\({_NAME}(?:\.{_NAME})*\)|__(?=[a-zA-Z]{{1,30}}?(?:[A-Z]|_[a-z]))[a-zA-Z]\w{{1,60}}?__"
)
_PREFIXED = re.compile(
    r"(?<![a-zA-Z0-9@$%])"
    # Not the currency of 5 $US, nor the percentage of 5 %ige
    rf"(?:(?<![0-9]\s)(?:\$(?![A-Z]{{2}}\b)|%)|@:?|(?<![^\s(\"'>])[:!](?=[a-z])){_NAME}"
)
_ANGLED = re.compile(rf"<<({_NAME}(?:\.{_NAME})*)>>|<({_NAME})>")
# Brackets also hold a command's arguments, keys and stand-ins such as <none>. Those are translated.
_COMMAND = re.compile(r"""^[a-z-]|(?i:usage|syntax)|[\[|`]|[\s'"]--?[a-z]|> ?(?:\.\.\.|['"”’])""")
_STAND_IN = re.compile("no.*|un.*ed|unknown|empty|default|null|blank|hidden|all|any|auto|new")


def enclosed_names(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _ENCLOSED.finditer(text):
        yield variable(match.span(), match[0], match[0], doubtful=match[0][0] == "[")


def angled_names(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    has_words = bool(re.search(r"\w", _ANGLED.sub("", text)))
    may_be_plain = has_words and hints <= {PERCENT_FIRST} and not _COMMAND.search(text)
    for match in _ANGLED.finditer(text):
        name = match[2]
        is_camel_case = name and re.search("[a-z][A-Z]", name)
        is_plain = name and may_be_plain and name.islower() and not _STAND_IN.fullmatch(name)
        if not name or is_camel_case or is_plain:
            yield variable(match.span(), match[0], match[0], doubtful=True)


def prefixed_names(text: str, hints: frozenset[str]) -> Iterator[Piece]:
    for match in _PREFIXED.finditer(text) if hints <= {PERCENT_FIRST} else ():
        yield variable(match.span(), match[0], match[0], doubtful=True)
