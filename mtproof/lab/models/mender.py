"""Re-decoding raw text with a saved model."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit, numbered, paired
from mtproof.engine.folder import check_files, loading
from mtproof.lab.models.guard import model as guards
from mtproof.lab.models.redecoder import model as redecoders
from mtproof.lab.words.draft import Draft
from mtproof.results.result import Mended, Mode, Status
from mtproof.support.errors import InputError
from mtproof.support.streams import chunks
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.languages import LanguagePair
from mtproof.text.locales import LocalePair
from mtproof.text.screening import is_blank, readable_tokens


class _Read(NamedTuple):
    draft: Draft
    pieces: redecoders.Pieces


class Mender:
    def __init__(self, redecoder: redecoders.Redecoder, guard: guards.Guard | None = None) -> None:
        self.redecoder, self.guard = redecoder, guard
        self.pair = redecoder.vocabulary.pair

    @classmethod
    def load(cls, folder: str | PathLike[str]) -> Self:
        check_files(path := Path(folder))
        with loading(path) as description:
            if description["kind"] == guards.KIND:
                guard = guards.Guard.from_parts(path, description)
                return cls(guard.redecoder, guard)
            if description["kind"] == redecoders.KIND:
                return cls(redecoders.Redecoder.from_parts(path, description))
        raise InputError(
            f"{folder} holds a {description['kind']} model, which does not re-decode. "
            "Use the one that the pipeline writes to models/guarded."
        )

    def redecode(
        self,
        sources: Iterable[str],
        translations: Iterable[str],
        *,
        mode: str = Mode.GUARDED,
        margin: float | None = None,
        tokenized: bool = False,
    ) -> list[Mended]:
        """One result for each source and its translation, in order."""
        segments = paired(sources, translations)
        return list(self.stream(segments, mode=mode, margin=margin, tokenized=tokenized))

    def stream(
        self,
        segments: Iterable[Segment],
        *,
        mode: str = Mode.GUARDED,
        margin: float | None = None,
        tokenized: bool = False,
    ) -> Iterator[Mended]:
        """As `redecode`, for any number of segments in constant memory."""
        return self.mend(numbered(segments), mode=mode, margin=margin, tokenized=tokenized)

    def mend(
        self,
        rows: Iterable[Unit],
        *,
        mode: str = Mode.GUARDED,
        margin: float | None = None,
        tokenized: bool = False,
    ) -> Iterator[Mended]:
        """As `stream`, for a file's rows. No edit reaches across an inline tag."""
        return self._mend(rows, self.margin_for(mode, margin), tokenized)

    def check(self, pair: LocalePair | None) -> None:
        if pair and LanguagePair.of(pair) != self.pair:
            raise InputError(f"This re-decoder mends {self.pair}, but the text is {pair}.")

    def edits_nothing(self, mode: str) -> bool:
        return self.margin_for(mode, None) == guards.NO_EDITS

    def margin_for(self, mode: str, margin: float | None) -> float | None:
        """The margin that applies, which is None in paper mode."""
        if mode not in tuple(Mode):
            raise InputError(f"There is no mode named {mode!r}. Choose {' or '.join(Mode)}.")
        if mode == Mode.PAPER:
            if margin is not None:
                raise InputError("Paper mode makes every change, so it has no margin. Drop one.")
            return None
        if not self.guard:
            raise InputError(
                "This model has no guard, so it has only --mode paper, which may do harm. "
                "For guarded mode, use the one that the pipeline writes to models/guarded."
            )
        if margin is not None and not 0 <= margin <= 1:
            raise InputError(f"A margin is a confidence from 0 to 1, and {margin} is not.")
        return self.guard.margin if margin is None else margin

    def _mend(
        self, rows: Iterable[Unit], margin: float | None, tokenized: bool
    ) -> Iterator[Mended]:
        for chunk in chunks(rows):
            readings = [self._prepare(row.segment, tokenized) for row in chunk]
            edits = iter(self._edits([x for x in readings if isinstance(x, _Read)], margin))
            for row, read in zip(chunk, readings, strict=True):
                status, found = (Status.OK, next(edits)) if isinstance(read, _Read) else (read, [])
                own = tuple(filter(row.allows, found))
                text = apply_edits(row.segment.mt, own)
                yield Mended(id=row.id, status=status, text=text, edits=own)

    def _prepare(self, segment: Segment, tokenized: bool) -> _Read | Status:
        if is_blank(segment.source):
            return Status.EMPTY_SOURCE
        if is_blank(segment.mt):
            return Status.EMPTY_MT
        source = readable_tokens(segment.source, self.pair.source, tokenized)
        mt = source and readable_tokens(segment.mt, self.pair.target, tokenized)
        if source and mt:
            draft = Draft([token.text for token in source], segment.mt, mt, tokenized)
            if self.redecoder.fits(pieces := self.redecoder.pieces(draft)):
                return _Read(draft, pieces) if self.redecoder.knows(pieces) else Status.UNKNOWN_TEXT
        return Status.TOO_LONG

    def _edits(self, rows: Sequence[_Read], margin: float | None) -> list[list[Edit]]:
        if self.guard and margin is not None:
            return [self.guard.edits(row.draft, margin) for row in rows]
        changes = self.redecoder.redecode([row.pieces for row in rows])
        return [row.draft.edits(own) for row, own in zip(rows, changes, strict=True)]
