"""Pretrained encoders from Hugging Face, each at a pinned revision."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mtproof.support.errors import NO_ROOM, InputError
from mtproof.support.progress import report

# A model's main branch may change, and with it every score.
REVISIONS = {
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "google-bert/bert-base-multilingual-cased": "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    "sentence-transformers/LaBSE": "836121a0533e5664b21c7aacc5d22951f2b8b25b",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
ENCODER_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_BY_HAND = (
    "Or download {files} from huggingface.co/{name} into a folder, and set MTPROOF_ENCODER to it."
)


def encoder_folder(name: str, files: Sequence[str] = ENCODER_FILES) -> Path:
    """The folder `name`, or that model's in Hugging Face's cache, which needs no network."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = REVISIONS.get(name)
    try:
        cached = [try_to_load_from_cache(name, file, revision=revision) for file in files]
        missing = [
            file for file, path in zip(files, cached, strict=True) if not isinstance(path, str)
        ]
        if not missing:
            return Path(str(cached[0])).parent
        report(f"Downloading {name} from Hugging Face, once{_size(name, missing)}.")
        paths = [hf_hub_download(name, file, revision=revision) for file in files]
        return Path(paths[0]).parent
    except Exception as error:  # Its HTTP client's errors share no other base.
        by_hand = _BY_HAND.format(files=", ".join(files), name=name)
        raise InputError(f"Could not download {name}: {_cause(error)} {by_hand}") from error


def _size(name: str, files: Sequence[str]) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    with suppress(Exception):  # The download that follows will say what is wrong.
        urls = (hf_hub_url(name, file, revision=REVISIONS.get(name)) for file in files)
        return f": {sum(get_hf_file_metadata(url).size or 0 for url in urls) / 1e6:,.0f} MB"
    return ""


def _cause(error: BaseException) -> str:
    """The library blames the network for a refusal, a proxy's fault and a full disk alike."""
    chain = [error]
    while cause := chain[-1].__cause__:
        chain.append(cause)
    for link in chain:
        if isinstance(link, OSError) and link.errno in NO_ROOM:
            return "the disk is full. Make room, or set HF_HOME to a folder on another."
        if isinstance(link, PermissionError):
            return f"{link.filename} cannot be written. Set HF_HOME to a folder that can."
        if status := getattr(getattr(link, "response", None), "status_code", None):
            return (
                f"the server, or a proxy, answered HTTP {status}. Check the name and your access."
            )
    first_line = str(chain[-1]).partition("\n")[0].rstrip(".")
    return f"{type(chain[-1]).__name__}: {first_line}. Check the network, and any proxy."
