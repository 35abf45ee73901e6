"""TMX translation memories. Results go into a unit's `prop` and `note` elements."""

from collections.abc import Iterator
from itertools import permutations

from mtproof.formats.bilingual import XML_LANG, BilingualFile, Entry, metadata
from mtproof.formats.document import Addition
from mtproof.formats.xml_tree import Element, insert, line_of, name_of, new_element, remove
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, locale_of


def _language(variant: Element) -> str | None:
    return locale_of(variant.get(XML_LANG) or variant.get("lang") or "")


class TmxFile(BilingualFile):
    def _pairs(self, root: Element) -> Iterator[LocalePair]:
        if name_of(root) != "tmx":
            raise InputError(f"{self._file.name} is not TMX: its root is <{name_of(root)}>.")
        languages = [x for x in dict.fromkeys(map(_language, root.iter("{*}tuv"))) if x]
        if len(languages) < 2 and not self._options.pair:
            raise InputError(f"{self._file.name} has no two languages. Name the pair with -l.")
        header = root.find("{*}header")
        named = None if header is None else locale_of(header.get("srclang") or "")
        for source, target in permutations(languages, 2):
            if self._options.pair or named not in languages or source == named:
                yield LocalePair(source, target)

    def _units(self, root: Element) -> Iterator[Entry]:
        for unit in root.iter("{*}tu"):
            sides = []
            for language in self.pair or ():
                variants = [x for x in unit.iterfind("{*}tuv") if _language(x) == language]
                if len(variants) > 1:
                    cause = f"a unit has two kinds of {language}. Export the file with one."
                    raise self._file.error(line_of(unit), cause)
                sides.append(variants[0].find("{*}seg") if variants else None)
            yield Entry(unit.get("tuid"), unit, sides[0], sides[1])

    def _annotate(self, unit: Entry, addition: Addition, kind: str) -> None:
        # In the target's variant, so that each language of a unit keeps its own results.
        variant = None if unit.target is None else unit.target.getparent()
        holder = unit.holder if variant is None else variant
        values = metadata(addition)
        for old in holder.findall("*"):
            own_note = name_of(old) == "note" and (old.text or "").startswith(f"{kind}: ")
            if own_note or (kind == "mtproof" and old.get("type", "").startswith("x-mtproof-")):
                remove(old)
        new = [new_element(holder, "prop", x, type=f"x-mtproof-{k}") for k, x in values.items()]
        new += [new_element(holder, "note", f"{kind}: {addition.note}")] if addition.note else []
        place = next((i for i, x in enumerate(holder) if name_of(x) in ("seg", "tuv")), len(holder))
        for element in reversed(new):
            insert(holder, place, element)

    def _drop(self, unit: Entry) -> None:
        remove(unit.holder)
