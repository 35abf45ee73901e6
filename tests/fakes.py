"""A model whose scores a test chooses, and that needs no torch or download."""

import pytest

from mtproof.engine.model import Estimate, Judgement
from mtproof.results.finding import Finding, Severity
from mtproof.tasks import scorer
from mtproof.text.languages import LanguagePair

WRONG = "WRONG"


class FakeModel:
    """The word WRONG is a major error. Otherwise `hter_of` the translation decides."""

    pairs = (LanguagePair("en", "de"), LanguagePair("en", "zh"))
    levels = ("words", "gaps", "source")
    reads_prose = True
    feature_columns = ()

    def __init__(self, hter_of=lambda text: 0.1, precision="int8"):
        self.hter_of, self.precision = hter_of, precision

    def estimate(self, readings, pair):
        return [self._estimate(reading.source, reading.mt) for reading in readings]

    def _estimate(self, source, mt):
        wrong = [word for word in mt.words if word.text == WRONG]
        errors = [
            Finding(
                "mt", x.start, x.end, x.text, Severity.MAJOR, "accuracy", "wrong", "model", 0.99
            )
            for x in wrong
        ]
        hter, fine = (0.95 if wrong else self.hter_of(mt.text)), Judgement(0.1, False)
        words = [Judgement(0.9, True) if word in wrong else fine for word in mt.words]
        gaps, source_words = [fine] * (len(words) + 1), [fine] * len(source.words)
        return Estimate(hter, words, gaps, source_words, 100 * (1 - hter), errors)


@pytest.fixture
def fake_model(monkeypatch):
    """Every command in this process scores with it, whatever model it names."""
    model = FakeModel()

    def load(folder, precision, threads):
        model.precision = precision or "int8"
        return model

    monkeypatch.setattr(scorer, "load_model", load)
    return model


if __name__ == "__main__":  # The command with this model, for tests of pipes
    from mtproof.cli.main import main

    scorer.load_model = lambda *_: FakeModel()
    main()
