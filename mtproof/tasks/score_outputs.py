"""What `score` writes."""

from collections.abc import Callable, Mapping, Sequence

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Value
from mtproof.formats.label_files import format_score, format_tags
from mtproof.formats.writing import Outputs, Write, line_for_each
from mtproof.results.measure import SCORE
from mtproof.results.result import Result, Word
from mtproof.support.output import json_line

COLUMNS = ("hter", "status", "flags", "decision", "bad_words", "score", "errors")
OF_TAGS: dict[str, Callable[[Result], str]] = {
    ".tags": lambda result: format_tags(result.tags()),
    ".source_tags": lambda result: format_tags(result.source_tags()),
    ".mt.tok": lambda result: _spaced(result.words),
    ".src.tok": lambda result: _spaced(result.source),
}
_MOST_BAD_WORDS, _MOST_ERRORS = 100, 20


def score_outputs(pages: Mapping[str, Write[Result]]) -> Outputs[Result]:
    lines = {".hter": lambda result: format_score(result.hter), **OF_TAGS}
    own = {end: line_for_each(to_line) for end, to_line in lines.items()}
    return Outputs(COLUMNS, _addition, {**pages, **own}, line_for_each(_json))


def _json(result: Result) -> str:
    return json_line(result.to_dict())


def _addition(_: Unit, result: Result) -> Addition:
    bad = [word for word in result.words or () if word.tag == "BAD"][:_MOST_BAD_WORDS]
    errors = "; ".join(
        f"{x.severity}: {x.message.removesuffix('.')}" for x in result.errors[:_MOST_ERRORS]
    )
    flags, score = " ".join(result.flags), result.score and round(result.score, 1)
    cells = result.hter, result.status.value, flags, result.decision, _spaced(bad), score, errors
    values: dict[str, Value] = dict(zip(COLUMNS, cells, strict=True))
    note = result.status.in_words
    if errors and result.score is not None:
        note = f"{SCORE.show(result.score)}; {errors}"
    return Addition(values, result.to_dict(), note, result.errors)


def _spaced(words: Sequence[Word] | None) -> str:
    return " ".join(word.text for word in words or ())
