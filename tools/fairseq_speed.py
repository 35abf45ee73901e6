"""Our training and translation beside fairseq's, in float32 and without start-up."""

import json
import re
import time
from pathlib import Path

import sacrebleu
import torch
from torch import Tensor

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.config import Engine, PretrainConfig
from mtproof.lab.models.translator.fairseq.checkpoints import CHECKPOINT, export_model
from mtproof.lab.models.translator.fairseq.engine import preprocess, train_options
from mtproof.lab.models.translator.model import TOKENS_IN_A_SEARCH, Translator
from mtproof.lab.models.translator.training import ParallelIds, TranslationTask
from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.pipeline import paths
from mtproof.lab.training.config import TrainingConfig
from mtproof.lab.training.fairseq.command import run_fairseq
from mtproof.lab.training.loop import Check, train
from mtproof.text.tokens import detokenize
from tools.timing import alternating

BATCH_TOKENS = 2048
# Enough for both sides to sort into batches as tight as a whole corpus's.
TRAINING_PAIRS = 20_000
TIMED_UPDATES = {"own": 25, "base": 4}
TRANSLATED_ROWS = 250
BEAM = 5


class _TimedTask(TranslationTask):
    def __init__(self, model: Translator, training_set: ParallelIds) -> None:
        super().__init__(model, training_set, training_set)
        self.times: list[float] = []
        self.pieces: list[int] = []

    def loss(self, batch: list[int]) -> Tensor:
        self.times.append(time.perf_counter())
        self.pieces.append(self._training_set.target_pieces(batch))
        return super().loss(batch)

    def check(self) -> Check:
        self.times.append(time.perf_counter())
        return Check(0, {})


def against_fairseq(project: Path, scratch: Path, runs: int) -> dict[str, object]:
    """With the text, vocabulary and Transformer of `project`."""
    ids, model = project / paths.SUBWORDS / "transformer", project / paths.MODELS / "transformer"
    translator, data = Translator.load(model), scratch / "data"
    training_set, dev = ParallelIds(ids, "train", TRAINING_PAIRS), ParallelIds(ids, "dev")
    sample = ParallelIds(ids, "dev", TRANSLATED_ROWS)
    preprocess(ids, {"train": training_set, "valid": dev, "test": sample}, data)

    def training_rates(sizes: TransformerConfig, updates: int) -> tuple[float, float]:
        def config(seed: int) -> PretrainConfig:
            training = TrainingConfig(seed=seed, batch_tokens=BATCH_TOKENS, max_updates=1 + updates)
            return PretrainConfig(network=sizes, training=training)

        return alternating(
            lambda run: _our_training(Translator(config(run), translator.vocabulary), training_set),
            lambda run: _their_training(config(run), data, scratch),
            runs,
        )

    own = training_rates(translator.config.network, TIMED_UPDATES["own"])
    base = training_rates(TransformerConfig(), TIMED_UPDATES["base"])
    translation, bleu = _translation(translator, project, sample, data, runs)
    return {
        "train_vs_fairseq": round(own[0] / own[1], 2),
        "train_base_vs_fairseq": round(base[0] / base[1], 2),
        "translate_vs_fairseq": round(translation[0] / translation[1], 2),
        "fairseq": {
            "project": project.name,
            "network": translator.config.network.model_dump(),
            "precision": ["float32", "float32"],
            "device": best_device().type,
            "threads": torch.get_num_threads(),
            "batch_tokens": BATCH_TOKENS,
            "target_tokens_per_second": [round(rate) for rate in own],
            "base_target_tokens_per_second": [round(rate) for rate in base],
            "sentences": len(sample.lengths),
            "sentences_per_second": [round(rate, 1) for rate in translation],
            "bleu": bleu,
        },
    }


def _our_training(model: Translator, training_set: ParallelIds) -> float:
    """Target tokens a second, after the first update."""
    model.network.to(best_device())
    task = _TimedTask(model, training_set)
    train(task, model.config.training)
    return sum(task.pieces[1:]) / (task.times[-1] - task.times[1])


def _their_training(config: PretrainConfig, data: Path, scratch: Path) -> float:
    quiet = {"log-interval": 1, "no-save": True, "disable-validation": True, "save-dir": scratch}
    lines = run_fairseq("train", {**train_options(config, 1), **quiet}, data)
    updates = [json.loads(x.partition("train_inner |")[2]) for x in lines if "train_inner |" in x]
    pieces, rates = ([float(x[key]) for x in updates[1:]] for key in ("wpb", "wps"))
    return sum(pieces) / sum(count / rate for count, rate in zip(pieces, rates, strict=True))


def _translation(
    model: Translator, project: Path, sample: ParallelIds, data: Path, runs: int
) -> tuple[tuple[float, float], list[float]]:
    """Both sides' sentences a second, and their BLEU. fairseq times only its search."""
    dev = list(read_segments(project / paths.split_file(paths.PARALLEL, "dev")))
    segments = [dev[row] for row in sample.rows]
    export_model(model, data / "model")
    options = {
        "path": data / "model" / CHECKPOINT,
        "beam": BEAM,
        "max-tokens": TOKENS_IN_A_SEARCH // BEAM,
        "required-batch-size-multiple": 1,
        "max-len-a": 2,
        "max-len-b": 9,
        "post-process": "subword_nmt",
        "num-workers": 0,
        "cpu": best_device().type == "cpu",
    }
    outputs: list[list[list[str]]] = [[], []]

    sources = [segment.source.split() for segment in segments]
    model.translate(sources[:1], BEAM, Engine.AUTO)  # Start-up

    def ours(_: int) -> float:
        started = time.perf_counter()
        outputs[0] = model.translate(sources, BEAM, Engine.AUTO)
        return len(segments) / (time.perf_counter() - started)

    def theirs(_: int) -> float:
        said = "\n".join(run_fairseq("generate", options, data))
        found = sorted((int(i), x) for i, x in re.findall(r"^H-(\d+)\t.*\t(.*)$", said, re.M))
        outputs[1] = [text.split() for _, text in found]
        return float(re.findall(r"([\d.]+) sentences/s", said)[-1])

    rates = alternating(ours, theirs, runs)
    spelling, language = model.vocabulary.text, model.vocabulary.pair.target
    references = [
        detokenize(spelling.forms(x.reference.split(), language), language) for x in segments
    ]
    bleu = sacrebleu.BLEU(trg_lang=language, references=[references])
    scores = (bleu.corpus_score([detokenize(x, language) for x in each], None) for each in outputs)
    return rates, [round(score.score, 2) for score in scores]
