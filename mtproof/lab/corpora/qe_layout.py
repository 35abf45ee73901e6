"""The file layout of the QE shared tasks, WMT's and CCMT's: one file per field."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mtproof.corpus.segment import Segment, WordFeatures
from mtproof.formats import label_files
from mtproof.formats.feature_files import check_no_gold_column, numeric_columns, read_features
from mtproof.formats.lines import TextFile, check_same_length
from mtproof.support.errors import InputError
from mtproof.text.hter import Tags, edit_tags

SUFFIXES = {
    "source": ("src", "source"),
    "mt": ("mt", "tgt", "target"),
    "reference": ("pe",),
    "hter": ("hter",),
    "tags": ("tags",),
    "source_tags": ("source_tags",),
    "alignment": ("src-mt.alignments",),
    "features": ("features",),
}
_WORD_LABELS = ("tags", "source_tags", "alignment", "features")


def read_qe(
    prefix: str, find: Callable[[str], Sequence[TextFile]], tokenized: bool
) -> Iterator[Segment]:
    """Read `PREFIX.src`, `PREFIX.mt` and whichever other files `find` gives."""
    files = {}
    for field, suffixes in SUFFIXES.items():
        found = [file for suffix in suffixes for file in find(f"{prefix}.{suffix}")]
        if len(found) > 1:
            raise InputError(f"{found[0].name} and {found[1].name} both hold {field}. Keep one.")
        if found:
            files[field] = found[0]
        elif field in ("source", "mt"):
            names = " or ".join(f"{prefix}.{suffix}" for suffix in suffixes)
            raise InputError(f"There is no {names}. Paths start from the data folder.")
    for field in _WORD_LABELS:
        if field in files and not tokenized:
            raise InputError(
                f"{files[field].name} counts tokens, so the text must be tokenised. "
                "List both languages under the corpus's `tokenized`, or remove the file."
            )

    feature_file = files.pop("features", None)  # It has a line for each word, not each segment.
    sources = list(files["source"])
    readers: dict[str, Callable[[TextFile], list[Any]]] = {
        "source": lambda _: sources,
        "hter": label_files.read_scores,
        "tags": lambda file: label_files.read_tags(file, len(sources)),
        "source_tags": lambda file: label_files.read_tags(file, len(sources)),
        "alignment": lambda file: label_files.read_alignments(file, len(sources)),
    }
    columns = {field: readers.get(field, list)(file) for field, file in files.items()}
    check_same_length(list(files.values()), [len(column) for column in columns.values()])
    _check_labels(files, columns)
    if feature_file:
        columns["features"] = _checked_features(feature_file, columns)
    if "tags" in columns and not columns.keys() & {"hter", "reference"}:
        columns["hter"] = list(map(_share_of_bad, columns["tags"]))
    for values in zip(*columns.values(), strict=True):
        yield Segment(**dict(zip(columns, values, strict=True)))


def _checked_features(file: TextFile, columns: dict[str, list[Any]]) -> list[WordFeatures]:
    numeric = numeric_columns(read_features(file, columns["mt"]))
    features = list(read_features(file, columns["mt"], numeric))
    if "tags" in columns:
        check_no_gold_column(file, features, columns["tags"])
    elif "reference" in columns:
        texts = zip(columns["mt"], columns["reference"], strict=True)
        check_no_gold_column(file, features, (edit_tags(a.split(), b.split())[0] for a, b in texts))
    return features


def _share_of_bad(tags: Tags) -> float:
    """Stands in for HTER in a corpus that has only tags."""
    return sum(tags) / (len(tags) // 2 + sum(tags[::2]) or 1)


def _check_labels(files: dict[str, TextFile], columns: dict[str, list[Any]]) -> None:
    source, mt = ([len(text.split()) for text in columns[side]] for side in ("source", "mt"))
    if "tags" in files:
        rule = "n MT words take 2n+1 tags: gap, word, gap."
        counts = (2 * length + 1 for length in mt)
        label_files.check_tag_counts(files["tags"], columns["tags"], counts, rule)
    if "source_tags" in files:
        rule = "Each source word takes one tag."
        label_files.check_tag_counts(files["source_tags"], columns["source_tags"], source, rule)
    if "alignment" in files:
        lengths = zip(source, mt, strict=True)
        label_files.check_links(files["alignment"], columns["alignment"], lengths)
    for number, score in enumerate(columns.get("hter", ()), 1):
        # TER can pass 1 a little, but a score like 35 is a percentage.
        if not 0 <= score <= 10:
            raise files["hter"].error(number, f"{score} is not an HTER. Give a share, like 0.35.")
