"""One source that is translated in two ways. It is the one rule that compares units."""

from collections import Counter
from collections.abc import Iterable, Iterator

from mtproof.checks.rule import shortened
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity


class InconsistentRule:
    name = "inconsistent"

    def findings(self, units: Iterable[Unit]) -> Iterator[tuple[Unit, Finding]]:
        groups: dict[object, list[Unit]] = {}
        for unit in units:
            if unit.mt.strip():
                key = unit.source, unit.context, unit.plural_form, unit.locales
                groups.setdefault(key, []).append(unit)
        for group in groups.values():
            usual = Counter(unit.mt.strip() for unit in group).most_common(1)[0][0]
            message = f"The same source is also translated as “{shortened(usual)}”. Choose one."
            for unit in group:
                if unit.mt.strip() != usual:
                    span = 0, len(unit.mt)
                    yield unit, Finding("mt", *span, unit.mt, Severity.MINOR, self.name, message)
