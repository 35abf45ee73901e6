"""Post-edited translations, spaced again as a writer would, with each tagged word's place."""

import html
import re
from collections.abc import Iterator, Sequence

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.row import Row, Split, Tagged, digest

MLQE_PAIRS = ("en-de", "en-zh", "et-en", "ne-en", "ro-en", "ru-en", "si-en")
_HAN = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_JOINS_LEFT = re.compile(r"[.,;:!?)\]}%।”»/…]+$|['’]\w|n't$")
_JOINS_RIGHT = re.compile(r"[(\[{„«/$£]$")


def mlqe_pe(data: DataFolder, split: Split) -> Iterator[Row]:
    for pair in MLQE_PAIRS:
        yield from _rows(data, "mlqe-pe", pair, f"mlqe-pe-v2/{pair}-{split}.tar.gz", "*")


def wmt19(data: DataFolder, split: Split) -> Iterator[Row]:
    if split != "train":
        archive = f"wmt19-qe/task1_en-de_{'test' if split == 'test' else 'traindev'}.tar.gz"
        yield from _rows(data, "wmt19", "en-de", archive, f"*{split}")


def _rows(data: DataFolder, name: str, pair: str, archive: str, stem: str) -> Iterator[Row]:
    suffixes = ("src", "mt", "hter", "tags", "source_tags")
    files = [data.find(f"{stem}.{suffix}", archive)[0] for suffix in suffixes]
    for source, mt, hter, tags, source_tags in zip(*files, strict=True):
        bad = [tag == "BAD" for tag in tags.split()]
        source, source_words = written(source.split(), [t == "BAD" for t in source_tags.split()])
        mt, words = written(mt.split(), bad[1::2])
        yield Row(
            name,
            pair,
            digest(pair, source),
            source,
            mt,
            hter=min(float(hter), 1),
            words=words,
            gaps=tuple(bad[::2]),
            source_words=source_words,
        )


def written(words: Sequence[str], tags: Sequence[bool]) -> tuple[str, tuple[Tagged, ...]]:
    """Moses' detokeniser would do, but it gives no offsets."""
    text, places, quoted, joined = "", [], False, True
    for word, bad in zip(map(html.unescape, words), tags, strict=True):
        is_quote = word in ('"', "“")
        beside_han = _HAN.match(word) or _HAN.match(text[-1:])
        closes = (is_quote and quoted) or _JOINS_LEFT.match(word)
        if not (joined or closes or (beside_han and text[-1] not in ",;:!?")):
            text += " "
        places.append(Tagged(len(text), len(text) + len(word), bad))
        text += word
        joined = (is_quote and not quoted) or bool(_JOINS_RIGHT.match(word))
        quoted = not quoted if is_quote else word == "„" or (quoted and word != "”")
    return text, tuple(places)
