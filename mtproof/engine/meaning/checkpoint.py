"""A pretrained encoder of the BERT family, read in place from its safetensors file."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mtproof.support.errors import InputError

Floats = NDArray[np.float32]
FILES = ("config.json", "tokenizer.json", "model.safetensors")
WORDS = "embeddings.word_embeddings.weight"
_TYPES = {"F32": "<f4", "F16": "<f2"}


def unusable(folder: Path, error: Exception) -> InputError:
    return InputError(
        f"The encoder in {folder} is damaged or incomplete ({type(error).__name__}: {error}). "
        f"It needs {', '.join(FILES)}. Delete it, and download it again."
    )


class Checkpoint:
    """Reads rather than maps the file, since mapped pages of the table would count as memory."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._path = folder, folder / "model.safetensors"
        try:
            self._open(json.loads((folder / "config.json").read_bytes()))
        except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
            raise unusable(folder, error) from error

    def _open(self, config: dict[str, Any]) -> None:
        if config["model_type"] not in ("bert", "xlm-roberta") or config["hidden_act"] != "gelu":
            raise InputError(f"{self.folder} is not a BERT or XLM-R encoder with GELU activations.")
        self.layers: int = config["num_hidden_layers"]
        self.heads: int = config["num_attention_heads"]
        self.width: int = config["hidden_size"]
        self.epsilon: float = config["layer_norm_eps"]
        with self._path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(min(size, 1 << 24)))
        self._data = 8 + size
        self._tensors = {
            name.removeprefix("bert.").removeprefix("roberta."): entry
            for name, entry in header.items()
            if name != "__metadata__"
        }
        length = max(entry["data_offsets"][1] for entry in self._tensors.values())
        if self._path.stat().st_size < self._data + length:
            raise EOFError(f"{self._path.name} is cut short")
        # RoBERTa counts positions from after its padding symbol.
        first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self.positions = self["embeddings.position_embeddings.weight"][first:]
        self.positions += self["embeddings.token_type_embeddings.weight"][0]
        norms = sorted(name for name in self._tensors if name.endswith("output.LayerNorm.weight"))
        self.fingerprint = hashlib.sha256(b"".join(self[x].tobytes() for x in norms)).hexdigest()[
            :16
        ]

    def check_layer(self, layer: int) -> None:
        if layer > self.layers:
            raise InputError(f"layers names {layer}, and the encoder has {self.layers}.")

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def __getitem__(self, name: str) -> Floats:
        entry = self._tensors[name]
        offset = self._data + entry["data_offsets"][0]
        values = np.fromfile(
            self._path, _TYPES[entry["dtype"]], np.prod(entry["shape"]), "", offset
        )
        return values.astype(np.float32, copy=False).reshape(entry["shape"])

    def embed(self, texts: Sequence[Sequence[int]]) -> Floats:
        """[1, pieces, width]: the texts end to end, before the first normalisation."""
        entry = self._tensors[WORDS]
        distinct, places = np.unique(np.concatenate(texts), return_inverse=True)
        rows = np.empty((len(distinct), self.width), _TYPES[entry["dtype"]])
        with self._path.open("rb", buffering=0) as file:
            for row, piece in zip(rows, distinct.tolist(), strict=True):
                file.seek(self._data + entry["data_offsets"][0] + piece * row.nbytes)
                file.readinto(row.data)
        positions = np.concatenate([self.positions[: len(ids)] for ids in texts])
        embedded: Floats = rows[places] + positions
        return embedded[None]
