"""Small files that stand for code and weights, for stages to depend on.

The package and the weights may lie outside the project, under paths that differ from machine to
machine, so dvc.yaml cannot name them.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import mtproof
from mtproof.engine.folder import model_folder
from mtproof.engine.hub import REVISIONS
from mtproof.lab.models.estimator import estimator_kinds
from mtproof.lab.models.tagger.config import BertFeaturesConfig
from mtproof.lab.models.translator.config import ImportConfig
from mtproof.lab.pipeline import paths
from mtproof.support.output import write_lines

PACKAGE = Path(mtproof.__file__).parent
_TEXT = "corpus text support/settings.py lab/pipeline/stage.py lab/pipeline/config.py"
_TRAINING = f"""{_TEXT} stats engine/*.py lab/networks lab/training lab/words lab/models/*.py
    lab/pipeline/subwords.py lab/pipeline/systems.py lab/pipeline/own_system.py
    lab/corpora/systems.py lab/corpora/token_ids.py lab/corpora/subword_files.py
    lab/corpora/word_vectors.py"""
_GATHERING = "lab/models/meaning/gathering.py lab/judged/planting/lists/*"
# The folders and files of the package that work/code/NAME stands for.
CODE = {
    "reading": f"{_TEXT} formats lab/corpora lab/pipeline",
    "labelling": f"{_TEXT} lab/pipeline/labels.py",
    "judged": f"{_TEXT} formats engine/reading.py lab/corpora lab/judged {_GATHERING}",
    "scoring": "checks corpus engine formats lab results stats support tasks text",
    **{
        kind: f"{_TRAINING} lab/models/{kind} engine/{kind}"
        for kind in sorted(x.parent.name for x in PACKAGE.glob("lab/models/*/config.py"))
    },
}
_STRING = r'''(?P<quote>"""|\'\'\'|"|')(?:\\.|[^\\])*?(?P=quote)'''
_STRING_OR_REMARK = re.compile(rf"({_STRING})|\s*#[^\n]*|\n(?=\n)", re.DOTALL)


def write_fingerprints(params: Mapping[str, Any]) -> None:
    code_hash = cache(_code_hash)
    for name in CODE:
        write_lines(paths.CODE / name, map(code_hash, code_files(name)))
    paths.WEIGHTS.mkdir(parents=True, exist_ok=True)
    for name, sources in weight_sources(params):
        lines = [line for source in sources for line in _weight_lines(source)]
        write_lines(paths.WEIGHTS / name, lines or ["none"])  # DVC warns of an empty file.


def code_files(name: str) -> list[Path]:
    found = (path for pattern in CODE[name].split() for path in PACKAGE.glob(pattern))
    return _ordered({file for x in found for file in (x.rglob("*.py") if x.is_dir() else [x])})


def weight_sources(params: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """The weights that each entry reads from outside the pipeline."""
    for kind, config in estimator_kinds().items():
        for name, entry in params.get(kind, {}).items():
            yield name, getattr(config(**entry), "weight_sources", list)()
    for name, folder in params["saved_models"].items():
        yield name, [folder]
    for name, entry in params["bert_features"].items():
        yield f"{name}.bert", [BertFeaturesConfig(**entry).name]
    for name, entry in params["imported"].items():
        given = ImportConfig(**entry)
        folder = given.dictionaries or given.checkpoint.parent
        named = (paths.DATA / x for x in (given.checkpoint, given.codes, given.target_codes) if x)
        yield name, [*map(str, (*named, *_ordered((paths.DATA / folder).glob("dict.*.txt"))))]


def _weight_lines(source: str) -> Iterator[str]:
    """`source` is a file, a folder, a model that ships, or a name on Hugging Face."""
    path = model_folder(source)
    if not path.exists():
        yield f"{source} {REVISIONS.get(source)}"
    for file in _ordered(path.rglob("*")) if path.is_dir() else [path]:
        parts = file.relative_to(path).parts
        if file.is_file() and not any(part.startswith(".") for part in parts):
            with file.open("rb") as stream:
                yield f"{hashlib.file_digest(stream, 'sha256').hexdigest()} {'/'.join(parts)}"


def _code_hash(file: Path) -> str:
    """Comments, empty lines and line ends do not count."""
    code = _STRING_OR_REMARK.sub(r"\1", file.read_text("utf-8")).strip()
    return f"{hashlib.sha256(code.encode()).hexdigest()} {file.relative_to(PACKAGE).as_posix()}"


def _ordered(files: Iterable[Path]) -> list[Path]:
    """Alike on every system."""
    return sorted(files, key=Path.as_posix)
