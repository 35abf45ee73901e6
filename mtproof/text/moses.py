"""sacremoses's tokeniser, made quicker with the same tokens."""

from functools import cached_property

from sacremoses import MosesTokenizer


class QuickMoses(MosesTokenizer):  # type: ignore[misc]
    """For each full stop, the library makes a set of all the letters in Unicode."""

    @cached_property
    def _lower(self) -> frozenset[str]:
        return frozenset(self.IsLower)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(self.IsAlpha)

    def islower(self, text: str) -> bool:
        return self._lower.issuperset(text)

    def isanyalpha(self, text: str) -> bool:
        return not self._letters.isdisjoint(text)
