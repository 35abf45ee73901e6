"""Placeholders and tags that are lost, changed, added or out of order."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from mtproof.checks.choices import choice_faults, may_omit_count
from mtproof.checks.rule import Pair, Rule, shortened
from mtproof.results.finding import Finding
from mtproof.text.lookalikes import has_lookalikes
from mtproof.text.markup.parser import Markup, parse
from mtproof.text.markup.pieces import COUNT, TAGS, Kind, Piece

_GENDER = re.compile("(?i)gender|sex|male|feminine|masculine|^(?:she|f)$")
_SPACED_ENTITY = re.compile(r"& #?\w{2,8} ?;|&#?\w{2,8} ;")


class PlaceholderRule(Rule):
    name = "placeholder"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source.markup, pair.mt.markup
        if pair.unit.tags_differ:
            message = "The inline tags are not the source's. Give it the same tags, in pairs."
            yield self.finding(pair.mt, (0, len(mt.text)), message)
        if pair.unit.flaw:
            at = mt.text.find("'")
            yield self.finding(
                pair.mt, (at, at + 1) if at >= 0 else (0, len(mt.text)), pair.unit.flaw
            )
        yield from self._translated(pair)
        if mt.fault and not source.fault:
            cause, at = mt.fault
            span = max(min(at, len(mt.text) - 1), 0), len(mt.text)
            yield self.finding(pair.mt, span, f"The message does not parse. {cause}.")
        elif source.pieces or mt.pieces:
            found = [*self._differences(pair), *self._choices(pair)]
            yield from found or (*self._nesting(pair), *self._strays(pair))

    def _translated(self, pair: Pair) -> Iterator[Finding]:
        for text in pair.unit.fixed:
            at = pair.source.raw.find(text)
            if at < 0 or text in pair.mt.raw or parse(text, pair.unit.syntaxes).pieces:
                continue
            if any(map(str.isalpha, text)):  # Numbers and placeholders have their own checks.
                message = f"{shortened(text)} is not to be translated. Write it as the source does."
                yield self.finding(pair.source, (at, at + len(text)), message)

    def _differences(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source.markup, pair.mt.markup
        wanted, written = _keyed(source), _keyed(mt)
        if source.fault:  # Its branches would be taken for variables.
            return
        if [x.key for x in wanted] == [x.key for x in written]:
            return
        allowed = {x.key for x in _keyed(parse(pair.unit.plural_source, pair.unit.syntaxes))}
        repeats_vary = bool(source.choices or mt.choices)
        lost = [x for x in _beyond(wanted, written, repeats_vary) if not _is_there(x, pair)]
        added = [
            x
            for x in _beyond(written, wanted, repeats_vary)
            if x.key not in allowed and not _is_free(x, pair, lost)
        ]
        is_excused, is_slight = False, False
        counts = [x for x in lost if x.kind == Kind.VARIABLE]
        if len(counts) == 1 and not added and (form := pair.unit.plural_form):
            has_another = any(x.shown == COUNT for x in wanted if x.key != counts[0].key)
            if counts[0].shown == COUNT or not has_another:
                is_excused, is_slight = may_omit_count(form, pair.mt.locale), form == "one"
        for kinds in ((Kind.VARIABLE,), TAGS, (Kind.CODE,), (Kind.LINE_BREAK,)):
            sides = ([x for x in side if x.kind in kinds] for side in (lost, added))
            for old, new in zip_longest(*sides):
                is_count = Kind.VARIABLE in kinds
                if not (is_count and is_excused):
                    minor = Kind.LINE_BREAK in kinds or (is_count and is_slight)
                    yield self._difference(pair, old, new, minor or _is_gender(old, new, source))

    def _difference(self, pair: Pair, old: Piece | None, new: Piece | None, minor: bool) -> Finding:
        was = old and shortened(pair.source.raw[old.start : old.end])
        if new is None:
            assert old
            message = f"{was} is missing. Put it in the translation."
            return self.finding(pair.source, (old.start, old.end), message, minor=minor)
        now = shortened(pair.mt.raw[new.start : new.end])
        message = f"{was} became {now}. Write it as the source does."
        if not old:
            message = f"{now} is not in the source, or not so often. Remove it."
        elif has_lookalikes(now):
            message = f"{now} has a lookalike letter of another script. Copy {was} from the source."
        elif new.syntax == "printf" and new.key[1].isdigit() and "$" not in now:
            message = f"{was} became {now}. Keep the source's, and to move them number them: %2$s."
        return self.finding(pair.mt, (new.start, new.end), message, minor=minor)

    def _choices(self, pair: Pair) -> Iterator[Finding]:
        for span, message, minor in choice_faults(
            pair.source.markup, pair.mt.markup, pair.mt.locale
        ):
            yield self.finding(pair.mt, span, message, minor=minor)

    def _nesting(self, pair: Pair) -> Iterator[Finding]:
        tag = _misplaced(pair.mt.markup.pieces)
        if tag and not _misplaced(pair.source.markup.pieces):
            written = shortened(pair.mt.raw[tag.start : tag.end])
            message = f"{written} is out of place. Open and close the tags in the source's order."
            yield self.finding(pair.mt, (tag.start, tag.end), message)

    def _strays(self, pair: Pair) -> Iterator[Finding]:
        """What is left of damaged markup, or what the program would take for markup."""
        source, mt = pair.source, pair.mt
        syntaxes = {x.syntax for x in source.markup.pieces}
        if "entity" in syntaxes and (match := _SPACED_ENTITY.search(mt.raw)):
            yield self.finding(
                mt, match.span(), f"{match[0]} is a broken entity. Remove the spaces."
            )
        is_formatted = "printf" in pair.unit.syntaxes or "%%" in source.raw
        bare = _bare("%", mt.markup) if "printf" in syntaxes and is_formatted else []
        if bare and not _bare("%", source.markup):
            yield self.finding(mt, (bare[0], bare[0] + 1), "A lone % breaks the format. Write %%.")
        if syntaxes & {"brace", "template", "fluent"} and not _bare("[{}]", source.markup):
            for at in _bare("[{}]", mt.markup)[:1]:
                yield self.finding(
                    mt, (at, at + 1), f"This {mt.raw[at]} has no partner. Remove it."
                )
        if mt.markup.choices or "icu" in pair.unit.syntaxes:
            match = re.search(r"\w'(?=\{\w)", mt.raw)
            if match and "'{" not in source.raw:
                message = "In ICU, an apostrophe before { switches the placeholder off. Write ’."
                yield self.finding(mt, (match.start() + 1, match.end()), message, minor=True)


def _keyed(markup: Markup) -> list[Piece]:
    pieces = [x for x in (*markup.pieces, *markup.inner) if x.key and x.kind != Kind.ADDRESS]
    for choice in markup.choices:
        if choice.key[1] != "-" and "(" not in choice.key:  # Fluent's terms and PLATFORM()
            head = Piece(Kind.VARIABLE, choice.start, choice.head_end, choice.key)
            pieces.append(head._replace(syntax=choice.type))
    return pieces


def _beyond(pieces: list[Piece], others: list[Piece], repeats_vary: bool) -> list[Piece]:
    """Those that the other side lacks. A variable may be used more or less often."""
    available, found = Counter(x.key for x in others), dict[object, Piece]()
    for piece in pieces:
        is_counted = piece.kind != Kind.VARIABLE and not repeats_vary
        if available[piece.key]:
            available[piece.key] -= is_counted
        else:
            found.setdefault(piece if is_counted else piece.key, piece)
    return list(found.values())


def _is_there(piece: Piece, pair: Pair) -> bool:
    """A doubtful piece may stand where the parser would not see it, as after a Chinese word."""
    flags = re.IGNORECASE if piece.key[0] == ":" else 0  # Laravel's :Name capitalises :name.
    pattern = rf"{re.escape(piece.key)}(?![a-zA-Z0-9_])"
    return piece.doubtful and bool(re.search(pattern, pair.mt.raw, flags))


def _is_free(piece: Piece, pair: Pair, lost: list[Piece]) -> bool:
    """Whether a translation may add it."""
    is_term = piece.syntax == "fluent" and piece.key[1] == "-"
    if piece.syntax == "qt" and any(x.syntax == "qt" for x in pair.source.markup.pieces):
        return False
    may_be_text = piece.doubtful or is_term or piece.kind == Kind.LINE_BREAK
    return may_be_text and all(x.syntax != piece.syntax for x in lost)


def _is_gender(old: Piece | None, new: Piece | None, source: Markup) -> bool:
    """A language without genders needs no select for them."""
    if new or not old or old.syntax != "select":
        return False
    selectors = (y.selector for x in source.choices if x.key == old.key for y in x.branches)
    return any(map(_GENDER.search, (old.key, *selectors)))


def _misplaced(pieces: Iterable[Piece]) -> Piece | None:
    opened: list[Piece] = []
    for piece in pieces:
        if piece.kind == Kind.OPENING:
            opened.append(piece)
        elif piece.kind == Kind.CLOSING and (not opened or opened.pop().name != piece.name):
            return piece
    return None


def _bare(pattern: str, markup: Markup) -> list[int]:
    """Where a sign stands outside every piece."""
    edges = [0, *(at for x in markup.pieces for at in (x.start, x.end)), len(markup.text)]
    stretches, sign = zip(edges[::2], edges[1::2], strict=True), re.compile(pattern)
    return [x.start() for start, end in stretches for x in sign.finditer(markup.text, start, end)]
