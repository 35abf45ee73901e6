"""Rows of planted errors and harmless changes, from right pairs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from mtproof.lab.judged.planting import length, meaning, surface
from mtproof.lab.judged.planting.changes import Change, both_ways, changed_rows, right_row
from mtproof.lab.judged.planting.lexicon import Lexicon, words
from mtproof.lab.judged.planting.neighbours import Neighbours
from mtproof.lab.judged.planting.pair import Pair
from mtproof.lab.judged.right import Right
from mtproof.lab.judged.row import Row, digest, key

Planter = Callable[[Pair], Change | None]
_LONGEST_FOR_LEXICON = 30
_LABEL_WORDS = 4


def _planters(neighbours: Neighbours, is_label: bool) -> dict[str, tuple[float, Planter]]:
    """Each with its chance of being tried. Many find nothing to change in most pairs."""
    return {
        "negation": (0.9, meaning.negation),
        "opposite": (1, partial(meaning.listed, "opposite")),
        "name": (1, meaning.name),
        "proper": (1, partial(meaning.listed, "proper")),
        "number": (0.6, meaning.number),
        "modal": (1, partial(meaning.listed, "modal")),
        "pronoun": (0.2, meaning.pronoun),
        "word": (0.25, partial(meaning.listed, "word")),
        "random word": (0.07, meaning.random_word),
        "drop word": (0.7, length.drop_word),
        "drop phrase": (0.35, length.drop_phrase),
        "drop translated": (0.1, length.drop_translated),
        "add adjective": (0.25, length.add_adjective),
        "add adverb": (0.1, length.add_adverb),
        "add phrase": (0.12, length.add_phrase),
        "add translated": (0.03, length.add_translated),
        "drop clause": (0.3, length.drop_clause),
        "sentence": (0.04, neighbours.sentence),
        "truncation": (0.04, length.truncation),
        "untranslated": (0.08, surface.untranslated),
        "copy": (0.05, surface.copy),
        "preamble": (0.025, partial(surface.chatter, "preamble")),
        "refusal": (0.015, partial(surface.chatter, "refusal")),
        "typo": (0.03, surface.typo),
        "near miss": (0.8 if is_label else 0.4, neighbours.near_miss),
        "unrelated": (0.6 if is_label else 0.07, neighbours.unrelated),
        "synonym": (0.6, surface.synonym),
        "translated synonym": (0.8, surface.translated_synonym),
        "respelling": (0.1, surface.respelling),
    }


def lexicons(pairs: Iterable[Right]) -> dict[str, Lexicon]:
    own = defaultdict(list)
    for pair in pairs:
        if len(pair.english.split()) <= _LONGEST_FOR_LEXICON:
            own[pair.language].append(pair)
    return {language: Lexicon(language, found) for language, found in own.items()}


def plant(
    name: str, rights: Iterable[Right], lexicons: dict[str, Lexicon], languages: int
) -> Iterator[Row]:
    """A group for each English text, in up to so many of its languages, and in both directions.

    Each planter has its own seed for each pair, so a change to one leaves the others' rows alone.
    """
    groups: dict[str, dict[str, Right]] = defaultdict(dict)
    for own in rights:
        groups[digest(name, key(own.english))][own.language] = own
    texts = (next(iter(group.values())).english for group in groups.values())
    frequencies = Counter(word.text.lower() for text in texts for word in words(text))
    neighbours: dict[str, Neighbours] = defaultdict(Neighbours)
    for group in sorted(groups, key=digest):
        chosen = sorted(groups[group], key=lambda language: digest(group, language))[:languages]
        rows: list[Row] = []
        for index, language in enumerate(chosen):
            english, _, text = groups[group][language]
            pair = Pair(english, text, lexicons[language], frequencies, Random())
            changes = list(_changes(pair, neighbours[language], 1 / len(chosen) ** 0.5))
            neighbours[language].add(pair)
            right = right_row(name, group, groups[group][language])
            rows += both_ways(right, changes)
            if index:
                rows += _without_english(right, groups[group][chosen[index - 1]], changes)
        distinct: dict[tuple[str, str], Row] = {}
        for row in rows:
            distinct.setdefault((row.source, row.mt), row)
        yield from distinct.values()


def _changes(pair: Pair, neighbours: Neighbours, share: float) -> Iterator[Change]:
    is_label = len(words(pair.english)) <= _LABEL_WORDS and pair.english[-1].isalpha()
    for name, (chance, planter) in _planters(neighbours, is_label).items():
        pair.random.seed(digest(name, pair.english, pair.text))
        change = pair.chance(chance * share) and planter(pair)
        if change and (change.english or change.other) and change[1:3] != (pair.english, None):
            yield change


def _without_english(right: Row, third: Right, changes: Sequence[Change]) -> Iterator[Row]:
    """Two translations of one English text translate each other."""
    right = replace(right, pair=f"{third.language}{right.pair[2:]}", source=third.text)
    if key(right.source) != key(right.mt):
        yield right
        for change in changes:
            if change.other and change.kind != "copy":
                yield from changed_rows(right, change.kind, None, change.other, None)
