"""Flat or nested JSON: i18next, ICU messages, FormatJS and browser extensions."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from mtproof.formats.catalogues.base import source_locale_in
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.keyed import KeyedFile
from mtproof.formats.catalogues.places import locale_in, place_of
from mtproof.formats.catalogues.tree import branch, json_tree, leaves, texts
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import BOM, TextFile
from mtproof.formats.table import FORMATS
from mtproof.support.errors import InputError


class JsonFile(KeyedFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        tree, path = json_tree(file), Path(file.name)
        if len(tree) == 1 and (root := locale_in(*tree)) and root == place_of(path, root).locale:
            tree = branch(tree, *tree) or tree
        fields = ["defaultMessage", *["message"] * ("_locales" in path.absolute().parts)]
        entries = []
        for key, node in tree.items():
            if key.startswith(("@", "$schema")):
                continue
            notes = texts(tree, f"@{key}") + texts(tree.get(f"@{key}"), "description")
            described = next(filter(None, map(branch(node).get, fields)), None)
            if isinstance(described, Text):
                node, notes = described, texts(node, "description")
            entries += [Entry(name, {PLAIN: x}, notes=notes) for name, x in leaves(node, key)]
        return [Catalogue(entries)]


def holds_messages(file: TextFile, options: ReadOptions) -> bool:
    """Whether a .json file is a catalogue, and not records of a source and its translation."""
    lines = (x.removeprefix(BOM).strip() for x in file.encoded_in(options.encoding).decoded())
    first, second, *_ = *islice(filter(None, lines), 2), "", ""
    if first.startswith("[") or (first.endswith("}") and second) or options.columns:
        return False
    if options.source or place_of(Path(file.name), source_locale_in(options)).sources:
        return True
    with suppress(InputError):
        next(FORMATS["jsonl"].open(file, options).units(), None)
        return False
    return first.startswith("{")
