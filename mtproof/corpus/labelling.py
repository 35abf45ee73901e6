"""Giving a tokenised segment the labels that follow from its post-edit."""

from dataclasses import replace

from mtproof.corpus.segment import Segment
from mtproof.text.alignment import Aligner
from mtproof.text.edits import HterUnit, edit_tags, hter, source_tags


def label(segment: Segment, aligner: Aligner, unit: HterUnit = HterUnit.WORD) -> Segment:
    """Fill in the labels that the segment lacks. Those that came with it are kept."""
    source, mt, post_edit = (t.split() for t in (segment.source, segment.mt, segment.reference))
    if segment.hter is None:
        segment = replace(segment, hter=hter(mt, post_edit, unit))
    if segment.tags is None or segment.source_tags is None:
        tags, missed = edit_tags(mt, post_edit)
        blamed = source_tags(len(source), aligner.align(source, post_edit), missed)
        segment = replace(segment, tags=segment.tags or tags, source_tags=segment.source_tags or blamed)
    if segment.alignment is None:
        segment = replace(segment, alignment=aligner.align(source, mt))
    return segment
