"""A plural that lacks a form which its language needs."""

from collections.abc import Iterator

from mtproof.checks.choices import exact_number, has_plural_selectors
from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding
from mtproof.text.markup.pieces import Choice
from mtproof.text.plurals import plural_forms


class PluralRule(Rule):
    name = "plural"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        mt = pair.mt
        if pair.unit.missing_forms:
            message = f"The plural lacks a form. Add {', '.join(pair.unit.missing_forms)}."
            yield self.finding(mt, (0, len(mt.raw)), message)
        for choice in mt.markup.choices:
            if mt.locale and (missing := _missing(choice, mt.locale)):
                forms = ", ".join(f"{form} (for {number})" for form, number in missing.items())
                message = f"The plural lacks a form. Add {forms}."
                # In many languages the default does well enough for one or two.
                minor = "few" not in missing
                yield self.finding(mt, (choice.start, choice.head_end), message, minor=minor)


def _missing(choice: Choice, locale: str) -> dict[str, int]:
    """Each with a number that takes it."""
    if choice.type != "plural" or not has_plural_selectors(choice):
        return {}
    selectors, forms = {x.selector for x in choice.branches}, plural_forms(locale)
    # Where only fractions take `other`, it can serve as `many`.
    selectors |= {"other"} if "other" in forms else {"many"}
    covered = {0, *map(exact_number, selectors)}
    left = {x: [n for n in forms[x] if n not in covered] for x in forms if x not in selectors}
    return {form: numbers[0] for form, numbers in left.items() if numbers}
