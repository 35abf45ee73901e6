"""New faulty translations: post-edits, with errors that the system made put back."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from random import Random

from mtproof.corpus.segment import Segment
from mtproof.text.hter import edit_tags, hter

Phrase = tuple[str, ...]
_LONGEST_RIGHT, _LONGEST_WRONG = 3, 4
# Long errors are never put back, so the others must come more often than they did.
_RATE_SCALE = 1.5


class Errors:
    """What the system wrote in place of each phrase of the post-edits."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._seen: Counter[Phrase] = Counter()
        self._made: defaultdict[Phrase, list[Phrase]] = defaultdict(list)
        for segment in segments:
            words = tuple(segment.reference.split())
            self._seen.update(x for start in range(len(words)) for x in _phrases(words, start))
            for right, wrong in _corrections(words, tuple(segment.mt.split())):
                self._made[right].append(wrong)

    def put_into(self, segment: Segment, random: Random) -> list[str]:
        words, start, faulty = tuple(segment.reference.split()), 0, list[str]()
        while start < len(words):
            right, wrong = self._error_at(words, start, random)
            faulty += wrong
            start += len(right)
        return faulty

    def _error_at(self, words: Phrase, start: int, random: Random) -> tuple[Phrase, Phrase]:
        for right in _phrases(words, start):
            made = self._made.get(right)
            if made and random.random() * (self._seen[right] + 1) < _RATE_SCALE * len(made):
                return right, random.choice(made)
        return (words[start],), (words[start],)


def synthetic_segments(segments: Sequence[Segment], rounds: int, random: Random) -> list[Segment]:
    """`rounds` for each post-edit, labelled by their edits. They have no source tags."""
    edited = [x for x in segments if x.reference and x.mt]
    errors, made = Errors(edited), []
    for segment in edited * rounds:
        if words := errors.put_into(segment, random):
            post_edit = segment.reference.split()
            score, tags = hter(words, post_edit), edit_tags(words, post_edit).tags
            made.append(Segment(segment.source, " ".join(words), "", score, tags))
    return made


def _phrases(words: Phrase, start: int) -> list[Phrase]:
    """Those that begin at `start`, longest first."""
    return [words[start:end] for end in range(min(start + _LONGEST_RIGHT, len(words)), start, -1)]


def _corrections(post_edit: Phrase, mt: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    matcher = SequenceMatcher(None, post_edit, mt, autojunk=False)
    for change, start, end, mt_start, mt_end in matcher.get_opcodes():
        anchor = int(change == "insert" and start > 0)  # Extra words hang on the word before.
        right, wrong = post_edit[start - anchor : end], mt[mt_start - anchor : mt_end]
        if change != "equal" and 0 < len(right) <= _LONGEST_RIGHT and len(wrong) <= _LONGEST_WRONG:
            yield right, wrong
