"""The MT systems that the re-decoders learn from and are measured on, our own among them."""

from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner
from mtproof.lab.corpora.systems import System, read_systems, write_systems
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import SystemsConfig
from mtproof.lab.pipeline.corpora import read_all, read_keys, require_rows
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import LanguagePair

# No name of a system starts like this.
_GIVEN = "_given"


def write_splits(
    catalog: Catalog, config: SystemsConfig, pair: LanguagePair, held_out: Container[str]
) -> dict[str, int]:
    """Write the three splits, and return how many training rows each reason dropped."""
    cleaner = Cleaner(config.cleaning, held_out)
    triples = list(cleaner.clean(x for x in read_all(catalog, config.train, pair) if x.reference))
    if config.train:
        require_rows("systems.train", cleaner.counts)
    write_systems(systems_file("train"), [System("train", triples, True)] if triples else [])
    for split, corpora in (("dev", config.dev), ("test", config.test)):
        write_systems(systems_file(split), _systems(catalog, corpora, pair))
    return cleaner.counts


def _systems(catalog: Catalog, corpora: Mapping[str, str], pair: LanguagePair) -> Iterator[System]:
    for name, corpus in corpora.items():
        outputs = catalog.read_systems(corpus)
        tokenized = set(catalog.spec(corpus).tokenized) == set(pair)
        for file, segments in outputs.items():
            if not any(segment.reference.strip() for segment in segments):
                raise InputError(f"{corpus} has no references or post-edits to score against.")
            yield System(name if len(outputs) == 1 else f"{name}-{file}", segments, tokenized)


def systems_of(split: str, config: SystemsConfig) -> list[System]:
    return [x for name in (*config.own, _GIVEN) for x in read_systems(systems_file(split, name))]


def systems_file(split: str, name: str = _GIVEN) -> Path:
    return paths.SYSTEMS / split / f"{name}.jsonl"


@stage
def gather_systems() -> None:
    config, held_out = param(SystemsConfig, "systems"), read_keys(paths.HELD_OUT)
    counts = write_splits(Catalog(), config, project_pair(), held_out)
    write_json(paths.METRICS / "systems-text.json", counts)
