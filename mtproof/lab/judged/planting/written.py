"""Fluent errors, from model-written pairs in which some places have two readings.

A line of `lists/sentences.txt` is a language, English and its translation. `{O:open/closed}` is a
place with two readings, and the places of one letter change together. Letters name kinds of error,
but for H, whose two readings of the translation mean the same.
"""

import re
from collections.abc import Iterator

from mtproof.lab.judged.planting.changes import HARMLESS, Change, both_ways, right_row
from mtproof.lab.judged.planting.wordlists import LISTS
from mtproof.lab.judged.right import Right
from mtproof.lab.judged.row import Row, digest

_PLACE = re.compile(r"\{([A-Z]):([^{}/]*)/([^{}/]*)\}")
_LETTER = re.compile(r"\{([A-Z]):")
_KINDS = {
    "H": f"{HARMLESS}paraphrase",
    "N": "negation",
    "O": "opposite",
    "Q": "opposite",
    "A": "name",
    "B": "name",
    "L": "length",
    "K": "length",
    "M": "modal",
    "P": "pronoun",
    "D": "number",
    "W": "word",
}


def reading(template: str, second: set[str]) -> str:
    """With the second reading of these letters, and the first of the others."""
    while _PLACE.search(template):
        template = _PLACE.sub(lambda match: match[3 if match[1] in second else 2], template)
    return template[0].upper() + template[1:]


def written(name: str) -> Iterator[Row]:
    for line in sorted((LISTS / "sentences.txt").read_text("utf-8").splitlines(), key=digest):
        language, *templates = line.split("|")
        letters = sorted({match[1] for match in _LETTER.finditer(line)})
        start = {letter for letter in letters if digest(line, letter) < "8"}
        changes = []
        for letter in letters:
            english, text = (reading(template, start ^ {letter}) for template in templates)
            changes.append(Change(_KINDS[letter], None if letter == "H" else english, text))
        english, text = (reading(template, start) for template in templates)
        yield from both_ways(right_row(name, digest(line), Right(english, language, text)), changes)
