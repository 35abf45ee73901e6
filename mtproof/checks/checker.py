"""Running every rule on a unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mtproof.checks.glossary import Glossary
from mtproof.checks.rule import Pair, Rule
from mtproof.checks.rules.accelerator import AcceleratorRule
from mtproof.checks.rules.chatter import ChatterRule
from mtproof.checks.rules.copy import CopyRule
from mtproof.checks.rules.doubled import DoubledRule
from mtproof.checks.rules.inconsistent import InconsistentRule
from mtproof.checks.rules.language import LanguageRule
from mtproof.checks.rules.length import LengthRule
from mtproof.checks.rules.loop import LoopRule
from mtproof.checks.rules.number import NumberRule
from mtproof.checks.rules.placeholder import PlaceholderRule
from mtproof.checks.rules.plural import PluralRule
from mtproof.checks.rules.punctuation import PunctuationRule
from mtproof.checks.rules.script import ScriptRule
from mtproof.checks.rules.spaces import SpacesRule
from mtproof.checks.rules.term import TermRule
from mtproof.checks.rules.unit import UnitRule
from mtproof.checks.rules.url import UrlRule
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity
from mtproof.support.errors import InputError

RULES: tuple[Rule, ...] = (
    CopyRule(),
    ScriptRule(),
    LoopRule(),
    NumberRule(),
    UrlRule(),
    PlaceholderRule(),
    PluralRule(),
    LanguageRule(),
    UnitRule(),
    TermRule(),
    ChatterRule(),
    SpacesRule(),
    PunctuationRule(),
    DoubledRule(),
    AcceleratorRule(),
    LengthRule(),
)
RULE_NAMES = (*(rule.name for rule in RULES), InconsistentRule.name)
FLAGS = tuple(rule.name for rule in RULES if rule.severity != Severity.MINOR)


@dataclass(frozen=True)
class Checker:
    glossary: Glossary | None = None
    off: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if unknown := self.off - set(RULE_NAMES):
            names = ", ".join(RULE_NAMES)
            raise InputError(f"There is no check named {min(unknown)}. Choose from {names}.")

    def findings(self, unit: Unit) -> list[Finding]:
        """The unit has text on both sides."""
        off = self.off | unit.ignored_checks
        if "all" in off or not (rules := [rule for rule in RULES if rule.name not in off]):
            return []
        pair = Pair.of(unit, self.glossary)
        found = [finding for rule in rules for finding in rule.findings(pair)]
        for branch in pair.other_branches() if pair.mt.markup.choices else ():
            known = {x.category for x in found if x.is_serious}
            left = (x for x in rules if x.reads_branches and x.name not in known)
            found += [x for rule in left for x in rule.findings(branch) if x.is_serious]
        return found

    def findings_across(self, units: Iterable[Unit]) -> Iterator[tuple[Unit, Finding]]:
        """Those that take a whole catalogue to see."""
        rule = InconsistentRule()
        names = {rule.name, "all"}
        return rule.findings(x for x in units if names.isdisjoint(self.off | x.ignored_checks))
