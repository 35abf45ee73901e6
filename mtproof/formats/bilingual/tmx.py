"""TMX translation memories. Results go into a variant's `prop` and `note` elements."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from mtproof.formats.bilingual.base import EDITED, SCORED, BilingualFile, Entry, Results, Revised
from mtproof.formats.bilingual.inline import InlineText
from mtproof.formats.bilingual.nodes import Node, element
from mtproof.formats.bilingual.pairs import choose
from mtproof.formats.bilingual.spelling import escape
from mtproof.formats.bilingual.states import is_locked, locks
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.locales import LocalePair, agree, bare, locale_of

_PROPERTY = f"x-{SCORED}-"


def _language(variant: Node) -> str:
    return locale_of((variant.get("xml:lang") or variant.get("lang")).strip()) or ""


def _original(unit: Node) -> str:
    """The language that the unit was translated from, unless that may be any."""
    headers = [*unit.lineage()][-1].all("header")
    return locale_of(unit.get("srclang") or (headers[0].get("srclang") if headers else "")) or ""


def _is_reversed(original: str, pair: LocalePair) -> bool:
    return bool(original) and agree(original, pair.target) and not agree(original, pair.source)


def _turned(pair: LocalePair) -> LocalePair:
    return LocalePair(pair.target, pair.source)


def _variant(text: InlineText) -> Node | None:
    return text.node.parent if text.node else None


class TmxFile(BilingualFile):
    root, unit_names = "tmx", ("tu",)

    def _survey(self) -> None:
        kinds = Counter(
            (_original(unit), *filter(None, map(_language, unit.all("tuv"))))
            for unit in self._nodes()
        )
        possible, declared, apart = list[LocalePair](), list[LocalePair](), set[str]()
        for original, *languages in kinds:
            pairs = [LocalePair(*pair) for pair in permutations(dict.fromkeys(languages), 2)]
            like = [x for x in pairs if original and agree(x.source, original)]
            declared += [x for x in like if x.source == original] or like
            possible += pairs
            apart.update(x.source for x in pairs if bare(x.source) == bare(x.target))
        wanted = self._options.pair
        if not possible and not wanted:
            raise InputError(f"{self._file.name} has no two languages. Name the pair with -l.")
        # A memory may be read in another direction than its own, if the user asks for that.
        self._is_declared = any(not wanted or x.agrees_with(wanted) for x in declared)
        found = declared if self._is_declared else possible
        self._both_ways = self._options.both_ways and self._is_declared and not wanted
        if self._both_ways:
            found = [_turned(x) if _is_reversed(x.source, found[0]) else x for x in found]
        self.pair, pairs = choose(self._file.name, found, wanted, apart)
        pairs += [
            x for x in possible if self.pair and x.is_same_as(self.pair) and apart.isdisjoint(x)
        ]
        self._sources, self._targets = {x.source for x in pairs}, {x.target for x in pairs}
        if self.pair and self._is_declared and not self._both_ways:
            back = (n for (original, *_), n in kinds.items() if _is_reversed(original, self.pair))
            if count := sum(back):
                report(f"Passing over {count} units that were translated from {self.pair.target}.")

    @property
    def keeps_dropped_rows(self) -> bool:
        """Whether any unit has a lock, other languages or the other direction."""
        for unit in self._nodes():
            entries = list(self._entries(unit))
            if len(unit.all("tuv")) > len(entries) + 1 or any(x.locked for x in entries):
                return True
        return False

    def _entries(self, unit: Node) -> Iterator[Entry]:
        assert self.pair
        pair, sides = self.pair, (self._sources, self._targets)
        if is_reversed := self._is_declared and _is_reversed(_original(unit), pair):
            pair, sides = _turned(pair), (self._targets, self._sources)
        variants = [(_language(x), x) for x in unit.all("tuv")]
        targets = [x for language, x in variants if language in sides[1]]
        others = [(language, x) for language, x in variants if language and x not in targets]
        sources = [x for language, x in others if language in sides[0]]
        sources = sources or [x for language, x in others if agree(language, pair.source)]
        is_foreign = not (sources and targets) and len(variants) > len(sources or targets)
        if not (sources or targets) or (is_foreign and self._options.skips_foreign):
            return
        if is_reversed and not self._both_ways:
            return
        source = InlineText(sources[0].find("seg") if sources else None)
        for number, target in enumerate(targets or [unit], 1):
            name = unit.get("tuid") or unit.number
            own = LocalePair(pair.source, _language(target) or pair.target)
            holders = dict.fromkeys((unit, *sources[:1], target))
            notes = [x.text for holder in holders for x in holder.all("note")]
            properties = [
                (x.get("type").lower().removeprefix("x-"), x.text)
                for holder in dict.fromkeys((unit, target))
                for x in holder.all("prop")
            ]
            yield Entry(
                f"{name}/{number}" if targets[1:] else name,
                source,
                InlineText(target.find("seg")),
                locked=bool(properties and locks(properties)) or is_locked((unit, target)),
                notes=tuple(x for x in notes if not x.startswith((f"{SCORED}: ", f"{EDITED}: "))),
                context="\n".join(text for kind, text in properties if kind.startswith("context")),
                locales=own if is_reversed else None,
                is_foreign=is_foreign,
            )

    def _drop(self, unit: Node, entries: Sequence[Entry], all_of_them: bool) -> None:
        source, original = _variant(entries[0].source), _original(unit)
        variants = [x for entry in entries if (x := _variant(entry.target))]
        if all(x is source or x in variants for x in unit.all("tuv")):
            unit.remove()
            return
        # The original must stay for the other languages, so its translation goes instead.
        if source and original and not agree(_language(source), original) and all_of_them:
            variants = (
                [source] if any(agree(_language(x), original) for x in variants) else variants
            )
        for variant in variants:
            variant.remove()

    def _revise(self, unit: Node, rows: Sequence[Revised], completes: bool) -> None:
        assert self.pair
        for entry, xml, _ in rows:
            if xml and not entry.target.node:
                text, language = element(f"{unit.prefix}seg", xml), {"xml:lang": self.pair.target}
                unit.all("tuv")[-1].add_after(element(f"{unit.prefix}tuv", text, language))

    def _annotate(self, unit: Node, rows: Sequence[Results]) -> None:
        # In the target's variant, so that each language of a unit keeps its own results.
        for row in rows:
            holder, stale = _variant(row.entry.target) or unit, (f"{SCORED}: ", f"{row.kind}: ")
            for old in holder.all("note", "prop"):
                is_own_note = old.name == "note" and old.text.startswith(stale)
                if is_own_note or old.get("type").startswith(_PROPERTY):
                    old.remove()
            first = holder.all("seg", "tuv")[0]
            for name, value in row.values.items():
                kind = {"type": _PROPERTY + name}
                first.add_before(element(f"{unit.prefix}prop", escape(value), kind))
            if note := row.addition.note:
                first.add_before(element(f"{unit.prefix}note", escape(f"{row.kind}: {note}")))
