"""Terms that the glossary requires, forbids or wants left as they are."""

from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding
from mtproof.text.stems import places, words_of


class TermRule(Rule):
    name = "term"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        if not (glossary := pair.glossary):
            return
        source, mt, locales = pair.source, pair.mt, pair.unit.locales
        found = {id(x[0]): x for x in glossary.found_in(source.prose.text, locales)}.values()
        never = glossary.terms(locales).never
        words = words_of(mt.prose.text, mt.language) if found or never else []

        def spans(terms: list[str], loosely: bool = False) -> Iterator[tuple[int, int]]:
            for term in filter(None, (words_of(x, mt.language) for x in terms)):
                yield from places(term, words, mt.language, loosely=loosely)

        # A forbidden word may be part of a term that is required.
        allowed = list(spans([term for entry, _, _ in found for term in entry.right]))

        def misused(terms: list[str]) -> list[tuple[int, int]]:
            return [x for x in spans(terms) if not any(a <= x[0] and x[1] <= b for a, b in allowed)]

        for span in misused(never):
            message = f"The glossary forbids “{mt.quoted(*span)}”. Use another term."
            yield self.finding(mt, mt.prose.raw_span(*span), message)
        for entry, start, end in found:
            right = " or ".join(f"“{x}”" for x in dict.fromkeys(entry.right)) or "another term"
            if wrong := misused(entry.forbidden):
                message = f"The glossary forbids “{mt.quoted(*wrong[0])}” here. Use {right}."
                yield self.finding(mt, mt.prose.raw_span(*wrong[0]), message)
            elif entry.is_kept and entry.source not in mt.prose.text:
                if not any(spans([entry.source], loosely=True)):
                    message = f"“{entry.source}” must not be translated. Keep it as it is."
                    yield self.finding(source, source.prose.raw_span(start, end), message)
            elif entry.right and not entry.is_kept and not any(spans(entry.right, loosely=True)):
                message = f"The glossary translates “{entry.source}” as {right}. Use that."
                yield self.finding(source, source.prose.raw_span(start, end), message)
