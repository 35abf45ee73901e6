"""sacrebleu's TER edit count, several times faster and with the same result."""

from functools import partial

from rapidfuzz.distance import Levenshtein


def ter_edits(hypothesis: list[str], reference: list[str]) -> int:
    """Insertions, deletions, substitutions and shifts.

    sacrebleu spends its time on a banded edit distance for each candidate shift. The plain
    distance is quick and never larger, so a candidate that wins by it, and for which the two
    agree, also wins by the banded one. Any other round is done again the slow way.
    """
    from sacrebleu.metrics import lib_ter  # Late: scoring starts without it.

    if not reference:
        return len(hypothesis)
    banded = lib_ter.BeamEditDistance(reference)

    def plain_for_candidates(words: list[str]) -> tuple[int, str]:
        return (
            banded(words) if words is hypothesis else (Levenshtein.distance(words, reference), "")
        )

    shifts = tried = 0
    while True:
        best_shift = partial(lib_ter._shift, hypothesis, reference, checked_candidates=tried)
        gain, shifted, tried = best_shift(plain_for_candidates)
        if gain > 0 and banded(hypothesis)[0] - banded(shifted)[0] != gain:
            gain, shifted, tried = best_shift(banded)
        if gain <= 0 or tried >= lib_ter._MAX_SHIFT_CANDIDATES:
            return shifts + banded(hypothesis)[0]
        hypothesis, shifts = shifted, shifts + 1
