"""Two toy languages, and a tiny encoder that gives a word and its translation like states.

Also the check of a shipped model on planted errors.
"""

import json
from itertools import groupby
from random import Random

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged import sets
from mtproof.lab.judged.metrics import measure
from mtproof.lab.judged.predictions import Prediction
from mtproof.lab.judged.row import Row, Span, Tagged
from tests.commands import ROOT

SOURCE, TARGET = ([f"{a}{b}{end}" for a in "BDFGKLMN" for b in "aeiou"] for end in ("s", "t"))
WIDTH = 32


def write_encoder(folder, seed=0, kind="bert"):
    folder.mkdir(parents=True)
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", ".", *SOURCE, *TARGET]
    tokenizer = Tokenizer(models.WordPiece({x: i for i, x in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.add_special_tokens(pieces[:4])
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=False)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {
        "model_type": kind,
        "hidden_act": "gelu",
        "vocab_size": len(pieces),
        "pad_token_id": 0,
    }
    config |= {"hidden_size": WIDTH, "intermediate_size": WIDTH, "layer_norm_eps": 1e-12}
    config |= {"num_hidden_layers": 2, "num_attention_heads": 2, "max_position_embeddings": 128}
    (folder / "config.json").write_text(json.dumps(config))
    normal = np.random.default_rng(seed).normal
    words = normal(size=(len(pieces), WIDTH))
    words[-len(TARGET) :] = words[5 : -len(TARGET)] + 0.2 * words[-len(TARGET) :]
    weights = {"embeddings.word_embeddings.weight": words}
    weights["embeddings.position_embeddings.weight"] = normal(0, 0.1, (128, WIDTH))
    weights["embeddings.token_type_embeddings.weight"] = normal(0, 0.1, (2, WIDTH))
    layers = ["encoder.layer.0.", "encoder.layer.1."]
    products = [f"attention.self.{part}" for part in ("query", "key", "value")]
    products += ["attention.output.dense", "intermediate.dense", "output.dense"]
    for name in (layer + product for layer in layers for product in products):
        # Attention passes on what it hears, so that the first piece sums up the text.
        passed = np.eye(WIDTH) * name.endswith(("value", "attention.output.dense"))
        weights[f"{name}.weight"] = passed + normal(0, 0.05, (WIDTH, WIDTH))
        weights[f"{name}.bias"] = normal(0, 0.05, WIDTH)
    for name in ["embeddings.", *(x + y for x in layers for y in ("attention.output.", "output."))]:
        weights[f"{name}LayerNorm.weight"] = normal(1, 0.05, WIDTH)
        weights[f"{name}LayerNorm.bias"] = normal(0, 0.05, WIDTH)
    save_file({k: v.astype("float32") for k, v in weights.items()}, folder / "model.safetensors")
    return folder


def _tagged(words, bad):
    return tuple(Tagged(4 * i, 4 * i + 3, i == bad) for i in range(len(words)))


def toy_rows(count, seed, labels="planted"):
    """Each source has a right translation, and one with a wrong word."""
    random, rows = Random(seed), []
    for group in range(count):
        wrong, *numbers = random.sample(range(len(SOURCE)), random.randint(5, 9))
        place = random.randrange(len(numbers))
        source = " ".join(SOURCE[n] for n in numbers) + "."
        for bad in (None, place):
            words = [TARGET[wrong if i == bad else n] for i, n in enumerate(numbers)]
            span = Span("mt", 4 * place, 4 * place + 3, "major", "mistranslation")
            errors = () if bad is None else (span,)
            tags = _tagged(words, bad)
            given = {
                "planted": {"kind": "word" if errors else "right", "errors": errors},
                "spans": {"errors": errors},
                "scores": {"score": 40.0 if errors else 95.0},
                "post-edits": {"hter": len(errors) / len(words), "words": tags},
            }[labels]
            if "errors" in given:
                given["penalty"] = 5.0 * len(errors)
            if "words" in given:
                given |= {"source_words": tags, "gaps": (False,) * (len(words) + 1)}
            rows.append(Row(labels, "en-de", str(group), source, " ".join(words) + ".", **given))
    return rows


def planted_figures(scorer):
    rows = sorted(
        sets.rows(DataFolder(ROOT / "data"), "planted", "dev")[:200], key=lambda x: x.pair
    )
    found = []
    for pair, alike in groupby(rows, lambda row: row.pair):
        texts = zip(*((row.source, row.mt) for row in alike), strict=True)
        found += map(Prediction.of, scorer.score(*texts, pair=pair))
    return measure(rows, found)
