"""The frozen encoder: a text's pieces, and their states at a few layers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer, models

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats, unusable
from mtproof.engine.meaning.encoder_graph import EncoderGraph

Ids = tuple[int, ...]
_BATCH_PIECES = 512
# WordPiece gives up on a longer run without spaces, which is a short sentence in Thai.
_LONGEST_WORD = 400
_PROBE = (
    "The council did not approve the new budget on Monday, so the library will close early.",
    "Bitte speichern Sie die Datei, bevor Sie das Fenster schließen.",
    "他说，这条河的水位比去年低了两米。",
    "Врач попросила его вернуться через три недели, если боль не пройдёт.",
    "¿Dónde compraste esos zapatos?",
    "हम कल सुबह जल्दी निकलेंगे।",
    "وصل القطار إلى المحطة متأخرا.",
    "She told reporters that prices had risen by 12% since March 2019.",
)


@dataclass(frozen=True, slots=True)
class Pieces:
    """The first and last pieces mark the ends of the text, and have empty spans."""

    ids: Ids
    spans: list[tuple[int, int]]

    def __len__(self) -> int:
        return len(self.ids)

    def moved(self, by: int) -> "Pieces":
        return Pieces(self.ids, [(a + by, b + by) for a, b in self.spans]) if by else self


class Splitter:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The library raises nothing more exact.
            raise unusable(folder, error) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # A literal [SEP] is text like any other.
        if isinstance(self._tokenizer.model, models.WordPiece):
            self._tokenizer.model.max_input_chars_per_word = _LONGEST_WORD

    def __call__(self, text: str) -> Pieces:
        encoding = self._tokenizer.encode(text)
        return Pieces(tuple(encoding.ids), encoding.offsets)


def usual_states(checkpoint: Checkpoint, splitter: Splitter) -> Floats:
    """[2 x layers + 1, width]: the mean input of each block, and the last block's mean output."""
    graph = EncoderGraph(checkpoint)
    session = graph.session(_blocks(graph, [None] * 2 * checkpoint.layers), threads=1)
    inputs = [_inputs(checkpoint, [splitter(text).ids]) for text in _PROBE]
    states = np.concatenate([session.run(None, x) for x in inputs], axis=2)
    usual: Floats = states.mean((1, 2)).astype(np.float16).astype(np.float32)
    return usual


def _blocks(graph: EncoderGraph, usual: Sequence[Floats | None]) -> list[str]:
    values = [graph.embedded()]
    for block, mean in enumerate(usual):
        values.append((graph.feed if block % 2 else graph.attend)(values[-1], block // 2, mean))
    return values


class Encoder:
    def __init__(
        self,
        checkpoint: Checkpoint,
        layers: Sequence[int],
        usual: Floats,
        exact: bool,
        threads: int,
    ) -> None:
        self._checkpoint = checkpoint
        graph, count = EncoderGraph(checkpoint), 2 * max(layers)
        values = _blocks(graph, [None] * count if exact else list(usual[:count]))
        self._session = graph.session([values[2 * layer] for layer in layers], threads)
        self._centres = usual[[2 * layer for layer in layers]]

    def __call__(self, texts: Sequence[Ids]) -> Iterator[tuple[Ids, Floats]]:
        """Each distinct text with its centred states, of shape [pieces, layers, width].

        A batch holds texts end to end. Without padding, no text changes another's states.
        """
        for batch in _batches(dict.fromkeys(texts)):
            layers = self._session.run(None, _inputs(self._checkpoint, batch))
            states, ends = np.stack(layers, axis=2)[0], np.cumsum(list(map(len, batch)))
            yield from zip(batch, np.split(states - self._centres, ends[:-1]), strict=True)


def _batches(texts: Iterable[Ids]) -> Iterator[list[Ids]]:
    batch, room = list[Ids](), _BATCH_PIECES
    for ids in texts:
        if batch and len(ids) > room:
            yield batch
            batch, room = [], _BATCH_PIECES
        batch.append(ids)
        room -= len(ids)
    if batch:
        yield batch


def _inputs(checkpoint: Checkpoint, texts: Sequence[Ids]) -> dict[str, Any]:
    return {"x": checkpoint.embed(texts), "lengths": np.array(list(map(len, texts)), np.float32)}
