"""Files laid out as CWMT's, CCMT's and fastText's are, made from the public text that we have."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.project.creation import PRESETS, round_trip_yaml
from mtproof.support.output import write_lines
from mtproof.support.settings import read_yaml
from mtproof.text.tokens import split_words

ARCHIVES = ("casia2015", "casict2011", "casict2015", "datum2015", "datum2017", "neu2017")
_BOOKS = 11
_ROWS_A_NUMBER = 5
_VECTOR_WIDTH = 300


def real_pairs() -> list[tuple[str, str]]:
    """The Chinese and English of the text that the benchmarks pretrain on."""
    catalog, pairs = Catalog(), []
    for name in read_yaml(PRESETS / "news-en-zh.yaml")["parallel"]["train"]:
        order = 1 if catalog.spec(name).pair.source == "zh" else -1
        for segment in catalog.read(name):
            chinese, english = (segment.source, segment.reference)[::order]
            pairs.append((" ".join(chinese.split()), " ".join(english.split())))
    return pairs


def repeated(pairs: Sequence[tuple[str, str]], count: int) -> Iterator[tuple[str, str]]:
    """A repeat ends with a number, so that it is no duplicate and the vocabulary keeps growing."""
    for row, (chinese, english) in enumerate(islice(cycle(pairs), count)):
        number = f" {row // _ROWS_A_NUMBER}" if row >= len(pairs) else ""
        yield chinese + number, english + number


def write_cwmt(project: Path, pairs: Sequence[tuple[str, str]]) -> None:
    """Six archives. datum2017 has several books, and segmented Chinese."""
    for first, name in enumerate(ARCHIVES):
        rows, books = pairs[first :: len(ARCHIVES)], {f"{name}_ch": f"{name}_en"}
        if name == "datum2017":
            books = {f"Book{n}_cn": f"Book{n}_en" for n in range(1, _BOOKS + 1)}
            rows = [(" ".join(split_words(zh, "zh")), en) for zh, en in rows]
        path = _in_place_of_download(project, f"cwmt/{name}.zip")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for book, stems in enumerate(books.items()):
                for side, stem in enumerate(stems):
                    text = "".join(f"{row[side]}\r\n" for row in rows[book :: len(books)])
                    archive.writestr(f"{name}/{stem}.txt", text)


def write_ccmt(prefix: Path, segments: Sequence[Segment]) -> None:
    for suffix, field in (("source", "source"), ("target", "mt"), ("pe", "reference")):
        write_lines(prefix.with_suffix(f".{suffix}"), (getattr(x, field) for x in segments))
    if all(x.hter is not None for x in segments):
        write_lines(prefix.with_suffix(".hter"), (str(x.hter) for x in segments))


def write_vectors(project: Path, name: str, texts: Iterable[str]) -> None:
    """Random vectors for the words of `texts`."""
    words = sorted({word for text in texts for word in text.split()})
    vectors = np.random.default_rng(0).normal(0, 0.1, (len(words), _VECTOR_WIDTH)).round(4)
    rows = (" ".join([word, *map(str, row)]) for word, row in zip(words, vectors, strict=True))
    write_lines(_in_place_of_download(project, name), [f"{len(words)} {_VECTOR_WIDTH}", *rows])


def _in_place_of_download(project: Path, name: str) -> Path:
    yaml, listing = round_trip_yaml(), project / "data/sources.yaml"
    downloads = yaml.load(listing)
    del downloads[name]
    yaml.dump(downloads, listing)
    (project / "data" / name).parent.mkdir(exist_ok=True)
    return project / "data" / name
