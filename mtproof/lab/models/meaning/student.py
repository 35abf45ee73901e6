"""A small encoder that is trained with its network. The engine runs the same weights."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, gelu, normalize, pad

from mtproof.engine.meaning.checkpoint import WORDS, Checkpoint, Floats
from mtproof.lab.models.meaning.examples import SHAPE_STEP, Outputs, places_of
from mtproof.lab.models.meaning.lessons import Text
from mtproof.lab.models.meaning.matching import FEATURES, Matches, match
from mtproof.lab.models.meaning.network import Batch, Network
from mtproof.lab.networks.tensors import attend
from mtproof.lab.training.batching import token_batches

_PIECES_IN_A_PASS = 400
_PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "out": "attention.output.dense",
    "heard": "attention.output.LayerNorm",
    "wide": "intermediate.dense",
    "narrow": "output.dense",
    "fed": "output.LayerNorm",
}


def _name(layer: int, part: str) -> str:
    return f"encoder.layer.{layer}.{_PARTS[part]}"


def _loaded(checkpoint: Checkpoint, name: str) -> nn.Module:
    weight, bias = (torch.tensor(checkpoint[f"{name}.{part}"]) for part in ("weight", "bias"))
    is_norm = weight.dim() == 1
    module = nn.LayerNorm(len(bias), checkpoint.epsilon) if is_norm else nn.Linear(*weight.T.shape)
    module.load_state_dict({"weight": weight, "bias": bias})
    return module


class _Layer(nn.ModuleDict):
    def __init__(self, checkpoint: Checkpoint, place: int) -> None:
        super().__init__({part: _loaded(checkpoint, _name(place, part)) for part in _PARTS})
        self._heads = checkpoint.heads

    def forward(self, x: Tensor, masks: Sequence[Tensor]) -> Tensor:
        """`x` holds one pass after another. Each has a mask of [texts, pieces]."""
        sizes = [mask.numel() for mask in masks]
        sizes.append(len(x) - sum(sizes))
        three = [self[name](x).split(sizes) for name in ("query", "key", "value")]
        heard = []
        for mask, *parts in zip(masks, *three, strict=False):
            query, key, value = (
                y.view(*mask.shape, self._heads, -1).transpose(1, 2) for y in parts
            )
            attended = attend(query, key, value, mask[:, None, None]).transpose(1, 2)
            heard.append(attended.to(query.dtype).reshape(mask.numel(), -1))
        x = self["heard"](x + self["out"](torch.cat([*heard, three[2][-1]])))
        result: Tensor = self["fed"](x + self["narrow"](gelu(self["wide"](x))))
        return result


class Reading(NamedTuple):
    outputs: Outputs
    states: Tensor
    """[pieces, width], of one text after another."""
    matches: list[tuple[list[int], Matches]]
    """Each pass's pairs, by their places."""


class Student(nn.Module):
    centre: Tensor

    def __init__(
        self, checkpoint: Checkpoint, layers: int, frozen: int, centre: Floats, reader: Network
    ) -> None:
        super().__init__()
        self._words, self._positions = checkpoint[WORDS], checkpoint.positions
        self.embedded = _loaded(checkpoint, "embeddings.LayerNorm").requires_grad_(False)
        self.encoder = nn.ModuleList(_Layer(checkpoint, place) for place in range(layers))
        self.encoder[:frozen].requires_grad_(False)
        self.register_buffer("centre", torch.tensor(centre))
        self.reader = reader

    def tuned(self) -> dict[str, Floats]:
        """The encoder's trained weights, by their names in its checkpoint."""
        return {name: weight.detach().cpu().numpy() for name, weight in self._trained()}

    @torch.no_grad()
    def take_encoder(self, checkpoint: Checkpoint) -> None:
        for name, weight in self._trained():
            weight.copy_(torch.from_numpy(checkpoint[name]))

    def _trained(self) -> Iterator[tuple[str, Tensor]]:
        for path, weight in self.encoder.named_parameters():
            place, key, part = path.split(".")
            if weight.requires_grad:
                yield f"{_name(int(place), key)}.{part}", weight

    def forward(self, texts: Sequence[Text], pairs: Sequence[tuple[int, int]]) -> Reading:
        """Each pair is the places of a source and a translation among the texts."""
        states = self._encode(texts)
        batch, matches, owners = self._compared(texts, pairs, states)
        directions = pad(normalize(states), (0, 0, 0, -len(states) % SHAPE_STEP))
        logits, hters = self.reader(self.reader.project(directions * states.shape[1] ** 0.5), batch)
        order = np.concatenate([part for part, _ in matches]).argsort()
        outputs = Outputs(logits[np.concatenate([owners[i] for i in order])], hters[order])
        return Reading(outputs, states, matches)

    def _encode(self, texts: Sequence[Text]) -> Tensor:
        lengths, device = np.array([len(text.ids) for text in texts]), self.centre.device
        parts = token_batches(lengths, _PIECES_IN_A_PASS)
        owners, size = places_of([lengths[part] for part in parts])
        x = np.zeros((size, self._words.shape[1]), np.float32)
        for own, place in zip(owners, chain(*parts), strict=True):
            x[own] = self._words[texts[place].ids] + self._positions[: len(own)]
        masks = [np.arange(lengths[part].max()) < lengths[part, None] for part in parts]
        states = self.embedded(torch.from_numpy(x).to(device))
        for layer in self.encoder:
            states = layer(states, [torch.from_numpy(mask).to(device) for mask in masks])
        places = np.concatenate([owners[i] for i in np.concatenate(parts).argsort()])
        return embedding(torch.from_numpy(places).to(device), states).float() - self.centre

    def _compared(
        self, texts: Sequence[Text], pairs: Sequence[tuple[int, int]], states: Tensor
    ) -> tuple[Batch, list[tuple[list[int], Matches]], list[np.ndarray]]:
        lengths = np.array([len(text.ids) for text in texts])
        starts, sizes = lengths.cumsum() - lengths, lengths[np.array(pairs)].sum(1)
        parts = token_batches(sizes, _PIECES_IN_A_PASS)
        owners, size = places_of([sizes[part] for part in parts])
        places, sides = np.zeros(size, np.int64), np.zeros((size, 2), np.float32)
        for own, (source, mt) in zip(owners, (pairs[i] for i in chain(*parts)), strict=True):
            places[own] = np.concatenate([starts[x] + np.arange(lengths[x]) for x in (source, mt)])
            sides[own[: lengths[source]], 0] = sides[own[lengths[source] :], 1] = 1
        ids, written = (np.concatenate(column)[places] for column in zip(*texts, strict=True))
        given = [torch.from_numpy(x).to(states.device) for x in (places, sides, ids, written)]
        shapes = [(len(part), sizes[part].max()) for part in parts]
        cuts = [count * longest for count, longest in shapes]
        columns = [
            x.split([*cuts, size - sum(cuts)]) for x in (embedding(given[0], states), *given[1:])
        ]
        with torch.autocast(states.device.type, enabled=False):
            found = [
                match(*(x.unflatten(0, shape) for x in own))
                for shape, *own in zip(shapes, *columns, strict=False)
            ]
        padding = states.new_zeros(size - sum(cuts), FEATURES)
        features = torch.cat([*(each.features.flatten(0, 1) for each in found), padding])
        batch = Batch(given[0], features, given[1][:, 1:], [each.relations for each in found])
        return batch, list(zip(parts, found, strict=True)), owners
