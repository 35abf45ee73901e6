"""Checking the whole of params.yaml before any stage starts."""

import re
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import Any

from mtproof.engine.folder import DESCRIPTION, loading, model_folder
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.estimator import estimator_kinds
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.redecoder.config import RedecoderConfig
from mtproof.lab.models.tagger.config import BertFeaturesConfig
from mtproof.lab.models.translator.config import ImportConfig, PretrainConfig
from mtproof.lab.pipeline.config import (
    CalibrationConfig,
    EvaluateConfig,
    LabelConfig,
    ParallelConfig,
    QeConfig,
    SystemsConfig,
    TranslateConfig,
    WordVectorsConfig,
)
from mtproof.lab.training.fairseq.installation import is_installed
from mtproof.lab.words.subwords import BpeConfig
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.support.settings import PARAMS, Settings, parse
from mtproof.text.alignment import AlignerConfig
from mtproof.text.languages import LanguagePair, Pair
from mtproof.text.tokens import TextConfig

# A name is a folder, a file name, a shell word and a key in DVC's dotted paths.
_MODEL_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_RESERVED_NAMES = ("aligner", "comparison", "labels", "parallel-text", "qe-text", "systems-text")
# A model's key whose text names an entry of another section.
_REFERENCES = {"transformer": "pretrain", "bert": "bert_features", "redecoder": "redecoder"}


class Sections(Settings):
    """All but the families of estimators, which are found by their kind."""

    pair: Pair
    held_out: list[str]
    text: TextConfig
    parallel: ParallelConfig
    bpe: BpeConfig
    pretrain: dict[str, PretrainConfig]
    translate: TranslateConfig
    qe: QeConfig
    align: AlignerConfig
    label: LabelConfig
    bert_features: dict[str, BertFeaturesConfig]
    word_vectors: WordVectorsConfig
    evaluate: EvaluateConfig
    systems: SystemsConfig
    redecoder: dict[str, RedecoderConfig]
    guard: dict[str, GuardConfig]
    imported: dict[str, ImportConfig]
    more_pairs: dict[Pair, QeConfig]
    saved_models: dict[str, str]
    calibration: dict[str, CalibrationConfig]

    @property
    def transformers(self) -> list[str]:
        return [*self.pretrain, *self.imported]


def check_params(params: Mapping[str, Any], catalog: Catalog) -> list[str]:
    """Refuse any wrong setting by name. Returns the names of the estimators."""
    kinds = estimator_kinds()
    params = {**{kind: {} for kind in kinds}, **params}  # A project may be older than a kind.
    sections = parse(Sections, {k: v for k, v in params.items() if k not in kinds}, PARAMS)
    estimators = []
    taken = set(_RESERVED_NAMES)
    for kind in ("pretrain", "imported"):
        for name in getattr(sections, kind):
            _claim(kind, name, taken)
    for name in sections.bert_features:
        _claim("bert_features", name, {"none"})
    for kind, config in kinds.items():
        for name, entry in parse(dict[str, Any], params[kind], PARAMS, kind).items():
            _claim(kind, name, taken)
            _check_references(f"{kind}.{name}", parse(config, entry, PARAMS, kind, name), sections)
            if getattr(config, "learns_from_qe", True) or sections.qe.train:
                estimators.append(name)
    _check_stacks(params["stack"], estimators)
    for name, entry in params["multitask"].items():
        _check_start(f"multitask.{name}.start", entry.get("start"))
    for name, entry in sections.calibration.items():
        _claim("calibration", name, taken)
        models = [*estimators, *params["meaning"]]
        _check_calibration(f"calibration.{name}", entry, models, sections, catalog)
    for name, folder in sections.saved_models.items():
        _claim("saved_models", name, taken)
        estimators.append(name)
        if not (model_folder(folder) / DESCRIPTION).exists():
            raise _error(f"saved_models.{name}", f"{folder} is no model's name or folder.")
    for kind in ("redecoder", "guard"):
        for name, settings in getattr(sections, kind).items():
            _claim(kind, name, taken)
            _check_references(f"{kind}.{name}", settings, sections)
    if not (estimators or sections.transformers or any(params[kind] for kind in kinds)):
        raise _error(", ".join(("pretrain", *kinds)), "all are empty. Give one of them a model.")
    qe = sections.qe
    if (estimators or qe.train or qe.dev or qe.test) and not (qe.train and qe.dev):
        raise _error("qe", "quality estimation needs corpora in train and dev.")
    if estimators and not qe.test and "dev" not in sections.evaluate.splits:
        raise _error("evaluate.splits", "qe.test is empty, so list dev.")
    _check_fairseq(sections, catalog)
    _check_systems(sections)
    _check_corpora(sections, catalog)
    _check_more_pairs(sections, catalog)
    return estimators


def _check_references(place: str, entry: Settings, sections: Sections) -> None:
    for key, section in _REFERENCES.items():
        named = getattr(entry, key, None)
        known = sections.transformers if section == "pretrain" else getattr(sections, section)
        if isinstance(named, str) and named not in known:
            raise _error(f"{place}.{key}", f"{section} has no entry named {named}.")


def _check_start(key: str, start: str | None) -> None:
    if start is None:
        return
    try:
        with loading(model_folder(start)) as description:
            kind = description["kind"]
    except InputError as error:
        raise _error(key, str(error)) from error
    if kind != "multitask":
        raise _error(
            key, f"{start} is a {kind} model. Write ready-hter, or a multitask model's folder."
        )


def _check_stacks(stacks: Mapping[str, Any], estimators: list[str]) -> None:
    usable = set(estimators) - set(stacks)
    for name, entry in stacks.items():
        key, members = f"stack.{name}.members", entry["members"]
        if unknown := set(members) - usable:
            raise _error(key, f"{min(unknown)} is neither a model trained here nor a stack above.")
        if len(set(members)) < len(members):
            raise _error(key, "name two different models.")
        usable.add(name)


def _check_fairseq(sections: Sections, catalog: Catalog) -> None:
    for name, entry in sections.pretrain.items():
        if entry.engine == "fairseq" and entry.training.average:
            report(f"warning: fairseq ignores pretrain.{name}.training.average.")
        if entry.engine == "fairseq" and not is_installed():  # A cached stage does without.
            report(f"warning: to train pretrain.{name}, first run `mtproof fairseq install`.")
    for name, imported in sections.imported.items():
        for key, path in imported:
            try:
                if isinstance(path, Path):
                    catalog.data.check_inside(path)
            except InputError as error:
                raise _error(f"imported.{name}.{key}", str(error)) from error


def _check_systems(sections: Sections) -> None:
    systems = sections.systems
    if sections.guard and not (systems.train and systems.dev):
        raise _error("systems", "a guard needs corpora in both train and dev.")
    splits = set(systems.train), set(systems.dev.values()), set(systems.test.values())
    for first, second in combinations(splits, 2):
        if shared := first & second:
            raise _error("systems", f"{min(shared)} is in two of train, dev and test. Use one.")
    excluded = sections.parallel.excluded(sections.qe.train)
    for name in splits[0] & set(sections.parallel.train) - set(excluded):
        report(f"warning: a guard learns badly from {name} unless it is under parallel.exclude.")
    for split in ("dev", "test"):
        taken: set[str] = set()
        for key in ("own", split):
            for name in getattr(systems, key):
                _claim(f"systems.{key}", name, taken)
    unused = set(sections.transformers)
    for name, transformer in systems.own.items():
        if transformer not in unused:
            raise _error(f"systems.own.{name}", f"pretrain has no unused entry {transformer}.")
        unused.remove(transformer)


def _claim(section: str, name: str, taken: set[str]) -> None:
    if not _MODEL_NAME.fullmatch(name):
        raise _error(f"{section}.{name}", "a model's name takes only letters, digits, - and _.")
    if name.lower() in taken:
        raise _error(f"{section}.{name}", "another model or output has this name. Rename it.")
    taken.add(name.lower())


def _check_corpora(sections: Sections, catalog: Catalog) -> None:
    parallel, qe, systems = sections.parallel, sections.qe, sections.systems
    if sections.pretrain and not (parallel.train and parallel.dev):
        raise _error("parallel", "pretraining needs corpora in both train and dev.")
    if sections.imported and not parallel.dev:
        raise _error("parallel.dev", "an imported Transformer needs a corpus to be scored on.")
    if sections.redecoder and not parallel.train:
        raise _error("parallel.train", "a re-decoder needs parallel text. Or set redecoder: {}.")
    any_pair = {"held_out": sections.held_out, "parallel.exclude": parallel.exclude}
    own_pair = {"parallel.train": parallel.train, "parallel.dev": parallel.dev}
    own_pair |= {"qe.train": qe.train, "qe.dev": qe.dev, "qe.test": qe.test}
    own_pair["systems.train"] = systems.train
    own_pair |= {"systems.dev": [*systems.dev.values()], "systems.test": [*systems.test.values()]}
    for key, names in (any_pair | own_pair).items():
        for name in names:
            pair = sections.pair if key in own_pair else None
            _check_corpus(key, name, catalog, pair, with_mt=key.startswith(("qe.", "systems.")))
    if parallel.exclude_qe and (both := set(parallel.train) & set(qe.train)):
        cause = f"{min(both)} is in qe.train, whose post-edits stay out of pretraining."
        raise _error("parallel.train", f"{cause} Take it out, or set parallel.exclude_qe: false.")


def _check_calibration(
    key: str, entry: CalibrationConfig, models: list[str], sections: Sections, catalog: Catalog
) -> None:
    if entry.model not in models:
        raise _error(f"{key}.model", f"this project trains no estimator named {entry.model}.")
    if not (catalog.data.folder / entry.corpus).is_file():
        _check_corpus(f"{key}.corpus", entry.corpus, catalog, sections.pair, with_mt=True)
    if entry.pair and LanguagePair.of(entry.pair) != sections.pair:
        raise _error(f"{key}.pair", f"{entry.pair} is not a kind of {sections.pair}.")
    if entry.corpus in (*sections.qe.train, *sections.qe.dev):
        raise _error(f"{key}.corpus", "the model has met it in qe.train or qe.dev. Use another.")


def _check_more_pairs(sections: Sections, catalog: Catalog) -> None:
    for pair, qe in sections.more_pairs.items():
        key = f"more_pairs.{pair}"
        if pair == sections.pair:
            raise _error(key, "this is the project's own pair. List its corpora under qe.")
        if not (qe.train and qe.dev):
            raise _error(key, "it needs corpora in train and dev.")
        for name in (*qe.train, *qe.dev, *qe.test):
            _check_corpus(key, name, catalog, pair, with_mt=True)


def _check_corpus(
    key: str, name: str, catalog: Catalog, pair: LanguagePair | None, with_mt: bool
) -> None:
    try:
        spec = catalog.spec(name, pair)
    except InputError as error:
        raise _error(key, str(error)) from error
    if with_mt and not ((spec.format == "qe" or spec.mt is not None) and spec.pair == pair):
        raise _error(key, f"{name} has no {pair} machine translation to judge.")


def _error(key: str, cause: str) -> InputError:
    return InputError(f"{PARAMS}: {key}: {cause}")
