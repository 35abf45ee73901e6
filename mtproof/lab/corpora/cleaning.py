"""Dropping training rows that are unusable, repeated, or part of a dev or test set."""

import html
import sqlite3
import unicodedata
import weakref
from collections.abc import Container, Iterable, Iterator
from hashlib import blake2b

from pydantic import Field, PositiveInt

from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.support.settings import Settings

REASONS = ("empty", "held_out", "too_long", "length_ratio", "duplicate")
# Added to both lengths, so that a one-word reply may have a three-word translation.
_LENGTH_SLACK = 2
_CACHE_KILOBYTES = 200_000


class CleaningConfig(Settings):
    max_words: PositiveInt = 100
    max_length_ratio: float | None = Field(default=2.5, ge=1)
    drop_duplicates: bool = True


def sentence_key(text: str) -> str:
    """A digest that ignores escaping, case, spacing and punctuation."""
    plain = unicodedata.normalize("NFKC", html.unescape(text)).lower()
    return _digest("".join(filter(str.isalnum, plain)) or "".join(plain.split()))


def sentence_keys(segment: Segment) -> set[str]:
    return {sentence_key(text) for text in (segment.source, segment.reference) if text.strip()}


class _DigestSet:
    """In a temporary database, which moves to the disk once it outgrows its cache."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        self._database.execute("CREATE TABLE seen (digest INTEGER PRIMARY KEY)")
        weakref.finalize(self, self._database.close)

    def add(self, digest: str) -> bool:
        """Whether it is new."""
        number = int(digest, 16) - 2**63
        try:
            cursor = self._database.execute("INSERT OR IGNORE INTO seen VALUES (?)", (number,))
        except sqlite3.OperationalError as error:
            raise InputError(f"Finding duplicates failed: {error}. Make room in TMPDIR.") from error
        return bool(cursor.rowcount)


class Cleaner:
    """Filters tokenised segments, and counts each one under the first reason that applies."""

    def __init__(self, config: CleaningConfig, held_out: Container[str]) -> None:
        self.config = config
        self.held_out = held_out
        self.counts = dict.fromkeys(("read", *(f"dropped_{r}" for r in REASONS), "kept"), 0)
        self._seen = _DigestSet()

    def clean(self, segments: Iterable[Segment]) -> Iterator[Segment]:
        for segment in segments:
            reason = self._reason_to_drop(segment)
            self.counts["read"] += 1
            self.counts[f"dropped_{reason}" if reason else "kept"] += 1
            if not reason:
                yield segment

    def _reason_to_drop(self, segment: Segment) -> str | None:
        sides = (segment.source, segment.mt or segment.reference)
        shorter, longer = sorted(len(text.split()) for text in sides)
        ratio = self.config.max_length_ratio
        if not shorter or (not segment.reference and segment.hter is None):
            return "empty"
        if any(key in self.held_out for key in sentence_keys(segment)):
            return "held_out"
        if longer > self.config.max_words:
            return "too_long"
        if ratio and longer + _LENGTH_SLACK > ratio * (shorter + _LENGTH_SLACK):
            return "length_ratio"
        texts = "\n".join((segment.source, segment.mt, segment.reference))
        if self.config.drop_duplicates and not self._seen.add(_digest(texts)):
            return "duplicate"
        return None


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
