"""A pretrained encoder of the BERT family, with its lower layers frozen."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch
from safetensors import SafetensorError
from torch import Tensor, nn

from mtproof.engine.hub import REVISIONS, encoder_folder
from mtproof.lab.networks.config import EncoderConfig
from mtproof.lab.networks.pieces import plain_ids, word_spans
from mtproof.lab.networks.tensors import Span, attend, padded
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import join_words

FAMILIES = ("bert", "roberta", "xlm-roberta")


class EncoderInput(NamedTuple):
    ids: list[int]
    types: list[int]
    mt_spans: list[Span]
    """For each word, its positions in `ids`: none for a word that the tokeniser drops."""


class PretrainedEncoder(nn.Module):
    """Gives the mean of its last layers. The frozen part runs apart, so that it can be cached."""

    def __init__(self, config: EncoderConfig, model: Any, tokenizer: Any) -> None:
        super().__init__()
        self.config = config
        self.model = model
        self.tokenizer = tokenizer
        self.width: int = model.config.hidden_size
        self.max_pieces: int = model.config.max_position_embeddings - 2
        self._frozen_layers = config.layers - config.trained_layers
        self._symbols = set(tokenizer.all_special_ids)
        model.requires_grad_(False)
        model.encoder.layer[self._frozen_layers :].requires_grad_(True)

    @classmethod
    def download(cls, config: EncoderConfig) -> Self:
        """From Hugging Face, or from the folder that `config.name` names."""
        # A pinned encoder's files are known. Any other is transformers' to find.
        place = str(encoder_folder(config.name)) if config.name in REVISIONS else config.name
        with suppress(OSError, ValueError, SafetensorError):  # What is cached needs no network.
            return cls._load(config, place, local_files_only=True)
        try:
            return cls._load(config, place, local_files_only=False)
        except InputError:
            raise
        except (OSError, ValueError, SafetensorError) as error:
            raise InputError(
                f"Could not load the encoder {place} ({error}). If it is damaged, delete it. "
                "Its files can also be downloaded from huggingface.co into a folder."
            ) from error

    @classmethod
    def _load(cls, config: EncoderConfig, place: str, **options: bool) -> Self:
        library = _transformers()
        shape = library.AutoConfig.from_pretrained(place, **options)
        if shape.model_type not in FAMILIES or shape.num_hidden_layers < config.layers:
            raise InputError(
                f"{config.name} is a {shape.model_type} model. The encoder must be one of "
                f"{', '.join(FAMILIES)}, with at least {config.layers} layers."
            )
        shape.num_hidden_layers = config.layers
        model = library.AutoModel.from_pretrained(
            place, config=shape, add_pooling_layer=False, dtype=torch.float32, **options
        )
        tokenizer = library.AutoTokenizer.from_pretrained(place, **options)
        # Without its files, transformers makes a tokeniser that knows only the symbols.
        if len(tokenizer) < shape.vocab_size // 2:
            raise OSError("The tokeniser's files are missing.")
        return cls(config, model, tokenizer)

    def save_description(self, folder: Path) -> None:
        """Save all but the weights, which are saved with the network that holds this one."""
        self.model.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    @classmethod
    def from_description(cls, config: EncoderConfig, folder: Path) -> Self:
        from transformers.initialization import no_init_weights

        library = _transformers()
        shape = library.AutoConfig.from_pretrained(folder)
        with no_init_weights():
            model = library.AutoModel.from_config(shape, add_pooling_layer=False)
        return cls(config, model, library.AutoTokenizer.from_pretrained(folder))

    def prepare(self, source: Sequence[str], mt: Sequence[str], pair: LanguagePair) -> EncoderInput:
        sides = [join_words(source, pair.source)] if self.config.sees_source else []
        sides.append(join_words(mt, pair.target))
        encoded = self.tokenizer(
            *(text for text, _ in sides), split_special_tokens=True, verbose=False
        ).encodings[0]
        ids = plain_ids(encoded, self._symbols, self.tokenizer.unk_token_id)
        spans = word_spans(encoded, len(sides) - 1, *sides[-1])
        types = encoded.type_ids if self.model.config.type_vocab_size > 1 else [0] * len(ids)
        return EncoderInput(ids, types, spans)

    @torch.no_grad()
    def frozen(self, inputs: Sequence[EncoderInput]) -> list[Tensor]:
        """For each input, [pieces, parts, width]: what `forward` needs of the frozen layers.

        The parts are their last output, if any layer is trained, and the sum of those of their
        outputs that count towards the mean, if any do.
        """
        self.model.embeddings.eval()
        device = self.model.device
        states = self.model.embeddings(
            input_ids=padded([x.ids for x in inputs], self.tokenizer.pad_token_id, device),
            token_type_ids=padded([x.types for x in inputs], 0, device),
        )
        lengths = [len(x.ids) for x in inputs]
        self.model.encoder.layer[: self._frozen_layers].eval()
        states, averaged = self._run(range(self._frozen_layers), states, lengths)
        parts = [states] if self.config.trained_layers else []
        parts += [torch.stack(averaged).sum(0)] if averaged else []
        return [row[:length] for row, length in zip(torch.stack(parts, 2), lengths, strict=True)]

    def forward(self, frozen: Sequence[Tensor]) -> Tensor:
        """[batch, pieces, width]"""
        parts = nn.utils.rnn.pad_sequence(list(frozen), batch_first=True)
        parts = parts.to(self.model.device, torch.float32)
        layers = range(self._frozen_layers, self.config.layers)
        _, averaged = self._run(layers, parts[:, :, 0], [len(row) for row in frozen])
        if self.config.averaged_layers > self.config.trained_layers:
            averaged.append(parts[:, :, -1])
        return torch.stack(averaged).sum(0) / self.config.averaged_layers

    def _run(
        self, layers: range, states: Tensor, lengths: list[int]
    ) -> tuple[Tensor, list[Tensor]]:
        """The last output, and the outputs that count towards the mean."""
        ends = torch.tensor(lengths, device=states.device)[:, None, None, None]
        mask = torch.arange(states.size(1), device=states.device) < ends
        averaged = []
        for index in layers:
            states = _apply_layer(self.model.encoder.layer[index], states, mask)
            if index >= self.config.layers - self.config.averaged_layers:
                averaged.append(states)
        return states, averaged


def _apply_layer(layer: Any, states: Tensor, mask: Tensor) -> Tensor:
    """The layer's own parts around our attention, which trains faster on a CPU."""
    own = layer.attention.self
    queries, keys, values = (
        project(states).unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)
        for project in (own.query, own.key, own.value)
    )  # [batch, heads, pieces, head width]
    mixed = attend(queries, keys, values, mask).transpose(1, 2).flatten(2)
    states = layer.attention.output(mixed, states)
    output: Tensor = layer.output(layer.intermediate(states), states)
    return output


def _transformers() -> Any:
    # The import takes seconds, and most models have no use for it.
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers
