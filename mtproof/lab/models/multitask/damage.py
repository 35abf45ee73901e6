"""Failures that post-editing corpora lack, made from their segments."""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from mtproof.corpus.segment import Segment
from mtproof.text.hter import edit_tags, hter, with_ok_gaps
from mtproof.text.tokens import has_letters

Damage = Literal["copied", "unrelated", "truncated", "looping"]
DAMAGES: tuple[Damage, ...] = get_args(Damage)
_KEPT_SHARE = (0.25, 0.65)
_LONGEST_LOOP = 5
_LOOPED_SHARE = (0.5, 1.2)
_FEWEST_WORDS = 4


def can_damage(segment: Segment) -> bool:
    return len(segment.mt.split()) >= _FEWEST_WORDS and segment.mt != segment.source


def damaged_words(
    kind: Damage, segment: Segment, others: Sequence[Segment], random: Random
) -> list[str]:
    """`others` are the segments of the same language pair."""
    words = segment.mt.split()
    match kind:
        case "copied":
            return segment.source.split()
        case "unrelated":
            return random.choice(others).mt.split() or words[:1]
        case "truncated":
            return words[: max(round(len(words) * random.uniform(*_KEPT_SHARE)), 1)]
        case "looping":
            end = random.randint(2, len(words))
            loop = words[max(end - random.randint(1, _LONGEST_LOOP), 0) : end]
            turns = max(round(len(words) * random.uniform(*_LOOPED_SHARE) / len(loop)), 3)
            # A decoder that loops often never finishes the sentence.
            return words[:end] + loop * turns + (words[end:] if random.random() < 0.5 else [])


def added_segments(
    segments: Sequence[Segment], damaged_share: float, post_edit_share: float, random: Random
) -> list[Segment]:
    """Damaged translations and faultless ones, labelled by their edits."""
    usable = [x for x in segments if x.reference and can_damage(x)]

    def some(share: float) -> list[Segment]:
        return random.sample(usable, round(share * len(usable)))

    added = [_faultless(segment) for segment in some(post_edit_share)]
    for turn, segment in enumerate(some(damaged_share)):
        kind = DAMAGES[turn % len(DAMAGES)]
        added.append(_labelled(kind, segment, damaged_words(kind, segment, segments, random)))
    return added


def _faultless(segment: Segment) -> Segment:
    tags = with_ok_gaps([False] * len(segment.reference.split()))
    source_tags = (False,) * len(segment.source.split())
    return Segment(segment.source, segment.reference, "", 0.0, tags, source_tags)


def _labelled(kind: Damage, segment: Segment, words: list[str]) -> Segment:
    source, post_edit = segment.source.split(), segment.reference.split()
    blamed = None  # Which source words a loop has cut off is not known.
    if kind in ("copied", "unrelated"):
        right = set(words) & set(post_edit)
        blamed = tuple(has_letters([word]) and word not in right for word in source)
    elif kind == "truncated" and segment.source_tags and segment.alignment:
        lost = {i for i, j in segment.alignment if j >= len(words)}
        blamed = tuple(bad or i in lost for i, bad in enumerate(segment.source_tags))
    score, tags = hter(words, post_edit), edit_tags(words, post_edit).tags
    # Damage can remove errors by luck, but it never makes a translation better.
    score = max(score, (1 + (segment.hter or 0)) / 2)
    return Segment(segment.source, " ".join(words), "", min(score, 1), tags, blamed)
