"""Gathering a project's corpora into clean, tokenised splits."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from mtproof.corpus.segment import Segment, write_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner, sentence_keys
from mtproof.lab.pipeline.config import ParallelConfig
from mtproof.lab.pipeline.paths import split_file
from mtproof.support.errors import InputError
from mtproof.support.progress import track
from mtproof.text.languages import LanguagePair


def held_out_keys(catalog: Catalog, names: Iterable[str]) -> set[str]:
    """The keys of every source and reference in the corpora, whatever their languages."""
    segments = (segment for name in dict.fromkeys(names) for segment in catalog.read(name))
    return {key for segment in segments for key in sentence_keys(segment)}


def read_keys(path: Path) -> set[str]:
    return set(path.read_text("ascii").split())


def read_all(catalog: Catalog, names: Iterable[str], pair: LanguagePair) -> Iterator[Segment]:
    for name in names:
        yield from track(catalog.read_tokenized(name, pair), f"Tokenising {name}")


def require_rows(section: str, counts: dict[str, int]) -> None:
    if not counts["kept"]:
        raise InputError(f"No row of {section} is usable: {counts}. Check its corpora and limits.")


def prepare_parallel(
    catalog: Catalog, config: ParallelConfig, pair: LanguagePair, held_out: set[str], folder: Path
) -> dict[str, int]:
    """Write the train and dev splits, and return how many training rows each reason dropped."""
    cleaners = {
        "train": Cleaner(config.cleaning, held_out | held_out_keys(catalog, config.exclude)),
        "dev": Cleaner(config.cleaning.model_copy(update={"drop_duplicates": True}), set()),
    }
    for split, cleaner in cleaners.items():
        segments = read_all(catalog, getattr(config, split), pair)
        pairs = (Segment(segment.source, reference=segment.reference) for segment in segments)
        write_segments(split_file(folder, split), cleaner.clean(pairs))
        if getattr(config, split):
            require_rows(f"parallel.{split}", cleaner.counts)
    return cleaners["train"].counts | {"dev": cleaners["dev"].counts["kept"]}
