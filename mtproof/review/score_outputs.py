"""The formats that scores are written in."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from mtproof.corpus.documents.document import Addition, Row, Value, suffix_of
from mtproof.corpus.documents.opening import Input, is_plain
from mtproof.corpus.documents.plain_table import TABLE_SUFFIXES, write_table
from mtproof.corpus.label_files import format_score, format_tags
from mtproof.review.results import Result, Word
from mtproof.support.errors import InputError
from mtproof.support.output import json_line, write_lines

Scored = tuple[Row, Result]
Writer = Callable[[Iterable[Scored]], None]
COLUMNS = ("hter", "status", "flags", "decision", "bad_words")
_OF_TAGS: dict[str, Callable[[Result], str]] = {
    ".tags": lambda result: format_tags(result.tags()),
    ".source_tags": lambda result: format_tags(result.source_tags()),
    ".mt.tok": lambda result: _spaced(result.words),
    ".src.tok": lambda result: _spaced(result.source),
}
_UNWRITTEN = (".tok", ".alignments", ".gap_tags")
_MOST_BAD_WORDS = 100


def writer_for(output: Path, given: Input, tags_words: bool) -> Writer:
    name = output.name.lower().removesuffix(".gz")
    if given.is_written_back_to(output):
        return lambda scored: given.write(output, COLUMNS, (_addition(x) for _, x in scored))
    if suffix_of(output) in TABLE_SUFFIXES:
        return partial(_write_table, output)
    for suffix, to_line in _OF_TAGS.items():
        if name.endswith(suffix):
            if not tags_words:
                raise InputError(f"This model tags no words, so it has no {suffix}. Use a tagger.")
            return partial(_write_lines, output, to_line)
    if name.endswith(_UNWRITTEN) or not is_plain(output):
        raise InputError(
            f"mtproof does not write {Path(name).suffix} files from this input. End the name in "
            f"one of these: .jsonl, .html, {', '.join((*TABLE_SUFFIXES, '.hter', *_OF_TAGS))}."
        )
    if name.endswith(".hter"):
        return partial(_write_lines, output, lambda result: format_score(result.hter))
    return partial(_write_lines, output, lambda result: json_line(result.to_dict()))


def _write_lines(output: Path, to_line: Callable[[Result], str], scored: Iterable[Scored]) -> None:
    write_lines(output, (to_line(result) for _, result in scored))


def _write_table(output: Path, scored: Iterable[Scored]) -> None:
    rows = (
        (row.id, row.segment.source, row.segment.mt, *_values(result).values())
        for row, result in scored
    )
    write_table(output, chain([("id", "source", "mt", *COLUMNS)], rows))


def _values(result: Result) -> dict[str, Value]:
    bad = [word for word in result.words or () if word.tag == "BAD"][:_MOST_BAD_WORDS]
    values = result.hter, result.status.value, " ".join(result.flags), result.decision, _spaced(bad)
    return dict(zip(COLUMNS, values, strict=True))


def _addition(result: Result) -> Addition:
    values = _values(result)
    parts = (
        result.decision,
        f"HTER {result.hter:.2f}" if result.status == "ok" else result.status.value,
        result.flags and f"check: {', '.join(result.flags)}",
        values["bad_words"] and f"doubtful words: {values['bad_words']}",
    )
    return Addition(values, result.to_dict(), "; ".join(map(str, filter(None, parts))))


def _spaced(words: Sequence[Word] | None) -> str:
    return " ".join(word.text for word in words or ())
