"""Giving a tokenised segment the labels that follow from its post-edit."""

from collections.abc import Iterable
from dataclasses import replace

from mtproof.corpus.segment import Segment
from mtproof.support.progress import track
from mtproof.text.alignment import Aligner, AlignerConfig, Links
from mtproof.text.hter import HterUnit, edit_tags, hter, source_tags


def train_aligner(segments: Iterable[Segment], config: AlignerConfig) -> Aligner:
    """From each tokenised source against both its MT and its reference."""
    return Aligner.train(
        (
            (segment.source.split(), target.split())
            for segment in track(segments, "Reading text to align")
            for target in (segment.mt, segment.reference)
        ),
        config,
    )


def mt_links(segment: Segment, aligner: Aligner) -> Links:
    """Between the source and the MT: the segment's own, if it came with any."""
    if segment.alignment is not None:
        return segment.alignment
    return aligner.align_mt(segment.source.split(), segment.mt.split())


def label(segment: Segment, aligner: Aligner, unit: HterUnit = HterUnit.WORD) -> Segment:
    """Fill in the labels that the segment lacks. Those that came with it are kept."""
    source, mt, post_edit = (t.split() for t in (segment.source, segment.mt, segment.reference))
    if segment.hter is None:
        segment = replace(segment, hter=hter(mt, post_edit, unit))
    if segment.tags is None or segment.source_tags is None:
        tags, missed = edit_tags(mt, post_edit)
        blamed = source_tags(len(source), aligner.align(source, post_edit), missed)
        segment = replace(
            segment, tags=segment.tags or tags, source_tags=segment.source_tags or blamed
        )
    return replace(segment, alignment=mt_links(segment, aligner))
