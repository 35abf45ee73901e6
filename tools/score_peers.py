"""What people score pairs with today, in float32, and timed without loading."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModel, AutoTokenizer

from mtproof.engine.hub import REVISIONS, encoder_folder

T = TypeVar("T")
Pairs = Sequence[tuple[str, str]]
XLM_R, LABSE = "FacebookAI/xlm-roberta-base", "sentence-transformers/LaBSE"
BATCH_PAIRS = 16


def spread_batches(ordered: Sequence[T], size: int, count: int) -> list[Sequence[T]]:
    """Evenly spaced ones of all the batches. A sample's own batches would hold more padding."""
    starts = ((len(ordered) - size) * (2 * place + 1) // (2 * count) for place in range(count))
    return [ordered[start : start + size] for start in starts]


def xlm_r(pairs: Pairs, batches: int) -> tuple[Callable[[int], float], float]:
    """What measures the pairs a second of its tokeniser and layers, and a pair's mean pieces."""
    tokenizer = AutoTokenizer.from_pretrained(encoder_folder(XLM_R))
    model = AutoModel.from_pretrained(encoder_folder(XLM_R), dtype=torch.float32).eval()
    sizes = {pair: len(tokenizer(*pair).input_ids) for pair in pairs}

    @torch.inference_mode()
    def read(batch: Pairs) -> None:
        sides = map(list, zip(*batch, strict=True))
        model(**tokenizer(*sides, padding=True, truncation=True, return_tensors="pt"))

    chosen = spread_batches(sorted(pairs, key=sizes.__getitem__), BATCH_PAIRS, batches)
    return lambda _: _rate(read, chosen), sum(sizes.values()) / len(sizes)


def labse(pairs: Pairs, batches: int) -> float:
    """Pairs a second. It sorts texts by their characters, and takes 32 at a time."""
    model = SentenceTransformer(LABSE, revision=REVISIONS[LABSE], device="cpu")
    texts = sorted((text for pair in pairs for text in pair), key=len)
    return (
        _rate(lambda x: model.encode(list(x)), spread_batches(texts, 2 * BATCH_PAIRS, batches)) / 2
    )


def _rate(read: Callable[[Sequence[T]], object], batches: Sequence[Sequence[T]]) -> float:
    read(batches[0][:2])  # The weights are read from disk at their first use.
    started = time.perf_counter()
    for batch in batches:
        read(batch)
    return sum(map(len, batches)) / (time.perf_counter() - started)
