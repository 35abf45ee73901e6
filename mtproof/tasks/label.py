"""Turning a user's post-edits into WMT's label files."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from mtproof.corpus.labelling import label, train_aligner
from mtproof.corpus.segment import Segment
from mtproof.formats.label_files import format_links, format_score, format_tags
from mtproof.formats.lines import read_aligned
from mtproof.formats.opening import open_lines
from mtproof.results.result import Status
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, open_output
from mtproof.support.progress import track
from mtproof.text.alignment import Aligner, AlignerConfig
from mtproof.text.hter import HterUnit
from mtproof.text.languages import LanguagePair
from mtproof.text.screening import MOST_WORDS, is_blank, readable_tokens

EMPTY_POST_EDIT = "empty_post_edit"
_LABELLED = (Status.OK, Status.EMPTY_MT)
_OUTPUTS: dict[str, Callable[[Segment], str]] = {
    "hter": lambda segment: format_score(segment.hter),
    "tags": lambda segment: format_tags(segment.tags or ()),
    "source_tags": lambda segment: format_tags(segment.source_tags or ()),
    "src-mt.alignments": lambda segment: format_links(segment.alignment or ()),
    "src.tok": lambda segment: segment.source,
    "mt.tok": lambda segment: segment.mt,
    "pe.tok": lambda segment: segment.reference,
}


def label_post_edits(
    inputs: Sequence[Path],
    prefix: Path,
    pair: LanguagePair,
    tokenized: bool = False,
    unit: HterUnit = HterUnit.WORD,
    aligner_folder: Path | None = None,
) -> list[Path]:
    """`inputs` are the source, MT and post-edit files. Returns the files written."""
    if prefix == STANDARD_STREAM or prefix.is_dir():
        raise InputError(
            f"`label` writes several files. Give the start of their names: {prefix}/dev"
        )
    outputs = [Path(f"{prefix}.{suffix}") for suffix in (*_OUTPUTS, "status")]
    for output in outputs:
        check_output(output, inputs)
    aligner = Aligner.load(aligner_folder) if aligner_folder else None
    lines = track(read_aligned(open_lines(inputs)), "Tokenising")
    rows = [_prepare(texts, pair, tokenized) for texts in lines]
    aligner = aligner or train_aligner((segment for _, segment in rows), AlignerConfig())
    with ExitStack() as stack:
        files = [stack.enter_context(open_output(output)) for output in outputs]
        for status, segment in track(rows, "Labelling"):
            labelled = label(segment, aligner, unit) if status in _LABELLED else segment
            fields = [*(to_line(labelled) for to_line in _OUTPUTS.values()), status]
            for file, field in zip(files, fields, strict=True):
                file.write(f"{field}\n")
    if skipped := Counter(status for status, _ in rows if status not in _LABELLED):
        counts = ", ".join(f"{count} {status}" for status, count in skipped.items())
        warnings.warn(f"Some rows have no labels ({counts}). See {outputs[-1]}.", stacklevel=2)
    return outputs


def _prepare(texts: Sequence[str], pair: LanguagePair, tokenized: bool) -> tuple[str, Segment]:
    sides = []
    for text, language in zip(texts, (*pair, pair.target), strict=True):
        tokens = [] if is_blank(text) else readable_tokens(text, language, tokenized)
        if tokens is None or len(tokens) > MOST_WORDS:
            return Status.TOO_LONG, Segment("")
        sides.append(" ".join(token.text for token in tokens))
    source, mt, post_edit = sides
    segment = Segment(source, mt, post_edit)
    if not source:
        return Status.EMPTY_SOURCE, segment
    if not post_edit:  # Far more often a row that nobody edited than one deleted whole.
        return EMPTY_POST_EDIT, segment
    return Status.OK if mt else Status.EMPTY_MT, segment
