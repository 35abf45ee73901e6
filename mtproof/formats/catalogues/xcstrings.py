"""Xcode's string catalogs, which hold the source and every locale."""

import re
from collections.abc import Iterator

from mtproof.corpus.unit import State
from mtproof.formats.catalogues.base import CatalogueFile
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.places import Place
from mtproof.formats.catalogues.tree import Node, branch, json_tree, texts
from mtproof.formats.lines import TextFile
from mtproof.text.locales import locale_of

Forms = dict[str, Text]
_SUBSTITUTION = re.compile(r"%(\d+\$)?#@(\w+)@")


class XcstringsFile(CatalogueFile):
    holds_source = True

    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        tree = json_tree(file)
        source, strings = "".join(texts(tree, "sourceLanguage")), branch(tree, "strings")
        if not locale_of(source):
            raise file.error(1, "a string catalog needs a sourceLanguage, such as en. Add it.")
        codes = dict.fromkeys(x for node in strings.values() for x in branch(node, "localizations"))
        return [
            Catalogue(
                [x for key, node in strings.items() for x in _entries(key, node, source, code)],
                locale_of(code),
                locale_of(source),
            )
            for code in codes
            if code != source and locale_of(code)
        ]

    def _locale_of(self, catalogue: Catalogue, place: Place) -> str | None:
        return catalogue.locale


def _entries(key: str, node: Node, source_code: str, code: str) -> Iterator[Entry]:
    sources = dict(_variants(branch(node, "localizations", source_code))) or {
        "": {PLAIN: Text(key)}
    }
    general = sources.get("other") or next(iter(sources.values()))
    is_fixed = branch(node).get("shouldTranslate") is False
    for variant, forms in list(_variants(branch(node, "localizations", code))) or [("", {})]:
        yield Entry(
            f"{key}[{variant}]" if variant else key,
            forms,
            source=sources.get(variant, general),
            notes=texts(node, "comment"),
            state=State.UNTRANSLATABLE if is_fixed else None,
            syntaxes=frozenset({"printf"}),
        )


def _variants(node: Node) -> Iterator[tuple[str, Forms]]:
    """The message for each device, and for each count that it varies by."""
    substitutions = branch(node, "substitutions")
    if plural := _plural(node):
        yield "", plural
    elif (whole := _value(node)) and substitutions:
        for name, substitution in substitutions.items():
            yield (
                name,
                {
                    form: Text(_written_out(whole.text, substitutions, name, form), text.line)
                    for form, text in _plural(substitution).items()
                },
            )
    elif whole:
        yield "", {PLAIN: whole}
    for device, child in branch(node, "variations", "device").items():
        inherited = branch(child) | {"substitutions": substitutions}
        yield from ((f"{device} {name}".strip(), forms) for name, forms in _variants(inherited))


def _written_out(text: str, substitutions: dict[str, Node], varied: str, form: str) -> str:
    """A locale may vary a count that its source does not, so whole sentences are compared."""

    def filled(match: re.Match[str]) -> str:
        node = substitutions.get(match[2])
        chosen = _plural(node).get(form if match[2] == varied else "other")
        placeholder = f"%{match[1] or ''}{''.join(texts(node, 'formatSpecifier')) or 'lld'}"
        return chosen.text.replace("%arg", placeholder) if chosen else match[0]

    return _SUBSTITUTION.sub(filled, text)


def _plural(node: Node) -> Forms:
    forms = branch(node, "variations", "plural")
    return {form: text for form, child in forms.items() if (text := _value(child))}


def _value(node: Node) -> Text | None:
    value = branch(node, "stringUnit").get("value")
    return value if isinstance(value, Text) else None
