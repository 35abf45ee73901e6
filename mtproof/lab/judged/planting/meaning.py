"""Planters that turn the meaning into another: negations, opposites, names and the like."""

import re

from mtproof.lab.judged.planting.changes import NOWHERE, Change
from mtproof.lab.judged.planting.lexicon import is_latin, stem, words
from mtproof.lab.judged.planting.pair import (
    Pair,
    cased_like,
    is_content,
    replaced,
    replaced_english,
    uncapitalised,
)
from mtproof.lab.judged.planting.wordlists import english_swaps, grammar
from mtproof.text.tokens import Token

_OWN_CAPITAL = re.compile(r"(I|Tom|Том|Mary)\b")
_AGREEING_VERB = re.compile(r" (am|is|are|was|were|has|have|do|does|don.t|doesn.t)\b")


def negation(pair: Pair) -> Change | None:
    if "?" in pair.english:  # "Is it?" and "Isn't it?" ask the same.
        return None
    english, other = grammar("en"), pair.grammar
    own = _negations(pair.english, "en")
    theirs = _negations(pair.text, pair.lexicon.language)
    if own == 1:
        # In "never not" of Slavic and Romance languages, the "not" adds nothing.
        is_plain = not re.search("never|only|until|yet|any", pair.english, re.I)
        is_alone = theirs == 1 or (theirs == 2 and pair.lexicon.language == "fr")
        new = _rewritten(pair.text, other.drop) if is_plain and is_alone else None
        return Change("negation", _rewritten(pair.english, english.drop), new)
    if own or theirs or pair.chance(0.65):
        return None
    new = _rewritten(pair.text, other.add)
    if new and len(words(pair.english)) > 9 and pair.chance(0.5):
        return Change("negation", None, new, NOWHERE)
    # In a long sentence the two rules may find different verbs.
    new = new if len(words(pair.english)) <= 9 else None
    return Change("negation", _rewritten(pair.english, english.add), new, NOWHERE)


def _negations(text: str, language: str) -> int:
    pattern = grammar(language).negative
    return len(re.findall(pattern, text, re.I)) if pattern else 0


def _rewritten(text: str, rules: list[tuple[str, str]]) -> str | None:
    plain = text if _OWN_CAPITAL.match(text) else uncapitalised(text)
    for pattern, replacement in rules:
        new, count = re.subn(pattern, replacement, plain, count=1, flags=re.I)
        if count:
            return cased_like(text, new)
    return None


def listed(kind: str, pair: Pair) -> Change | None:
    """Replace an English word by another of its set, and its translation too if it is known."""
    if not (found := pair.swap(english_swaps(kind))):
        return None
    word, options = found
    known = [new for new in options if pair.lexicon.translate(new)]
    new = pair.random.choice(
        known if known and word in pair.links and pair.chance(0.8) else options
    )
    return _substituted("name" if kind == "proper" else kind, pair, word, new)


def _substituted(kind: str, pair: Pair, word: Token, new: str) -> Change | None:
    english = replaced_english(pair.english, word, new)
    if not (link := pair.links.get(word)):
        return Change(kind, english)
    translation = pair.lexicon.translate(new)
    if translation and stem(translation) == stem(link.text):  # The language has one word for both.
        return None
    if not translation or _negations(f"{word.text} {new}", "en"):
        return Change(kind, english, None, link[1:])
    old = pair.lexicon.written.get(word.text.lower()) or pair.lexicon.written.get(word.text)
    if old and new in pair.lexicon.written and link.text.startswith(old):
        translation += link.text[len(old) :]  # The ending may well fit.
    return Change(kind, english, replaced(pair.text, link, translation))


def pronoun(pair: Pair) -> Change | None:
    """Only one that the translation spells out, and for one that its language tells apart."""
    swaps = english_swaps("pronoun")
    found = [
        (word, new)
        for word in pair.links
        for new in swaps.get(word.text) or swaps.get(word.text.lower(), [])
        if pair.lexicon.translate(new)
        and (
            {word.text.lower(), new} == {"he", "she"}
            or not _AGREEING_VERB.match(pair.english, word.end)
        )
    ]
    if not (chosen := pair.pick(found)) or not (change := _substituted("pronoun", pair, *chosen)):
        return None
    # A verb's ending still names the old person, so the two new sides would not agree.
    is_subject = {chosen[0].text.lower(), chosen[1].lower()} & {"i", "we", "they", "you"}
    if is_subject and pair.space:
        return Change("pronoun", change.english, None, pair.links[chosen[0]][1:])
    return change


def name(pair: Pair) -> Change | None:
    swaps = english_swaps("name")
    found = [
        word
        for word in words(pair.english)
        if word.text in swaps
        or (word.start and word.text.istitle() and is_content(word.text) and _is_kept(pair, word))
    ]
    if not (word := pair.pick(found)) or (word.text == "Tom" and pair.chance(0.6)):
        return None
    options = swaps.get(word.text) or list(swaps)
    link = pair.links.get(word)
    if link and not is_latin(link.text):
        options = [new for new in options if new in pair.lexicon.written] or options
    new = pair.random.choice(options)
    if new in pair.english:
        return None
    if link and is_latin(link.text):
        ending = link.text[len(word.text) :] if link.text.startswith(word.text) else ""
        english = replaced(pair.english, word, new)
        return Change("name", english, replaced(pair.text, link, new + ending))
    return _substituted("name", pair, word, new)


def _is_kept(pair: Pair, word: Token) -> bool:
    is_translated = word.text in english_swaps("proper") or pair.frequencies[word.text.lower()] > 2
    return word in pair.links and pair.links[word].text == word.text and not is_translated


def number(pair: Pair) -> Change | None:
    kept = [w for w, link in pair.links.items() if w.text.isdecimal() and link.text == w.text]
    if not (word := pair.pick([w for w in kept if pair.english[w.start - 1 : w.start] != "-"])):
        return listed("number", pair)
    at = pair.random.randrange(len(word.text))
    new = word.text[:at] + pair.random.choice("23456789".replace(word.text[at], ""))
    new += word.text[at + 1 :]
    english, other = replaced(pair.english, word, new), replaced(pair.text, pair.links[word], new)
    return Change("number", english, other)


def random_word(pair: Pair) -> Change | None:
    """A word of the translation gives way to one that ends alike, and so may fit its grammar."""
    found = [w for w in words(pair.text) if w.text in pair.lexicon.content]
    if not (word := pair.pick(found)):
        return None
    ending = word.text[-2:] if pair.space else ""
    others = [w for w in pair.lexicon.content if w.endswith(ending) and w[0] != word.text[0]]
    if not (new := pair.pick(others)):
        return None
    own = next((w[1:] for w, link in pair.links.items() if link == word), None)
    return Change("word", None, replaced(pair.text, word, new), own)
