"""Planters that drop or add words and clauses. Read from the other side, each is the other."""

import re

from mtproof.lab.judged.planting.changes import NOWHERE, Change
from mtproof.lab.judged.planting.lexicon import words
from mtproof.lab.judged.planting.pair import Pair, inserted, is_content, replaced, replaced_english
from mtproof.lab.judged.planting.wordlists import english_swaps, english_words
from mtproof.text.tokens import Token

_PHRASE = re.compile(
    r"(?<=\w )(in|on|at|with|for|from|after|before|during|without|by|until|under|near|and)"
    r"( [\w'-]+){1,4}(?=[.,?!;]|$)"
)
_MODIFIER = re.compile(r"\b(?:the|an?|my|your|his|her|our|their|this|some|of) (\w+) (\w+)", re.I)
_DETERMINED = re.compile(r"\b(?:the|an?|my|your|his|our|their) (\w+)(?: (\w+))?", re.I)
_SUBJECT = re.compile(r"(I|You|He|She|We|They|Tom|Mary)( (can|will|should|must|have|has|had))? ")
_AUXILIARY = re.compile(r"(am|is|are|was|were|do|did|does|would|could|\w+n.t|not|never)\b")
_CLAUSE_BREAK = re.compile(
    r"[,;:] |[，；、]|، |(?<=[a-z]{3}[.?!]) | (?=(?:but|because|when|if|which) )"
)


def drop_word(pair: Pair) -> Change | None:
    """Above all a word whose loss leaves the sentence fluent."""
    own = words(pair.english)
    if len(own) < 3:
        return None
    starts = {m.start(1) for m in _MODIFIER.finditer(pair.english) if is_content(m[2])}
    content = [word for word in own if is_content(word.text) and not _is_joined(pair.english, word)]
    times = english_swaps("word")["today"]
    optional = [w for w in content if w.start in starts or w.text in (*times, "today", "alone")]
    if not optional and pair.chance(0.85):
        return None
    choices = optional or content
    if not (word := pair.pick([w for w in choices if w in pair.links] or choices)):
        return None
    english, link = replaced_english(pair.english, word, ""), pair.links.get(word)
    if link and len(words(pair.text)) > 2:
        return Change("length", english, replaced(pair.text, link, ""))
    return Change("length", english)


def _is_joined(text: str, word: Token) -> bool:
    return "-" in (text[word.start - 1 : word.start], text[word.end : word.end + 1])


def drop_phrase(pair: Pair) -> Change | None:
    found = [m for m in _PHRASE.finditer(pair.english) if any(map(is_content, m[0].split()[1:]))]
    if not (match := pair.pick(found)) or len(words(pair.english[: match.start()])) < 2:
        return None
    phrase = Token(match[0], *match.span())
    links = [link for word, link in pair.links.items() if phrase.start <= word.start < phrase.end]
    links = [link for link in links if pair.lexicon.is_content(link.text)]
    place = (min(w.start for w in links), max(w.end for w in links)) if links else None
    return Change("length", replaced(pair.english, phrase, ""), None, place)


def drop_translated(pair: Pair) -> Change | None:
    own = words(pair.text)
    found = [
        index for index, word in enumerate(own) if index and pair.lexicon.is_content(word.text)
    ]
    if len(own) < 4 or not (index := pair.pick(found)):
        return None
    first = own[index - 1 if index > 2 and pair.chance(0.4) else index]
    gone = Token("", first.start, own[index].end)
    place = next((word[1:] for word, link in pair.links.items() if link == own[index]), None)
    return Change("length", None, replaced(pair.text, gone, ""), place)


def add_adjective(pair: Pair) -> Change | None:
    starts = {m.start(1) for m in _DETERMINED.finditer(pair.english) if not is_content(m[2] or "")}
    nouns = [w for w in words(pair.english) if w.start in starts and is_content(w.text)]
    if not (noun := pair.pick([w for w in nouns if w in pair.links] or nouns)):
        return None
    options = [new for new in english_words("adjectives") if new not in pair.english]
    known = [new for new in options if pair.lexicon.translate(new)]
    link = pair.links.get(noun)
    new = pair.random.choice(known if link and known and pair.chance(0.8) else options)
    english = replaced_english(pair.english, noun, f"{new} {noun.text}")
    if not link or not link.start or not (translation := pair.lexicon.translate(new)):
        return Change("length", english, None, NOWHERE)
    both = (link.text, translation) if pair.grammar.adjective_last else (translation, link.text)
    return Change("length", english, replaced(pair.text, link, pair.space.join(both)))


def add_adverb(pair: Pair) -> Change | None:
    match = _SUBJECT.match(pair.english)
    new = pair.random.choice(english_words("adverbs"))
    if not match or _AUXILIARY.match(pair.english, match.end()) or new in pair.english:
        return None
    return Change("length", inserted(pair.english, match.end(), f"{new} "), None, NOWHERE)


def add_phrase(pair: Pair) -> Change | None:
    own, theirs = words(pair.english), words(pair.text)
    known = [new for new in english_words("endings") if new in pair.lexicon.written]
    new = pair.random.choice(known if known and pair.chance(0.5) else english_words("endings"))
    if min(len(own), len(theirs)) < 2 or new.split()[-1] in pair.english:
        return None
    english = inserted(pair.english, own[-1].end, f" {new}")
    if not (translation := pair.lexicon.written.get(new)):
        return Change("length", english, None, NOWHERE)
    if not pair.grammar.verb_last:
        at = theirs[-1].end
    else:  # After the subject, and its particle in Japanese.
        at = next((word.end for word in theirs[:4] if word.text in "はが"), theirs[0].end)
    return Change("length", english, inserted(pair.text, at, pair.space + translation))


def add_translated(pair: Pair) -> Change | None:
    word, new = pair.pick(words(pair.text)[1:]), pair.pick(pair.lexicon.content)
    if not word or not new or new[:4] in pair.text.casefold():
        return None
    return Change("length", None, inserted(pair.text, word.start, new + pair.space), NOWHERE)


def drop_clause(pair: Pair) -> Change | None:
    is_english = pair.chance(0.5)
    text = pair.english if is_english else pair.text
    if not (match := pair.pick(list(_CLAUSE_BREAK.finditer(text)))):
        return None
    head, tail = text[: match.start()], text[match.end() :]
    if min(len(words(head)), len(words(tail))) < 3:
        return None
    if pair.chance(0.3):
        new = replaced(text, Token("", 0, match.end()), "")
    else:
        new = head.rstrip(".?!") + (text[-1] if text[-1] in ".?!。।" else "")
    return Change("clause", new) if is_english else Change("clause", None, new)


def truncation(pair: Pair) -> Change | None:
    is_english = pair.chance(0.4)
    text = pair.english if is_english else pair.text
    if len(own := words(text)) < 6:
        return None
    new = text[: own[int(len(own) * pair.random.uniform(0.3, 0.65))].end]
    return Change("truncation", new) if is_english else Change("truncation", None, new)
