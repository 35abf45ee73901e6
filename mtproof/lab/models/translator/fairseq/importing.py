"""Making one of our models from a user's fairseq checkpoint, dictionaries and BPE codes."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mtproof.lab.corpora.subword_files import read_codes, read_dictionary
from mtproof.lab.models.translator.config import ImportConfig, PretrainConfig
from mtproof.lab.models.translator.fairseq.architecture import network_config
from mtproof.lab.models.translator.fairseq.checkpoints import (
    FairseqCheckpoint,
    load_into,
    read_checkpoint,
)
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.words.subwords import CONTINUES, ESCAPES, Subwords
from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder
from mtproof.support.progress import report
from mtproof.text.languages import LanguagePair, language_of, parse_pair
from mtproof.text.tokens import TextConfig

# Usually "source" and "Chinese", although they are the codes of Sardinian and Chamorro.
_MISLEADING = ("src", "ch")


def import_model(
    config: ImportConfig, pair: LanguagePair | None = None, root: Path = Path()
) -> tuple[Translator, dict[str, Any]]:
    """Returns the model and its record. `pair` is by default the checkpoint's."""
    checkpoint = read_checkpoint(root / config.checkpoint)
    sizes = network_config(checkpoint.arguments, checkpoint.path)
    pair, names = _languages(checkpoint, pair)
    folder = root / (config.dictionaries or config.checkpoint.parent)
    dictionaries = [read_dictionary(folder / f"dict.{name}.txt") for name in names]
    lowercase = config.lowercase
    if lowercase is None:
        lowercase = any(map(_lacks_capitals, dictionaries))
    escaped = any(entity in pieces for pieces in dictionaries for entity in ESCAPES.values())
    sides = []
    for path, name, pieces in zip(
        (config.codes, config.target_codes or config.codes), names, dictionaries, strict=True
    ):
        codes = read_codes(root / path)
        _check_codes(root / path, name, codes, pieces)
        sides.append(Subwords(codes, pieces, escaped))
    vocabulary = Vocabulary(pair, TextConfig(lowercase=lowercase), *sides)
    model = Translator(PretrainConfig(network=sizes), vocabulary)
    load_into(model, checkpoint)
    model.network.eval()
    case = "lower-cased" if lowercase else "cased"
    report(f"The model is {pair}, and reads {case} Moses tokens{', escaped' * escaped}")
    return model, {"engine": "imported", "updates": checkpoint.updates}


def import_files(folder: Path, pair: LanguagePair | None, **settings: Any) -> None:
    require_new_folder(folder)
    model, record = import_model(ImportConfig(**settings), pair)
    model.save(folder, record)


def _languages(
    checkpoint: FairseqCheckpoint, wanted: LanguagePair | None
) -> tuple[LanguagePair, list[str]]:
    """The pair, and what fairseq calls its two sides, which may be `src` and `tgt`."""
    names = [checkpoint.arguments.get(f"{side}_lang") or "" for side in ("source", "target")]
    source, target = (None if name in _MISLEADING else language_of(name) for name in names)
    if wanted and (source not in (None, wanted.source) or target not in (None, wanted.target)):
        raise InputError(f"{checkpoint.path} translates {'-'.join(names)}, not {wanted}.")
    if not wanted and not (source and target):
        cause = f"{checkpoint.path} does not name its languages."
        raise InputError(f"{cause} Give them, like -l en-zh.")
    pair = wanted or parse_pair(f"{source}:{target}")
    return pair, names if all(names) else list(pair)


def _lacks_capitals(pieces: Iterable[str]) -> bool:
    return "".join(piece for piece in pieces if not piece.startswith("madeupword")).islower()


def _check_codes(path: Path, language: str, codes: list[str], pieces: Iterable[str]) -> None:
    """Other codes would give a model that runs, and reads nearly every word in single letters."""
    merged = {code.replace(" ", "").removesuffix("</w>") for code in codes}
    bare = (piece.removesuffix(CONTINUES) for piece in pieces if not piece.startswith("madeupword"))
    reachable = [piece in merged for piece in bare if len(piece) > 1]
    if sum(reachable) < len(reachable) / 2:
        raise InputError(
            f"{path} makes only {sum(reachable)} of {len(reachable)} longer {language} pieces. "
            "Give the codes that the model was trained with, and --target-codes if they differ."
        )
