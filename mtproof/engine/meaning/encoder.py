"""The frozen encoder: the states of a text's pieces at a few layers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.encoder_graph import EncoderGraph
from mtproof.engine.meaning.pieces import Ids, Splitter

_BATCH_PIECES = 512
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
