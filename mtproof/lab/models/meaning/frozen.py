"""The frozen encoder for training, which encodes a text only if no run has before."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.comparison import Describer, Encoded
from mtproof.engine.meaning.encoder import Encoder, usual_states
from mtproof.engine.meaning.model import thread_count
from mtproof.engine.meaning.pieces import Ids, Splitter
from mtproof.lab.models.meaning.states import StateCache
from mtproof.support.cache import writable_cache
from mtproof.support.progress import track

_TEXTS_AT_ONCE = 500


class FrozenEncoder:
    def __init__(self, checkpoint: Checkpoint, layers: Sequence[int], usual: Floats | None) -> None:
        checkpoint.check_layer(max(layers))
        self._checkpoint, self._layers = checkpoint, layers
        self.split, self.most_pieces = Splitter(checkpoint.folder), len(checkpoint.positions)
        self.usual = usual_states(checkpoint, self.split) if usual is None else usual
        self._describe = Describer(checkpoint, layers, self.usual)
        key = hashlib.sha256(f"{checkpoint.fingerprint} {list(layers)}".encode())
        key.update(self.usual.tobytes())
        self.cache = StateCache(
            writable_cache("states") / f"{key.hexdigest()[:16]}.db", len(layers)
        )

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._checkpoint, self._layers, self.usual, False, thread_count())

    def fill(self, texts: Iterable[Ids]) -> None:
        missing = sorted((ids for ids in dict.fromkeys(texts) if ids not in self.cache), key=len)
        for first in track(range(0, len(missing), _TEXTS_AT_ONCE), "Encoding, batch"):
            self.cache.add(self._encoder(missing[first : first + _TEXTS_AT_ONCE]))

    def __call__(self, texts: Sequence[Ids]) -> Iterator[tuple[Ids, Floats]]:
        """As the engine's encoder, but from the cache."""
        self.fill(texts)
        return ((ids, self.cache.states(ids)) for ids in texts)

    def encoded(self, text: str) -> Encoded:
        """Of a text that is in the cache."""
        pieces = self.split(text)
        return self._describe(text, pieces, self.cache.states(pieces.ids))
