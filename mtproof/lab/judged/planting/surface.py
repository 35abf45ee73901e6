"""Planters of what an engine does to a text's surface, harmful or not."""

import re

from mtproof.lab.judged.planting.changes import HARMLESS, Change
from mtproof.lab.judged.planting.lexicon import stem, words
from mtproof.lab.judged.planting.pair import Pair, is_content, replaced, replaced_english
from mtproof.lab.judged.planting.wordlists import english_swaps, grammar, swaps
from mtproof.text.tokens import Token

_RESPELLINGS = (
    (r"[.。।:]$", ""),
    (r"(?<=\w)$", "."),
    (r"\.$", "!"),
    (r"^(.*)$", r"“\1”"),
    ("'", "’"),
    (r", ", " – "),
)


def _one_side(kind: str, is_english: bool, new: str) -> Change:
    return Change(kind, new) if is_english else Change(kind, None, new)


def untranslated(pair: Pair) -> Change | None:
    found = [
        (word, link)
        for word, link in pair.links.items()
        if is_content(word.text) and word.text.islower() and word.text[:2] != stem(link.text)[:2]
    ]
    if not (chosen := pair.pick(found)):
        return None
    word, link = chosen
    if pair.chance(0.3):
        return Change("untranslated", replaced(pair.english, word, link.text))
    if pair.chance(0.3):  # The engine gave up halfway.
        rest = Token("", link.start, len(pair.text))
        return Change("untranslated", None, replaced(pair.text, rest, pair.english[word.start :]))
    return Change("untranslated", None, replaced(pair.text, link, word.text))


def copy(pair: Pair) -> Change | None:
    """A name or a single word may well be the same in both languages."""
    if sum(word.text.islower() for word in words(pair.english)) < 2:
        return None
    return Change("copy", pair.text) if pair.chance(0.4) else Change("copy", None, pair.english)


def chatter(kind: str, pair: Pair) -> Change | None:
    """A chat model's preamble or refusal, in English or in the translation's language."""
    is_english = pair.chance(0.3)
    own = [] if is_english or pair.chance(0.4) else getattr(pair.grammar, kind)
    form = pair.random.choice(own or getattr(grammar("en"), kind))
    return _one_side(kind, is_english, form.format(pair.english if is_english else pair.text))


def typo(pair: Pair) -> Change | None:
    is_english = pair.chance(0.4)
    text = pair.english if is_english else pair.text
    if not (word := pair.pick([w for w in words(text) if len(w.text) > 5 and w.text.islower()])):
        return None
    at = pair.random.randrange(2, len(word.text) - 1)
    slips = [word.text[:at] + word.text[at + 1 :], f"{word.text} {word.text}"]
    return _one_side("typo", is_english, replaced(text, word, pair.random.choice(slips)))


def synonym(pair: Pair) -> Change | None:
    if not (found := pair.swap(english_swaps("harmless"))):
        return None
    word, options = found
    new = pair.random.choice(options)
    # "Don't you?" has no long form in that order, and "Yes, I am" no short one.
    if "'" in word.text + new and ("?" in pair.english or pair.english[word.end :][:1] != " "):
        return None
    return Change(f"{HARMLESS}synonym", replaced_english(pair.english, word, new))


def translated_synonym(pair: Pair) -> Change | None:
    same = swaps(pair.grammar.same)
    if not (word := pair.pick([word for word in words(pair.text) if word.text in same])):
        return None
    new = replaced(pair.text, word, pair.random.choice(same[word.text]))
    return Change(f"{HARMLESS}synonym", None, new)


def respelling(pair: Pair) -> Change | None:
    is_english = pair.chance(0.5)
    text = pair.english if is_english else pair.text
    options = [re.sub(pattern, new, text, count=1) for pattern, new in _RESPELLINGS]
    if len(words(text)) <= 4:
        options += [
            text.lower(),
            text.upper(),
            " ".join(w[:1].upper() + w[1:] for w in text.split()),
        ]
    new = pair.random.choice([option for option in options if option != text])
    return _one_side(f"{HARMLESS}spelling", is_english, new)
