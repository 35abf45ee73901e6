"""Flutter's ARB files: ICU messages in JSON."""

from mtproof.formats.catalogues.base import CatalogueFile
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.places import locale_in
from mtproof.formats.catalogues.tree import json_tree, texts
from mtproof.formats.lines import TextFile


class ArbFile(CatalogueFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        tree, icu = json_tree(file), frozenset({"icu"})
        entries = [
            Entry(key, {PLAIN: text}, notes=texts(tree.get(f"@{key}"), "description"), syntaxes=icu)
            for key, text in tree.items()
            if isinstance(text, Text) and not key.startswith("@")
        ]
        return [Catalogue(entries, locale_in("".join(texts(tree, "@@locale"))))]
