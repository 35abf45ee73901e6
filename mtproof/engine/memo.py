"""Reading a repeated segment only once."""

from collections.abc import Callable, Sequence

from mtproof.engine.model import Estimate, Reading
from mtproof.text.languages import LanguagePair

Estimator = Callable[[Sequence[Reading], LanguagePair | None], Sequence[Estimate | None]]
# Memory goes by words. This is some 4,000 news sentences with their translations.
_MOST_CHARACTERS, _LEAST = 1_200_000, 50


class Memo:
    """Each run over some units makes its own, so threads that share a model share none."""

    def __init__(self, estimate: Estimator) -> None:
        self._estimate = estimate
        self._known: dict[object, Estimate | None] = {}
        self._characters = 0

    def estimate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> list[Estimate | None]:
        if self._characters > _MOST_CHARACTERS:
            self._known, self._characters = {}, 0
        keys = [(pair, x.source.text, x.mt.text, repr(x[2:])) for x in readings]
        new = {key: x for key, x in zip(keys, readings, strict=True) if key not in self._known}
        self._known.update(zip(new, self._estimate(list(new.values()), pair), strict=True))
        self._characters += sum(_LEAST + len(x.source.text) + len(x.mt.text) for x in new.values())
        return [self._known[key] for key in keys]
