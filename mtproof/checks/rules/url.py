"""URLs and e-mail addresses that are lost, changed or added."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from mtproof.checks.rule import Pair, Rule, Text, shortened
from mtproof.results.finding import Finding
from mtproof.text.markup.pieces import Kind, Piece

# Hungarian, Finnish and others inflect an address: example.org-on, example.org:ssa.
_CASE_ENDING = re.compile(r"[-:][^\W\d]{1,4}|[^\x00-\x7f].*")
_COMPOUND = re.compile(r"[^/]*(?://)?[^/]*\.[a-z]+-[^\W\d]+")  # www.example.org-Seite


class UrlRule(Rule):
    name = "url"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source, pair.mt
        wanted, written = _addresses(source), _addresses(mt)
        if not wanted and not written:
            return
        lost, added = _beyond(wanted, written), _beyond(written, wanted)
        if not (lost and added):  # A tokeniser may have hidden one from the parser.
            lost, added = _absent(lost, mt), _absent([x for x in added if not x.doubtful], source)
        for old, new in zip_longest(lost, added):
            was, now = (x and shortened(x.shown) for x in (old, new))
            # The name of a site may be translated, and an example's address too.
            minor = bool(old and (old.doubtful or (new and re.search("@example", old.key))))
            if new:
                message = f"{was} became {now}. Write it as the source does."
                message = message if old else f"{now} is not in the source. Remove it."
                yield self.finding(
                    mt, (new.start, new.end), message, minor=minor and not old.doubtful
                )
            else:
                message = f"{was} is missing. Put it in the translation."
                yield self.finding(source, (old.start, old.end), message, minor=minor)


def _addresses(text: Text) -> dict[str, Piece]:
    return {x.key: x for x in (*text.markup.pieces, *text.markup.inner) if x.kind == Kind.ADDRESS}


def _beyond(own: dict[str, Piece], others: dict[str, Piece]) -> list[Piece]:
    unmatched = [key for key in others if key not in own][:20]
    left = (piece for key, piece in own.items() if key not in others)
    return [x for x in left if not any(_is_inflected(x.key, key) for key in unmatched)]


def _is_inflected(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    is_compound = long[len(short) :].startswith("-") and _COMPOUND.fullmatch(long[:200])
    return long.startswith(short) and bool(is_compound or _CASE_ENDING.fullmatch(long, len(short)))


def _absent(pieces: list[Piece], other: Text) -> list[Piece]:
    joined = other.raw.replace(" ", "").lower()
    return [x for x in pieces if x.key.lower() not in joined]
