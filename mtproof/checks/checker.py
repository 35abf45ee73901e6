"""Running every rule on a unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mtproof.checks.flags import FLAGS as FLAGS
from mtproof.checks.flags import flags
from mtproof.checks.glossary import Glossary
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity
from mtproof.text.locales import bare

RULE_NAMES = FLAGS


@dataclass(frozen=True)
class Checker:
    glossary: Glossary | None = None
    off: frozenset[str] = frozenset()

    def findings(self, unit: Unit) -> list[Finding]:
        """The unit has text on both sides."""
        names = flags(unit.source, unit.mt, unit.locales and bare(unit.locales.target))
        found = dict.fromkeys((*names, *["placeholder"] * unit.tags_differ))
        return [
            Finding("mt", 0, len(unit.mt), unit.mt, Severity.MAJOR, x, x)
            for x in found
            if x not in unit.ignored_checks | self.off
        ]

    def findings_across(self, units: Iterable[Unit]) -> Iterator[tuple[Unit, Finding]]:
        return iter(())
