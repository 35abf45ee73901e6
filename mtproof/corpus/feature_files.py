"""WMT's word feature files: a line of columns for each MT word, and an empty line between."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from mtproof.corpus.lines import TextFile
from mtproof.corpus.segment import WordFeatures
from mtproof.support.errors import InputError
from mtproof.text.edits import Tags

# On fewer words, an honest column could agree with the tags by chance.
_FEWEST_OF_EACH_TAG = 20


def read_features(file: TextFile, translations: Iterable[str]) -> Iterator[WordFeatures]:
    """The rows of each tokenised translation. An empty translation has no lines."""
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
            columns = columns or len(row)
            if len(row) != columns:
                cause = f"found {len(row)} columns, after lines with {columns}. Fill every column."
                raise file.error(last_line, cause)
        yield tuple(row for _, row in block)
    if extra := next(blocks, None):
        raise file.error(extra[0][0], "the text has no more segments. Check that both are whole.")


def check_no_gold_column(
    file: TextFile, features: Iterable[WordFeatures], tags: Iterable[Tags]
) -> None:
    """Refuse a column that is the word's tag, spelt OK and BAD or in any other two ways."""
    gold = [tag for line in tags for tag in line[1::2]]
    plenty = min(sum(gold), len(gold) - sum(gold)) >= _FEWEST_OF_EACH_TAG
    rows = (row for segment in features for row in segment)
    for number, column in enumerate(zip(*rows, strict=True), 1):
        spellings = set(zip(map(str.upper, column), gold, strict=True))
        two_ways = len(spellings) == len({value for value, _ in spellings}) == 2
        if spellings <= {("OK", False), ("BAD", True)} or (plenty and two_ways):
            first = next(line for line, text in enumerate(file, 1) if text.strip())
            cause = f"column {number} is the gold tag, which a model would only copy. Remove it."
            raise file.error(first, cause)


def missing_features() -> InputError:
    return InputError(
        "This tagger reads a feature file, and the text has none. Give `score` one with "
        "--features and --tokenized, or put NAME.features beside a corpus's NAME.mt."
    )
