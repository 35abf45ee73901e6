"""Running every rule on a unit."""

from dataclasses import dataclass

from mtproof.checks.flags import FLAGS as FLAGS
from mtproof.checks.flags import flags
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity
from mtproof.text.locales import bare


@dataclass(frozen=True)
class Checker:
    def findings(self, unit: Unit) -> list[Finding]:
        """The unit has text on both sides."""
        names = flags(unit.source, unit.mt, unit.locales and bare(unit.locales.target))
        found = dict.fromkeys((*names, *["placeholder"] * unit.tags_differ))
        return [
            Finding("mt", 0, len(unit.mt), unit.mt, Severity.MAJOR, x, x)
            for x in found
            if x not in unit.ignored_checks
        ]
