"""Training the re-decoder on the references of the parallel text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from mtproof.lab.models.redecoder.config import RedecoderConfig
from mtproof.lab.models.redecoder.model import Redecoder
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import IdPair, ParallelIds, mean_piece_loss
from mtproof.lab.networks.config import MaskCurrentConfig
from mtproof.lab.networks.cross_entropy import cross_entropy, likeliest
from mtproof.lab.networks.tensors import best_device, padded
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.lab.words.casing import Casing
from mtproof.lab.words.subwords import EOS, PAD


def word_ends(continues: Tensor) -> Tensor:
    """For each column of [batch, target], the column at which its word ends."""
    columns = torch.arange(continues.size(1), device=continues.device)
    return torch.where(continues, len(columns), columns).flip(1).cummin(1).values.flip(1)


class ClozeTask:
    def __init__(self, model: Redecoder, config: RedecoderConfig, folder: Path) -> None:
        self.network = model.network
        self._config = config
        self._training_set = ParallelIds(folder, "train", config.max_pairs)
        self._dev = ParallelIds(folder, "dev")
        self._continues = torch.tensor(model.continues, device=model.device)
        self.lengths = self._training_set.lengths

    def loss(self, batch: list[int]) -> Tensor:
        config, pairs = self._config, self._training_set.pairs(batch)
        return self._loss(pairs, config.whole_word_share, config.label_smoothing)

    def loss_of_part(self, part: list[int], batch: list[int]) -> Tensor:
        return self.loss(part) * self._training_set.share(part, batch)

    def check(self) -> Check:
        tokens, share = self._config.training.tokens_at_once, self._config.whole_word_share
        by_piece = mean_piece_loss(self._dev, tokens, lambda x: self._loss(x, 0, 0))
        by_word = mean_piece_loss(self._dev, tokens, lambda x: self._loss(x, 1, 0))
        accuracy = mean_piece_loss(self._dev, tokens, self._accuracy)
        figures = {"dev_loss": by_piece, "dev_whole_word_loss": by_word, "dev_accuracy": accuracy}
        return Check(-(1 - share) * by_piece - share * by_word, figures)

    def _accuracy(self, pairs: Sequence[IdPair]) -> Tensor:
        """The share of pieces that are the likeliest in their place."""
        states, expected = self._cloze(pairs, 0)
        ids, _ = likeliest(states, self.network.decoder.output_weight, 0)
        return (ids == expected).float().mean()

    def _loss(self, pairs: Sequence[IdPair], whole_word_share: float, smoothing: float) -> Tensor:
        states, expected = self._cloze(pairs, whole_word_share)
        return cross_entropy(states, self.network.decoder.output_weight, expected, smoothing)

    def _cloze(self, pairs: Sequence[IdPair], whole_word_share: float) -> tuple[Tensor, Tensor]:
        """The state that predicts each piece, and that piece."""
        device = self._continues.device
        sources = padded([[*source, EOS] for source, _ in pairs], PAD, device)
        targets = padded([[EOS, *target] for _, target in pairs], PAD, device)
        expected = padded([[*target, EOS] for _, target in pairs], PAD, device)
        whole_words = torch.rand(len(pairs), 1, device=device) < whole_word_share
        # A piece's column in `targets` is one past its column in `expected`.
        last_hidden = word_ends(self._continues[expected] & whole_words) + 1
        states, real = self.network(sources, targets, last_hidden), expected != PAD
        return states[real], expected[real]


def train_redecoder(
    config: RedecoderConfig,
    translator: Translator,
    casing: Casing,
    folder: Path,
    checkpoint: Checkpoint | None = None,
) -> tuple[Redecoder, dict[str, Any]]:
    """Train on the token ids in `folder`. Returns the model and its run's record."""
    torch.manual_seed(config.training.seed)
    own_sizes = config.model_dump(include={"decoder_layers", "dropout", "right_neighbours"})
    sizes = MaskCurrentConfig(**translator.config.network.model_dump() | own_sizes)
    model = Redecoder(sizes, translator.vocabulary, casing)
    if config.from_pretrained:  # The two decoders may differ in depth.
        model.network.load_state_dict(translator.network.state_dict(), strict=False)
    model.network.to(best_device())
    return model, train(ClozeTask(model, config, folder), config.training, checkpoint)
