"""Evaluating files of predictions against a gold file."""

from collections.abc import Sequence, Sized
from pathlib import Path

from mtproof.formats.label_files import check_tag_counts, read_scores, read_tags
from mtproof.formats.lines import TextFile, check_same_length, open_all
from mtproof.formats.opening import open_lines
from mtproof.stats.bootstrap import Evaluation
from mtproof.stats.schemes import Scheme
from mtproof.stats.sentences import evaluate_sentences
from mtproof.stats.tags import evaluate_tags
from mtproof.stats.translations import Metric, evaluate_translations
from mtproof.support.errors import InputError


def evaluate_sentence_files(gold: Path, predictions: Sequence[Path]) -> list[Evaluation]:
    files = open_all([gold, *predictions])
    columns = [read_scores(file) for file in files]
    _check_rows(files, columns)
    return evaluate_sentences(columns[0], columns[1:])


def evaluate_tag_files(gold: Path, predictions: Sequence[Path], gaps: bool) -> list[Evaluation]:
    files = open_all([gold, *predictions])
    columns = [read_tags(files[0])]
    columns += [read_tags(file, len(columns[0])) for file in files[1:]]
    _check_rows(files, columns)
    for number, tags in enumerate(columns[0], 1):
        if gaps and tags and len(tags) % 2 == 0:
            cause = f"found {len(tags)} tags, but with gaps n words take 2n+1."
            raise files[0].error(number, f"{cause} Leave out --gaps if the file has none.")
    rule = f"Each line needs as many as in {files[0].name}, with gaps in both files or in neither."
    for file, column in zip(files[1:], columns[1:], strict=True):
        check_tag_counts(file, column, map(len, columns[0]), rule)
    return evaluate_tags(columns[0], columns[1:], gaps)


def evaluate_translation_files(
    reference: Path,
    hypotheses: Sequence[Path],
    language: str,
    scheme: Scheme,
    metrics: Sequence[Metric],
    tokenized: bool,
) -> list[Evaluation]:
    files = open_lines([reference, *hypotheses])
    columns = [list(file) for file in files]
    _check_rows(files, columns)
    return evaluate_translations(columns[0], columns[1:], language, scheme, metrics, tokenized)


def _check_rows(files: Sequence[TextFile], columns: Sequence[Sized]) -> None:
    check_same_length(files, [len(column) for column in columns])
    if not len(columns[0]):
        raise InputError(f"{files[0].name} is empty, so there is nothing to evaluate.")
