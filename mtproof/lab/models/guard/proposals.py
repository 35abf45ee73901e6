"""The few changes to a translation that are worth judging, from six proposers."""

from collections.abc import Iterator
from itertools import islice

import torch
from torch import Tensor

from mtproof.lab.models.guard.config import ProposalConfig
from mtproof.lab.models.guard.evidence import LONGEST_REPEAT, Evidence
from mtproof.lab.models.guard.lexicon import may_be_written
from mtproof.lab.words.draft import Change
from mtproof.lab.words.subwords import UNK
from mtproof.text.tokens import has_letters

PROPOSERS = tuple(ProposalConfig.model_fields)
_FILLERS_FOR_A_PLACE = 2
_LEAST_TRANSLATION_PROBABILITY = 0.1
_MOST_COVERAGE = 0.5

Ranked = Iterator[tuple[float, Change]]


class Proposers:
    def __init__(self, evidence: Evidence, whole_words: Tensor) -> None:
        """`whole_words` holds the ids of the pieces that may be written as a word."""
        self._evidence, self._whole_words = evidence, whole_words
        cloze = evidence.cloze
        self._at_gaps = cloze.at_gaps()
        lengths = map(len, evidence.pieces.words)
        self._scores = [score / n**0.5 for score, n in zip(cloze.scores, lengths, strict=True)]

    def propose(self, config: ProposalConfig) -> dict[Change, set[str]]:
        """Each change, with the proposers that offer it."""
        offers: dict[Change, set[str]] = {}
        for name, most in config:
            ranked = sorted(getattr(self, name)(), reverse=True) if most else []
            changes = dict.fromkeys(change for _, change in ranked)
            for change in islice(filter(self._is_allowed, changes), most):
                offers.setdefault(change, set()).add(name)
        return offers

    def replacements(self) -> Ranked:
        for i, word, log_p in self._fillers(self._evidence.cloze.at_words):
            yield log_p - self._scores[i] / 2, Change(i, i + 1, (word,))

    def insertions(self) -> Ranked:
        for i, word, log_p in self._fillers(self._at_gaps):
            yield log_p, Change(i, i, (word,))

    def deletions(self) -> Ranked:
        for i, score in enumerate(self._scores):
            yield -score, Change(i, i + 1, ())

    def repeats(self) -> Ranked:
        """Deleting words that are said twice, the nearer the likelier."""
        words = self._evidence.words
        for size in range(1, LONGEST_REPEAT + 1):
            last_seen: dict[tuple[str, ...], int] = {}
            for i in range(len(words) - size + 1):
                phrase = tuple(words[i : i + size])
                if phrase in last_seen and has_letters(phrase):
                    rank = len("".join(phrase)) / max(i - last_seen[phrase] - size + 1, 1)
                    yield rank, Change(i, i + size, ())
                last_seen[phrase] = i

    def untranslated(self) -> Ranked:
        """The translation of a source word that has none, where the network would best have it."""
        evidence = self._evidence
        own = torch.tensor(self._scores, device=self._at_gaps.device)
        for (word, p), coverage in zip(evidence.translations, evidence.coverage, strict=True):
            wanted = p >= _LEAST_TRANSLATION_PROBABILITY and coverage <= _MOST_COVERAGE
            if wanted and word in evidence.lexicon.counts:
                first = evidence.spell([word])[0][0]
                gap = int(self._at_gaps[:, first].argmax())
                place = int((evidence.cloze.at_words[:, first] - own / 2).argmax())
                yield p, Change(gap, gap, (word,))
                yield p, Change(place, place + 1, (word,))

    def table(self) -> Ranked:
        words = self._evidence.words
        places = [(i, end) for i in range(len(words) + 1) for end in (i, i + 1)][:-1]
        for start, end in places:
            # What fills a gap anywhere says nothing of this one.
            for outcomes in self._evidence.table.outcomes(words, start, end)[start == end :]:
                for word, share in outcomes.common:
                    yield share, Change(start, end, tuple(word.split()))

    def _fillers(self, log_p: Tensor) -> Iterator[tuple[int, str, float]]:
        pieces = self._evidence.vocabulary.target.pieces
        count = min(_FILLERS_FOR_A_PLACE, len(self._whole_words))
        values, columns = log_p.index_select(1, self._whole_words).topk(count)
        rows = zip(self._whole_words[columns].tolist(), values.tolist(), strict=True)
        for place, (ids, scores) in enumerate(rows):
            for index, score in zip(ids, scores, strict=True):
                yield place, pieces[index], score

    def _is_allowed(self, change: Change) -> bool:
        evidence, (start, end, new, _) = self._evidence, change
        old = evidence.words[start:end]
        if tuple(old) == new or (len(old) == len(evidence.words) and not new):
            return False
        # Nothing can be said of an unknown word, nor of what belongs beside it.
        reach = int(not (old and new))
        if any(UNK in x for x in evidence.pieces.words[max(start - reach, 0) : end + reach]):
            return False
        draft = evidence.draft
        return (
            all(map(may_be_written, new))
            and draft.may_change(start, end)
            and draft.keeps_punctuation(change)
        )
