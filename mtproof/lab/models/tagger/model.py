"""A word tagger, with its gap tagger if it has one: predicting, saving and loading."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from torch import nn

from mtproof.corpus.segment import Segment
from mtproof.engine.folder import TRAINING_RECORD, loading, saving
from mtproof.engine.model import Estimate, Judgement
from mtproof.lab.models.estimator import project_to_source
from mtproof.lab.models.tagger.bert_features import bert_input, compute_features
from mtproof.lab.models.tagger.config import BertFeaturesConfig, Config
from mtproof.lab.models.tagger.encoders import new_encoder
from mtproof.lab.models.tagger.inputs import Example, Inputs
from mtproof.lab.models.tagger.network import Reading, TaggerNetwork
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.results.result import Level
from mtproof.support.output import write_json
from mtproof.text.alignment import MOST_WORDS


class Tagger:
    def __init__(self, config: Config, inputs: Inputs, bert: PretrainedEncoder | None) -> None:
        self.config = config
        self.inputs = inputs
        self.bert = bert
        self.pair = inputs.pair
        self.decoding = config.decoding
        tagged: tuple[Level, ...] = ("words", "gaps") if config.gaps else ("words",)
        self.levels: tuple[Level, ...] = (*tagged, "source")
        self.networks = _networks(config, inputs, bert.width if bert else 0)
        self.thresholds = dict.fromkeys(tagged, 0.5)
        self.weights = nn.ModuleDict({"bert": bert} if bert else {})
        for level, network in self.networks.items():
            self.weights[level] = network

    @property
    def feature_columns(self) -> list[bool]:
        """Whether each column of the feature file that it reads holds numbers."""
        if not (columns := self.inputs.columns):
            return []
        numeric = {column for column, *_ in columns.numeric}
        return [column in numeric for column in range(columns.file_columns)]

    def fits(self, segment: Segment) -> bool:
        if max(len(segment.source.split()), len(segment.mt.split())) > MOST_WORDS:
            return False
        bert = self.bert
        return not bert or len(bert_input(bert, segment, self.pair).ids) <= bert.max_pieces

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        examples = list(map(self.inputs.example, segments))
        if self.bert:
            prepared = [bert_input(self.bert, segment, self.pair) for segment in segments]
            for index, features in compute_features(self.bert, prepared):
                examples[index].bert = features
        gaps = self._judge("gaps", examples) if self.config.gaps else [None] * len(examples)
        return list(map(_estimate, examples, self._judge("words", examples), gaps))

    def _judge(self, level: Level, examples: Sequence[Example]) -> list[list[Judgement]]:
        def judgements(reading: Reading) -> list[Judgement]:
            if self.decoding == "viterbi":
                return list(map(Judgement, *reading))
            return [Judgement(p, p >= self.thresholds[level]) for p in reading.p_bad]

        return list(map(judgements, self.networks[level].read(examples)))

    def save(self, folder: Path, records: Mapping[Level, Mapping[str, Any]]) -> None:
        description = {
            "config": self.config.model_dump(),
            "thresholds": self.thresholds,
            "bert": self.bert.config.model_dump() if self.bert else None,
        }
        with saving(folder, "tagger", description) as partial:
            self.inputs.save(partial)
            if self.bert:
                self.bert.save_description(partial / "bert")
            save_weights(self.weights, partial)
            for level, record in records.items():
                name = TRAINING_RECORD if level == "words" else f"{level}.{TRAINING_RECORD}"
                write_json(partial / name, record)


def _networks(config: Config, inputs: Inputs, bert_width: int) -> dict[Level, TaggerNetwork]:
    encoder = new_encoder(config, inputs.vocabulary_sizes)
    words = TaggerNetwork(config, inputs, encoder, bert_width, gaps=False)
    if not config.gaps:
        return {"words": words}
    if not config.gaps.shared_encoder:
        sizes = config.gaps.model_dump(include={"hidden", "feed_forward"})
        encoder = new_encoder(config.model_copy(update=sizes), inputs.vocabulary_sizes)
    return {"words": words, "gaps": TaggerNetwork(config, inputs, encoder, bert_width, gaps=True)}


def _estimate(example: Example, words: list[Judgement], gaps: list[Judgement] | None) -> Estimate:
    source = project_to_source(words, example.links, len(example.source))
    missing = sum(gap.p_bad for gap in gaps or ())
    hter = (sum(word.p_bad for word in words) + missing) / (len(words) + missing)
    return Estimate(hter, words, gaps, source)


def load(folder: Path) -> Tagger:
    with loading(folder) as description:
        config, bert = Config(**description["config"]), None
        if description["bert"]:
            shape = BertFeaturesConfig(**description["bert"])
            bert = PretrainedEncoder.from_description(shape, folder / "bert")
        model = Tagger(config, Inputs.load(folder, config), bert)
        model.thresholds = {level: description["thresholds"][level] for level in model.networks}
        load_weights(model.weights, folder)
    return model
