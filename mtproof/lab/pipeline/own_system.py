"""Our own Transformer as one more system to re-decode."""

from dataclasses import replace

from mtproof.lab.corpora.systems import System, read_systems, write_systems
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.translating import translate
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import TranslateConfig
from mtproof.lab.pipeline.stage import stage
from mtproof.lab.pipeline.subwords import learn_casing
from mtproof.lab.pipeline.systems import systems_file
from mtproof.support.output import write_lines
from mtproof.support.progress import track
from mtproof.support.settings import param
from mtproof.text.tokens import detokenize, split_words


@stage
def translate_systems(name: str) -> None:
    """Our own Transformer translates the training sources, and the first of dev and of test."""
    transformer = param(str, "systems", "own", name)
    search = param(TranslateConfig, "translate")
    model = Translator.load(paths.MODELS / transformer)
    pair, casing = model.vocabulary.pair, learn_casing(paths.PARALLEL, model.vocabulary)

    def translated(system: System, split: str) -> System:
        segments = system.segments
        if split == "train":
            segments = list({segment.source: segment for segment in segments}.values())
        sources = (" ".join(split_words(x.source, pair.source, system.tokenized)) for x in segments)
        translations = translate(model, sources, search.beam, True, search.engine)
        outputs = track(translations, f"Translating {split}", len(segments))
        # Otherwise a cased score would count the lack of capitals against the Transformer.
        cased = (casing.restore(output.split()) for output in outputs)
        texts = (" ".join(x) if system.tokenized else detokenize(x, pair.target) for x in cased)
        own = [replace(segment, mt=mt) for segment, mt in zip(segments, texts, strict=True)]
        return System(name, own, system.tokenized, own=True)

    for split in ("train", "dev", "test"):
        systems = [translated(first, split) for first in read_systems(systems_file(split))[:1]]
        write_systems(systems_file(split, name), systems)
    lines = (segment.mt for system in systems for segment in system.segments)
    write_lines(paths.prediction_file(transformer, "test", "txt"), lines)
