"""WMT's word feature files: a line of columns for each MT word, and an empty line between."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from mtproof.corpus.segment import WordFeatures
from mtproof.formats.label_files import parse_number
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError
from mtproof.text.hter import Tags

# On fewer words, an honest column could agree with the tags by chance.
_FEWEST_OF_EACH_TAG = 20
# Past this share of numbers, a column's other values are faults and not categories.
_NUMERIC_SHARE = 0.95


def read_features(
    file: TextFile, translations: Iterable[str], numeric: Sequence[bool] = ()
) -> Iterator[WordFeatures]:
    """The rows of each tokenised translation. An empty translation has no lines.

    `numeric`, if given, says which of the expected columns hold numbers.
    """
    lines = ((number, tuple(line.split())) for number, line in enumerate(file, 1))
    blocks = (list(block) for filled, block in groupby(lines, lambda x: bool(x[1])) if filled)
    columns, last_line = 0, 0
    for segment, words in enumerate(map(str.split, translations), 1):
        block = next(blocks, None) if words else []
        if block is None:
            cause = f"the file ends before segment {segment}. Give features for every segment."
            raise file.error(last_line + 1, cause)
        if len(block) != len(words):
            raise file.error(
                block[0][0],
                f"found {len(block)} lines for the {len(words)} MT words of segment {segment}. "
                "Each word takes one line, with no header, and an empty line ends the segment.",
            )
        for last_line, row in block:
            if numeric:
                _check_row(file, last_line, row, numeric)
            columns = columns or len(row)
            if len(row) != columns:
                cause = f"found {len(row)} columns, after lines with {columns}. Fill every column."
                raise file.error(last_line, cause)
        yield tuple(row for _, row in block)
    if extra := next(blocks, None):
        raise file.error(extra[0][0], "the text has no more segments. Check that both are whole.")


def _check_row(file: TextFile, line: int, row: Sequence[str], numeric: Sequence[bool]) -> None:
    if len(row) != len(numeric):
        cause = f"found {len(row)} columns, but the model reads {len(numeric)} columns."
        raise file.error(line, f"{cause} Give those of its training file.")
    for column, (value, is_numeric) in enumerate(zip(row, numeric, strict=True), 1):
        if is_numeric and parse_number(value) is None:
            raise file.error(line, f"column {column} takes numbers, but holds {value!r}.")


def numeric_columns(features: Iterable[WordFeatures]) -> list[bool]:
    """Which columns hold numbers, or nearly only numbers."""
    columns = zip(*(row for segment in features for row in segment), strict=True)
    return [
        sum(parse_number(value) is not None for value in column) > _NUMERIC_SHARE * len(column)
        for column in columns
    ]


def check_no_gold_column(
    file: TextFile, features: Iterable[WordFeatures], tags: Iterable[Tags]
) -> None:
    """Refuse a column of OK and BAD, and one that spells the word's tag in two other ways."""
    gold = [tag for line in tags for tag in line[1::2]]
    plenty = min(sum(gold), len(gold) - sum(gold)) >= _FEWEST_OF_EACH_TAG
    rows = (row for segment in features for row in segment)
    for number, column in enumerate(zip(*rows, strict=True), 1):
        spellings = set(zip(map(str.upper, column), gold, strict=True))
        values = {value for value, _ in spellings}
        if values <= {"OK", "BAD"} or (plenty and len(spellings) == len(values) == 2):
            first = next(line for line, text in enumerate(file, 1) if text.strip())
            cause = f"column {number} is the gold tag, which a model would only copy. Remove it."
            raise file.error(first, cause)


def missing_features() -> InputError:
    return InputError(
        "This tagger reads a feature file, and the text has none. Give `score` one with "
        "--features and --tokenized, or put NAME.features beside a corpus's NAME.mt."
    )
