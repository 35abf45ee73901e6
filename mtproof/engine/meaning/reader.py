"""From segments of any length to the network's outputs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import Describer, Encoded
from mtproof.engine.meaning.network import Network, Output, unmatched
from mtproof.engine.meaning.pieces import Ids, Pieces, Splitter
from mtproof.engine.meaning.sentences import Span, aligned, sentences

Encode = Callable[[Sequence[Ids]], Iterable[tuple[Ids, Floats]]]
MOST_PIECES = 20_000
"""Of a segment's two sides together."""
_MOST_SENTENCES = 500
# A segment whose sides are no longer than this is read whole. Among more words, one error is lost.
_WHOLE = 24
_LONGEST_SENTENCE, _LONGEST_PART = 128, 256
_PIECES_AT_ONCE = 12_000


class Part(NamedTuple):
    """The pieces' spans are offsets into the whole segment."""

    source: Pieces
    mt: Pieces
    output: Output


class _Cut(NamedTuple):
    text: str
    pieces: Pieces
    spans: list[Span]

    def texts(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    def covering(self, first: int, end: int) -> Span:
        starts = [start for start, _ in self.spans] + [len(self.text)]
        return starts[first], starts[end]


class Reader:
    def __init__(
        self, split: Splitter, encode: Encode, describe: Describer, network: Network, most: int
    ) -> None:
        """`most` is how many pieces the encoder can take."""
        self._split, self._encode, self._describe, self._network = split, encode, describe, network
        self._most = min(most, _LONGEST_PART)

    def __call__(self, segments: Iterable[tuple[str, str]]) -> Iterator[list[Part] | None]:
        """Each source and translation in parts, or None if it is too long."""
        waiting, held = [], 0
        for texts in segments:
            cuts, size = self._cut(texts)
            waiting.append(cuts)
            held += size
            if held >= _PIECES_AT_ONCE:
                yield from self._read(waiting)
                waiting, held = [], 0
        yield from self._read(waiting)

    def _cut(self, texts: Sequence[str]) -> tuple[list[_Cut], int]:
        sides = [(text, self._split(text)) for text in texts]
        sizes = [len(pieces) for _, pieces in sides]
        if sum(sizes) > MOST_PIECES:
            return [], 0
        longest = min(_LONGEST_SENTENCE, self._most // 2)
        cuts = [_Cut(text, pieces, sentences(text, pieces, longest)) for text, pieces in sides]
        counts = [len(cut.spans) for cut in cuts]
        if max(sizes) <= (min(_WHOLE, self._most) if min(counts) > 1 else self._most):
            cuts = [_Cut(text, pieces, [(0, len(text))]) for text, pieces in sides]
        return (cuts, sum(sizes)) if max(counts) <= _MOST_SENTENCES else ([], 0)

    def _read(self, segments: Sequence[list[_Cut]]) -> Iterator[list[Part] | None]:
        split = {cut.text: cut.pieces for cuts in segments for cut in cuts}
        known = self._encoded((x for cuts in segments for cut in cuts for x in cut.texts()), split)
        plans = [self._plan(cuts, known) if cuts else [] for cuts in segments]
        needed = (text for plan in plans for part in plan for _, text in part)
        known |= self._encoded((text for text in needed if text not in known), split)
        for plan in plans:
            yield [self._part(part, known) for part in plan] or None

    def _plan(self, cuts: Sequence[_Cut], known: dict[str, Encoded]) -> list[list[tuple[int, str]]]:
        """Each part's two texts, with where they start."""
        source, mt = ([known[text] for text in cut.texts()] for cut in cuts)
        is_whole = len(source) == len(mt) == 1
        plan = []
        for ranges in [((0, 1), (0, 1))] if is_whole else aligned(source, mt, self._most):
            spans = [cut.covering(*own) for cut, own in zip(cuts, ranges, strict=True)]
            plan.append([(a, cut.text[a:b]) for cut, (a, b) in zip(cuts, spans, strict=True)])
        return plan

    def _part(self, sides: Sequence[tuple[int, str]], known: dict[str, Encoded]) -> Part:
        source, mt = (known[text] for _, text in sides)
        has_both = all(text for _, text in sides)
        output = self._network(source, mt) if has_both else unmatched(source.pieces, mt.pieces)
        return Part(source.pieces.moved(sides[0][0]), mt.pieces.moved(sides[1][0]), output)

    def _encoded(self, texts: Iterable[str], split: dict[str, Pieces]) -> dict[str, Encoded]:
        by_ids: dict[Ids, list[tuple[str, Pieces]]] = {}
        for text in dict.fromkeys(texts):
            pieces = split.get(text) or self._split(text)
            by_ids.setdefault(pieces.ids, []).append((text, pieces))
        return {
            text: self._describe(text, pieces, states)
            for ids, states in self._encode(list(by_ids))
            for text, pieces in by_ids[ids]
        }
