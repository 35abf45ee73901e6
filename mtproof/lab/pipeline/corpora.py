"""Gathering a project's corpora into clean, tokenised splits."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from mtproof.corpus.segment import Segment, write_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner, sentence_keys
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import CalibrationConfig, ParallelConfig, QeConfig
from mtproof.lab.pipeline.paths import split_file
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_json, write_lines
from mtproof.support.progress import track
from mtproof.support.settings import param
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
        "train": Cleaner(config.cleaning, held_out),
        "dev": Cleaner(config.cleaning.model_copy(update={"drop_duplicates": True}), set()),
    }
    for split, cleaner in cleaners.items():
        segments = read_all(catalog, getattr(config, split), pair)
        pairs = (Segment(segment.source, reference=segment.reference) for segment in segments)
        write_segments(split_file(folder, split), cleaner.clean(pairs))
        if getattr(config, split):
            require_rows(f"parallel.{split}", cleaner.counts)
    return cleaners["train"].counts | {"dev": cleaners["dev"].counts["kept"]}


@stage
def hold_out() -> None:
    lists = (["held_out"], ["parallel", "dev"], ["qe", "dev"], ["qe", "test"])
    names = [name for keys in lists for name in param(list[str], *keys)]
    for split in ("dev", "test"):
        names += param(dict[str, str], "systems", split).values()
    for qe in param(dict[str, QeConfig], "more_pairs").values():
        names += [*qe.dev, *qe.test]
    calibrations = param(dict[str, CalibrationConfig], "calibration").values()
    names += [x.corpus for x in calibrations if not (paths.DATA / x.corpus).is_file()]
    catalog = Catalog()
    # Read now, so that a fault in these files is not found only after pretraining.
    for name in (*param(list[str], "qe", "train"), *param(list[str], "systems", "train")):
        list(catalog.read(name))
    write_lines(paths.HELD_OUT, sorted(held_out_keys(catalog, names)))


@stage
def tokenize_parallel() -> None:
    config, held_out = param(ParallelConfig, "parallel"), read_keys(paths.HELD_OUT)
    catalog = Catalog()
    if config.train:
        held_out |= held_out_keys(catalog, config.excluded(param(list[str], "qe", "train")))
    counts = prepare_parallel(catalog, config, project_pair(), held_out, paths.PARALLEL)
    write_json(paths.METRICS / "parallel-text.json", counts)
