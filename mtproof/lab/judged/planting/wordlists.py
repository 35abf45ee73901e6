"""The word lists in `lists/`, whose comments explain them."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from mtproof.support.settings import Settings, parse, read_yaml

LISTS = Path(__file__).with_name("lists")
Swaps = dict[str, list[str]]


class Grammar(Settings):
    negative: str | None = None
    drop: list[tuple[str, str]] = []
    add: list[tuple[str, str]] = []
    same: str = ""
    verb_last: bool = False
    adjective_last: bool = False
    preamble: list[str] = []
    refusal: list[str] = []


@cache
def _grammars() -> dict[str, Grammar]:
    path = LISTS / "languages.yaml"
    return parse(dict[str, Grammar], read_yaml(path), path)


def grammar(language: str) -> Grammar:
    return _grammars().get(language) or Grammar()


@cache
def _english() -> dict[str, str]:
    path = LISTS / "english.yaml"
    return parse(dict[str, str], read_yaml(path), path)


@cache
def english_words(name: str) -> list[str]:
    return [word.replace("_", " ") for word in _english()[name].split()]


def english_swaps(kind: str) -> Swaps:
    return swaps(_english()[kind])


@cache
def swaps(sets: str) -> Swaps:
    """What may replace each word or phrase."""
    found: Swaps = defaultdict(list)
    for members in map(str.split, sets.split(";")):
        words = [word.replace("_", " ") for word in members if word != "+"]
        for ending in ("", "s", "ed", "ing") if "+" in members else ("",):
            forms = [_inflected(word, ending) for word in words]
            for form in forms:
                found[form] += [other for other in forms if other != form]
    return dict(found)


def _inflected(word: str, ending: str) -> str:
    if ending in ("s", "ed"):
        word = re.sub("(?<=[^aeiou])y$", "ie", word)
    if ending == "s":
        return re.sub("(s|sh|ch|x)$", r"\1e", word) + "s"
    if ending:
        word = re.sub("(?<=stop)$", "p", re.sub("(?<=permit)$", "t", word))
        word = word if ending == "ing" and word.endswith("ee") else word.removesuffix("e")
    return word + ending


@cache
def translations(table: str) -> dict[str, dict[str, str]]:
    """For each language, its translations of a table's English column."""
    header, *rows = (line.split("|") for line in (LISTS / table).read_text("utf-8").splitlines())
    return {
        language: {row[0]: row[column] for row in rows if row[column]}
        for column, language in enumerate(header)
        if column
    }
